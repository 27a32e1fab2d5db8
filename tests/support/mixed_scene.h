#pragma once

#include "core/base/random.h"
#include "tests/support/scene.h"

namespace carom::test {

/// A small room in which everything soon meets: characters, lifts and rams, crates, balls, carts, masks,
/// slopes, one-way shapes, stairs and ladders. Half of the scenes lie on round numbers, as drawn levels do.
class MixedScene {
public:
    static constexpr Aabb room{{0, 0}, {10, 7}};
    /// The input is random up to this frame, and steady from there on.
    static constexpr std::int64_t randomFrames = 180;

    enum class Movers { All, OneCharacter };

    explicit MixedScene(std::uint64_t seed, Movers movers = Movers::All);

    Scene scene;

    Input inputAt(std::int64_t frame) const;

private:
    double between(double low, double high);
    Vec2 anywhere();
    Shape solidShape();
    Shape bodyShape();
    void addPlatform();
    void addStairsAndLadders();
    void addBody();
    void addCharacter(bool isInCart);
    /// Adds the bodies together, if it finds room for them.
    void place(std::vector<MapObject> bodies);

    std::uint64_t seed_;
    Random random_;
    bool isRound_;
    bool hasPlatform_ = false;
    /// Half of the scenes have stairs and ladders, and characters that use all that a controller can do.
    bool isPlatformGame_;
};

} // namespace carom::test
