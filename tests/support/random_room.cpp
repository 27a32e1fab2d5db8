#include "tests/support/random_room.h"

#include "core/geometry/polygon.h"
#include "core/map/compile/compile.h"
#include "core/sim/queries.h"
#include "tests/support/random_shapes.h"

namespace carom::test {
namespace {

/// A thin box along each side, which reaches a little past both corners to seal them.
void addOuterWalls(Scene& scene, const Polygon& inside, double thickness) {
    const double outward = signedArea(inside.points) > 0 ? -thickness : thickness;
    for (std::size_t i = 0; i < inside.points.size(); ++i) {
        const Vec2 from = inside.points[i];
        const Vec2 side = inside.points[(i + 1) % inside.points.size()] - from;
        const Vec2 along = side / length(side);
        const Vec2 past = along * thickness;
        const Vec2 out = perpendicular(along) * outward;
        scene.solid(from, Polygon{{-past, side + past, side + past + out, out - past}});
    }
}

void addClutter(Scene& scene, Random& random) {
    for (int i = random.below(4); i > 0; --i) {
        const Vec2 place = randomPoint(random, 6);
        scene.solid(place, Box{{random.between(1, 6), random.between(0.0005, 0.01)}, random.between(0, 180)});
    }
    for (int i = random.below(4); i > 0; --i) {
        const Vec2 place = randomPoint(random, 6);
        scene.solid(place, randomShape(random, 2.5)).oneWay = random.below(6) == 0;
    }
    const Vec2 mouth = randomPoint(random, 4);
    scene.solid(mouth, Polygon{{{0, 0.6}, {5, 0}, {0, -0.6}, {0, -0.61}, {5.2, 0}, {0, 0.61}}});

    // A ball that only just fits between two walls.
    const double clearance = random.below(2) == 0 ? 0 : random.between(0, 0.002);
    for (const double side : {-1.0, 1.0}) {
        scene.solid({0, side * (0.255 + clearance)}, Box{{1, 0.01}});
    }
    if (random.below(3) == 0) {
        const Vec2 place = randomPoint(random, 4);
        MapObject& platform = scene.solid(place, Box{{2, 0.5}});
        platform.path = {{randomPoint(random, 8)}, random.between(1, 30)};
    }
}

MapObject randomBody(Random& random, Vec2 place, double topSpeed) {
    const double size = random.between(0.05, 1);
    MapObject body =
        makeBody("body", place, random.below(2) == 0 ? Circle{size / 2} : randomShape(random, size));
    body.velocity = directionAt(random.between(0, 360)) * topSpeed;
    body.velocity = body.velocity * random.unit();
    body.restitution = std::array{0.0, 0.5, 1.0, 1.0}.at(random.below(4));
    body.friction = random.below(2) * 0.4;
    body.mass = std::array{0.01, 1.0, 1.0, 1000.0}.at(random.below(4));
    body.response = random.below(5) == 0 ? static_cast<Response>(random.below(3)) : Response::Bounce;
    if (random.below(10) == 0) {
        body.controller = {random.below(2) == 0 ? ControllerKind::Platformer : ControllerKind::TopDown,
                           topSpeed * random.unit()};
    }
    return body;
}

} // namespace

RandomRoom::RandomRoom(std::uint64_t seed) {
    Random random(seed);
    scene.world.gravity.z = -std::array{0.0, 10.0, 45.0}.at(random.below(3));
    inside = randomPolygon(random, 12);
    addOuterWalls(scene, inside, random.between(0.001, 0.05));
    addClutter(scene, random);

    const double topSpeed = std::array{5.0, 100.0, 1000.0, 1000.0}.at(random.below(4));
    const std::vector<Convex> floor = piecesOfShape(inside);
    const World walls = compileWorld(scene.map());
    const Queries queries(walls, startState(walls));
    for (int tries = 0; tries < 80; ++tries) {
        const Vec2 place = tries == 0 ? Vec2{} : randomPoint(random, 8);
        MapObject body = randomBody(random, place, topSpeed);
        if (tries == 0) {
            body.shapes = {{Circle{0.25}}};
        }
        const auto liesFree = [&](const Convex& piece) {
            return std::ranges::any_of(floor,
                                       [&](const Convex& part) { return overlaps(piece, {}, part); }) &&
                   queries.overlapping(piece).empty();
        };
        if (std::ranges::all_of(piecesOf(body), liesFree)) {
            scene.add(std::move(body));
        }
    }
}

Input RandomRoom::inputAt(std::int64_t frame) {
    Random random(frame / 7);
    return {randomPoint(random, 1), random.below(2) == 0};
}

Scene randomCrowd(std::uint64_t seed, int columns, int rows, double restitution) {
    Random random(seed);
    Scene scene;
    scene.room({{-0.5, -0.5}, {columns - 0.5, rows - 0.5}}, 1);
    for (int i = 0; i < columns * rows; ++i) {
        const auto [row, column] = std::div(i, columns);
        const Vec2 spot = Vec2{column + 0.0, row + 0.0} + randomPoint(random, 0.15);
        if (i % 41 == 0) {
            scene.wall(spot - Vec2{0.3, 0.3}, spot + Vec2{0.3, 0.3});
            continue;
        }
        const double radius = random.between(0.15, 0.34);
        scene.ball(spot, radius, randomPoint(random, 9), restitution).mass = 1 + i % 3;
    }
    return scene;
}

Scene randomYard(std::uint64_t seed, int bays) {
    Random random(seed);
    const bool isTopDown = seed % 2 == 1;
    Scene scene(isTopDown ? 0 : 20);
    scene.room({{0, 0}, {6.0 * bays, 7}}, 1);
    const auto stack = [&](Vec2 foot, int columns, int rows) {
        for (int i = 0; i < columns * rows; ++i) {
            const auto [row, column] = std::div(i, columns);
            scene.box(foot + Vec2{0.5 * column + 0.1 * (row % 2), 0.5 * row + 0.25}, {0.5, 0.5}).friction =
                0.6;
        }
    };
    for (int bay = 0; bay < bays; ++bay) {
        const Vec2 corner{6.0 * bay, 0};
        stack(corner + Vec2{0.6, 0}, 1 + random.below(3), 1 + random.below(5));
        scene.wall(corner + Vec2{0, 3.5}, corner + Vec2{2, 3.7}).oneWay = random.below(3) == 0;
        stack(corner + Vec2{0.6, 3.7}, 1, 1 + random.below(3));
        if (random.below(2) == 0) {
            scene.wall(corner + Vec2{random.between(0, 3), 0}, corner + Vec2{4, 2}).sensor = true;
        }
        MapObject& coin = scene.ball(corner + Vec2{random.between(1, 5), random.between(0.4, 2)}, 0.3);
        coin.response = Response::Sensor;
        coin.gravityScale = 0;
        switch (random.below(6)) {
        case 0:
            scene.solid(corner + Vec2{4, 0.1}, Box{{1.5, 0.2}}).path = {{{random.below(2) * -2.0, 2}},
                                                                        random.between(0.5, 2)};
            stack(corner + Vec2{4, 0.2}, 1, 2);
            break;
        case 1:
        case 2:
            scene
                .character(corner + Vec2{4, 0.5},
                           isTopDown ? ControllerKind::TopDown : ControllerKind::Platformer)
                .controller.speed = 3;
            break;
        case 3:
            scene.ball(corner + Vec2{4, 5}, 0.2, randomPoint(random, 6), 0.9);
            break;
        default:
            stack(corner + Vec2{3.5, 0}, 2, 2);
        }
    }
    return scene;
}

} // namespace carom::test
