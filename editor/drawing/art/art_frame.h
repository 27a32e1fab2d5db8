#pragma once

#include "editor/drawing/art/tile_blitter.h"

#include <map>
#include <memory>

namespace carom::editor {

/// Moves an object's pictures from where the source has them, in the source's pixels.
struct ArtPose {
    Affine move;
    bool isGone = false;

    friend bool operator==(const ArtPose& a, const ArtPose& b) {
        return a.isGone == b.isGone && a.move.across == b.move.across && a.move.down == b.move.down &&
               a.move.origin == b.move.origin;
    }
};

/// Only those that are not as the source has them.
using ArtPoses = std::map<ArtOwner, ArtPose>;

/// A level's art as one view shows it. It keeps its last image, and draws only what a pan uncovers and
/// where an object has moved.
class ArtFrame {
public:
    explicit ArtFrame(std::shared_ptr<const DrawableArt> art);

    bool shows(std::size_t layer) const { return shown_[layer]; }
    void setShown(std::size_t layer, bool shown);

    /// Premultiplied, and valid until the next call.
    const QImage& draw(QSize size, const ArtViewpoint& viewpoint, const ArtPoses& poses = {});

private:
    /// Gives what that uncovers.
    QRegion scroll(Vec2 by);
    QRegion areasChangedBy(const ArtPoses& poses) const;
    Aabb boundsOf(ArtOwner owner, const ArtPoses& poses) const;
    void drawArea(const QRect& area);
    void drawStamps(std::size_t index, TileBlitter& blitter) const;

    std::shared_ptr<const DrawableArt> art_;
    std::vector<bool> shown_;
    /// Null when none of it can be used again.
    QImage image_;
    ArtViewpoint viewpoint_;
    ArtPoses poses_;
};

} // namespace carom::editor
