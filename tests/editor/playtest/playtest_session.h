#pragma once

#include "editor/canvas/view/follower.h"
#include "tests/editor/editor_driver.h"

namespace carom::editor {

/// An editor with a long side-view level. Its floor's top is at Z = 1, from X = 0 to 80. A player stands on
/// the start at X = 3, and a ball falls at X = 60 and first bounces in frame 30.
struct PlaytestSession : EditorDriver {
    static constexpr ObjectId player{4};
    static constexpr ObjectId ball{5};

    PlaytestSession() {
        replaceFile(path("long.json"),
                    R"({"startPoint": {"x": 3, "z": 1.5}, "endPoint": {"x": 77, "z": 1.5}, "obstacles": [
            {"id": 1, "type": "ground", "bounds": {"min": {"x": 0, "z": -1}, "max": {"x": 80, "y": 2, "z": 1}}},
            {"id": 2, "type": "wall", "bounds": {"min": {"x": 0, "z": 1}, "max": {"x": 1, "y": 2, "z": 9}}},
            {"id": 3, "type": "wall", "bounds": {"min": {"x": 79, "z": 1}, "max": {"x": 80, "y": 2, "z": 9}}}],
            "carom": {"world": {"gravity": {"z": -45}}, "bodies": [
              {"id": 4, "type": "player", "position": {"x": 3, "z": 1.5}, "shape": {"kind": "box", "size": {"x": 1, "z": 1}},
               "controller": {"kind": "platformer", "speed": 9}},
              {"id": 5, "type": "ball", "position": {"x": 60, "z": 7}, "velocity": {"x": 4}, "restitution": 1,
               "shape": {"kind": "circle", "radius": 0.5}}]}})");
        openUntouched(path("long.json"));
    }

    /// Leaves the view as the editor sets it.
    void openUntouched(const QString& file) {
        parts().files.opener.open(file);
        waitForFiles();
    }

    RunController& run() const { return parts().tab().runController(); }
    const Frame& frame() const { return *run().frame(); }
    const Camera& camera() const { return canvas().camera(); }
    Vec2 placeOf(ObjectId body) const { return frame().state.find(body)->position; }
    bool shows(Vec2 place) const {
        return areaInSight(camera(), parts().preferences.options()).contains(place);
    }

    void settle() const {
        QVERIFY(QTest::qWaitFor([this] { return !run().isPlaying() && !run().isBehind() && run().frame(); }));
        QCoreApplication::processEvents();
    }
    void goTo(std::int64_t wanted) const {
        parts().tab().ensureRun().goTo(wanted);
        settle();
    }
    /// Presses a key that starts a run, and pauses once that has played a little.
    void playBriefly(const QString& key) {
        const std::shared_ptr<const World> old = run().frame() ? frame().world : nullptr;
        keys(key);
        QVERIFY(QTest::qWaitFor(
            [&] { return run().frame() && frame().world != old && frame().state.frame > 1; }));
        keys("F9");
        settle();
    }
};

} // namespace carom::editor
