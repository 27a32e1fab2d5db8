#include "editor/drawing/art/art_frame.h"

#include <QRegion>

#include <cstring>
#include <span>

namespace carom::editor {
namespace {

/// The part of the source that a blitter draws.
Aabb sourceAreaOf(const TileBlitter& blitter) {
    const QRect& area = blitter.area();
    return {blitter.viewpoint().inSource(area.left(), area.top()),
            blitter.viewpoint().inSource(area.right() + 1, area.bottom() + 1)};
}

/// Draws the part of a tile layer that can show in the blitter's area.
class GridDrawer {
public:
    GridDrawer(const DrawableArt& art, const ArtLayer& layer, TileBlitter& blitter)
        : art_(art), grid_(layer.grid), opacity_(layer.opacity),
          share_(static_cast<unsigned>(qRound(opacity_ * 255))), blitter_(blitter) {}

    void draw(const Aabb& reach) {
        // Screen pixels: below this, a tile that fills its cell is drawn as its mean colour.
        constexpr double speckSize = 4;
        const Aabb area = sourceAreaOf(blitter_).moved(-grid_.corner);
        const Vec2 size = grid_.cellSize;
        const auto cellAt = [](double cells, int count) {
            return static_cast<int>(std::clamp(cells, 0.0, 1.0 * count));
        };
        firstColumn_ = cellAt((area.min.x - reach.max.x) / size.x, grid_.columns);
        columnCount_ = cellAt((area.max.x - reach.min.x) / size.x + 1, grid_.columns) - firstColumn_;
        const int firstRow = cellAt((area.min.z - reach.max.z) / size.z, grid_.rows);
        const int rowCount = cellAt((area.max.z - reach.min.z) / size.z + 1, grid_.rows) - firstRow;
        hasSpecks_ = std::max(size.x, size.z) * blitter_.viewpoint().scale < speckSize;
        isAllSpecks_ = hasSpecks_ && reach == Aabb{{}, size};
        for (int i = 0; hasSpecks_ && i <= columnCount_; ++i) {
            edges_.push_back(pixelsOfCell(firstColumn_ + i, 0).left());
        }
        for (int i = 0; i < rowCount && !blitter_.isSpent(); ++i) {
            drawRow(firstRow + (grid_.goesUp ? rowCount - 1 - i : i));
        }
    }

private:
    Vec2 cornerOf(int column, int row) const {
        return grid_.corner + Vec2{column * grid_.cellSize.x, row * grid_.cellSize.z};
    }

    QRect pixelsOfCell(int column, int row) const {
        return blitter_.viewpoint().pixelsOf({cornerOf(column, row), cornerOf(column + 1, row + 1)},
                                             blitter_.area());
    }

    void drawRow(int row) {
        const QRect band = pixelsOfCell(0, row);
        const int top = band.top();
        const int bottom = band.bottom() + 1;
        if (isAllSpecks_ && top == bottom) {
            return;
        }
        const Aabb cell{{}, grid_.cellSize};
        const ArtTileNumber* const numbers =
            grid_.cells.data() + std::ptrdiff_t{row} * grid_.columns + firstColumn_;
        const int* const edges = edges_.data();
        for (int i = 0; i < columnCount_; ++i) {
            const int at = grid_.goesLeft ? columnCount_ - 1 - i : i;
            if (numbers[at] == 0) {
                continue;
            }
            const DrawableTile& tile = art_.tile(numbers[at]);
            if (isAllSpecks_ || (hasSpecks_ && tile.bounds == cell)) {
                blitter_.fill(edges[at], edges[at + 1], top, bottom,
                              share_ == 255 ? tile.meanColour : TileBlitter::dimmed(tile.meanColour, share_));
            } else {
                blitter_.draw(tile, cornerOf(firstColumn_ + at, row), opacity_);
            }
        }
    }

    const DrawableArt& art_;
    const ArtGrid& grid_;
    double opacity_;
    unsigned share_;
    TileBlitter& blitter_;
    int firstColumn_ = 0;
    int columnCount_ = 0;
    bool hasSpecks_ = false;
    bool isAllSpecks_ = false;
    /// With specks, where each column begins on the image.
    std::vector<int> edges_;
};

} // namespace

ArtFrame::ArtFrame(std::shared_ptr<const DrawableArt> art) : art_(std::move(art)) {
    shown_.reserve(art_->level().layers.size());
    for (const ArtLayer& layer : art_->level().layers) {
        shown_.push_back(!layer.isHidden);
    }
}

void ArtFrame::setShown(std::size_t layer, bool shown) {
    shown_[layer] = shown;
    image_ = {};
}

const QImage& ArtFrame::draw(QSize size, const ArtViewpoint& viewpoint, const ArtPoses& poses) {
    QRegion stale(QRect({}, size));
    if (image_.size() != size) {
        image_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
    } else if (viewpoint.scale == viewpoint_.scale) {
        stale = scroll(viewpoint.origin - viewpoint_.origin);
    }
    viewpoint_ = viewpoint;
    if (poses != poses_) {
        stale += areasChangedBy(poses);
        poses_ = poses;
    }
    for (const QRect& area : stale& image_.rect()) {
        drawArea(area);
    }
    return image_;
}

QRegion ArtFrame::scroll(Vec2 by) {
    const QRect whole = image_.rect();
    if (by == Vec2{}) {
        return {};
    }
    if (std::abs(by.x) >= whole.width() || std::abs(by.z) >= whole.height()) {
        return whole;
    }
    const QPoint shift = QPointF(by.x, by.z).toPoint();
    const QRect kept = whole & whole.translated(shift);
    const std::ptrdiff_t offset = std::ptrdiff_t{shift.y()} * whole.width() + shift.x();
    auto* const pixels = reinterpret_cast<QRgb*>(image_.bits());
    // One move does all the rows. What wraps round from a row's end lands in the part that is drawn afresh.
    std::memmove(pixels + std::max<std::ptrdiff_t>(offset, 0), pixels + std::max<std::ptrdiff_t>(-offset, 0),
                 static_cast<std::size_t>(image_.sizeInBytes()) -
                     static_cast<std::size_t>(std::abs(offset)) * sizeof(QRgb));
    return QRegion(whole) - kept;
}

Aabb ArtFrame::boundsOf(ArtOwner owner, const ArtPoses& poses) const {
    const auto pose = poses.find(owner);
    return pose == poses.end() ? art_->boundsOf(owner)
                               : placedBounds(art_->boundsOf(owner), pose->second.move);
}

QRegion ArtFrame::areasChangedBy(const ArtPoses& poses) const {
    // Each area costs a pass over the layers, so many become one.
    constexpr int mostAreas = 24;
    constexpr int mostMoves = 500;
    int moves = 0;
    QRegion areas;
    const auto add = [&](const Aabb& box) {
        areas += viewpoint_.pixelsOf(box.grown(1 / viewpoint_.scale), image_.rect());
        areas = areas.rectCount() > mostAreas ? QRegion(areas.boundingRect()) : areas;
    };
    for (const auto& [these, others] : {std::pair{&poses, &poses_}, {&poses_, &poses}}) {
        for (const auto& [owner, pose] : *these) {
            if (const auto other = others->find(owner); other == others->end() || other->second != pose) {
                add(boundsOf(owner, poses));
                add(boundsOf(owner, poses_));
                ++moves;
            }
            if (moves > mostMoves) {
                return image_.rect();
            }
        }
    }
    return areas;
}

void ArtFrame::drawArea(const QRect& area) {
    const LevelArt& level = art_->level();
    const auto paint = [this](const QRect& part, QRgb colour) {
        for (int y = part.top(); y <= part.bottom(); ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(image_.scanLine(y)) + part.left(), part.width(), colour);
        }
    };
    paint(area, 0);
    paint(viewpoint_.pixelsOf(level.bounds, area), qPremultiply(level.background));
    TileBlitter blitter(image_, area, viewpoint_);
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (!shown_[i]) {
            continue;
        }
        if (const Aabb& reach = art_->cullingOf(i).reach; !reach.isNone()) {
            GridDrawer(*art_, level.layers[i], blitter).draw(reach);
        }
        drawStamps(i, blitter);
    }
}

void ArtFrame::drawStamps(std::size_t index, TileBlitter& blitter) const {
    const ArtLayer& layer = art_->level().layers[index];
    const std::vector<Aabb>& runs = art_->cullingOf(index).runs;
    const Aabb area = sourceAreaOf(blitter);
    const bool hasPoses =
        std::ranges::any_of(poses_, [&](const auto& entry) { return art_->layerOf(entry.first) == index; });
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const std::size_t first = run * DrawableArt::stampsInRun;
        const std::size_t count = hasPoses || runs[run].meets(area)
                                      ? std::min(DrawableArt::stampsInRun, layer.stamps.size() - first)
                                      : 0;
        for (const ArtStamp& stamp : std::span(layer.stamps).subspan(first, count)) {
            const DrawableTile& tile = art_->tile(stamp.tile);
            if (const auto pose = hasPoses ? poses_.find(stamp.owner) : poses_.end(); pose == poses_.end()) {
                blitter.draw(tile, stamp.at, layer.opacity);
            } else if (!pose->second.isGone) {
                blitter.draw(tile.posed(Affine::moving(stamp.at).then(pose->second.move)), {}, layer.opacity);
            }
        }
    }
}

} // namespace carom::editor
