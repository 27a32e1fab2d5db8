#pragma once

#include "core/geometry/segment.h"
#include "core/geometry/shape.h"

#include <unordered_map>

namespace carom::editor {

/// A wall ready for drawing, about its origin.
struct WallPicture {
    std::vector<Aabb> boxes;
    std::vector<std::vector<Vec2>> polygons;
    /// Without the seams between pieces.
    std::vector<LineSegment> outline;
};

/// Keeps pictures by the walls' values, so that copies of a wall share one, and moving a wall keeps it.
class WallPictures {
public:
    /// Lasts until the next call.
    const WallPicture& pictureOf(const WallShape& wall);

private:
    struct Hash {
        std::size_t operator()(const WallShape& wall) const;
    };

    std::unordered_map<WallShape, WallPicture, Hash> pictures_;
    /// In all the outlines together.
    std::size_t lines_ = 0;
};

} // namespace carom::editor
