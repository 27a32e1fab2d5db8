#include "core/capture/diagnosis/examination.h"

namespace carom::diagnosis {
namespace {

/// Whether a fault is one more sign of what an episode already tells.
bool joinsEpisode(const Episode& episode, FindingKind kind, FrameIndex first, const Thing* other) {
    constexpr FrameIndex pause = 10;
    if (first > episode.last + pause) {
        return false;
    }
    // The next tile of a wall is the same wall.
    const bool isSameSolid =
        other != nullptr && (other->key == episode.other || other->bounds.meets(episode.otherBounds));
    if (kind == FindingKind::Tunnelling && episode.kind == FindingKind::Tunnelling) {
        return isSameSolid && first <= episode.last + 2;
    }
    return isSameSolid || first <= episode.last + 1;
}

} // namespace

void Examination::findSolids(const Track& mover, const Aabb& area,
                             std::vector<const SolidPiece*>& found) const {
    scenery.findNear(area, found);
    std::erase_if(found, [&](const SolidPiece* piece) {
        return piece->solid->sensor || !types.collide(mover.type, piece->solid->type);
    });
}

FindingId Examination::report(FindingKind kind, FrameMark first, const Track& mover, const Thing* other,
                              Message message, std::optional<Vec2> ghost) {
    CaptureFinding finding{.kind = kind,
                           .first = first.index,
                           .firstNumber = first.number,
                           .objects = {mover.party},
                           .message = std::move(message),
                           .ghost = ghost};
    if (other != nullptr) {
        finding.objects.push_back(other->party);
    }
    return log.add(std::move(finding));
}

FindingId Examination::reportMotion(FindingKind kind, FrameMark first, Track& mover, const Thing* other,
                                    Message message, std::optional<Vec2> ghost) {
    std::optional<Episode>& episode = mover.motionEpisode;
    if (!episode || !joinsEpisode(*episode, kind, first.index, other)) {
        episode = Episode{report(kind, first, mover, other, std::move(message), ghost), kind};
    }
    if (other != nullptr) {
        episode->other = other->key;
        episode->otherBounds = other->bounds.grown(mover.rounding);
    }
    prolong(mover, episode->finding);
    return episode->finding;
}

void Examination::prolong(Track& mover, FindingId finding) {
    log.extend(finding);
    if (mover.motionEpisode && mover.motionEpisode->finding == finding) {
        mover.motionEpisode->last = now.index;
    }
}

} // namespace carom::diagnosis
