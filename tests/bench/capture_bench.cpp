#include "tests/bench/capture_bench.h"

#include "core/base/random.h"
#include "core/capture/capture_reader.h"
#include "core/capture/diagnosis.h"
#include "tests/bench/clocks.h"

#include <fmt/format.h>

#include <iterator>

namespace carom::bench {
namespace {

/// Walkers that jump along 20 storeys of tiles, and pass through each other.
class TowerGame {
public:
    static constexpr int frames = 36'000;
    static constexpr int movers = 200;

    explicit TowerGame(bool isRounded) : isRounded_(isRounded) {
        walkers_.reserve(movers);
        for (int i = 0; i < movers; ++i) {
            const double floor = (1 + i % storeys) * storeyHeight;
            walkers_.push_back(
                {{random_.between(0, width - size), floor - size}, {random_.between(-4, 4), 0}, floor});
        }
    }

    /// As Python's json.dumps would print it.
    std::string_view nextLine(int frame) {
        line_.clear();
        const auto out = std::back_inserter(line_);
        fmt::format_to(out, R"({{"frame": {}, "objects": [)", frame);
        for (int i = 0; frame == 0 && i < storeys * columns; ++i) {
            fmt::format_to(out, R"({{"id": {}, "type": "tile", "rect": [{}, {}, 32, 32], "static": true}}, )",
                           i, i % columns * 32, (1 + i / columns) * storeyHeight);
        }
        int id = 0;
        for (Walker& walker : walkers_) {
            step(walker);
            const Vec2 at = isRounded_ ? Vec2{std::round(walker.at.x), std::round(walker.at.z)} : walker.at;
            fmt::format_to(out, R"({}{{"id": "m{}", "type": "enemy", "rect": [{}, {}, 24, 24]}})",
                           id == 0 ? "" : ", ", id, at.x, at.z);
            ++id;
        }
        fmt::format_to(out, "]}}\n");
        return {line_.data(), line_.size()};
    }

private:
    static constexpr int storeys = 20;
    static constexpr int columns = 250;
    static constexpr int storeyHeight = 192;
    static constexpr double width = columns * 32;
    static constexpr double size = 24;

    struct Walker {
        Vec2 at;
        Vec2 velocity;
        double floor = 0;
    };

    void step(Walker& walker) {
        walker.velocity.z += 0.45;
        walker.at += walker.velocity;
        if (walker.at.x < 0 || walker.at.x > width - size) {
            walker.velocity.x = std::copysign(walker.velocity.x, -walker.at.x);
        }
        if (walker.at.z >= walker.floor - size) {
            walker.at.z = walker.floor - size;
            walker.velocity.z = random_.below(20) == 0 ? -random_.between(6, 10) : 0;
        }
    }

    bool isRounded_;
    Random random_{1};
    std::vector<Walker> walkers_;
    fmt::memory_buffer line_;
};

void timeCapture(const char* name, bool isRounded) {
    TowerGame game(isRounded);
    CaptureReader reader;
    double reading = 0;
    std::size_t fileBytes = 0;
    for (int frame = 0; frame < TowerGame::frames; ++frame) {
        const std::string_view line = game.nextLine(frame);
        const double start = cpuMilliseconds();
        reader.read(line);
        reading += cpuMilliseconds() - start;
        fileBytes += line.size();
    }
    const Capture& capture = reader.capture();
    const double start = cpuMilliseconds();
    Diagnosis diagnosis;
    diagnosis.advance(capture);
    const double diagnosing = cpuMilliseconds() - start;

    std::size_t heldBytes = 0;
    for (FrameIndex frame = 0; frame < capture.frames.size(); ++frame) {
        heldBytes += sizeof(CaptureFrame) + capture.frames[frame].movers.bytes();
    }
    const double beforeSeek = cpuMilliseconds();
    const FrameIndex last = capture.frameNumbered(TowerGame::frames - 1);
    const std::size_t objects = capture.staticsAt(last).size() + capture.frames[last].movers.size();
    fmt::print("{:<20}{:>10}{:>10}{:>11.2f}{:>14.2f}{:>10}{:>10.2f}{:>10}\n", name, objects, fileBytes >> 20U,
               reading / 1000, diagnosing / 1000, heldBytes >> 20U, cpuMilliseconds() - beforeSeek,
               diagnosis.findings().size());
}

} // namespace

void timeCaptures() {
    fmt::print("\n{:<20}{:>10}{:>10}{:>11}{:>14}{:>10}{:>10}{:>10}\n", "capture, 10 minutes", "objects",
               "file MiB", "reading s", "diagnosing s", "held MiB", "seek ms", "findings");
    timeCapture("whole pixels", true);
    timeCapture("17 digits", false);
}

} // namespace carom::bench
