#include "core/sim/queries.h"
#include "core/sim/stepper.h"
#include "tests/bench/engines.h"

namespace carom::bench {
namespace {

WorldDefinition definitionOf(const BenchScene& scene, Motion motion, Broadphase broadphase) {
    WorldDefinition world{
        .settings = {.gravity = {0, -scene.gravity}, .motion = motion, .broadphase = broadphase}};
    const Surface surface{scene.restitution, scene.friction};
    std::int64_t id = 0;
    for (const Aabb& box : scene.boxes) {
        world.addFixture(ObjectId{++id}, std::array{Convex{box}}, {0, scene.wallFriction()});
    }
    for (const Aabb& box : scene.sensors) {
        world.addFixture(ObjectId{++id}, std::array{Convex{box}}, {.sensor = true});
    }
    const Collider crate({Aabb::around({}, crateSize / 2)});
    for (const Vec2 position : scene.crates) {
        world.bodies.push_back({ObjectId{++id}, {}, crate, position, {}, {0, crateFriction}});
    }
    if (scene.walker) {
        world.bodies.push_back({.id = ObjectId{++id},
                                .collider = crate,
                                .position = *scene.walker,
                                .controller = {.kind = ControllerKind::TopDown, .speed = walkingSpeed}});
    }
    for (const Ball& ball : scene.balls) {
        world.bodies.push_back(
            {ObjectId{++id}, {}, Collider({Disc{{}, ball.radius}}), ball.position, ball.velocity, surface});
    }
    return world;
}

class CaromEngine final : public Engine {
public:
    CaromEngine(WorldDefinition definition, int threads)
        : world_(std::move(definition)), state_(startState(world_)), stepper_(threads) {}

    void step() override { stepper_.step(state_, world_, {walkAt(static_cast<int>(state_.frame))}); }

    int awake() const override {
        return static_cast<int>(state_.bodies.size() - state_.sleep.sleepers.size());
    }

    std::vector<Ball> balls() const override {
        std::vector<Ball> all;
        all.reserve(state_.bodies.size());
        for (const Body& body : state_.bodies) {
            if (const double radius = world_.bodies()[body.definition].collider.ballRadius(); radius > 0) {
                all.push_back({body.position, body.velocity, radius});
            }
        }
        return all;
    }

    std::optional<double> cast(const Cast& circle) const override {
        const auto hit = Queries(world_).castShape(Disc{circle.from, circle.radius}, circle.move);
        return hit ? std::optional(hit->fraction) : std::nullopt;
    }

private:
    World world_;
    State state_;
    Stepper stepper_;
};

} // namespace

std::unique_ptr<Engine> makeCarom(const BenchScene& scene, CaromSettings settings) {
    return std::make_unique<CaromEngine>(definitionOf(scene, settings.motion, settings.broadphase),
                                         settings.threads);
}

} // namespace carom::bench
