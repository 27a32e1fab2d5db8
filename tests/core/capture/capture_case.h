#pragma once

#include "tests/core/capture/capture_script.h"

#include <functional>

namespace carom::test {

/// A few frames of a game, and the summary of its findings.
struct CaptureCase {
    const char* name = "";
    const char* findings = "";
    int frames = 0;
    /// Prints the objects of a frame, whose number it is given.
    std::function<void(CaptureScript&, double)> print;
    /// Rounding to whole units is normal only in pixels.
    bool needsPixels = false;

    std::string text(CaptureStyle style = {}) const {
        CaptureScript script(style);
        for (int frame = 0; frame < frames; ++frame) {
            print(script, frame);
            script.endFrame(frame);
        }
        return script.text();
    }
};

inline constexpr Vec2 heroSize{32, 32};

/// A hero whose corner is at y 268 stands on it.
inline void printFloor(CaptureScript& script) {
    script.solid("floor", {0, 300}, {2000, 20});
}

inline void printPost(CaptureScript& script, const std::string& more = {}) {
    script.solid("post", {400, 200}, {6, 160}, more);
}

/// It jumps the post between frames 6 and 7.
inline void printFastBullet(CaptureScript& script, double frame, const std::string& more = {}) {
    script.circle("bullet", {260 + 22 * frame, 250}, 2, more);
}

std::vector<CaptureCase> faultyCaptureCases();
std::vector<CaptureCase> rightCaptureCases();

} // namespace carom::test
