#include "tests/support/mixed_scene.h"

#include "core/map/compile/compile.h"
#include "core/map/platforming/platformers.h"
#include "core/sim/queries.h"
#include "tests/support/random_shapes.h"

namespace carom::test {
namespace {

Mask lShapedMask(double pixelSize) {
    constexpr std::array<std::uint8_t, 9> alpha{255, 0, 0, 255, 0, 0, 255, 255, 255};
    return {std::make_shared<Bitmap>(Bitmap::fromAlpha(3, 3, alpha)), pixelSize};
}

/// Its floor's top is 0.2 m above its origin.
Polygon cart() {
    return {{{-1, 0}, {1, 0}, {1, 1}, {0.8, 1}, {0.8, 0.2}, {-0.8, 0.2}, {-0.8, 1}, {-1, 1}}};
}

} // namespace

MixedScene::MixedScene(std::uint64_t seed, Movers movers)
    : seed_(seed), random_(seed), isRound_(random_.below(2) == 0), isPlatformGame_(seed % 2 == 1) {
    scene.world.gravity.z = -std::array{0.0, 10.0, 45.0, 45.0}.at(random_.below(4));
    // A character alone is for the discrete modes too, which would leap over thin walls.
    scene.room(room, movers == Movers::OneCharacter ? 2 : 0.25);
    for (int i = random_.below(movers == Movers::OneCharacter ? 10 : 4); i > 0; --i) {
        const Vec2 place{between(0, 10), random_.below(2) == 0 ? 0 : between(0, 5)};
        const Shape shape = solidShape();
        scene.solid(place, shape).oneWay = random_.below(4) == 0;
    }
    if (isPlatformGame_) {
        addStairsAndLadders();
    }
    for (int i = movers == Movers::All ? random_.below(3) : 0; i > 0; --i) {
        addPlatform();
    }
    if (movers == Movers::OneCharacter) {
        addCharacter(false);
        return;
    }
    for (int i = 1 + random_.below(5) / 3 + random_.below(8) / 7; i > 0; --i) {
        addCharacter(random_.below(5) == 0);
    }
    const int most = random_.below(8) == 0 ? 24 : 8;
    for (int i = 1 + random_.below(most); i > 0; --i) {
        addBody();
    }
}

Input MixedScene::inputAt(std::int64_t frame) const {
    const std::int64_t framesHeld = seed_ % 4 == 3 ? 9 : 20;
    Random random(mixBits(seed_) + std::min(frame, randomFrames) / framesHeld);
    const double x = random.below(3) - 1.0;
    const double z = random.below(3) - 1.0;
    return {{x, z}, random.below(3) == 0 && frame < randomFrames};
}

double MixedScene::between(double low, double high) {
    const double value = random_.between(low, high);
    return isRound_ ? std::max(std::round(value * 10) / 10, low) : value;
}

Vec2 MixedScene::anywhere() {
    return {between(0.5, 9.5), between(0.5, 6.5)};
}

Shape MixedScene::solidShape() {
    switch (random_.below(6)) {
    case 0:
        return Circle{between(0.3, 1.5)};
    case 1:
        return Polygon{{{0, 0}, {between(1, 4), 0}, {between(-1, 4), between(0.3, 3)}}};
    case 2:
        return Box{{between(1, 4), 0.02}, random_.below(2) * between(0, 180)};
    case 3:
        return lShapedMask(between(0.3, 0.8));
    case 4:
        return randomPolygon(random_, 1.5);
    default:
        return Box{{between(0.5, 3), between(0.2, 2)}};
    }
}

Shape MixedScene::bodyShape() {
    switch (random_.below(8)) {
    case 0:
        return lShapedMask(between(0.2, 0.4));
    case 1:
        return Box{{between(0.4, 1.2), between(0.4, 1.2)}, between(0, 90)};
    case 2:
    case 3:
    case 4:
        return Circle{between(0.2, 0.6)};
    default:
        return Box{{between(0.4, 1.2), between(0.4, 1.6)}};
    }
}

void MixedScene::addPlatform() {
    hasPlatform_ = true;
    enum class Kind { Ram, Lift, Slab, Any };
    const auto kind = static_cast<Kind>(random_.below(4));
    const double height = between(0.5, 3);
    const double width = between(1, 4);
    const Vec2 place = anywhere();
    MapObject& platform = [&]() -> MapObject& {
        switch (kind) {
        case Kind::Ram:
            return scene.solid({place.x, height / 2}, Box{{1, height}});
        case Kind::Lift:
            return scene.solid({place.x, -0.1}, Box{{width, 0.2}});
        case Kind::Slab:
            return scene.solid(place, Box{{width, height / 2}});
        default:
            return scene.solid(place, solidShape());
        }
    }();
    const Vec2 way = anywhere() - place;
    const std::array ways{Vec2{way.x, 0}, Vec2{0, kind == Kind::Lift ? 7 : way.z}, way};
    const Vec2 end = ways.at(kind < Kind::Slab ? static_cast<int>(kind) : random_.below(3));
    platform.path = {{end}, between(0.5, 6)};
    platform.oneWay = kind != Kind::Ram && random_.below(5) == 0;
}

void MixedScene::addStairsAndLadders() {
    const Vec2 stair{between(0.2, 1), between(0.1, 0.4)};
    const double middle = between(2, 8);
    for (int count = random_.below(5), i = 0; i < count; ++i) {
        const double half = stair.x * (count - i);
        scene.wall({middle - half, -1}, {middle + half, stair.z * (i + 1)});
    }
    for (int i = random_.below(3); i > 0; --i) {
        const Vec2 top{between(1, 9), between(2, 6)};
        scene.add(makeLadder({{top.x - between(0.3, 2), random_.below(2) * between(0, 1.5)}, top}));
        if (random_.below(2) == 0) {
            scene.wall(top - Vec2{3, 0.2}, top + Vec2{1, 0}).oneWay = true;
        }
    }
}

void MixedScene::addBody() {
    const bool isCart = random_.below(10) == 0;
    MapObject body = makeBody("crate", {}, isCart ? cart() : bodyShape());
    body.friction = std::array{0.0, 0.3, 0.5, 1.0}.at(random_.below(4));
    body.restitution = std::array{0.0, 0.0, 0.0, 0.0, 0.5, 0.8}.at(random_.below(6));
    body.mass = seed_ % 4 == 0 ? std::array{0.2, 1.0, 20.0}.at(random_.below(3)) : 1;
    body.response = random_.below(12) == 0 ? static_cast<Response>(random_.below(3)) : Response::Bounce;
    place({body});
}

void MixedScene::addCharacter(bool isInCart) {
    MapObject character =
        makeBody("player", {0, isInCart ? 0.9 : 0}, isInCart ? Box{{0.8, 1.4}} : bodyShape());
    const bool isTopDown = scene.world.gravity == Vec2{};
    character.controller = {.kind = isTopDown ? ControllerKind::TopDown : ControllerKind::Platformer,
                            .speed = between(3, 6),
                            .jumpSpeed = scene.world.gravity.z < -20 ? 15.0 : 7.0,
                            .acceleration = random_.below(4) == 0 ? 40.0 : 0.0};
    if (isPlatformGame_) {
        character.controller.stepHeight = between(0.1, 0.5);
        character.controller.dropThrough = random_.below(4) > 0;
        character.controller.jumpBuffer = random_.below(3) * 0.1;
        character.controller.jumpCut = random_.below(3) * 0.5;
        character.controller.climbSpeed = random_.below(2) * between(1, 3);
    }
    place(isInCart ? std::vector{character, makeBody("cart", {}, cart())} : std::vector{character});
}

void MixedScene::place(std::vector<MapObject> bodies) {
    const World world = compileWorld(scene.map());
    const Queries queries(world, startState(world));
    for (int tries = 0; tries < 20; ++tries) {
        Vec2 shift = anywhere();
        if (random_.below(2) == 0) {
            shift.z = -Collider(piecesOf(bodies.back())).bounds().min.z;
        }
        const auto hasRoom = [&](const MapObject& body) {
            return std::ranges::all_of(piecesAt(body, body.position + shift), [&](const Convex& piece) {
                return room.contains(boundsOf(piece)) && queries.overlapping(piece).empty();
            });
        };
        if (std::ranges::all_of(bodies, hasRoom)) {
            for (MapObject& body : bodies) {
                // A scene without a platform must come to rest, and a free body without friction never would.
                if (!hasPlatform_) {
                    body.friction = std::max(body.friction, 0.1);
                    body.response = body.response == Response::Slide ? Response::Bounce : body.response;
                }
                body.position += shift;
                scene.add(std::move(body));
            }
            return;
        }
    }
}

} // namespace carom::test
