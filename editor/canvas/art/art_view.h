#pragma once

#include "editor/canvas/art/art_ties.h"
#include "editor/canvas/layers/layers.h"

namespace carom::editor {

/// A level's art as one scene shows it under its map.
class ArtView {
public:
    /// The reading must have art.
    explicit ArtView(std::shared_ptr<const SourceReading> reading);

    const std::vector<ArtLayer>& layers() const { return reading_->art->level().layers; }
    bool shows(std::size_t layer) const { return frame_.shows(layer); }
    /// By name. The others show as they do in the source.
    void showLayers(const QVariantMap& chosen);

    /// Metres: the level's rectangle. The map must have been imported.
    Aabb boundsOn(const Map& map) const;
    /// Whether the last paint gave the object a picture.
    bool pictures(ObjectKey key) const;

    /// Call it when the map has changed.
    void forgetMap() { followedSprites_.reset(); }
    void paint(Painter& painter, const SceneContent& content);

private:
    std::shared_ptr<const SourceReading> reading_;
    ArtFrame frame_;
    ArtTies ties_;
    /// Whether sprites showed when the ties last followed the map; empty if they must do so again.
    std::optional<bool> followedSprites_;
};

} // namespace carom::editor
