#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// A box for every solid pixel, with no merging and no culling.
std::vector<Convex> pixelByPixel(const Shape& shape, Vec2 origin) {
    const auto* mask = std::get_if<Mask>(&shape);
    if (mask == nullptr) {
        return test::piecesOfShape(shape, origin);
    }
    const Bitmap& bitmap = *mask->pixels;
    const Vec2 topLeft = origin + Vec2{-0.5 * bitmap.width(), 0.5 * bitmap.height()} * mask->pixelSize;
    std::vector<Convex> pixels;
    for (int row = 0; row < bitmap.height(); ++row) {
        for (int column = 0; column < bitmap.width(); ++column) {
            if (bitmap.isSolid(column, row)) {
                pixels.emplace_back(Aabb::around(topLeft + Vec2{column + 0.5, -row - 0.5} * mask->pixelSize,
                                                 Vec2{0.5, 0.5} * mask->pixelSize));
            }
        }
    }
    return pixels;
}

bool anyOverlap(const std::vector<Convex>& some, const std::vector<Convex>& others, Touching touching) {
    return std::ranges::any_of(some, [&](const Convex& one) {
        return std::ranges::any_of(others,
                                   [&](const Convex& other) { return overlaps(one, {}, other, touching); });
    });
}

/// Open at the top, with a floor one pixel thick.
Mask cupMask() {
    constexpr std::array<std::uint8_t, 12> alpha{255, 127, 0, 128, 255, 0, 127, 128, 200, 200, 200, 200};
    return {std::make_shared<Bitmap>(Bitmap::fromAlpha(4, 3, alpha)), 1};
}

} // namespace

class MaskTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPerPixelLoop() {
        Random random(8);
        int overlapping = 0;
        for (int round = 0; round < 1500; ++round) {
            const Shape mask = test::randomMask(random, 12, 0.125);
            const Shape other =
                round % 3 == 0 ? test::randomMask(random, 10, 0.125) : test::randomShape(random, 1);
            // On the pixel grid, edges often touch exactly.
            const Vec2 place = round % 2 == 0 ? test::randomPoint(random, 1)
                                              : Vec2{random.below(32) - 16.0, random.below(32) - 16.0} / 16;

            test::Scene scene;
            scene.world.touchingCounts = round % 5 == 0;
            const bool maskMoves = round % 4 < 2;
            scene.add(makeBody("probe", maskMoves ? Vec2{} : place, maskMoves ? mask : other)).response =
                Response::Sensor;
            const Vec2 second = maskMoves ? place : Vec2{};
            const Shape& secondShape = maskMoves ? other : mask;
            scene.add(round % 7 < 3 ? makeBody("body", second, secondShape)
                                    : makeObstacle("solid", second, secondShape));
            test::Run run(scene);

            const bool expected =
                anyOverlap(pixelByPixel(mask, {}), pixelByPixel(other, place), run.world.touching());
            QCOMPARE(!run.step().sensorEvents.empty(), expected);
            overlapping += expected ? 1 : 0;
        }
        QVERIFY(overlapping > 300 && overlapping < 1200);
    }

    void aBallLandsInsideAStaticMask() {
        test::Scene scene(10);
        scene.solid({}, cupMask());
        const MapObject& ball = scene.ball({0, 4}, 0.9);
        test::Run run(scene);
        run.step(120);
        CAROM_COMPARE_POINT(run[ball].position, 0, 0.4, 1e-9);
    }

    void aMovingMaskIsStoppedByItsPixelsNotItsBox() {
        test::Scene scene;
        scene.wall({-0.5, 10}, {0.5, 20});
        MapObject& cup = scene.add(makeBody("cup", {}, cupMask()));
        cup.velocity = {0, 900};
        test::Run run(scene);
        run.step(3);
        CAROM_COMPARE_POINT(run[cup].position, 0, 10.5, 1e-9);
    }
};

CAROM_TEST_SUITE(MaskTest)

} // namespace carom

#include "mask_test.moc"
