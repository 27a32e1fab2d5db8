#include "core/capture/capture.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace carom {

std::string Actor::label() const {
    if (type.empty()) {
        return idIsNumber ? "#" + id : id;
    }
    const std::string_view start = std::string_view(id).substr(0, type.size());
    return std::ranges::equal(start, type, {}, lowerCase, lowerCase) ? id : type + " " + id;
}

std::vector<Hitbox> Capture::staticsAt(FrameIndex frame) const {
    std::map<ActorIndex, Hitbox> there;
    for (std::size_t i = 0; i < frames[frame].staticChanges; ++i) {
        const StaticChange& change = staticChanges[i];
        if (change.clears) {
            there.clear();
        }
        for (const ActorIndex removed : change.removed) {
            there.erase(removed);
        }
        for (std::size_t k = 0; k < change.placed.size(); ++k) {
            there.insert_or_assign(there.end(), change.placed[k].actor, change.placed[k]);
        }
    }
    std::vector<Hitbox> hitboxes;
    hitboxes.reserve(there.size());
    for (const auto& entry : there) {
        hitboxes.push_back(entry.second);
    }
    return hitboxes;
}

std::optional<Hitbox> Capture::hitboxAt(FrameIndex frame, ActorIndex wanted) const {
    if (!actor(wanted).isStatic) {
        const HitboxList& movers = frames[frame].movers;
        const std::size_t place = movers.find(wanted);
        return place < movers.size() ? std::optional(movers[place]) : std::nullopt;
    }
    for (std::size_t i = frames[frame].staticChanges; i-- > 0;) {
        const StaticChange& change = staticChanges[i];
        if (const std::size_t place = change.placed.find(wanted); place < change.placed.size()) {
            return change.placed[place];
        }
        if (change.clears || std::ranges::find(change.removed, wanted) != change.removed.end()) {
            break;
        }
    }
    return std::nullopt;
}

FrameIndex Capture::frameNumbered(std::int64_t number) const {
    const auto distanceOf = [&](FrameIndex frame) {
        const std::int64_t own = frames[frame].number;
        return static_cast<std::uint64_t>(std::max(own, number)) -
               static_cast<std::uint64_t>(std::min(own, number));
    };
    FrameIndex nearest = 0;
    for (FrameIndex frame = 1; frame < frames.size() && distanceOf(nearest) > 0; ++frame) {
        nearest = distanceOf(frame) < distanceOf(nearest) ? frame : nearest;
    }
    return nearest;
}

} // namespace carom
