#pragma once

#include "core/base/message.h"
#include "core/capture/growing_list.h"
#include "core/capture/hitbox.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// What a user's own game printed of its frames. docs/capture-format.md describes the file.
namespace carom {

/// A frame's place in Capture::frames, from 0. The game's own numbers may have gaps, and may start again.
using FrameIndex = std::size_t;

struct CaptureHeader {
    /// Frames a second.
    double tickRate = 60;
    /// These two are empty unless the game stated them.
    std::optional<bool> yDown;
    std::optional<bool> inPixels;
    /// Pairs of types that do not collide.
    std::vector<std::array<std::string, 2>> ignore;
};

/// What stays the same of one of the game's objects.
struct Actor {
    /// The text, or the number as it was spelled.
    std::string id;
    bool idIsNumber = false;
    std::string type;
    bool isStatic = false;
    bool oneWay = false;
    bool sensor = false;
    /// False for an id that only a contact has named, which may be that of a map's solid.
    bool hasHitbox = true;

    /// Its type and its id, as in "bullet 7", or the id alone if that begins with the type.
    std::string label() const;
};

using ActorPair = std::array<ActorIndex, 2>;

/// What one frame did to the static objects, in this order.
struct StaticChange {
    /// The game started again, so all earlier ones are gone.
    bool clears = false;
    std::vector<ActorIndex> removed;
    /// New ones, and those that were given again with another shape.
    HitboxList placed;
};

struct CaptureFrame {
    /// The game's own.
    std::int64_t number = 0;
    /// In the file, from 1.
    std::size_t line = 0;
    /// Its number is one more than that of the frame before, so the two show one move.
    bool follows = false;
    /// False if the game does not log its contacts.
    bool logsContacts = false;
    /// How many of Capture::staticChanges have happened. Frames with the same count have the same statics.
    std::size_t staticChanges = 0;
    /// Every object that is not static, in the game's order.
    HitboxList movers;
    /// They may name an object that is not in this frame, such as a bullet that was removed as it hit.
    std::vector<ActorPair> contacts;
    /// The last one before this frame, or the defaults.
    std::shared_ptr<const CaptureHeader> header;
};

/// A copy is a cheap snapshot, which another thread may read while its CaptureReader reads on.
struct Capture {
    GrowingList<CaptureFrame> frames;
    GrowingList<Actor> actors;
    GrowingList<StaticChange> staticChanges;

    /// As the header states them, or as guessed from the first frame that has an object. They never
    /// change after that frame.
    double tickRate = 60;
    bool yDown = true;
    bool inPixels = true;
    /// Encloses every hitbox of every frame, in the game's units.
    Aabb extent = Aabb::none();

    /// Lines that are not meant as frames, such as the game's own prints. Blank lines do not count.
    std::size_t skippedLines = 0;
    std::size_t badFrames = 0;
    /// Why the first of those were left out. Each place is a TextPosition.
    GrowingList<Error> errors;
    /// Set once a limit is passed, or a header is from a later Carom. The rest of the file is not read.
    std::optional<Error> refusal;

    const Actor& actor(ActorIndex index) const { return actors[static_cast<std::size_t>(index)]; }
    /// The static objects that are there in a frame, in the order of their actors. It replays the changes.
    std::vector<Hitbox> staticsAt(FrameIndex frame) const;
    /// Of a mover or a static object. Empty if it is not in that frame.
    std::optional<Hitbox> hitboxAt(FrameIndex frame, ActorIndex wanted) const;
    /// The first frame with this number, or else the one whose number is nearest. There must be a frame.
    FrameIndex frameNumbered(std::int64_t number) const;
};

} // namespace carom
