#include "editor/canvas/art/art_ties.h"

#include "core/import/convert/digests.h"

namespace carom::editor {
namespace {

std::optional<Box> onlyBoxOf(const MapObject& object) {
    if (object.shapes.empty()) {
        return Box{object.extent().size()};
    }
    const auto* box = object.shapes.size() == 1 ? std::get_if<Box>(&object.shapes.front().shape) : nullptr;
    return box != nullptr ? std::optional(*box) : std::nullopt;
}

/// How a picture goes with its object. Reshaping an object to fit its picture must leave the picture alone,
/// so along each axis it moves only as far as both sides have.
Affine moveFromHome(const MapObject& home, Vec2 homeShift, const MapObject& object) {
    const Aabb was = home.extent().moved(homeShift);
    const Aabb now = object.extent();
    const std::optional<Box> before = onlyBoxOf(home);
    const std::optional<Box> after = onlyBoxOf(object);
    if (before && after && before->angle != after->angle && length(before->size - after->size) < 1e-4) {
        return Affine::moving(-was.centre())
            .then(Affine::turning(after->angle - before->angle))
            .then(Affine::moving(now.centre()));
    }
    const Aabb moves = Aabb::between(now.min - was.min, now.max - was.max);
    return Affine::moving(
        {std::clamp(0.0, moves.min.x, moves.max.x), std::clamp(0.0, moves.min.z, moves.max.z)});
}

} // namespace

void ArtTies::tie(const SourceReading& reading) {
    toMetres_ = artToMetres(*record_, reading.tileWidth);
    ties_.clear();
    std::unordered_map<std::string_view, ArtOwner> owners;
    for (ArtOwner owner = 1; owner < reading.homes.size(); ++owner) {
        if (reading.homes[owner] && !reading.art->boundsOf(owner).isNone()) {
            owners.emplace(reading.art->level().owners[owner - 1], owner);
        }
    }
    const auto add = [&](const std::string& from, ObjectId id, std::optional<Digest> shape) {
        if (const auto found = owners.extract(from)) {
            ties_.emplace(id, Tie{found.mapped(), shape});
        }
    };
    if (record_->play) {
        add(record_->play->from, record_->play->character, std::nullopt);
    }
    for (const ImportedObject& object : record_->objects) {
        add(object.from, object.id, object.digests.shape);
    }
}

void ArtTies::follow(const Map& map, const SourceReading& reading, bool showsSprites) {
    byKey_.clear();
    bodies_.clear();
    edited_.clear();
    if (std::exchange(record_, map.settings.import) != record_) {
        tie(reading);
    }
    for (const ObjectPtr& object : ties_.empty() ? std::span<const ObjectPtr>() : map.objects) {
        const auto found = ties_.find(object->id);
        if (found == ties_.end()) {
            continue;
        }
        Tie& tied = found->second;
        if (std::exchange(tied.seen, object) != object) {
            // An object that is as it was imported shows any move that the source has made since.
            const bool isAsImported = tied.imported ? tied.imported == shapeDigestOf(*object)
                                                    : object->origin() == record_->play->position;
            tied.move = isAsImported ? Affine()
                                     : moveFromHome(*reading.homes[tied.owner],
                                                    record_->origin - reading.origin, *object);
            tied.move = Affine::moving(tied.imported ? Vec2{} : reading.heroNudge).then(tied.move);
        }
        byKey_.emplace(object->key, &tied);
        if (object->isBody()) {
            bodies_.push_back(tied.owner);
        }
        if (showsSprites && !object->sprite.image.empty()) {
            edited_[tied.owner].isGone = true;
        } else if (ArtPose{tied.move} != ArtPose()) {
            edited_[tied.owner] = inPixels(tied.move);
        }
    }
}

ArtOwner ArtTies::ownerOf(ObjectKey key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? 0 : found->second->owner;
}

ArtPose ArtTies::inPixels(const Affine& move) const {
    const double perMetre = 1 / toMetres_.across.x;
    Affine pixels = toMetres_.then(move)
                        .then(Affine::moving(-toMetres_.origin))
                        .then(Affine::scaling({perMetre, -perMetre}));
    // A move by whole pixels must not be a hair off them, or the picture's edges would shift.
    pixels.origin = Vec2{std::round(pixels.origin.x * 256), std::round(pixels.origin.z * 256)} / 256;
    return {pixels};
}

ArtPoses ArtTies::posesIn(const Frame* frame) const {
    ArtPoses poses = edited_;
    if (frame == nullptr || byKey_.empty()) {
        return poses;
    }
    for (const ArtOwner owner : bodies_) {
        poses[owner].isGone = true;
    }
    const auto carry = [&](ObjectKey key, const Affine& by) {
        const auto found = byKey_.find(key);
        if (found == byKey_.end()) {
            return;
        }
        const Tie& tied = *found->second;
        if (const auto edit = edited_.find(tied.owner); edit == edited_.end() || !edit->second.isGone) {
            poses[tied.owner] = inPixels(tied.move.then(by));
        }
    };
    const World& world = *frame->world;
    for (const PlatformDefinition& platform : world.platforms()) {
        carry(platform.key, Affine::moving(offsetOf(platform, frame->state, world)));
    }
    for (const Body& body : frame->state.bodies) {
        if (const BodyDefinition& definition = world.bodies()[body.definition]; body.id == definition.id) {
            carry(definition.key, Affine::moving(body.position - definition.position));
        }
    }
    return poses;
}

} // namespace carom::editor
