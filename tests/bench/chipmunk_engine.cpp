#include "tests/bench/engines.h"

#include <chipmunk/chipmunk.h>

namespace carom::bench {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class ChipmunkEngine final : public Engine {
public:
    ChipmunkEngine(const BenchScene& scene, ChipmunkIndex index) {
        cpSpace* const space = space_.get();
        cpSpaceSetGravity(space, {0, -scene.gravity});
        // Its default suits pixels.
        cpSpaceSetCollisionSlop(space, 0.005);
        if (index == ChipmunkIndex::Hash) {
            cpSpaceUseSpatialHash(space, 1,
                                  static_cast<int>(10 * std::max(scene.balls.size(), scene.boxes.size())));
        }
        const auto add = [&](cpShape* shape) {
            // It multiplies the two shapes' values.
            cpShapeSetElasticity(shape, std::sqrt(scene.restitution));
            cpShapeSetFriction(shape, std::sqrt(scene.friction));
            return Owned<cpShape>(cpSpaceAddShape(space, shape), cpShapeFree);
        };
        for (const Aabb& box : scene.boxes) {
            walls_.push_back(add(cpBoxShapeNew2(cpSpaceGetStaticBody(space),
                                                {box.min.x, box.min.z, box.max.x, box.max.z}, 0)));
        }
        for (const Ball& ball : scene.balls) {
            cpBody* const body =
                bodies_.emplace_back(cpSpaceAddBody(space, cpBodyNew(1, INFINITY)), cpBodyFree).get();
            cpBodySetPosition(body, {ball.position.x, ball.position.z});
            cpBodySetVelocity(body, {ball.velocity.x, ball.velocity.z});
            circles_.push_back(add(cpCircleShapeNew(body, ball.radius, {})));
        }
    }

    void step() override { cpSpaceStep(space_.get(), secondsPerStep); }

    /// By default, nothing sleeps in it.
    int awake() const override { return static_cast<int>(bodies_.size()); }

    std::vector<Ball> balls() const override {
        std::vector<Ball> all;
        all.reserve(circles_.size());
        for (const Owned<cpShape>& circle : circles_) {
            const cpVect position = cpBodyGetPosition(cpShapeGetBody(circle.get()));
            const cpVect velocity = cpBodyGetVelocity(cpShapeGetBody(circle.get()));
            all.push_back(
                {{position.x, position.y}, {velocity.x, velocity.y}, cpCircleShapeGetRadius(circle.get())});
        }
        return all;
    }

    /// Its own query with a radius misses a third of the hits, so this asks for a box and tests each shape.
    std::optional<double> cast(const Cast& circle) const override {
        struct Search {
            Cast circle;
            std::optional<double> first;
        } search{circle, {}};
        const Aabb area = Aabb::between(circle.from, circle.from + circle.move).grown(circle.radius);
        cpSpaceBBQuery(
            space_.get(), {area.min.x, area.min.z, area.max.x, area.max.z}, CP_SHAPE_FILTER_ALL,
            [](cpShape* shape, void* data) {
                auto& [cast, first] = *static_cast<Search*>(data);
                const Vec2 to = cast.from + cast.move;
                cpSegmentQueryInfo hit;
                if (cpBodyGetType(cpShapeGetBody(shape)) == CP_BODY_TYPE_STATIC &&
                    cpShapeSegmentQuery(shape, {cast.from.x, cast.from.z}, {to.x, to.z}, cast.radius, &hit) !=
                        0) {
                    first = std::min(first.value_or(1), hit.alpha);
                }
            },
            &search);
        return search.first;
    }

private:
    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> walls_;
    std::vector<Owned<cpShape>> circles_;
    /// Last, because it must be freed before what is in it.
    Owned<cpSpace> space_{cpSpaceNew(), cpSpaceFree};
};

} // namespace

std::unique_ptr<Engine> makeChipmunk(const BenchScene& scene, ChipmunkIndex index) {
    return std::make_unique<ChipmunkEngine>(scene, index);
}

} // namespace carom::bench
