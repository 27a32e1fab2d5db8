#include "editor/drawing/wall_pictures.h"

#include "core/base/random.h"
#include "core/geometry/wall/centre_line.h"

#include <algorithm>
#include <bit>

namespace carom::editor {
namespace {

/// Appends the parts of an edge that no other piece lies against.
void addBareParts(const LineSegment& edge, Vec2 normal, std::span<const Convex* const> others,
                  std::vector<LineSegment>& outline) {
    const Vec2 out = normal * wallRounding;
    std::vector<Interval> hidden{{1, 1}};
    for (const Convex* other : others) {
        if (const std::optional<Interval> inside = clip({edge.from + out, edge.to + out}, *other, 0)) {
            hidden.push_back(*inside);
        }
    }
    std::ranges::sort(hidden, {}, &Interval::low);
    const Vec2 way = edge.to - edge.from;
    double reached = 0;
    for (const Interval part : hidden) {
        if ((part.low - reached) * length(way) > 10 * wallRounding) {
            outline.push_back({edge.from + way * reached, edge.from + way * part.low});
        }
        reached = std::max(reached, part.high);
    }
}

WallPicture drawWallPicture(const WallShape& wall) {
    // A wall that is a scribble would take seconds. It shows some seams instead.
    constexpr std::size_t mostNeighbours = 32;
    std::vector<Convex> pieces;
    appendConvexPieces(wall, {}, pieces);
    std::vector<Aabb> bounds(pieces.size());
    std::ranges::transform(pieces, bounds.begin(),
                           [](const Convex& piece) { return boundsOf(piece).grown(wallRounding); });
    const bool isAllBoxes =
        std::ranges::all_of(pieces, [](const Convex& piece) { return kindOf(piece) == ConvexKind::Box; });
    WallPicture picture;
    std::vector<const Convex*> neighbours;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        neighbours.clear();
        for (std::size_t other = 0; other < pieces.size() && neighbours.size() < mostNeighbours; ++other) {
            if (other != i && bounds[other].meets(bounds[i])) {
                neighbours.push_back(&pieces[other]);
            }
        }
        const Outline outline(pieces[i]);
        for (std::size_t side = 0; const Edge& edge : outline.edges()) {
            addBareParts({edge.start, outline.endOf(side++)}, edge.normal, neighbours, picture.outline);
        }
        if (isAllBoxes) {
            picture.boxes.push_back(std::get<Aabb>(pieces[i]));
        } else {
            std::ranges::transform(outline.edges(), std::back_inserter(picture.polygons.emplace_back()),
                                   &Edge::start);
        }
    }
    return picture;
}

} // namespace

std::size_t WallPictures::Hash::operator()(const WallShape& wall) const {
    std::uint64_t hash = wall.closed ? 1 : 0;
    // Adding 0 makes -0 hash as 0, which it equals.
    const auto add = [&](double value) { hash = mixBits(hash + std::bit_cast<std::uint64_t>(value + 0.0)); };
    add(wall.thickness);
    for (const Vec2 point : wall.points) {
        add(point.x);
        add(point.z);
    }
    for (const WallOpening& opening : wall.openings) {
        add(opening.at);
        add(opening.width);
    }
    return hash;
}

const WallPicture& WallPictures::pictureOf(const WallShape& wall) {
    // About 40 MB, and more than a screen can show.
    constexpr std::size_t mostLines = 500'000;
    if (const auto found = pictures_.find(wall); found != pictures_.end()) {
        return found->second;
    }
    if (lines_ > mostLines) {
        pictures_.clear();
        lines_ = 0;
    }
    const WallPicture& picture = pictures_.emplace(wall, drawWallPicture(wall)).first->second;
    lines_ += picture.outline.size();
    return picture;
}

} // namespace carom::editor
