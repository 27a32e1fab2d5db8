#include "core/capture/playback/capture_playback.h"
#include "core/timeline/naming.h"
#include "tests/support/test_suite.h"

#include <fmt/format.h>

#include <random>
#include <set>

namespace carom {
namespace {

using NamedPairs = std::set<std::pair<std::string, std::string>>;

/// Boxes on whole pixels that come, go and change size, and which of them touch in each frame, by brute
/// force.
struct JumbleGame {
    std::string lines;
    std::vector<std::map<std::string, Aabb>> frames;
    std::vector<NamedPairs> touching;
};

NamedPairs touchingBoxes(const std::map<std::string, Aabb>& boxes) {
    NamedPairs pairs;
    for (const auto& [a, one] : boxes) {
        for (const auto& [b, other] : boxes) {
            if (a < b && a.front() == 'm' && one.meets(other)) {
                pairs.emplace(a, b);
            }
        }
    }
    return pairs;
}

JumbleGame playJumble(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned end) { return static_cast<double>(random() % end); };
    JumbleGame game{.lines = R"({"capture": 1, "yDown": true})"
                             "\n",
                    .frames = {},
                    .touching = {}};
    std::map<std::string, Aabb> boxes;
    for (int frame = 0; frame < 40; ++frame) {
        std::erase_if(boxes, [](const auto& box) { return box.first.front() == 'm'; });
        std::string objects;
        const auto place = [&](const std::string& id, const char* more) {
            const Vec2 corner{below(200), below(200)};
            const Vec2 size{10 + below(40), 10 + below(40)};
            boxes[id] = {corner, corner + size};
            objects += fmt::format(R"({{"id": "{}", "rect": [{}, {}, {}, {}]{}}},)", id, corner.x, corner.z,
                                   size.x, size.z, more);
        };
        const std::string wall = fmt::format("s{}", below(5));
        if (boxes.erase(wall) > 0) {
            objects += fmt::format(R"({{"id": "{}", "gone": true}},)", wall);
        } else {
            place(wall, R"(, "static": true)");
        }
        for (int mover = 0; mover < 8; ++mover) {
            if (below(4) > 0) {
                place(fmt::format("m{}", mover), "");
            }
        }
        objects.pop_back();
        game.lines += fmt::format(R"({{"frame": {}, "objects": [{}]}})"
                                  "\n",
                                  1000 + 3 * frame, objects);
        game.frames.push_back(boxes);
        game.touching.push_back(touchingBoxes(boxes));
    }
    return game;
}

RunView arriveInPlayback(FrameSource& source) {
    source.work();
    return source.view(true);
}

NamedPairs namedContactsOf(const RunView& view) {
    NamedPairs pairs;
    for (const Contact& contact : view.report.contacts) {
        pairs.insert(std::minmax(describe(nameOf(view, contact.a)), describe(nameOf(view, contact.b))));
    }
    return pairs;
}

} // namespace

class CapturePlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void anyFrameShowsWhatTheGameHad() {
        for (unsigned seed = 0; seed < 5; ++seed) {
            const JumbleGame game = playJumble(seed);
            CapturePlayback playback;
            for (std::size_t at = 0; at < game.lines.size(); at += 777) {
                playback.read(std::string_view(game.lines).substr(at, 777));
            }
            for (std::size_t turn = 0; turn < game.frames.size(); ++turn) {
                const std::size_t frame = turn * 17 % game.frames.size();
                playback.goTo(static_cast<std::int64_t>(frame));
                const RunView view = arriveInPlayback(playback);
                QCOMPARE(view.numberOf(view.state.frame), static_cast<std::int64_t>(1000 + 3 * frame));
                std::map<std::string, Aabb> shown;
                for (const ObjectPtr& object : view.map->objects) {
                    shown[object->name] =
                        Aabb::between(view.capture->units.toShown(object->bounds.min, Unit::Position),
                                      view.capture->units.toShown(object->bounds.max, Unit::Position));
                    QCOMPARE(object->isBody(), view.state.find(object->id) != nullptr);
                }
                QVERIFY(shown == game.frames[frame]);
                QVERIFY(namedContactsOf(view) == game.touching[frame]);
            }
        }
    }

    void breakpointsAndSearchesStopWhereAContactBegins() {
        const JumbleGame game = playJumble(7);
        std::vector<std::int64_t> expected;
        for (std::size_t frame = 1; frame < game.frames.size(); ++frame) {
            if (!std::ranges::includes(game.touching[frame - 1], game.touching[frame])) {
                expected.push_back(static_cast<std::int64_t>(frame));
            }
        }
        QVERIFY(expected.size() > 10);
        CapturePlayback playback;
        playback.read(game.lines);
        playback.setBreakpoints({{BreakOn::AnyContact}});
        for (const std::int64_t frame : expected) {
            playback.play(1000, {});
            QCOMPARE(arriveInPlayback(playback).hit->frame, frame);
            QCOMPARE(playback.takeHalt(), Halt::Breakpoint);
        }
        playback.scan();
        for (std::size_t place = expected.size() - 1; place-- > 0;) {
            playback.findContact(Direction::Back);
            QCOMPARE(arriveInPlayback(playback).state.frame, expected[place]);
        }
        playback.findAnyContact(Direction::Forward);
        QVERIFY(!arriveInPlayback(playback).report.contacts.empty());
        QVERIFY(playback.frame() > expected.front() && playback.frame() <= expected[1]);
    }

    void aFindingThatIsMadeLateStillStopsALiveGame() {
        CapturePlayback playback;
        playback.setBreakpoints({{BreakOn::Stuck}});
        Halt halt = Halt::None;
        for (int frame = 0; frame < 200 && halt != Halt::Breakpoint; ++frame) {
            playback.read(fmt::format(
                R"({{"frame": {}, "objects": [{}{{"id": "hero", "rect": [{}, 100, 32, 32]}}]}})"
                "\n",
                frame, frame == 0 ? R"({"id": "rock", "rect": [100, 0, 200, 300], "static": true},)" : "",
                std::min(40 + 4 * frame, 100)));
            playback.play(1000, {});
            playback.work();
            halt = playback.takeHalt();
        }
        QCOMPARE(halt, Halt::Breakpoint);
        const RunView view = playback.view(true);
        QCOMPARE(view.state.frame, static_cast<std::int64_t>(view.capture->findings->front().finding.first));
        QCOMPARE(describe(describeHit(view)), "hero is stuck");
    }

    void sensorsAreEnteredAndLeft() {
        CapturePlayback playback;
        playback.setOptions({.log = true});
        for (int frame = 0; frame < 12; ++frame) {
            playback.read(fmt::format(
                R"({{"frame": {}, "objects": [{}{{"id": "hero", "rect": [{}, 100, 32, 32]}}]}})"
                "\n",
                frame,
                frame == 0 ? R"({"id": "coin", "rect": [50, 100, 16, 16], "static": true, "sensor": true},)"
                           : "",
                10 * frame));
        }
        playback.scan();
        const RunView view = playback.view(true);
        QCOMPARE(view.log->size(), 2U);
        QCOMPARE(view.log->front().frame, 2);
        QCOMPARE(view.log->back().frame, 7);
        QCOMPARE(std::get<Crossing>(view.log->back().kind), Crossing::Leave);
    }
};

CAROM_TEST_SUITE(CapturePlaybackTest)

} // namespace carom

#include "capture_playback_test.moc"
