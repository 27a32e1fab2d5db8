#include "tests/bench/engines.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

namespace carom::bench {
namespace {

b2Vec2 toFloats(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z)};
}

bool isTooFast(const Ball& ball) {
    return length(ball.velocity) * secondsPerStep > b2_maxTranslation;
}

/// It has no cast through a world, so this asks for a box and casts at each shape.
class CastCallback final : public b2QueryCallback {
public:
    explicit CastCallback(const Cast& cast) {
        circle_.m_radius = static_cast<float>(cast.radius);
        input_.proxyB.Set(&circle_, 0);
        input_.transformA.SetIdentity();
        input_.transformB.Set(toFloats(cast.from), 0);
        input_.translationB = toFloats(cast.move);
    }

    bool ReportFixture(b2Fixture* fixture) override {
        if (fixture->GetBody()->GetType() == b2_staticBody) {
            input_.proxyA.Set(fixture->GetShape(), 0);
            if (b2ShapeCastOutput hit{}; b2ShapeCast(&hit, &input_)) {
                first = std::min<double>(first.value_or(1), hit.lambda);
            }
        }
        return true;
    }

    std::optional<double> first;

private:
    b2CircleShape circle_;
    b2ShapeCastInput input_{};
};

class Box2dEngine final : public Engine {
public:
    explicit Box2dEngine(const BenchScene& scene)
        : world_(toFloats({0, -scene.gravity})),
          partsOfStep_(std::ranges::any_of(scene.balls, isTooFast) ? 2 : 1) {
        // A pile holds without this, which would more than double its time.
        world_.SetContinuousPhysics(scene.gravity == 0);
        const b2BodyDef fixed;
        b2Body* const ground = world_.CreateBody(&fixed);
        b2FixtureDef fixture;
        fixture.friction = static_cast<float>(scene.wallFriction());
        for (const std::vector<Aabb>* boxes : {&scene.boxes, &scene.sensors}) {
            fixture.isSensor = boxes == &scene.sensors;
            for (const Aabb& box : *boxes) {
                addBox(*ground, fixture, box);
            }
        }
        fixture.isSensor = false;
        fixture.density = 1;
        for (const Vec2 position : scene.crates) {
            addBox(addBody(position, {}), fixture, Aabb::around({}, crateSize / 2));
        }
        fixture.friction = static_cast<float>(scene.friction);
        if (scene.walker) {
            walker_ = &addBody(*scene.walker, {});
            addBox(*walker_, fixture, Aabb::around({}, crateSize / 2));
        }
        fixture.restitution = static_cast<float>(scene.restitution);
        for (const Ball& ball : scene.balls) {
            b2CircleShape shape;
            shape.m_radius = static_cast<float>(ball.radius);
            fixture.shape = &shape;
            fixture.density = 1 / (b2_pi * shape.m_radius * shape.m_radius);
            bodies_.emplace_back(&addBody(ball.position, ball.velocity))->CreateFixture(&fixture);
        }
    }

    int awake() const override {
        int count = 0;
        for (const b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            count += body->IsAwake() ? 1 : 0;
        }
        return count;
    }

    void step() override {
        if (walker_) {
            walker_->SetLinearVelocity(toFloats(walkAt(steps_++) * walkingSpeed));
        }
        for (int part = 0; part < partsOfStep_; ++part) {
            world_.Step(static_cast<float>(secondsPerStep / partsOfStep_), 8, 3);
        }
    }

    std::optional<double> cast(const Cast& circle) const override {
        const Aabb area = Aabb::between(circle.from, circle.from + circle.move).grown(circle.radius);
        CastCallback callback(circle);
        world_.QueryAABB(&callback, {toFloats(area.min), toFloats(area.max)});
        return callback.first;
    }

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
    static void addBox(b2Body& body, b2FixtureDef fixture, const Aabb& box) {
        b2PolygonShape shape;
        const b2Vec2 half = toFloats(box.size() / 2);
        shape.SetAsBox(half.x, half.y, toFloats(box.centre()), 0);
        fixture.shape = &shape;
        body.CreateFixture(&fixture);
    }

    b2Body& addBody(Vec2 position, Vec2 velocity) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        definition.position = toFloats(position);
        definition.linearVelocity = toFloats(velocity);
        return *world_.CreateBody(&definition);
    }

    b2World world_;
    b2Body* walker_ = nullptr;
    int steps_ = 0;
    /// It slows a body that would move over 2 m in one.
    int partsOfStep_;
    std::vector<b2Body*> bodies_;
};

} // namespace

std::unique_ptr<Engine> makeBox2d(const BenchScene& scene) {
    return std::make_unique<Box2dEngine>(scene);
}

} // namespace carom::bench
