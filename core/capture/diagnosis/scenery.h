#pragma once

#include "core/capture/moves.h"
#include "core/capture/placement.h"
#include "core/spatial/spatial_index.h"

#include <unordered_map>
#include <unordered_set>

namespace carom::diagnosis {

enum class TypeNumber : std::uint32_t {};

/// The game's types, and which of them do not collide.
class TypeTable {
public:
    TypeNumber numberOf(const std::string& type);
    void setIgnored(const CaptureHeader& header);
    bool collide(TypeNumber a, TypeNumber b) const {
        return ignored_.empty() || !ignored_.contains(keyOf(a, b));
    }

    /// The same in either order.
    static std::uint64_t keyOf(TypeNumber a, TypeNumber b) {
        return static_cast<std::uint64_t>(std::min(a, b)) << 32U | static_cast<std::uint64_t>(std::max(a, b));
    }

private:
    std::unordered_map<std::string, TypeNumber> numbers_;
    std::unordered_set<std::uint64_t> ignored_;
};

/// What movers and static objects both have.
struct Thing {
    CaptureParty party;
    /// Its actor's index, or a number above those for a map's solid.
    std::uint32_t key = 0;
    std::string label;
    TypeNumber type{};
    bool oneWay = false;
    bool sensor = false;
    Aabb bounds;

    double thickness() const { return std::min(bounds.size().x, bounds.size().z); }
};

/// A static object, or a solid of the map.
struct Solid : Thing {
    std::vector<Convex> pieces;
    /// The frame in which it was last placed, and the one in which it went.
    FrameIndex placedIn = 0;
    std::optional<FrameIndex> goneIn;
    /// Counts its changes, so that the pieces of an earlier shape are known for stale.
    std::uint32_t version = 0;
};

struct SolidPiece {
    Aabb bounds;
    Convex convex;
    const Solid* solid = nullptr;
    std::uint32_t version = 0;

    Pieces pieces() const { return {&convex, 1}; }
};

/// The static objects of the frame in hand.
class Scenery {
public:
    void addMap(const Map& map, const Units& units, TypeTable& types);
    void apply(const Capture& capture, const StaticChange& change, FrameIndex frame, TypeTable& types);

    /// Replaces `found` with the pieces that meet an area. They last until the next change.
    void findNear(const Aabb& area, std::vector<const SolidPiece*>& found) const;
    /// The static object of an actor, or the map's solid with its id. It may be gone. Null if there is none.
    const Solid* find(const Capture& capture, ActorIndex actor) const;

private:
    void addPieces(const Solid& solid);
    void reindex();

    std::unordered_map<std::uint32_t, Solid> solids_;
    std::unordered_map<std::string, const Solid*> mapSolidsById_;
    std::vector<Solid*> placed_;
    std::vector<SolidPiece> indexed_;
    std::unique_ptr<SpatialIndex> index_ = makeIndex(Broadphase::Grid);
    /// Those added since the index was built, so that a change of a few does not build it again.
    std::vector<SolidPiece> recent_;
    mutable std::vector<ItemIndex> items_;
};

} // namespace carom::diagnosis
