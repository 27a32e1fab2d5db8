#pragma once

#include "core/capture/reading/capture_json.h"

#include <unordered_map>

namespace carom {

/// Adds headers and frames to a capture, and keeps track of the game's ids and static objects.
class CaptureBuilder {
public:
    Capture capture;

    /// One that comes after a frame means that the game has started again.
    void setHeader(CaptureHeader header);
    /// Throws ReadFailure for a bad frame. What it says of static objects and of types is kept even so,
    /// since the game says that only once.
    void addFrame(JsonValue frame, std::size_t line);

    /// Of the movers and contacts of all frames so far, and of the static objects.
    std::size_t bytesAdded() const { return bytesAdded_; }

private:
    /// What is known of an id now.
    struct Identity {
        std::optional<ActorIndex> actor;
        /// The last attempt_ that gave it.
        std::size_t givenIn = 0;
        /// For a static object that is there: the run_ that gave it, its change, and its place in that.
        std::size_t run = 0;
        std::size_t change = 0;
        std::size_t place = 0;
    };
    using Entry = std::pair<const std::string, Identity>;

    const std::string& keyOf(JsonValue id);
    Identity& identityAt(std::size_t place, JsonValue id);
    ActorIndex addActor(Actor actor);
    ActorIndex actorFor(const GivenObject& object, Identity& identity);
    ActorIndex actorNamed(JsonValue id);

    void addObject(JsonValue entry, std::size_t place);
    void addObjects(JsonValue list);
    void placeStatic(const Hitbox& hitbox, Identity& identity);
    void removeStatic(Identity& identity);
    void startAgain();
    bool givesStatics(JsonValue objects);
    void readContacts(JsonValue frame, CaptureFrame& read);
    void settleUnits();
    void commit(CaptureFrame frame);

    std::shared_ptr<const CaptureHeader> header_ = std::make_shared<CaptureHeader>();
    std::unordered_map<std::string, Identity> identities_;
    /// The ids of the last frame in its order, which saves looking most of them up.
    std::vector<Entry*> lastOrder_;
    std::string key_;
    std::vector<Vec2> points_;
    HitboxList movers_;
    /// It goes with the next good frame.
    StaticChange change_;

    /// These count from 1: the frames, good or bad, and the times that the game has started.
    std::size_t attempt_ = 0;
    std::size_t run_ = 1;
    std::optional<std::int64_t> lastNumber_;
    bool hasUnits_ = false;
    bool hasLoggedContacts_ = false;
    bool hasLoggedNoContacts_ = false;
    std::size_t bytesAdded_ = 0;
};

} // namespace carom
