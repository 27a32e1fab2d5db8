#include "core/map/compile/compile.h"
#include "core/sim/play/population.h"
#include "core/sim/queries.h"
#include "core/sim/snapshot/snapshot.h"
#include "core/sim/step/parallel/bands.h"
#include "tests/support/compare.h"
#include "tests/support/random_room.h"
#include "tests/support/step_laws.h"

namespace carom {
namespace {

/// CAROM_SEEDS asks for a longer run.
std::uint64_t hostedSeedCount() {
    const int asked = qEnvironmentVariableIntValue("CAROM_SEEDS");
    return asked > 0 ? asked : 20;
}

/// A thin bullet, and a coin that is a sensor.
std::vector<ObjectPtr> hostedPrefabs() {
    MapObject bullet = makeBody("bullet", {}, Circle{0.1});
    bullet.restitution = 0.5;
    MapObject coin = makeBody("coin", {}, Circle{0.3});
    coin.response = Response::Sensor;
    coin.gravityScale = 0;
    return {std::make_shared<const MapObject>(bullet), std::make_shared<const MapObject>(coin)};
}

/// Plays a game's part at random. What it does depends only on its seed and the state.
class RandomHost {
public:
    /// A careful host puts nothing inside anything, so that the step's laws hold.
    RandomHost(const World& world, std::uint64_t seed, bool isCareful)
        : world_(world), seed_(seed), isCareful_(isCareful) {}

    void meddle(State& state) const {
        Random random(mixBits(seed_) + state.frame);
        const int choice = random.below(16);
        if (choice < 2) {
            make(state, random);
        } else if (choice == 2 && !state.bodies.empty()) {
            removeBody(state, state.bodies[random.below(static_cast<int>(state.bodies.size()))].id);
        } else if (choice < 5) {
            flip(state, random);
        }
    }

    std::vector<OwnInput> inputsFor(const State& state) const {
        std::vector<OwnInput> own;
        own.reserve(state.characters.size());
        for (const CharacterState& character : state.characters) {
            const ObjectId id = state.bodies[character.body].id;
            Random random(mixBits(seed_ + toInteger(id)) + state.frame / 12);
            own.push_back({id,
                           {{random.below(3) - 1.0, random.below(3) - 1.0},
                            random.below(3) == 0,
                            random.below(2) == 0 ? std::optional(Vec2{5, 5}) : std::nullopt}});
        }
        return own;
    }

private:
    void make(State& state, Random& random) const {
        const auto definitions = static_cast<int>(world_.bodies().size());
        const auto definition = static_cast<std::uint32_t>(
            random.below(2) == 0 ? definitions - 1 - random.below(2) : random.below(definitions));
        const Vec2 position{random.between(1, 9), random.between(1, 6)};
        const Aabb bounds = world_.bodies()[definition].collider.bounds().moved(position);
        if (!isCareful_ ||
            (test::MixedScene::room.contains(bounds) && Queries(world_, state).overlapping(bounds).empty())) {
            addMadeBody(state, world_, definition, position, {random.between(-2, 2), 0});
        }
    }

    /// The room's four walls come first, and stay.
    void flip(State& state, Random& random) const {
        const std::size_t fixed = world_.fixtures().size() - 4;
        const std::size_t pick = random.below(static_cast<int>(fixed + world_.platforms().size()));
        const ObjectId id = pick < fixed ? std::get<ObjectId>(world_.fixtures()[pick + 4].party)
                                         : world_.platforms()[pick - fixed].id;
        const bool on = state.isOff(id);
        switchObstacle(state, world_, id, on);
        if (on && isCareful_ && coversABody(state, id)) {
            switchObstacle(state, world_, id, false);
        }
    }

    bool coversABody(const State& state, ObjectId obstacle) const {
        const Queries queries(world_, state);
        return std::ranges::any_of(state.bodies, [&](const Body& body) {
            const Aabb bounds = world_.bodies()[body.definition].collider.bounds().moved(body.position);
            return std::ranges::count(queries.overlapping(bounds), Party(obstacle)) > 0;
        });
    }

    const World& world_;
    std::uint64_t seed_;
    bool isCareful_;
};

/// Takes one run straight on, and another through bytes and onto new steppers, with more threads.
std::string faultInHostedRun(const World& world, const RandomHost& host, int frames,
                             const test::StepLaws* laws) {
    const Fingerprint fingerprint = fingerprintOf(world);
    State straight = startState(world);
    State broken = straight;
    Stepper stepper;
    Stepper other(2);
    for (int frame = 0; frame < frames; ++frame) {
        host.meddle(straight);
        host.meddle(broken);
        if (frame % 3 == 1) {
            const auto read = readSnapshot(writeSnapshot({broken}, fingerprint), world, fingerprint);
            if (!read) {
                return describe(read.error());
            }
            broken = read->state;
        }
        if (frame % 50 == 49) {
            other = Stepper(1 + frame / 50 % 3);
        }
        const State before = straight;
        const std::vector<OwnInput> inputs = host.inputsFor(before);
        constexpr StepOptions options{.locatesCrossings = true, .listsSleepers = true};
        const StepReport& report = stepper.stepEach(straight, world, {.own = inputs}, options);
        const StepReport& otherReport = other.stepEach(broken, world, {.own = inputs}, options);
        if (broken != straight || report.contacts != otherReport.contacts ||
            report.crossingDetails != otherReport.crossingDetails) {
            return "frame " + std::to_string(frame) + ": the runs differ";
        }
        const auto isOff = [&](const Contact& contact) {
            return straight.isOff(std::get<ObjectId>(contact.b));
        };
        const auto isUntimely = [](const CrossingDetail& crossing) {
            return crossing.time < 0 || crossing.time > 1;
        };
        if (std::ranges::any_of(report.contacts, isOff) ||
            std::ranges::any_of(report.crossingDetails, isUntimely)) {
            return "frame " + std::to_string(frame) + ": the report is wrong";
        }
        if (std::string fault = test::faultOfSleep(world, before, straight, {.own = inputs});
            !fault.empty()) {
            return fault;
        }
        if (std::string fault = laws ? laws->faultBetween(before, straight) : ""; !fault.empty()) {
            return fault;
        }
    }
    return {};
}

/// No character has found its ground yet, so that it does not matter what was there at first.
State ungroundedStart(const World& world) {
    State state = startState(world);
    for (CharacterState& character : state.characters) {
        character = {character.body};
        state.bodies[character.body].grounded = false;
    }
    return state;
}

bool moveAlike(const State& one, const State& other) {
    return std::ranges::equal(one.bodies, other.bodies, [](const Body& a, const Body& b) {
        return a.position == b.position && a.velocity == b.velocity;
    });
}

} // namespace

/// Runs in which a game makes and removes bodies, works doors, steers each character, and takes snapshots.
class HostedRunTest : public QObject {
    Q_OBJECT

private slots:
    void aCarefulGameKeepsTheLaws() {
        for (std::uint64_t seed = 1; seed <= hostedSeedCount(); ++seed) {
            test::MixedScene mixed(seed);
            mixed.scene.wall({3, 0}, {6, 2}).sensor = true;
            const World world = compileWorld(mixed.scene.map(), hostedPrefabs());
            const test::StepLaws laws(world, test::MixedScene::room.size().z);
            const std::string fault = faultInHostedRun(world, RandomHost(world, seed, true), 150, &laws);
            QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ", " + fault).c_str());
        }
    }

    void aRecklessGameRunsOnAlikeInEveryMode() {
        for (std::uint64_t seed = 1; seed <= hostedSeedCount(); ++seed) {
            test::MixedScene mixed(seed);
            mixed.scene.world.motion = test::allMotions.at(seed % test::allMotions.size());
            mixed.scene.wall({3, 0}, {6, 2}).sensor = true;
            mixed.scene.ball({5, 5}, 0.1, {9, 0}).spawner = {.kind = SpawnerKind::Shot, .interval = 0.7};
            const World world = compileWorld(mixed.scene.map(), hostedPrefabs());
            const std::string fault = faultInHostedRun(world, RandomHost(world, seed, false), 150, nullptr);
            QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ", " + fault).c_str());
        }
    }

    void sleepersFollowWhatAGameDoes() {
        for (std::uint64_t seed = 1; seed <= hostedSeedCount() / 4; ++seed) {
            Map map = test::randomYard(seed, 6).map();
            map.settings.game.rules = {{"box", "wall", {.score = 1}},
                                       {"ball", "box", {.damage = 1, .score = 100, .invulnerable = 45}}};
            map.settings.world.broadphase = static_cast<Broadphase>(seed % 3);
            const World world = compileWorld(map, hostedPrefabs());
            const std::string fault = faultInHostedRun(world, RandomHost(world, seed, false), 200, nullptr);
            QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ", " + fault).c_str());
        }
    }

    /// The obstacle is off, the first body is removed, and the last is made anew.
    void meddlingAtFirstIsLikeAnotherMap() {
        for (std::uint64_t seed = 1; seed <= hostedSeedCount(); ++seed) {
            test::MixedScene mixed(seed);
            mixed.scene.world.motion = test::allMotions.at(seed % test::allMotions.size());
            MapObject& door = mixed.scene.wall({3, 0}, {6, 3});
            door.path.points.assign(seed % 2, {3, 1});
            Map map = mixed.scene.map();
            const World world = compileWorld(map, hostedPrefabs());
            State meddled = ungroundedStart(world);
            const Body first = meddled.bodies.front();
            const Body last = meddled.bodies.back();
            switchObstacle(meddled, world, door.id, false);
            removeBody(meddled, last.id);
            addMadeBody(meddled, world, last.definition, last.position, last.velocity);
            // Clamping goes by the thinnest body in the map, whether or not it is gone.
            const bool removes = first.id != last.id && mixed.scene.world.motion != Motion::Clamped &&
                                 removeBody(meddled, first.id);
            std::erase_if(map.objects, [&](const ObjectPtr& object) {
                return object->id == door.id || (removes && object->id == first.id);
            });

            const World plainWorld = compileWorld(map);
            State plain = ungroundedStart(plainWorld);
            Stepper stepper;
            while (plain.frame < 120) {
                stepper.step(meddled, world, mixed.inputAt(plain.frame), {.locatesCrossings = true});
                stepper.step(plain, plainWorld, mixed.inputAt(plain.frame));
                QVERIFY2(moveAlike(meddled, plain), ("seed " + std::to_string(seed)).c_str());
            }
        }
    }

    void aCrowdOnThreadsRunsOnAlike() {
        const World world = compileWorld(test::randomCrowd(1, 90, 100).map(),
                                         std::span<const ObjectPtr>(hostedPrefabs()).first(1));
        QCOMPARE(faultInHostedRun(world, RandomHost(world, 3, false), 5, nullptr), "");
    }

    void bandsSeeWhatIsOffAndWhatWasMade() {
        test::Scene scene = test::randomCrowd(1, 8, 60);
        const ObjectId slab = scene.wall({0, 10}, {8, 40}).id;
        const World world = compileWorld(scene.map(), hostedPrefabs());
        State whole = startState(world);
        switchObstacle(whole, world, slab, false);
        addMadeBody(whole, world, world.firstPrefab() + 1, {4, 4}, {});
        Stepper stepper;
        Bands bands(1, 100);
        int taken = 0;
        while (whole.frame < 20) {
            State banded = whole;
            stepper.step(whole, world);
            if (bands.move(banded, world, {}, {}, Bookkeeping::None)) {
                ++taken;
                QVERIFY(banded.bodies == whole.bodies && banded.insideSensors == whole.insideSensors);
            }
        }
        QVERIFY(taken > 5);
    }
};

CAROM_TEST_SUITE(HostedRunTest)

} // namespace carom

#include "hosted_run_test.moc"
