#include "tests/core/capture/capture_case.h"

#include <cmath>

namespace carom::test {
namespace {

std::vector<CaptureCase> tunnellingCases() {
    return {
        {"a fast bullet", "tunnelling 7 bullet post", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             printFastBullet(s, f);
         }},
        {"in the first move", "tunnelling 1 bullet post", 2,
         [](CaptureScript& s, double f) {
             printPost(s);
             printFastBullet(s, f + 6);
         }},
        {"on a slant", "tunnelling 7 bullet post", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.circle("bullet", {260 + 22 * f, 150 + 18 * f}, 2);
         }},
        {"through the middle of a crate", "tunnelling 3 bullet crate", 6,
         [](CaptureScript& s, double f) {
             s.solid("crate", {92, 92}, {16, 16});
             s.circle("bullet", {40 * f, 40 * f}, 2);
         }},
        {"on a slant, off the middle", "tunnelling 3 bullet enemy", 6,
         [](CaptureScript& s, double f) {
             s.circle("enemy", {103, 97}, 8);
             s.circle("bullet", {40 * f, 40 * f}, 2);
         }},
        {"at a seam", "tunnelling 7 bullet tile1", 12,
         [](CaptureScript& s, double f) {
             s.solid("tile1", {400, 234}, {8, 16});
             s.solid("tile2", {400, 250}, {8, 16});
             printFastBullet(s, f);
         }},
        {"two posts", "tunnelling 7 bullet post; tunnelling 9 bullet post2", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.solid("post2", {444, 200}, {6, 160});
             printFastBullet(s, f);
         }},
        {"a polygon", "tunnelling 7 bullet rock", 12,
         [](CaptureScript& s, double f) {
             s.polygon("rock", {{398, 300}, {403, 200}, {408, 300}}, asStatic);
             printFastBullet(s, f);
         }},
        {"a turning bullet", "tunnelling 7 bullet post", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             const Vec2 at{260 + 22 * f, 250};
             const Vec2 arm = directionAt(25 * f) * 4;
             s.polygon("bullet", {at + arm, at + perpendicular(arm), at - arm, at - perpendicular(arm)});
         }},
        {"a mover that stands", "tunnelling 7 bullet enemy", 12,
         [](CaptureScript& s, double f) {
             s.rect("enemy", {400, 230}, {6, 40});
             printFastBullet(s, f);
         }},
        {"while both move", "tunnelling 7 bullet enemy", 12,
         [](CaptureScript& s, double f) {
             s.rect("enemy", {460 - 10 * f, 230}, {6, 40});
             printFastBullet(s, f);
         }},
        {"two balls head on", "tunnelling 3 ball1 ball2", 6,
         [](CaptureScript& s, double f) {
             s.circle("ball1", {100 + 20 * f, 50}, 5);
             s.circle("ball2", {200 - 20 * f, 50}, 5);
         }},
        {"down through a one-way platform", "tunnelling 3 hero ledge", 6,
         [](CaptureScript& s, double f) {
             s.solid("ledge", {0, 160}, {200, 4}, R"("oneWay": true)");
             s.rect("hero", {50, 55 * f + f * f}, heroSize);
         }},
        {"overlapping on the way", "tunnelling 5 hero post", 9,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.rect("hero", {300 + 20 * f, 250}, heroSize);
         }},
        {"from standing", "tunnelling 20 hero floor", 25,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.rect("hero", {50, 268 + 53 * std::max(0.0, f - 19)}, heroSize);
         }},
        {"a jump over a wall that is not excused", "tunnelling 5 hero post", 9,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.rect("hero", {(f < 5 ? 300 : 500) + 3 * f, 250}, heroSize);
         }},
    };
}

std::vector<CaptureCase> embeddingCases() {
    return {
        {"from the first frame", "embedded 0 hero wall", 8,
         [](CaptureScript& s, double) {
             s.solid("wall", {100, 100}, {80, 80});
             s.rect("hero", {90, 120}, heroSize);
         }},
        {"walking in", "embedded 5 hero wall", 40,
         [](CaptureScript& s, double f) {
             s.solid("wall", {100, 100}, {80, 80});
             s.rect("hero", {std::min(60 + 3 * f, 110.0), 120}, heroSize);
         }},
        {"walking through tiles", "embedded 5 hero tile1", 60,
         [](CaptureScript& s, double f) {
             for (const int i : {1, 2, 3}) {
                 s.solid("tile" + std::to_string(i), {68 + 32.0 * i, 120}, heroSize);
             }
             s.rect("hero", {60 + 3 * f, 120}, heroSize);
         }},
        {"sinking and falling out", "embedded 14 hero floor", 40,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.rect("hero", {50, 268 + 0.45 * std::pow(std::max(0.0, f - 10), 2)}, heroSize);
         }},
        {"put there", "embedded 5 hero wall", 15,
         [](CaptureScript& s, double f) {
             s.solid("wall", {300, 100}, {80, 80});
             s.rect("hero", {f < 5 ? 3 * f : 335, 120}, heroSize);
         }},
        {"twice", "embedded 0 hero wall; embedded 40 hero wall", 60,
         [](CaptureScript& s, double f) {
             s.solid("wall", {100, 100}, {80, 80});
             s.rect("hero", {f < 20 || f >= 40 ? 80.0 : 68.0, 120}, heroSize);
         }},
        {"in a lift", "embedded 23 hero lift", 40,
         [](CaptureScript& s, double f) {
             s.rect("lift", {0, 300 - 2 * f}, {96, 40});
             s.rect("hero", {30, 268 - 2 * std::min(f, 19.0)}, heroSize);
         }},
    };
}

void printThrow(CaptureScript& script, double frame, double thrownIn) {
    printFloor(script);
    script.rect("hero", {339 + 3 * frame, frame < thrownIn ? 268.0 : 178.0}, heroSize);
}

std::vector<CaptureCase> teleportCases() {
    return {
        {"on top of a wall", "teleport 10 hero wall", 16,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 210}, {60, 90});
             printThrow(s, f, 10);
         }},
        {"in the last frame", "teleport 10 hero wall", 11,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 210}, {6, 90});
             printThrow(s, f, 10);
         }},
        {"a frame late", "teleport 11 hero wall", 16,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 210}, {60, 90});
             printThrow(s, f, 11);
         }},
        {"in its first move", "teleport 1 hero wall", 4,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 210}, {60, 90});
             printThrow(s, f + 9, 10);
         }},
        {"on top of another mover", "teleport 10 hero crate", 16,
         [](CaptureScript& s, double f) {
             s.rect("crate", {400, 210}, {60, 90});
             printThrow(s, f, 10);
         }},
        {"tile by tile", "teleport 10 hero tile1", 18,
         [](CaptureScript& s, double f) {
             for (const int i : {1, 2, 3}) {
                 s.solid("tile" + std::to_string(i), {400, 300 - 32.0 * i}, heroSize);
             }
             s.rect("hero", {339 + 3 * f, 268 - 32 * std::clamp(f - 9, 0.0, 3.0)}, heroSize);
         }},
        {"to the end of the floor", "teleport 5 hero floor", 9,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.rect("hero", f < 5 ? Vec2{300 + 3 * f, 268} : Vec2{-32, 264 + f}, heroSize);
         }},
        {"out of the far side", "teleport 10 hero wall", 14,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 210}, {60, 90});
             s.rect("hero", {(f < 10 ? 339 : 430) + 3 * f, 250}, heroSize);
         }},
        {"in the open", "teleport 5 hero", 9,
         [](CaptureScript& s, double f) { s.rect("hero", {(f < 5 ? 300 : 400) + 3 * f, 250}, heroSize); }},
        {"from rest, by less than rounding shows", "teleport 5 hero", 9,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 210}, {60, 90});
             s.rect("hero", {368, f < 5 ? 268.0 : 178.0}, heroSize);
         }},
        {"off a ledge", "teleport 20 hero", 24,
         [](CaptureScript& s, double f) {
             s.solid("ledge", {0, 300}, {100, 20});
             s.rect("hero", {40 + 3 * f, 268 + 40 * std::max(0.0, f - 19)}, heroSize);
         }},
    };
}

std::vector<CaptureCase> jitterCases() {
    return {
        {"into the floor", "jitter 1 hero floor", 40,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.rect("hero", {50, 268 + 2 * std::fmod(f, 2)}, heroSize);
         }},
        {"by a pixel, for long", "jitter 1 hero floor", 40,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.rect("hero", {50, 268 + std::fmod(f, 2)}, heroSize);
         }},
        {"sinking for a while each time", "jitter 1 hero floor", 60,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.rect("hero", {50, 268 + std::fmod(f, 5)}, heroSize);
         }},
        {"off a wall", "jitter 11 hero post", 40,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.rect("hero", {f < 10 ? 338 + 3 * f : 368 - 3 * std::fmod(f, 2), 250}, heroSize);
         }},
        {"in the open", "jitter 1 enemy", 30,
         [](CaptureScript& s, double f) { s.circle("enemy", {100 + 4 * std::fmod(f, 2), 50}, 10); }},
    };
}

std::vector<CaptureCase> contactCases() {
    return {
        {"missed with a mover", "missed-contact 4 hero coin", 30,
         [](CaptureScript& s, double f) {
             s.logContacts();
             s.rect("hero", {55 + 4 * f, 100}, heroSize);
             s.circle("coin", {108, 116}, 8);
         }},
        {"missed with a wall", "missed-contact 3 hero wall", 30,
         [](CaptureScript& s, double f) {
             s.logContacts();
             s.solid("wall", {100, 100}, {80, 80});
             s.rect("hero", {60 + 4 * f, 120}, heroSize);
         }},
        {"missed beside a logged floor", "missed-contact 3 hero wall", 20,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.solid("wall", {100, 200}, {80, 100});
             s.rect("hero", {60 + 4 * f, 268}, heroSize);
             s.contact("floor", "hero");
         }},
        {"boxes of two circles", "false-contact 0 ball1 ball2", 1,
         [](CaptureScript& s, double) {
             s.circle("ball1", {100, 100}, 10);
             s.circle("ball2", {118, 118}, 10);
             s.contact("ball1", "ball2");
         }},
        {"a box at a corner", "false-contact 5 ball wall", 12,
         [](CaptureScript& s, double f) {
             s.solid("wall", {100, 100}, {80, 80});
             s.circle("ball", Vec2{1, 1} * (91 - 2 * std::abs(f - 5)), 10);
             s.logContacts();
             if (f == 5) {
                 s.contact("ball", "wall");
             }
         }},
        {"far apart, for long", "false-contact 0 hero post", 20,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.rect("hero", {300 + f, 250}, heroSize);
             s.contact("hero", "post");
         }},
        {"a coin that is taken too soon", "false-contact 5 ball coin", 9,
         [](CaptureScript& s, double f) {
             s.logContacts();
             s.circle("ball", Vec2{1, 1} * (71 + 2 * f), 10);
             if (f < 5) {
                 s.circle("coin", {100, 100}, 10);
             } else if (f == 5) {
                 s.contact("ball", "coin");
             }
         }},
    };
}

} // namespace

std::vector<CaptureCase> faultyCaptureCases() {
    std::vector<CaptureCase> all;
    for (const auto& cases :
         {tunnellingCases(), embeddingCases(), teleportCases(), jitterCases(), contactCases()}) {
        all.insert(all.end(), cases.begin(), cases.end());
    }
    return all;
}

} // namespace carom::test
