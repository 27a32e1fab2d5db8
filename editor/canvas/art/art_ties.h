#pragma once

#include "editor/canvas/art/source_reading.h"
#include "editor/drawing/art/art_frame.h"
#include "editor/run/run_controller.h"

#include <unordered_map>

namespace carom::editor {

/// Ties the pictures of the source's objects to the map's objects that were made of them, so that each
/// picture goes where its object does.
class ArtTies {
public:
    /// Call it after each change of the map.
    void follow(const Map& map, const SourceReading& reading, bool showsSprites);

    /// None unless the object has a picture in the source.
    ArtOwner ownerOf(ObjectKey key) const;
    /// As edited, and as a run has then moved or removed them.
    ArtPoses posesIn(const Frame* frame) const;

private:
    struct Tie {
        ArtOwner owner = 0;
        /// Of its shape at the last import; empty for the character.
        std::optional<Digest> imported;
        /// The version of the object that the pose was made for.
        ObjectPtr seen = nullptr;
        /// Metres.
        Affine move = {};
    };

    void tie(const SourceReading& reading);
    ArtPose inPixels(const Affine& move) const;

    std::shared_ptr<const ImportRecord> record_;
    Affine toMetres_;
    std::unordered_map<ObjectId, Tie> ties_;
    /// Those whose objects are on the map.
    std::unordered_map<ObjectKey, const Tie*> byKey_;
    std::vector<ArtOwner> bodies_;
    ArtPoses edited_;
};

} // namespace carom::editor
