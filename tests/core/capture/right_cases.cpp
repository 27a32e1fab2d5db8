#include "tests/core/capture/capture_case.h"

#include <cmath>

namespace carom::test {
namespace {

std::vector<CaptureCase> declaredCases() {
    return {
        {"an ignored solid", "", 12,
         [](CaptureScript& s, double f) {
             s.ignore("post", "bullet");
             printPost(s);
             printFastBullet(s, f);
         }},
        {"an ignored mover", "", 12,
         [](CaptureScript& s, double f) {
             s.ignore("bullet", "hero");
             s.logContacts();
             s.rect("hero", {400, 230}, {6, 40});
             s.rect("hero2", {290, 230}, heroSize);
             printFastBullet(s, f);
         }},
        {"a sensor", "", 12,
         [](CaptureScript& s, double f) {
             s.logContacts();
             printPost(s, R"("sensor": true)");
             printFastBullet(s, f);
             s.rect("hero", {390, 300}, heroSize);
         }},
        {"a mover that is a sensor", "", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             printFastBullet(s, f, R"("sensor": true)");
         }},
        {"an excused jump", "", 9,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.rect("hero", {(f < 5 ? 300 : 500) + 3 * f, 250}, heroSize,
                    f == 5 ? R"("teleport": true)" : "");
         }},
        {"a wall that is gone", "", 12,
         [](CaptureScript& s, double f) {
             if (f == 0) {
                 printPost(s);
             } else if (f == 7) {
                 s.gone("post");
             }
             printFastBullet(s, f);
         }},
        {"a door that shuts behind it", "", 12,
         [](CaptureScript& s, double f) {
             s.solid("door", {400, f < 7 ? 0.0 : 200.0}, {6, 160});
             printFastBullet(s, f);
         }},
        {"up through a one-way platform", "", 6,
         [](CaptureScript& s, double f) {
             s.solid("ledge", {0, 160}, {200, 4}, R"("oneWay": true)");
             s.rect("hero", {50, 280 - 55 * f}, heroSize);
         }},
        {"dropping through one", "", 40,
         [](CaptureScript& s, double f) {
             s.logContacts();
             s.solid("ledge", {0, 300}, {200, 8}, R"("oneWay": true)");
             s.rect("hero", {50, 268 + 0.25 * std::pow(std::max(0.0, f - 10), 2)}, heroSize);
         }},
        {"lifted onto one", "", 12,
         [](CaptureScript& s, double f) {
             s.solid("ledge", {0, 300}, {200, 8}, R"("oneWay": true)");
             s.rect("hero", {50, f < 6 ? 290 + f : 268}, heroSize);
         }},
    };
}

std::vector<CaptureCase> motionCases() {
    return {
        {"cutting a corner", "", 6,
         [](CaptureScript& s, double f) {
             s.solid("wall", {100, 100}, {80, 80});
             s.rect("hero", {28 + 20 * f, 128 - 20 * f}, heroSize);
         }},
        {"a jump's first frame", "", 30,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.solid("wall", {66, 100}, {20, 200});
             const double air = std::max(0.0, f - 12);
             s.rect("hero", {50, 284 - 24 * air + air * air / 2}, {16, 16});
         }},
        {"riding a lift", "", 60,
         [](CaptureScript& s, double f) {
             const double top = 300 - 6 * std::abs(f - 30);
             s.rect("lift", {f, top}, {96, 8});
             s.rect("hero", {30 + f, top - 32}, heroSize);
         }},
        {"a lift that passes through a floor", "", 60,
         [](CaptureScript& s, double f) {
             s.solid("floor", {70, 200}, {100, 20});
             s.rect("lift", {0, 300 - 2 * f}, {96, 8});
             s.rect("hero", {10, 268 - 2 * f}, heroSize);
         }},
        {"a step", "", 16,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.solid("step", {400, 284}, {60, 16});
             s.rect("hero", {339 + 3 * f, f < 10 ? 268.0 : 252.0}, heroSize);
         }},
        {"pressing into a wall", "", 40,
         [](CaptureScript& s, double f) {
             printFloor(s);
             printPost(s);
             s.rect("hero", {std::min(339 + 3 * f, 368.0), 268}, heroSize);
             s.contact("hero", "floor");
         }},
        {"crouching", "", 40,
         [](CaptureScript& s, double f) {
             printFloor(s);
             const double height = std::fmod(f, 2) == 0 ? 64 : 24;
             s.rect("hero", {50, 300 - height}, {24, height});
         }},
        {"a dash", "", 20,
         [](CaptureScript& s, double f) {
             s.rect("hero", {f + 40 * std::clamp(f - 8, 0.0, 4.0), 50}, {16, 16});
         }},
        {"a launch", "", 12,
         [](CaptureScript& s, double f) { s.circle("ball", {100 + 30 * std::max(0.0, f - 10), 50}, 3); }},
        {"hopping on a board", "", 40,
         [](CaptureScript& s, double f) { s.rect("hero", {32 * std::floor(f / 8), 50}, {16, 16}); }},
        {"wrapping round the screen", "", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.circle("ship", {std::fmod(600 + 7 * f, 640), 250}, 12);
         }},
        {"wrapping in the first move", "", 4,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.circle("ship", {std::fmod(636 + 7 * f, 640), 250}, 12);
         }},
        {"starting again where it began", "", 70,
         [](CaptureScript& s, double f) {
             s.solid("wall", {150, 100}, {10, 60});
             s.rect("hero", f < 60 ? Vec2{100 + 2 * f, 50 + 2 * std::max(0.0, f - 35)} : Vec2{100, 50},
                    heroSize);
         }},
        {"a bounce within a frame", "", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.logContacts();
             s.circle("ball", {396 - std::abs(30 * f - 165), 250}, 4);
             if (f == 6) {
                 s.contact("ball", "post");
             }
         }},
        {"a ball settling", "", 120,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.circle("ball", {100, 290 - 40 * std::pow(0.93, f) * std::abs(std::sin(f * f / 60))}, 10);
         }},
        {"rattling between two walls", "", 40,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.solid("post2", {370, 200}, {6, 160});
             s.circle("ball", {385 + 6 * std::fmod(f, 2), 220 + f}, 8);
         }},
        {"feet on a slope", "", 40,
         [](CaptureScript& s, double f) {
             s.polygon("slope", {{100, 300}, {200, 200}, {200, 300}}, asStatic);
             s.solid("top", {200, 200}, {100, 100});
             s.rect("hero", {64 + 4 * f, 268 - std::clamp(4 * f - 20, 0.0, 100.0)}, heroSize);
         }},
        {"a turning bar", "", 60,
         [](CaptureScript& s, double f) {
             printPost(s);
             const Vec2 arm = directionAt(50 * f) * 40;
             const Vec2 side = perpendicular(arm) / 10;
             const Vec2 hub{358, 250};
             s.polygon("bar", {hub + arm + side, hub - arm + side, hub - arm - side, hub + arm - side});
         }},
        {"rounding", "", 60,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.logContacts();
             s.rect("hero", {std::floor(0.6 * f), 293}, {8, 8});
         },
         true},
        {"a flicker of rounding", "", 60,
         [](CaptureScript& s, double f) {
             printFloor(s);
             s.circle("ball", {100, 290 - std::fmod(f, 2)}, 10);
         },
         true},
    };
}

std::vector<CaptureCase> comingAndGoingCases() {
    return {
        {"a bullet that is removed as it hits", "", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             s.logContacts();
             if (f < 7) {
                 printFastBullet(s, f);
             } else if (f == 7) {
                 s.contact("bullet", "post");
             }
         }},
        {"last seen in the wall", "", 12,
         [](CaptureScript& s, double f) {
             s.solid("wall", {400, 200}, {60, 160});
             s.logContacts();
             if (f <= 7) {
                 printFastBullet(s, f);
             }
         }},
        {"a pooled bullet", "", 12,
         [](CaptureScript& s, double f) {
             printPost(s);
             if (f != 5) {
                 printFastBullet(s, f < 5 ? f : f + 4);
             }
         }},
        {"born in its shooter", "", 12,
         [](CaptureScript& s, double f) {
             s.logContacts();
             s.rect("hero", {100, 100}, heroSize);
             if (f >= 3) {
                 s.circle("bullet", {95 + 6 * f, 116}, 3);
             }
         }},
        {"born in a wall and pushed out", "", 20,
         [](CaptureScript& s, double f) {
             s.solid("wall", {100, 100}, {80, 80});
             if (f >= 3) {
                 s.rect("crate", {std::max(68.0, 109 - 3 * f), 120}, heroSize);
             }
         }},
        {"pickups and enemies that overlap", "", 60,
         [](CaptureScript& s, double f) {
             s.rect("hero", {4 * f, 100}, heroSize);
             s.circle("coin", {108, 116}, 8);
             s.rect("enemy", {240 - f, 100}, heroSize);
         }},
        {"only the start of a contact is logged", "", 30,
         [](CaptureScript& s, double f) {
             s.logContacts();
             s.rect("hero", {55 + 4 * f, 100}, heroSize);
             s.circle("enemy", {108, 116}, 8);
             if (f == 4) {
                 s.contact("enemy", "hero");
             }
         }},
    };
}

} // namespace

std::vector<CaptureCase> rightCaptureCases() {
    std::vector<CaptureCase> all;
    for (const auto& cases : {declaredCases(), motionCases(), comingAndGoingCases()}) {
        all.insert(all.end(), cases.begin(), cases.end());
    }
    return all;
}

} // namespace carom::test
