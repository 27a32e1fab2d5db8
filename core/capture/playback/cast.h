#pragma once

#include "core/capture/placement.h"

#include <functional>
#include <map>
#include <unordered_map>

namespace carom {

/// Gives each object of a capture, and of the map under it, one number that is both its id and its key in the
/// frames' maps. A game that starts again gets the same numbers, so selections and breakpoints last.
class Cast {
public:
    /// `under` may be null.
    explicit Cast(const Map* under);

    /// Takes in the actors that are new.
    void enrol(const Capture& capture);
    /// For a capture that is read again from its start.
    void forgetActors();

    /// The map's terrain and its objects that do not move, with their new ids.
    const Map& backdrop() const { return backdrop_; }

    ObjectId idOf(ActorIndex actor) const { return ids_[static_cast<std::size_t>(actor)]; }
    Party partyOf(const CaptureParty& party) const;
    /// Empty for an object that the game has not printed since it started again.
    std::optional<CaptureParty> sourceOf(const Party& party) const;
    /// It stays valid, and may be used on another thread.
    std::function<Message(const Party&)> namer() const;

private:
    ObjectId add(std::string label);

    Map backdrop_;
    /// By id, which counts from 0.
    GrowingList<std::string> labels_;
    std::vector<std::optional<CaptureParty>> sources_;
    /// By actor.
    std::vector<ObjectId> ids_;
    std::unordered_map<std::string, ObjectId> ofSpelling_;
    /// By the map's own id, and by that id or the name as a game's contact may spell it.
    std::map<ObjectId, ObjectId> ofMapId_;
    std::unordered_map<std::string, ObjectId> ofMapName_;
};

inline ObjectKey keyOfCaptured(ObjectId id) {
    return ObjectKey{static_cast<std::uint32_t>(toInteger(id))};
}

inline ObjectId idOfCaptured(ObjectKey key) {
    return ObjectId{static_cast<std::uint32_t>(key)};
}

} // namespace carom
