#include "core/base/random.h"
#include "core/map/compile/server_map.h"
#include "core/map/validation.h"
#include "tests/core/walls/wall_samples.h"
#include "tests/support/scene.h"

#include <bitset>
#include <numbers>

namespace carom::test {
namespace {

/// A wall by its definition: a point is in it if it lies beside an unopened place on the centre line, or in
/// the mitre of an unopened corner.
class DefinedWall {
public:
    explicit DefinedWall(WallShape wall) : wall_(std::move(wall)) {
        std::vector<Vec2>& points = wall_.points;
        if (wall_.closed) {
            points.push_back(points.front());
        }
        points.erase(std::ranges::unique(points).begin(), points.end());
        for (std::size_t i = 1; i < points.size(); ++i) {
            places_.push_back(places_.back() + length(points[i] - points[i - 1]));
        }
    }

    bool contains(Vec2 point) const {
        const std::size_t sides = places_.size() - 1;
        for (std::size_t i = 0; i < sides; ++i) {
            const Vec2 from = point - wall_.points[i];
            const double along = dot(from, directionOf(i));
            if (along >= 0 && along <= places_[i + 1] - places_[i] && isSolidAt(places_[i] + along) &&
                std::abs(cross(from, directionOf(i))) <= wall_.thickness / 2) {
                return true;
            }
            if ((i > 0 || wall_.closed) && isSolidAt(places_[i]) &&
                isInMitre(from, directionOf((i + sides - 1) % sides), directionOf(i))) {
                return true;
            }
        }
        return false;
    }

private:
    Vec2 directionOf(std::size_t side) const {
        return (wall_.points[side + 1] - wall_.points[side]) / (places_[side + 1] - places_[side]);
    }

    bool isSolidAt(double place) const {
        return std::ranges::none_of(wall_.openings, [&](const WallOpening& opening) {
            const double way = place - opening.at;
            return std::abs(wall_.closed ? std::remainder(way, places_.back()) : way) <=
                   opening.width / 2 + 1e-9;
        });
    }

    bool isInMitre(Vec2 point, Vec2 in, Vec2 out) const {
        const double half = wall_.thickness / 2;
        const double halfCorner = std::acos(std::clamp(-dot(in, out), -1.0, 1.0)) / 2;
        const bool isBevelled = std::sin(halfCorner) < 0.25;
        return dot(point, in) >= 0 && dot(point, out) <= 0 && std::abs(cross(point, in)) <= half &&
               std::abs(cross(point, out)) <= half &&
               (!isBevelled || dot(point, in - out) / length(in - out) <= half * std::sin(halfCorner));
    }

    WallShape wall_;
    std::vector<double> places_{0};
};

/// On a coarse lattice, points repeat, line up and double back. Off it, corners have any angle.
WallShape randomWall(Random& random, bool isAlongAxes, bool isOnLattice) {
    const auto number = [&](double most) {
        const double value = random.between(0, most);
        return isOnLattice ? std::round(value * 2) / 2 : value;
    };
    WallShape wall{{}, 0.5 + number(1), !isAlongAxes && random.below(2) == 0};
    Vec2 point{number(4), number(4)};
    for (int count = 3 + random.below(5); count > 0; --count) {
        wall.points.push_back(point);
        const Vec2 next{number(4), number(4)};
        const int kept = random.below(isAlongAxes ? 2 : 5);
        point = {kept == 0 ? point.x : next.x, kept == 1 ? point.z : next.z};
    }
    for (int count = random.below(4); count > 0; --count) {
        wall.openings.push_back({number(14) - 1, 0.5 + number(1.5)});
    }
    return wall;
}

std::vector<Convex> piecesOfWall(const WallShape& wall) {
    std::vector<Convex> pieces;
    appendConvexPieces(wall, {}, pieces);
    return pieces;
}

/// Cells of 0.25 m from (-1, -1), on whose lines every face of a lattice wall lies.
constexpr int latticeSide = 24;
using LatticeCells = std::bitset<std::size_t{latticeSide} * latticeSide>;

/// Every rectangle of solid cells that no other contains.
std::vector<LatticeCells> largestRectanglesIn(const LatticeCells& solid) {
    std::vector<LatticeCells> found;
    for (int first = 0; first < latticeSide * latticeSide; ++first) {
        LatticeCells row;
        for (int last = first; last / latticeSide == first / latticeSide && solid[last]; ++last) {
            row.set(last);
            LatticeCells cells = row;
            for (LatticeCells next = row << latticeSide; next.any() && (next & solid) == next;
                 next <<= latticeSide) {
                cells |= next;
            }
            if (std::ranges::none_of(found,
                                     [&](const LatticeCells& other) { return (other & cells) == cells; })) {
                std::erase_if(found, [&](const LatticeCells& other) { return (other & cells) == other; });
                found.push_back(cells);
            }
        }
    }
    return found;
}

bool canBeCoveredBy(std::size_t count, const LatticeCells& bare, std::span<const LatticeCells> rectangles) {
    if (bare.none() || count == 0) {
        return bare.none();
    }
    std::size_t cell = 0;
    while (!bare[cell]) {
        ++cell;
    }
    return std::ranges::any_of(rectangles, [&](const LatticeCells& cells) {
        return cells[cell] && canBeCoveredBy(count - 1, bare & ~cells, rectangles);
    });
}

std::vector<Aabb> exportedBoxesOf(const MapObject& wall) {
    Scene scene;
    scene.add(wall);
    const ServerMap server = compileServerMap(scene.map()).value();
    std::vector<Aabb> boxes;
    std::ranges::transform(server.obstacles, std::back_inserter(boxes), &ServerObstacle::bounds);
    return boxes;
}

} // namespace

class WallGeometryTest : public QObject {
    Q_OBJECT

private slots:
    void thePiecesAreTheWallAsItIsDefined() {
        int inside = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const WallShape wall = randomWall(random, seed % 3 == 0, seed % 2 == 0);
            if (!checkShape(wall)) {
                continue;
            }
            const DefinedWall defined(wall);
            const std::vector<Convex> pieces = piecesOfWall(wall);
            for (const Convex& piece : pieces) {
                QVERIFY2(boundsOf(wall, {}).grown(1e-8).contains(boundsOf(piece)),
                         qPrintable(QString::number(seed)));
            }
            for (int sample = 0; sample < 400; ++sample) {
                const Vec2 point{random.between(-2, 6), random.between(-2, 6)};
                const bool isInside = std::ranges::any_of(
                    pieces, [&](const Convex& piece) { return clip({point, point}, piece, 0).has_value(); });
                QVERIFY2(isInside == defined.contains(point),
                         qPrintable(QString::number(seed) + spellExactly(point)));
                inside += isInside ? 1 : 0;
            }
        }
        QVERIFY(inside > 5'000);
    }

    void aWallAlongTheAxesIsTheFewestBoxes() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const WallShape wall = randomWall(random, true, true);
            if (!checkShape(wall)) {
                continue;
            }
            const DefinedWall defined(wall);
            LatticeCells solid;
            for (int cell = 0; cell < latticeSide * latticeSide; ++cell) {
                const std::div_t place = std::div(cell, latticeSide);
                solid[cell] = defined.contains({place.rem / 4.0 - 0.875, place.quot / 4.0 - 0.875});
            }
            const std::vector<LatticeCells> rectangles = largestRectanglesIn(solid);
            const std::size_t boxes = exportedBoxesOf(makeObstacle("wall", {}, wall)).size();
            QVERIFY2(canBeCoveredBy(boxes, solid, rectangles) &&
                         !canBeCoveredBy(boxes - 1, solid, rectangles),
                     qPrintable(QString::number(seed)));
        }
    }

    void aRoomExportsExactlyWhateverItsDecimals() {
        const MapObject room = makeRoom({{0.1, 100.7}, {8.3, 106.1}}, 0.3);
        QCOMPARE(exportedBoxesOf(room).size(), 4U);
        QCOMPARE(room.bounds.min, (Vec2{-0.05, 100.55}));
        const std::vector<Aabb> boxes = exportedBoxesOf(opened(room, {{4.1, 1.3}}));
        QCOMPARE(boxes.size(), 5U);
        double area = 0;
        for (const Aabb& box : boxes) {
            for (const Vec2 corner : {box.min, box.max}) {
                QVERIFY(std::ranges::count(std::array{-0.05, 0.25, 3.55, 4.85, 8.15, 8.45}, corner.x) == 1);
                QVERIFY(std::ranges::count(std::array{100.55, 100.85, 105.95, 106.25}, corner.z) == 1);
            }
            area += box.size().x * box.size().z;
        }
        CAROM_COMPARE_NEAR(area, (2 * (8.2 + 5.4) - 1.3) * 0.3, 1e-9);
    }

    void aLongWallAlongTheAxesHasABoxForEachRun() {
        WallShape stairs;
        for (int i = 0; i < 1000; ++i) {
            stairs.points.push_back({2 * std::floor((i + 1) / 2.0), 2 * std::floor(i / 2.0)});
        }
        QCOMPARE(exportedBoxesOf(makeObstacle("wall", {}, stairs)).size(), 999U);
    }

    void aRingIsRoundAtAnyRadius() {
        for (const double radius : {0.5, 3.0, 40.0, 1000.0}) {
            const MapObject ring = makeRing({}, radius, 0.5);
            const std::vector<Vec2>& points = wallOf(ring).points;
            QCOMPARE(ringRadiusOf(wallOf(ring)), radius);
            for (std::size_t i = 0; i < points.size(); ++i) {
                CAROM_COMPARE_NEAR(length(points[i]), radius, 1e-6);
                CAROM_COMPARE_NEAR(length(points[i] + points[(i + 1) % points.size()]) / 2, radius,
                                   std::min(0.005, radius / 800));
            }
        }
    }

    void nothingCatchesOnTheSeamsOfAStraightWall() {
        // Branches end on its far side, and a slanted end makes hulls of it.
        for (const double rise : {0.0, -3.0}) {
            Scene scene;
            scene.solid(
                {}, WallShape{{{-2, rise}, {0, 0}, {5, 0}, {5, -3}, {5, 0}, {9, 0}, {9, -2}, {9, 0}, {30, 0}},
                              0.5});
            const MapObject& character = scene.character({0.5, 0.75}, ControllerKind::TopDown);
            Run run(scene);
            const Input intoTheWall{Vec2{1, -1} / std::numbers::sqrt2};
            run.step(2, intoTheWall);
            for (int frame = 0; frame < 180; ++frame) {
                const double x = run[character].position.x;
                run.step(1, intoTheWall);
                QVERIFY2(run[character].position.x - x > 0.07,
                         qPrintable(spellExactly(run[character].position)));
            }
        }
    }

    void aBallRollsRoundARingAndACharacterSlidesAlongIt() {
        Scene scene;
        scene.add(makeRing({}, 6, 0.5));
        const MapObject& ball = scene.ball({0, -5.2}, 0.5, {10, 0});
        Run rolling(scene);
        double turned = 0;
        for (int frame = 0; frame < 300; ++frame) {
            const Vec2 from = rolling[ball].position;
            rolling.step();
            const Vec2 to = rolling[ball].position;
            QVERIFY(cross(from, to) > 0.5 && length(to) < 5.26);
            turned += std::atan2(cross(from, to), dot(from, to));
        }
        QVERIFY(turned > 2 * std::numbers::pi);

        for (const double radius : {5.0, 7.0}) {
            Scene walk;
            walk.add(makeRing({}, 6, 0.5));
            const MapObject& character = walk.character({radius, 0}, ControllerKind::TopDown);
            Run run(walk);
            for (int frame = 0; frame < 600; ++frame) {
                const Vec2 from = run[character].position;
                const Vec2 out = from / length(from);
                run.step(1, Input{perpendicular(out) * 0.8 + out * (radius < 6 ? 0.6 : -0.6)});
                QVERIFY2(cross(out, run[character].position) > 0.05, qPrintable(spellExactly(from)));
            }
        }
    }
};

CAROM_TEST_SUITE(WallGeometryTest)

} // namespace carom::test

#include "wall_geometry_test.moc"
