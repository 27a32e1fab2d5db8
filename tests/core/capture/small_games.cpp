#include "tests/core/capture/small_games.h"

#include "core/base/random.h"

#include <cmath>
#include <map>
#include <utility>

namespace carom::test {
namespace {

struct GameRect {
    Vec2 at;
    Vec2 size;

    double right() const { return at.x + size.x; }
    double bottom() const { return at.z + size.z; }
    bool hits(const GameRect& other) const {
        constexpr double skin = 1e-9;
        return at.x + skin < other.right() && other.at.x + skin < right() && at.z + skin < other.bottom() &&
               other.at.z + skin < bottom();
    }
};

/// Runs a game, whose `step` is true in a frame in which its fault shows.
template <class Game>
PlayedGame playUntilFault(Game game, CaptureStyle style, int frames) {
    CaptureScript script(style);
    std::optional<int> faultFrame;
    game.printLevel(script);
    for (int frame = 0; frame < frames && frame <= faultFrame.value_or(frames) + 2; ++frame) {
        if (frame > 0 && game.step(frame, script) && !faultFrame) {
            faultFrame = frame;
        }
        game.print(script);
        script.endFrame(frame);
    }
    return {script.text(), faultFrame};
}

class TilePlatformer {
public:
    TilePlatformer(std::uint64_t seed, GameFault fault, bool rounds)
        : random_(seed), fault_(fault), rounds_(rounds), speed_(random_.between(2, 7)),
          gravity_(random_.between(0.4, 1)) {
        for (int column = 0; column < 20; ++column) {
            const bool isPillar = column > 8 && random_.below(4) == 0;
            solids_.push_back({{32.0 * column, 320}, {32, 32}});
            if (isPillar || column == 0 || column == 19) {
                const double height = isPillar && column < 19 ? 96 : 900;
                solids_.push_back({{32.0 * column, 320 - height}, {32, height}});
            }
        }
    }

    void printLevel(CaptureScript& script) const {
        for (std::size_t i = 0; i < solids_.size(); ++i) {
            script.solid("tile" + std::to_string(i), solids_[i].at, solids_[i].size);
        }
        script.solid("ledge", ledge_.at, ledge_.size, R"("oneWay": true)");
    }

    bool step(int frame, CaptureScript& /*script*/) {
        const GameRect before = hero_;
        const double liftTop = std::exchange(lift_.at.z, 230 + 60 * std::sin(frame / 25.0));
        steer();
        hero_.at.x += velocity_.x;
        if (fault_ != GameFault::NoXResolution) {
            resolveX();
        }
        velocity_.z += gravity_;
        hero_.at.z += velocity_.z + (isRiding_ ? lift_.at.z - liftTop : 0);
        resolveY();
        if (fault_ == GameFault::None) {
            landOn(ledge_, before.bottom() <= ledge_.at.z + 1e-9);
            isRiding_ = landOn(lift_, before.bottom() <= liftTop + 1e-9);
        }
        hasCoin_ = hasCoin_ && !hero_.hits(coin_);
        return fault_ == GameFault::NoXResolution ? before.at.z - hero_.at.z > 64 : hero_.at.z >= 352;
    }

    void print(CaptureScript& script) const {
        script.rect("hero", rounds_ ? Vec2{std::floor(hero_.at.x), std::floor(hero_.at.z)} : hero_.at,
                    hero_.size);
        if (fault_ == GameFault::None) {
            script.rect("lift", lift_.at, lift_.size, R"("oneWay": true)");
        }
        if (hasCoin_) {
            script.rect("coin", coin_.at, coin_.size);
        }
    }

private:
    void steer() {
        if (random_.below(15) == 0) {
            velocity_.x = speed_ * std::min(random_.below(4) - 1, 1);
        }
        if (isOnGround_ && fault_ == GameFault::None && random_.below(12) == 0) {
            velocity_.z = -random_.between(10, 18);
        }
    }

    void resolveX() {
        for (const GameRect& solid : solids_) {
            if (hero_.hits(solid)) {
                hero_.at.x = velocity_.x > 0 ? solid.at.x - hero_.size.x : solid.right();
            }
        }
    }

    void resolveY() {
        isOnGround_ = false;
        for (const GameRect& solid : solids_) {
            landOn(solid, true);
        }
    }

    bool landOn(const GameRect& solid, bool wasAbove) {
        if (!wasAbove || !hero_.hits(solid)) {
            return false;
        }
        hero_.at.z = solid.at.z - hero_.size.z;
        velocity_.z = fault_ == GameFault::GravityNotReset ? velocity_.z : 0;
        isOnGround_ = true;
        return true;
    }

    Random random_;
    GameFault fault_;
    bool rounds_;
    double speed_;
    double gravity_;
    std::vector<GameRect> solids_;
    GameRect ledge_{{150, 240}, {96, 6}};
    GameRect lift_{{40, 230}, {80, 8}};
    GameRect coin_{{200, 300}, {12, 12}};
    GameRect hero_{{100, 288}, {24, 32}};
    Vec2 velocity_;
    bool isOnGround_ = true;
    bool isRiding_ = false;
    bool hasCoin_ = true;
};

class TurretShooter {
public:
    TurretShooter(std::uint64_t seed, GameFault fault)
        : random_(seed), isSwept_(fault != GameFault::FastBullets) {}

    void printLevel(CaptureScript& script) const {
        script.ignore("bullet", "bullet");
        script.solid("post", post_.at, post_.size);
    }

    bool step(int frame, CaptureScript& /*script*/) {
        target_.at.z = std::fmod(target_.at.z + 3, 480);
        bool passed = false;
        for (auto entry = bullets_.begin(); entry != bullets_.end();) {
            Bullet& bullet = entry->second;
            const int parts = isSwept_ ? 30 : 1;
            const double from = bullet.box.right();
            bool hit = false;
            for (int part = 0; part < parts; ++part) {
                bullet.box.at += bullet.velocity / parts;
                hit = hit || bullet.box.hits(post_) || (isSwept_ && bullet.box.hits(target_));
            }
            passed = passed || (!hit && from <= post_.at.x && bullet.box.at.x >= post_.right());
            entry = hit || bullet.box.at.x > 640 ? bullets_.erase(entry) : std::next(entry);
        }
        if (frame % 7 == 0) {
            bullets_[frame] = {{{20, 240}, {4, 4}},
                               directionAt(random_.between(-20, 20)) * random_.between(15, 50)};
        }
        return passed;
    }

    void print(CaptureScript& script) const {
        if (isSwept_) {
            script.rect("target", target_.at, target_.size);
        }
        for (const auto& [number, bullet] : bullets_) {
            script.rect("bullet" + std::to_string(number), bullet.box.at, bullet.box.size);
        }
    }

private:
    struct Bullet {
        GameRect box;
        Vec2 velocity;
    };

    Random random_;
    bool isSwept_;
    GameRect post_{{400, 0}, {6, 480}};
    GameRect target_{{250, 0}, {8, 40}};
    std::map<int, Bullet> bullets_;
};

class PegPinball {
public:
    PegPinball(std::uint64_t seed, GameFault fault) : usesBoxes_(fault == GameFault::BoxForCircle) {
        Random random(seed);
        velocity_ = directionAt(random.between(0, 360)) * random.between(2, usesBoxes_ ? 3 : 30);
        for (int i = 0; i < 9; ++i) {
            pegs_.push_back({60 + 90 * std::fmod(i, 3) + random.between(-9, 9),
                             60 + 90 * std::floor(i / 3.0) + random.between(-9, 9)});
        }
    }

    void printLevel(CaptureScript& script) const {
        script.logContacts();
        for (std::size_t i = 0; i < pegs_.size(); ++i) {
            script.circle("peg" + std::to_string(i), pegs_[i], radius, asStatic);
        }
        script.solid("wall0", {-4, 0}, {4, side});
        script.solid("wall1", {side, 0}, {4, side});
        script.solid("wall2", {0, -4}, {side, 4});
        script.solid("wall3", {0, side}, {side, 4});
    }

    bool step(int /*frame*/, CaptureScript& script) {
        const int parts = usesBoxes_ ? 1 : 16;
        bool isWrong = false;
        for (int part = 0; part < parts; ++part) {
            at_ += velocity_ / parts;
            bounceOffWalls(at_.x, velocity_.x, 0, script);
            bounceOffWalls(at_.z, velocity_.z, 2, script);
            for (std::size_t i = 0; i < pegs_.size(); ++i) {
                isWrong = bounceOffPeg(i, script) || isWrong;
            }
        }
        return isWrong;
    }

    void print(CaptureScript& script) const { script.circle("ball", at_, radius); }

private:
    static constexpr double radius = 14;
    static constexpr double side = 300;

    static void bounceOffWalls(double& place, double& speed, int firstWall, CaptureScript& script) {
        if (place < radius || place > side - radius) {
            script.contact("ball", "wall" + std::to_string(firstWall + (place < radius ? 0 : 1)));
            place = std::clamp(place, radius, side - radius);
            speed = -speed;
        }
    }

    /// True if it bounced off nothing that one could see.
    bool bounceOffPeg(std::size_t peg, CaptureScript& script) {
        const Vec2 apart = at_ - pegs_[peg];
        const double gap = length(apart) - 2 * radius;
        // The faulty game is kept from near misses, where a verdict could go either way.
        const bool boxesMeet = std::max(std::abs(apart.x), std::abs(apart.z)) < 2 * radius && gap > 4.5;
        if (gap >= 0 && !(usesBoxes_ && boxesMeet)) {
            return false;
        }
        script.contact("ball", "peg" + std::to_string(peg));
        const Vec2 normal = apart / length(apart);
        at_ -= normal * std::min(gap, 0.0);
        velocity_ -= normal * (2 * std::min(dot(velocity_, normal), 0.0));
        return gap > 0;
    }

    bool usesBoxes_;
    std::vector<Vec2> pegs_;
    Vec2 at_{105, 105};
    Vec2 velocity_;
};

} // namespace

PlayedGame playPlatformer(std::uint64_t seed, GameFault fault, CaptureStyle style) {
    return playUntilFault(TilePlatformer(seed, fault, style.scale == 1 && seed % 2 == 0), style,
                          fault == GameFault::None ? 400 : 2000);
}

PlayedGame playShooter(std::uint64_t seed, GameFault fault, CaptureStyle style) {
    return playUntilFault(TurretShooter(seed, fault), style, 300);
}

PlayedGame playPinball(std::uint64_t seed, GameFault fault, CaptureStyle style) {
    return playUntilFault(PegPinball(seed, fault), style, fault == GameFault::None ? 300 : 20'000);
}

} // namespace carom::test
