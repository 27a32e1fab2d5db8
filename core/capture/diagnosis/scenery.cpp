#include "core/capture/diagnosis/scenery.h"

#include <utility>

namespace carom::diagnosis {
namespace {

bool isStalePiece(const SolidPiece& piece) {
    return piece.version != piece.solid->version;
}

void takeAway(Solid& solid, FrameIndex frame) {
    solid.goneIn = solid.goneIn.value_or(frame);
    ++solid.version;
}

} // namespace

TypeNumber TypeTable::numberOf(const std::string& type) {
    return numbers_.try_emplace(type, static_cast<TypeNumber>(numbers_.size())).first->second;
}

void TypeTable::setIgnored(const CaptureHeader& header) {
    ignored_.clear();
    for (const auto& [one, other] : header.ignore) {
        const TypeNumber first = numberOf(one);
        ignored_.insert(keyOf(first, numberOf(other)));
    }
}

void Scenery::addMap(const Map& map, const Units& units, TypeTable& types) {
    std::uint32_t key = 1U << 31U;
    for (MapSolid& given : solidsOf(map, units)) {
        Aabb bounds = Aabb::none();
        for (const Convex& piece : given.pieces) {
            bounds = bounds.merged(boundsOf(piece));
        }
        Solid& solid = solids_[key];
        static_cast<Thing&>(solid) = {
            given.party, key++, std::move(given.label), types.numberOf(given.type), given.oneWay,
            false,       bounds};
        solid.pieces = std::move(given.pieces);
        mapSolidsById_.try_emplace(spell(given.party), &solid);
        addPieces(solid);
    }
    reindex();
}

void Scenery::apply(const Capture& capture, const StaticChange& change, FrameIndex frame, TypeTable& types) {
    if (change.clears) {
        for (Solid* solid : std::exchange(placed_, {})) {
            takeAway(*solid, frame);
        }
    }
    for (const ActorIndex removed : change.removed) {
        takeAway(solids_.at(static_cast<std::uint32_t>(removed)), frame);
    }
    for (std::size_t i = 0; i < change.placed.size(); ++i) {
        const Hitbox hitbox = change.placed[i];
        const Actor& actor = capture.actor(hitbox.actor);
        const auto key = static_cast<std::uint32_t>(hitbox.actor);
        Solid& solid = solids_[key];
        if (solid.version == 0 || solid.goneIn) {
            placed_.push_back(&solid);
        }
        static_cast<Thing&>(solid) = {hitbox.actor, key,          actor.label(), types.numberOf(actor.type),
                                      actor.oneWay, actor.sensor, hitbox.bounds};
        solid.placedIn = frame;
        solid.goneIn.reset();
        ++solid.version;
        solid.pieces.clear();
        appendConvexPieces(hitbox, solid.pieces);
        addPieces(solid);
    }
    std::erase_if(recent_, isStalePiece);
    if (recent_.size() > 16 + indexed_.size() / 128) {
        reindex();
    }
}

void Scenery::addPieces(const Solid& solid) {
    for (const Convex& piece : solid.pieces) {
        recent_.push_back({boundsOf(piece), piece, &solid, solid.version});
    }
}

void Scenery::reindex() {
    std::erase_if(indexed_, isStalePiece);
    indexed_.insert(indexed_.end(), recent_.begin(), recent_.end());
    recent_.clear();
    std::vector<Aabb> boxes;
    boxes.reserve(indexed_.size());
    for (const SolidPiece& piece : indexed_) {
        boxes.push_back(piece.bounds);
    }
    index_->build(boxes);
}

void Scenery::findNear(const Aabb& area, std::vector<const SolidPiece*>& found) const {
    found.clear();
    items_.clear();
    if (!indexed_.empty()) {
        index_->query(area, items_);
    }
    // In the game's order, so that a tie goes to the same solid whatever the index.
    std::ranges::sort(items_);
    for (const ItemIndex item : items_) {
        if (!isStalePiece(indexed_[item])) {
            found.push_back(&indexed_[item]);
        }
    }
    for (const SolidPiece& piece : recent_) {
        if (piece.bounds.meets(area)) {
            found.push_back(&piece);
        }
    }
}

const Solid* Scenery::find(const Capture& capture, ActorIndex actor) const {
    if (!capture.actor(actor).hasHitbox) {
        const auto found = mapSolidsById_.find(capture.actor(actor).id);
        return found == mapSolidsById_.end() ? nullptr : found->second;
    }
    const auto found = solids_.find(static_cast<std::uint32_t>(actor));
    return found == solids_.end() ? nullptr : &found->second;
}

} // namespace carom::diagnosis
