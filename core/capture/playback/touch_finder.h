#pragma once

#include "core/capture/playback/cast.h"
#include "core/geometry/separation.h"
#include "core/sim/report.h"
#include "core/spatial/spatial_index.h"

namespace carom {

/// What touches in one frame of a capture, in map coordinates.
struct FrameTouches {
    /// In order of their pairs.
    std::vector<Contact> contacts;
    /// For each contact, whether the game logged it.
    std::vector<bool> logged;
    /// The pairs that overlap and have a sensor in them, in order.
    std::vector<std::pair<ObjectId, Party>> sensed;
};

/// Finds a frame's contacts: the pairs that the game logged, and those whose shapes touch. It serves one
/// capture, in one set of units.
class CapturedTouchFinder {
public:
    CapturedTouchFinder(const Map* under, const Cast& cast, const Units& units);

    FrameTouches find(const Capture& capture, FrameIndex frame, const Cast& cast);

private:
    struct Item {
        Party party;
        std::string_view type;
        bool oneWay = false;
        bool sensor = false;
        /// Its place in the pieces of its set.
        std::size_t firstPiece = 0;
        std::size_t pieces = 0;
    };

    /// Objects in the game's units, with an index of their bounds.
    struct ItemSet {
        std::vector<Item> items;
        std::vector<Convex> pieces;
        std::vector<Aabb> bounds;
        std::unique_ptr<SpatialIndex> index = makeIndex(Broadphase::Grid);

        void clear();
        void add(const Hitbox& hitbox, const Actor& actor, ObjectId id, double margin);
        std::span<const Convex> piecesOf(const Item& item) const {
            return std::span(pieces).subspan(item.firstPiece, item.pieces);
        }
    };

    struct Found {
        Contact contact;
        bool isLogged = false;
        bool isSensed = false;
    };

    void test(const Item& mover, const ItemSet& set, const Item& other, const CaptureHeader& header);
    void addLogged(const Capture& capture, FrameIndex frame, const Cast& cast);
    Contact contactOf(ObjectId a, const Party& b, const Separation& between) const;

    Units units_;
    /// In the game's units: shapes this near each other touch.
    double slop_;
    std::vector<MapSolid> mapSolids_;
    ItemSet solids_;
    ItemSet statics_;
    std::optional<std::size_t> staticChanges_;
    ItemSet movers_;
    std::vector<Found> found_;
};

/// Of the two pieces, one of each list, that are nearest or deepest in each other. Neither list may be empty.
Separation leastSeparation(std::span<const Convex> a, std::span<const Convex> b);

} // namespace carom
