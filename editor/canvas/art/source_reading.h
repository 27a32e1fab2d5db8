#pragma once

#include "core/import/source/source.h"
#include "editor/document/file_stamp.h"
#include "editor/drawing/art/drawable_art.h"

#include <map>
#include <memory>

namespace carom::editor {

/// What the source of an imported map holds now.
struct SourceReading {
    /// Null if it has no pictures to draw.
    std::shared_ptr<const DrawableArt> art;
    /// The source's pixels to a metre, unless the map chose a scale.
    double tileWidth = 1;
    /// By ArtOwner: the object that an import would make of it now, or null.
    std::vector<ObjectPtr> homes;
    /// Metres: where the source's own origin lies for the homes.
    Vec2 origin;
    /// Metres from the hero to the character, which an import moves out of any wall.
    Vec2 heroNudge;
    /// Some of its pictures are LDtk's own icons.
    bool lacksBuiltInIcons = false;

    /// Set only if importing it again would change the map.
    std::shared_ptr<const Source> changed;
    /// With that, the report of a fresh import.
    std::vector<Message> report;
    /// Why the source itself could not be read.
    std::optional<Error> failure;
    /// Why some or all of its art is not drawn.
    std::vector<Error> undrawn;
    /// Each file that was read or looked for, as it was just before.
    std::map<QString, FileStamp> files;
};

/// From the source's pixels to the map's metres.
Affine artToMetres(const ImportRecord& record, double tileWidth);

/// Whether the map was imported from a format that has pictures.
bool mayHaveArt(const MapSettings& settings);

/// It reads every file of the source, so it belongs on another thread. The map must have been imported.
SourceReading readSourceOf(const MapSettings& settings);

} // namespace carom::editor
