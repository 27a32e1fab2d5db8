#include "tests/bench/engines.h"

#include <box2d/box2d.h>

namespace carom::bench {
namespace {

b2Vec2 inFloats(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z)};
}

b2Polygon polygonOf(const Aabb& box) {
    const b2Vec2 half = inFloats(box.size() / 2);
    return b2MakeOffsetBox(half.x, half.y, inFloats(box.centre()), b2Rot_identity);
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
        world_ = b2CreateWorld(&world);
        addFixed(scene);

        b2ShapeDef shape = b2DefaultShapeDef();
        shape.enableSensorEvents = !scene.sensors.empty();
        shape.material.friction = static_cast<float>(crateFriction);
        const b2Polygon crate = polygonOf(Aabb::around({}, crateSize / 2));
        for (const Vec2 position : scene.crates) {
            addBody(position, {}, [&](b2BodyId body) { b2CreatePolygonShape(body, &shape, &crate); });
        }
        shape.material.friction = static_cast<float>(scene.friction);
        if (scene.walker) {
            walker_ = addBody(*scene.walker, {},
                              [&](b2BodyId body) { b2CreatePolygonShape(body, &shape, &crate); });
        }
        shape.material.restitution = static_cast<float>(scene.restitution);
        for (const Ball& ball : balls_) {
            const b2Circle circle{{}, static_cast<float>(ball.radius)};
            bodies_.push_back(addBody(ball.position, ball.velocity,
                                      [&](b2BodyId body) { b2CreateCircleShape(body, &shape, &circle); }));
        }
    }
    Box2d3Engine(const Box2d3Engine&) = delete;
    Box2d3Engine& operator=(const Box2d3Engine&) = delete;
    ~Box2d3Engine() override { b2DestroyWorld(world_); }

    void step() override {
        if (walker_) {
            b2Body_SetLinearVelocity(*walker_, inFloats(walkAt(steps_++) * walkingSpeed));
        }
        b2World_Step(world_, static_cast<float>(secondsPerStep), 4);
    }

    int awake() const override { return b2World_GetAwakeBodyCount(world_); }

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
    void addFixed(const BenchScene& scene) const {
        const b2BodyDef body = b2DefaultBodyDef();
        const b2BodyId ground = b2CreateBody(world_, &body);
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.material.friction = static_cast<float>(scene.wallFriction());
        for (const std::vector<Aabb>* boxes : {&scene.boxes, &scene.sensors}) {
            shape.isSensor = shape.enableSensorEvents = boxes == &scene.sensors;
            for (const Aabb& box : *boxes) {
                const b2Polygon polygon = polygonOf(box);
                b2CreatePolygonShape(ground, &shape, &polygon);
            }
        }
    }

    template <class AddShape>
    b2BodyId addBody(Vec2 position, Vec2 velocity, const AddShape& addShape) const {
        b2BodyDef definition = b2DefaultBodyDef();
        definition.type = b2_dynamicBody;
        definition.position = inFloats(position);
        definition.linearVelocity = inFloats(velocity);
        const b2BodyId body = b2CreateBody(world_, &definition);
        addShape(body);
        // No inertia means no rotation.
        b2Body_SetMassData(body, {.mass = 1});
        return body;
    }

    b2WorldId world_{};
    std::optional<b2BodyId> walker_;
    int steps_ = 0;
    std::vector<Ball> balls_;
    std::vector<b2BodyId> bodies_;
};

} // namespace

std::unique_ptr<Engine> makeBox2d3(const BenchScene& scene) {
    return std::make_unique<Box2d3Engine>(scene);
}

} // namespace carom::bench
