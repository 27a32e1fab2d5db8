#include "tests/bench/engines.h"

#include <box2d/box2d.h>

namespace carom::bench {
namespace {

b2Vec2 toFloats(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z)};
}

class Box2dEngine final : public Engine {
public:
    explicit Box2dEngine(const BenchScene& scene) : world_(toFloats({0, -scene.gravity})) {
        world_.SetAllowSleeping(false);
        b2FixtureDef fixture;
        fixture.restitution = static_cast<float>(scene.restitution);
        fixture.friction = static_cast<float>(scene.friction);

        const b2BodyDef fixed;
        b2Body* const ground = world_.CreateBody(&fixed);
        for (const Aabb& box : scene.boxes) {
            b2PolygonShape shape;
            const b2Vec2 half = toFloats(box.size() / 2);
            shape.SetAsBox(half.x, half.y, toFloats(box.centre()), 0);
            fixture.shape = &shape;
            ground->CreateFixture(&fixture);
        }
        for (const Ball& ball : scene.balls) {
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.fixedRotation = true;
            definition.position = toFloats(ball.position);
            definition.linearVelocity = toFloats(ball.velocity);
            b2CircleShape shape;
            shape.m_radius = static_cast<float>(ball.radius);
            fixture.shape = &shape;
            fixture.density = 1 / (b2_pi * shape.m_radius * shape.m_radius);
            bodies_.emplace_back(world_.CreateBody(&definition))->CreateFixture(&fixture);
        }
    }

    void step() override { world_.Step(static_cast<float>(secondsPerStep), 8, 3); }

    std::vector<Ball> balls() const override {
        std::vector<Ball> all;
        all.reserve(bodies_.size());
        for (const b2Body* body : bodies_) {
            all.push_back({{body->GetPosition().x, body->GetPosition().y},
                           {body->GetLinearVelocity().x, body->GetLinearVelocity().y},
                           body->GetFixtureList()->GetShape()->m_radius});
        }
        return all;
    }

private:
    b2World world_;
    std::vector<b2Body*> bodies_;
};

} // namespace

std::unique_ptr<Engine> makeBox2d(const BenchScene& scene) {
    return std::make_unique<Box2dEngine>(scene);
}

} // namespace carom::bench
