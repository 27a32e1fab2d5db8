#include "core/import/map_loader.h"
#include "core/map/compile/compile.h"
#include "core/map/prefabs/prefab.h"
#include "core/sim/play/population.h"
#include "core/sim/queries.h"
#include "core/sim/snapshot/snapshot.h"
#include "core/sim/stepper.h"
#include "tests/fuzz/fuzz_target.h"

#include <cmath>

namespace carom::fuzz {
namespace {

World worldOfSnapshotSeeds() {
    const Map map = loadMap(CAROM_SOURCE_DIR "/tests/library/busy_level.json").value().map;
    const std::vector<PrefabPtr>& prefabs = map.settings.prefabs;
    return compileWorld(map, std::vector{prefabs.at(0)->parts.at(0), prefabs.at(1)->parts.at(0)});
}

void playRestored(State state, const World& world, Motion motion) {
    Stepper stepper;
    for (int frame = 0; frame < 3; ++frame) {
        stepper.step(state, world, {{1, 0}, frame == 1, Vec2{}},
                     {.motion = motion, .locatesCrossings = true});
        if (!state.bodies.empty()) {
            removeBody(state, state.bodies[state.bodies.size() / 2].id);
        }
        if (state.made < world.madeIds().most()) {
            addMadeBody(state, world, 0, {0, 3}, {});
        }
        switchObstacle(state, world, world.platforms().front().id, frame != 1);
    }
    Queries(world, state).castRay({-20, 1}, {20, 1});
    for (const Body& body : state.bodies) {
        require(std::isfinite(body.position.x + body.position.z + body.velocity.x + body.velocity.z),
                "bodies stay finite");
    }
}

/// The bytes are read as they are, and again under a good header and checksum, as a forger would send them.
void fuzzSnapshot(std::string_view text) {
    static const World world = worldOfSnapshotSeeds();
    static const Fingerprint fingerprint = fingerprintOf(world);
    const std::span bytes = std::as_bytes(std::span(text));
    const bool isAccepted = readSnapshot(bytes, world, fingerprint).has_value();
    if (bytes.size() < snapshotHeaderSize + snapshotChecksumSize) {
        require(!isAccepted, "a snapshot has a header and a checksum");
        return;
    }
    const std::vector<std::byte> sealed = sealSnapshot(
        bytes.first(bytes.size() - snapshotChecksumSize).subspan(snapshotHeaderSize), fingerprint);
    require(!isAccepted || std::ranges::equal(bytes, sealed), "only a good header and checksum are accepted");
    if (const Result<RunSnapshot> read = readSnapshot(sealed, world, fingerprint)) {
        require(writeSnapshot(*read, fingerprint) == sealed, "what was read is written alike");
        playRestored(read->state, world, Motion::Continuous);
        playRestored(read->state, world, static_cast<Motion>(std::to_integer<int>(sealed.back()) % 4));
    }
}

CAROM_FUZZ_TARGET("snapshot", fuzzSnapshot)

} // namespace
} // namespace carom::fuzz
