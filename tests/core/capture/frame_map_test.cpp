#include "core/capture/approach.h"
#include "core/capture/frame_map.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/edit/pixels.h"
#include "tests/core/capture/capture_case.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

Capture captureOf(int frames, const std::function<void(test::CaptureScript&, double)>& print,
                  test::CaptureStyle style = {}) {
    return test::readWholeCapture(test::CaptureCase{.frames = frames, .print = print}.text(style));
}

Capture bulletAndPost(test::CaptureStyle style = {}) {
    return captureOf(
        12,
        [](test::CaptureScript& script, double frame) {
            script.ignore("hero", "bullet");
            test::printPost(script);
            script.rect("hero", {340, 230}, test::heroSize);
            test::printFastBullet(script, frame);
        },
        style);
}

const MapObject& objectNamed(const Map& map, std::string_view name) {
    return **std::ranges::find(map.objects, name, &MapObject::name);
}

} // namespace

class FrameMapTest : public QObject {
    Q_OBJECT

private slots:
    void theMapReproducesTheBugAndASweepCuresIt() {
        for (const test::CaptureStyle style : {test::CaptureStyle{1, true}, {1, false}, {0.02, false}}) {
            const Capture capture = bulletAndPost(style);
            Map map = readMap(writeMap(mapOfFrame(capture, 2, nullptr).value())).value().map;
            QCOMPARE(map.settings.pixels.has_value(), style.yDown);
            const auto bulletAfterRun = [&] {
                test::Run run(map);
                run.step(8);
                return unitsOf(capture, nullptr)
                           .toShown(run[objectNamed(map, "bullet")].position, Unit::Position) /
                       style.scale;
            };
            CAROM_COMPARE_POINT(bulletAfterRun(), 480, style.yDown ? 250 : -250, 0.01);
            map.settings.world.motion = Motion::Continuous;
            CAROM_COMPARE_POINT(bulletAfterRun(), 398, style.yDown ? 250 : -250, 0.1);
        }
    }

    void itKeepsSensorsLiftsAndGravity() {
        const Capture capture = captureOf(12, [](test::CaptureScript& script, double frame) {
            script.solid("zone", {0, 0}, {50, 50}, R"("sensor": true)");
            script.polygon("ledge", {{0, 90}, {60, 90}, {0, 99}}, test::asStatic + R"(, "oneWay": true)");
            script.rect("lift", {200, 300 - 2 * frame}, {96, 8});
            script.rect("hero", {220, 268 - 2 * frame}, test::heroSize);
            script.circle("ball", {400, 0.25 * frame * frame}, 8);
        });
        const Map map = readMap(writeMap(mapOfFrame(capture, 10, nullptr).value())).value().map;
        const Units units = unitsOf(map.settings);
        QVERIFY(objectNamed(map, "zone").isZone() && objectNamed(map, "ledge").oneWay);
        CAROM_COMPARE_POINT(units.toShown(objectNamed(map, "ledge").bounds.min, Unit::Position), 0, 99, 1e-4);
        CAROM_COMPARE_POINT(units.toShown(objectNamed(map, "lift").path.offsetAt(1), Unit::Offset), 0, -120,
                            1e-4);
        CAROM_COMPARE_POINT(units.toShown(map.settings.world.gravity, Unit::MetresPerSecondSquared), 0, 1800,
                            1e-3);
        QCOMPARE(objectNamed(map, "ball").gravityScale, 1);
        QCOMPARE(objectNamed(map, "hero").gravityScale, 0);
    }

    void itKeepsTheMapUnderTheCapture() {
        test::Scene scene;
        const ObjectId wall = scene.wall({0, 0}, {1, 1}).id;
        scene.ball({5, 5}, 1);
        Map under = scene.map();
        under.settings.pixels = MapPixels{16, {0, 20}};
        const Map map = mapOfFrame(bulletAndPost(), 0, &under).value();
        QCOMPARE(map.objects.size(), 4U);
        QCOMPARE(map.objects[0]->id, wall);
        QCOMPARE(objectNamed(map, "post").bounds.max, (Vec2{25.375, 7.5}));
        QCOMPARE(objectNamed(map, "bullet").velocity, (Vec2{82.5, 0}));
    }

    void aFrameBeyondAMapsLimitsIsRefused() {
        const Capture capture =
            captureOf(1, [](test::CaptureScript& script, double) { script.circle("ball", {1e9, 0}, 8); });
        QCOMPARE(mapOfFrame(capture, 0, nullptr).error().cause.phrase.code, "out-of-range");
    }

    void theNearestApproachMayLieBetweenFrames() {
        const Capture capture = captureOf(10, [](test::CaptureScript& script, double frame) {
            script.circle("peg", {110, 50}, 5, test::asStatic);
            script.circle("ball", {20 * frame, 62}, 4);
            if (frame < 3) {
                script.circle("drop", {0, 500}, 4);
            } else if (frame > 5) {
                script.circle("puff", {0, 500}, 4);
            }
        });
        const NearestApproach nearest =
            nearestApproach(capture, nullptr, ActorIndex{1}, ActorIndex{0}).value();
        QVERIFY(std::abs(nearest.share - 0.5) < 1e-4);
        QCOMPARE(describe(nearest.message, unitsOf(capture, nullptr)),
                 "The ball and the peg came within 3 px of each other, between frames 5 and 6.");
        const NearestApproach early =
            nearestApproach(capture, nullptr, ActorIndex{1}, ActorIndex{0}, 1, 3).value();
        QCOMPARE(early.frame, 3U);
        QCOMPARE(early.gap, std::hypot(50, 12) - 9);
        QVERIFY(!nearestApproach(capture, nullptr, ActorIndex{2}, ActorIndex{3}));
    }

    void theNearestApproachOfATunnellingIsAnOverlap() {
        test::Scene scene;
        const ObjectId wall = scene.wall({0, -8}, {1, -7}).id;
        Map map = scene.map();
        map.settings.pixels = MapPixels{};
        const Capture capture = bulletAndPost();
        const NearestApproach nearest = nearestApproach(capture, &map, ActorIndex{2}, ActorIndex{0}).value();
        QCOMPARE(nearest.frame, 7U);
        QVERIFY(std::abs(nearest.gap + 5) < 1e-6);
        QCOMPARE(nearestApproach(capture, &map, ActorIndex{2}, Party(wall))->gap, 226);
    }
};

CAROM_TEST_SUITE(FrameMapTest)

} // namespace carom

#include "frame_map_test.moc"
