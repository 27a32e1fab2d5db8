#include "tests/bench/engines.h"

#include <box2d/box2d.h>

namespace carom::bench {
namespace {

b2Vec2 inFloats(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z)};
}

/// Version 3.2 takes an origin first.
void castProxy(b2WorldId world, const auto& proxy, b2Vec2 move, b2CastResultFcn* found, void* context) {
    const b2QueryFilter filter = b2DefaultQueryFilter();
    if constexpr (requires { b2World_CastShape(world, &proxy, move, filter, found, context); }) {
        b2World_CastShape(world, &proxy, move, filter, found, context);
    } else {
        b2World_CastShape(world, b2Vec2{}, &proxy, move, filter, found, context);
    }
}

class Box2d3Engine final : public Engine {
public:
    explicit Box2d3Engine(const BenchScene& scene) : balls_(scene.balls) {
        b2WorldDef world = b2DefaultWorldDef();
        world.gravity = inFloats({0, -scene.gravity});
        world.enableSleep = false;
        world_ = b2CreateWorld(&world);
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.material.restitution = static_cast<float>(scene.restitution);
        shape.material.friction = static_cast<float>(scene.friction);

        b2BodyDef body = b2DefaultBodyDef();
        const b2BodyId ground = b2CreateBody(world_, &body);
        for (const Aabb& box : scene.boxes) {
            const b2Vec2 half = inFloats(box.size() / 2);
            const b2Polygon polygon = b2MakeOffsetBox(half.x, half.y, inFloats(box.centre()), b2Rot_identity);
            b2CreatePolygonShape(ground, &shape, &polygon);
        }
        body.type = b2_dynamicBody;
        for (const Ball& ball : balls_) {
            body.position = inFloats(ball.position);
            body.linearVelocity = inFloats(ball.velocity);
            const b2Circle circle{{}, static_cast<float>(ball.radius)};
            b2CreateCircleShape(bodies_.emplace_back(b2CreateBody(world_, &body)), &shape, &circle);
            // No inertia means no rotation.
            b2Body_SetMassData(bodies_.back(), {.mass = 1});
        }
    }
    Box2d3Engine(const Box2d3Engine&) = delete;
    Box2d3Engine& operator=(const Box2d3Engine&) = delete;
    ~Box2d3Engine() override { b2DestroyWorld(world_); }

    void step() override { b2World_Step(world_, static_cast<float>(secondsPerStep), 4); }

    std::vector<Ball> balls() const override {
        std::vector<Ball> all = balls_;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const b2Vec2 position = b2Body_GetPosition(bodies_[i]);
            const b2Vec2 velocity = b2Body_GetLinearVelocity(bodies_[i]);
            all[i].position = {position.x, position.y};
            all[i].velocity = {velocity.x, velocity.y};
        }
        return all;
    }

    std::optional<double> cast(const Cast& circle) const override {
        std::optional<double> first;
        const auto found = [](b2ShapeId shape, b2Vec2, b2Vec2, float share, void* nearest) {
            if (b2Body_GetType(b2Shape_GetBody(shape)) != b2_staticBody) {
                return -1.0F;
            }
            *static_cast<std::optional<double>*>(nearest) = share;
            return share;
        };
        const b2Vec2 centre = inFloats(circle.from);
        castProxy(world_, b2MakeProxy(&centre, 1, static_cast<float>(circle.radius)), inFloats(circle.move),
                  found, &first);
        return first;
    }

private:
    b2WorldId world_{};
    std::vector<Ball> balls_;
    std::vector<b2BodyId> bodies_;
};

} // namespace

std::unique_ptr<Engine> makeBox2d3(const BenchScene& scene) {
    return std::make_unique<Box2d3Engine>(scene);
}

} // namespace carom::bench
