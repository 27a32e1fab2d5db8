#pragma once

#include "core/map/platforming/platformers.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom::test {

inline constexpr Input holdUp{{0, 1}};
inline constexpr Input holdDown{{0, -1}};
inline constexpr Input downAndJump{{0, -1}, true};

/// A floor at Z = 0, and on it at X = 0 a platformer that is 1 m across, with a step height of 0.3 m.
class PlatformerScene : public Scene {
public:
    explicit PlatformerScene(Motion motion = Motion::Continuous, bool isRound = false)
        : Scene(45), player(character({0, 0.5})) {
        world.motion = motion;
        floor();
        if (isRound) {
            player.shapes = {{Circle{0.5}}};
        }
        player.controller.stepHeight = 0.3;
    }

    MapObject& ledge(double left, double right, double top) {
        MapObject& made = wall({left, top - 0.25}, {right, top});
        made.oneWay = true;
        return made;
    }
    MapObject& ladder(double middle, double bottom, double top) {
        return add(makeLadder({{middle - 0.5, bottom}, {middle + 0.5, top}}));
    }

    MapObject& player;
};

/// Makes a row for each motion mode, with a box and with a circle.
inline void addPlatformerRows() {
    QTest::addColumn<Motion>("motion");
    QTest::addColumn<bool>("isRound");
    for (const Motion motion : allMotions) {
        QTest::addRow("box in mode %d", static_cast<int>(motion)) << motion << false;
        QTest::addRow("circle in mode %d", static_cast<int>(motion)) << motion << true;
    }
}

/// For the current one of those rows.
inline PlatformerScene sceneOfRow() {
    QFETCH_GLOBAL(const Motion, motion);
    QFETCH_GLOBAL(const bool, isRound);
    return PlatformerScene(motion, isRound);
}

/// The Z of the feet of the scene's player.
inline double feetOf(const Run& run) {
    return run.state.bodies.front().position.z - 0.5;
}

} // namespace carom::test
