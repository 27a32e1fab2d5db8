#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/geometry/separation.h"
#include "core/map/compile/server_map.h"
#include "core/map/edit/solids/booleans.h"
#include "core/map/edit/transforms.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

#include <algorithm>

namespace carom {
namespace {

std::vector<ObjectKey> everySolidKey(const Map& map) {
    std::vector<ObjectKey> keys(map.objects.size());
    std::ranges::transform(map.objects, keys.begin(), &MapObject::key);
    return keys;
}

Result<SolidsEdit> booleanOfAll(const Map& map, bool subtracts) {
    return subtracts ? subtractNewest(map, everySolidKey(map)) : uniteObjects(map, everySolidKey(map));
}

/// The map after the edit, saved and opened again.
Map afterBoolean(Map map, bool subtracts) {
    const Result<SolidsEdit> edit = booleanOfAll(map, subtracts);
    if (!edit) {
        QTest::qFail(describe(edit.error()).c_str(), __FILE__, __LINE__);
        return map;
    }
    applyPatch(edit->patch, map);
    return readMap(writeMap(map)).value().map;
}

std::string_view booleanRefusal(const test::Scene& scene, bool subtracts) {
    const Result<SolidsEdit> edit = booleanOfAll(scene.map(), subtracts);
    return edit ? "none" : edit.error().cause.phrase.code;
}

std::vector<Convex> piecesOfEach(std::span<const ObjectPtr> objects) {
    std::vector<Convex> pieces;
    for (const ObjectPtr& object : objects) {
        std::ranges::copy(piecesOf(*object), std::back_inserter(pieces));
    }
    return pieces;
}

/// Negative inside a piece.
double gapToPieces(std::span<const Convex> pieces, Vec2 point) {
    double gap = 1e9;
    for (const Convex& piece : pieces) {
        gap = std::min(gap, separation(Convex(Disc{point, 0}), {}, piece).gap);
    }
    return gap;
}

std::vector<Aabb> boxesExportedFrom(const Map& map) {
    const ServerMap server = compileServerMap(map).value();
    std::vector<Aabb> boxes(server.obstacles.size());
    std::ranges::transform(server.obstacles, boxes.begin(), &ServerObstacle::bounds);
    return boxes;
}

/// On a coarse grid, many corners and edges coincide.
Map randomSolids(Random& random, Vec2 base, bool onGrid) {
    const auto gridPoint = [&] { return Vec2{random.below(5) - 2.0, random.below(5) - 2.0}; };
    test::Scene scene;
    for (int count = 2 + random.below(8); count > 0; --count) {
        const Polygon triangle{{gridPoint(), gridPoint(), gridPoint()}};
        if (onGrid &&
            cross(triangle.points[1] - triangle.points[0], triangle.points[2] - triangle.points[0]) != 0) {
            scene.solid(base + gridPoint() / 2, triangle);
        } else {
            scene.solid(base + (onGrid ? gridPoint() : test::randomPoint(random, 2)),
                        test::randomShape(random, 3));
        }
    }
    return scene.map();
}

} // namespace

class BooleansTest : public QObject {
    Q_OBJECT

private slots:
    void flushBoxesBecomeOnePlainBox() {
        test::Scene scene;
        scene.wall({0.1 + 0.2, 1.0 / 3}, {2, 0.7});
        scene.wall({2, 1.0 / 3}, {999'999.1234567891, 0.7}).type = "fence";
        scene.solid({5, 5}, Circle{1});
        const Map before = scene.map();
        QCOMPARE(booleanOfAll(before, false)->notes.size(), 2U);
        QCOMPARE(booleanOfAll(before, false)->patch.objects.size(), 2U);
        const Map map = afterBoolean(before, false);
        QCOMPARE(map.objects.size(), 2U);
        QVERIFY(map.objects[0]->shapes.empty());
        QCOMPARE(map.objects[0]->type, "wall");
        QCOMPARE(map.objects[0]->bounds, (Aabb{{0.1 + 0.2, 1.0 / 3}, {999'999.1234567891, 0.7}}));
        QVERIFY(map.objects[1]->shapes == before.objects[2]->shapes);
    }

    void aHoleLeavesFourBoxes() {
        test::Scene scene;
        scene.wall({0, 0}, {8, 6});
        scene.wall({0.5, 0.5}, {7.5, 5.5});
        const Map map = afterBoolean(scene.map(), true);
        QCOMPARE(map.objects.size(), 1U);
        QVERIFY(std::holds_alternative<Box>(map.objects[0]->shapes.at(0).shape));
        QCOMPARE(boxesExportedFrom(map).size(), 4U);
    }

    void aResultThatIsMovedStillExportsExactly() {
        for (const double side : {1.0, 0.3, 0.333333}) {
            test::Scene scene;
            scene.wall({0, 0}, {2, side});
            scene.wall({0, side}, {side, 2});
            Map map = afterBoolean(scene.map(), false);
            std::vector<Aabb> expected = boxesExportedFrom(map);
            for (int step = 0; step < 10; ++step) {
                const Vec2 by{0.1, 0.708333};
                applyPatch(moveObjects(map, everySolidKey(map), by).value(), map);
                for (Aabb& box : expected) {
                    box = {roundEdited(box.min + by), roundEdited(box.max + by)};
                }
                QVERIFY(boxesExportedFrom(map) == expected);
            }
        }
    }

    void edgesThatDifferInTheLastDigitBothStay() {
        test::Scene scene;
        scene.wall({0, 0}, {1, 0.3});
        scene.wall({1, 0}, {2, 0.1 + 0.2});
        QVERIFY(boxesExportedFrom(afterBoolean(scene.map(), false)) ==
                (std::vector<Aabb>{{{0, 0}, {1, 0.3}}, {{1, 0}, {2, 0.1 + 0.2}}}));
    }

    void aNearlyFlushCutLeavesNoFilm() {
        for (int degrees = 0; degrees < 180; degrees += 7) {
            test::Scene scene;
            scene.solid({3.1, 4.7}, Box{{10, 0.5}, 1.0 * degrees});
            const Vec2 door = roundEdited(Vec2{3.1, 4.7} + directionAt(degrees) * 1.3);
            scene.solid(door, Box{{2, 0.5}, 1.0 * degrees});
            const Map map = afterBoolean(scene.map(), true);
            QCOMPARE(map.objects.at(0)->shapes.size(), 2U);
            QVERIFY(gapToPieces(piecesOf(*map.objects[0]), door) > 0.999);
        }
        test::Scene scene;
        scene.wall({0, 2.0999999046325684}, {9, 2.6});
        scene.wall({4, 2.1}, {5, 2.6});
        QCOMPARE(boxesExportedFrom(afterBoolean(scene.map(), true)).size(), 2U);
    }

    void boxesExportExactly() {
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const double base = seed % 3 == 0 ? 999'990 : 0;
            std::vector<double> lines(7);
            std::ranges::generate(lines, [&] { return base + random.between(-5, 5); });
            std::ranges::sort(lines);
            const auto someSpan = [&] {
                const int low = random.below(6);
                return std::pair{lines[low], lines[low + 1 + random.below(6 - low)]};
            };
            test::Scene scene;
            std::vector<Aabb> boxes;
            for (int i = 0; i < 6; ++i) {
                const auto [left, right] = someSpan();
                const auto [bottom, top] = someSpan();
                boxes.push_back(scene.wall({left, bottom}, {right, top}).bounds);
            }
            const bool subtracts = seed % 2 == 0;
            if (booleanRefusal(scene, subtracts).starts_with("nothing-to")) {
                continue;
            }
            const std::vector<Aabb> exported = boxesExportedFrom(afterBoolean(scene.map(), subtracts));
            for (const Aabb& box : exported) {
                for (const double edge : {box.min.x, box.min.z, box.max.x, box.max.z}) {
                    QVERIFY(std::ranges::binary_search(lines, edge));
                }
            }
            for (int cell = 0; cell < 36; ++cell) {
                const Vec2 middle =
                    Aabb{{lines[cell % 6], lines[cell / 6]}, {lines[cell % 6 + 1], lines[cell / 6 + 1]}}
                        .centre();
                const auto holds = [&](const Aabb& box) { return box.contains(middle); };
                QCOMPARE(std::ranges::any_of(exported, holds),
                         std::ranges::any_of(boxes, holds) && !(subtracts && holds(boxes.back())));
            }
        }
    }

    void anyShapesAgreeWithSampling() {
        const int seeds = std::max(100, qEnvironmentVariableIntValue("CAROM_SEEDS"));
        int edits = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const Vec2 base = seed % 5 == 0 ? Vec2{999'980, -999'980} : Vec2{};
            Map map = randomSolids(random, base, seed % 4 < 2);
            // The second edit works on what the first has made.
            for (const bool subtracts : {seed % 2 == 0, seed % 2 != 0}) {
                const Result<SolidsEdit> edit = booleanOfAll(map, subtracts);
                if (!edit && edit.error().cause.phrase.code.starts_with("nothing-to")) {
                    continue;
                }
                QVERIFY2(edit, qPrintable(QString::number(seed)));
                ++edits;
                const std::span<const ObjectPtr> objects = map.objects;
                const std::vector<Convex> kept =
                    piecesOfEach(objects.first(objects.size() - (subtracts ? 1 : 0)));
                const std::vector<Convex> cut = piecesOfEach(objects.last(subtracts ? 1 : 0));
                map = afterBoolean(map, subtracts);
                const std::vector<Convex> result = piecesOfEach(map.objects);
                for (int sample = 0; sample < 150; ++sample) {
                    const Vec2 point = base + test::randomPoint(random, 3.5);
                    const double toKept = gapToPieces(kept, point);
                    const double toCut = gapToPieces(cut, point);
                    if (std::min(std::abs(toKept), std::abs(toCut)) > 0.0101) {
                        QVERIFY2((gapToPieces(result, point) <= 0) == (toKept < 0 && toCut > 0),
                                 qPrintable(QString::number(seed)));
                    }
                }
            }
        }
        QVERIFY(edits > seeds);
    }

    void aRoundHoleKeepsToTheTolerance() {
        test::Scene scene;
        scene.solid({0, 0}, Circle{20});
        scene.solid({0, 0}, Circle{19});
        const Map map = afterBoolean(scene.map(), true);
        QCOMPARE(map.objects.at(0)->bounds, (Aabb{{-20, -20}, {20, 20}}));
        const std::vector<Convex> ring = piecesOf(*map.objects[0]);
        for (int degrees = 0; degrees < 360; ++degrees) {
            QVERIFY(gapToPieces(ring, directionAt(degrees) * 19.99) <= 1e-9);
            QVERIFY(gapToPieces(ring, directionAt(degrees) * 18.9899) > 0);
        }
    }

    void aBodyKeepsItsShapeAndItsSprite() {
        test::Scene scene;
        scene.box({2, 2}, {4, 2}).sprite.image = "crate.png";
        scene.wall({2, 0}, {5, 5});
        const Map map = afterBoolean(scene.map(), true);
        const MapObject& body = *map.objects.at(0);
        QVERIFY(body.isBody());
        QCOMPARE(body.bounds, (Aabb{{0, 1}, {2, 3}}));
        QCOMPARE(body.position + body.sprite.offset, (Vec2{2, 2}));
    }

    void aWholeGroupCuts() {
        test::Scene scene;
        scene.wall({0, 0}, {9, 1});
        scene.wall({2, 0}, {3, 1}).group = "Doors";
        scene.wall({6, 0}, {7, 1}).group = "Doors";
        Map map = scene.map();
        map.settings.groups["Doors"] = {.asOne = true};
        QCOMPARE(afterBoolean(map, true).objects.size(), 1U);
        QCOMPARE(boxesExportedFrom(afterBoolean(map, true)).size(), 3U);
    }

    void whatWouldChangeTheBlockingIsRefused() {
        test::Scene scene;
        MapObject& wall = scene.wall({0, 0}, {4, 1});
        MapObject& other = scene.wall({1, -1}, {2, 2});
        wall.height.max = 3;
        QCOMPARE(booleanRefusal(scene, false), "union-differs");
        QCOMPARE(booleanRefusal(scene, true), "cutter-too-short");
        other.height.max = 3;
        other.sensor = true;
        QCOMPARE(booleanRefusal(scene, false), "union-differs");
        QCOMPARE(booleanRefusal(scene, true), "none");
        std::swap(wall.bounds.min.x, wall.bounds.max.x);
        QCOMPARE(booleanRefusal(scene, true), "solid-inverted");
        other.bounds = {{7, 7}, {8, 8}};
        QCOMPARE(booleanRefusal(scene, false), "nothing-to-unite");
        QCOMPARE(booleanRefusal(scene, true), "nothing-to-subtract");
    }

    void limitsAreRefused() {
        for (const int bars : {20, 600}) {
            test::Scene lattice;
            for (int i = 0; i < bars; ++i) {
                lattice.wall({2.0 * i, 0}, {2.0 * i + 1, 2.0 * bars});
                lattice.wall({0, 2.0 * i}, {2.0 * bars, 2.0 * i + 1});
            }
            QCOMPARE(booleanRefusal(lattice, false), "solids-too-intricate");
        }
    }
};

CAROM_TEST_SUITE(BooleansTest)

} // namespace carom

#include "booleans_test.moc"
