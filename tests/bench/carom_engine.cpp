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
        world.addFixture(ObjectId{++id}, std::array{Convex{box}}, surface);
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

    void step() override { stepper_.step(state_, world_); }

    std::vector<Ball> balls() const override {
        std::vector<Ball> all;
        all.reserve(state_.bodies.size());
        for (const Body& body : state_.bodies) {
            all.push_back(
                {body.position, body.velocity, world_.bodies()[body.definition].collider.ballRadius()});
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
