#pragma once

#include "core/sim/step/mover.h"

namespace carom {

/// The swept bounds with which a body starts a step.
inline FloatAabb idleBoundsOf(const Body& body, const World& world) {
    const BodyBrief& brief = world.briefOf(body.definition);
    const Trajectory path{body.position, body.velocity, world.settings().gravity * brief.gravityScale};
    return FloatAabb::around(
        fatBoundsOver(brief.ballRadius, *brief.collider, path.bounds(world.settings().secondsPerFrame())));
}

/// Finds the sleepers in an area. Indexes are built whole, so those that have just fallen asleep go into a
/// small second one, and those that wake stay in theirs.
class SleeperIndex {
public:
    /// Bodies past the count are forgotten.
    void resize(std::size_t bodies);
    /// It costs little if the body was filed with these bounds before.
    void file(MoverIndex body, const FloatAabb& bounds);
    Aabb boundsOf(MoverIndex body) const { return entries_[body].bounds.exact(); }

    /// Appends the sleepers that meet any of the areas, in no set order, and some more than once. Floats must
    /// hold the areas exactly.
    void query(std::span<const Body> bodies, std::span<const Aabb> areas, std::vector<MoverIndex>& found);

private:
    enum class Shelf : std::uint8_t { None, Main, Recent };

    struct Entry {
        FloatAabb bounds{};
        Shelf shelf = Shelf::None;
    };

    struct Index {
        std::unique_ptr<SpatialIndex> boxes;
        /// By their places in it.
        std::vector<MoverIndex> bodies;
        Aabb extent = Aabb::none();
    };

    void build(Index& index);
    void update(std::span<const Body> bodies);

    /// For each body.
    std::vector<Entry> entries_;
    Index main_;
    Index recent_;
    bool isStale_ = false;
    std::vector<FloatAabb> boxes_;
    std::vector<Aabb> areas_;
    std::vector<Match> matches_;
};

} // namespace carom
