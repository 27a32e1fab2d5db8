#include "editor/canvas/art/art_view.h"
#include "editor/canvas/layers/layers.h"
#include "editor/drawing/marker_sign.h"
#include "editor/drawing/shapes.h"

#include <algorithm>

namespace carom::editor {
namespace {

/// With more markers or zones than this in view, their names would bury the map.
constexpr std::size_t mostNamedInView = 100;

/// Logical pixels, roughly. It is known without laying out the text.
Vec2 roughCaptionSize(const QString& text) {
    double width = 6;
    for (const QChar letter : text) {
        constexpr char16_t firstWideLetter = 0x2e80;
        width += letter.unicode() < firstWideLetter ? 6.5 : 11;
    }
    return {width, 15};
}

/// No name covers a sign. It leaves out each name that would lie on an earlier one, or next to the same word.
void paintMarkerNames(Painter& painter, std::span<const Placed* const> markers) {
    const double pixel = painter.camera().metres(1);
    const double sameNameReach = 40 * pixel;
    std::vector<std::pair<Aabb, QString>> taken;
    for (const Placed* placed : markers) {
        const QString name = captionName(placed->object());
        const Vec2 at = placed->entry->extent.min;
        const Aabb area = Aabb::around(at, roughCaptionSize(name) * pixel / 2);
        painter.keepClear(Aabb{at, at}.grown(markerRadiusPixels * pixel));
        if (name.isEmpty() || std::ranges::any_of(taken, [&](const auto& other) {
                return other.first.meets(other.second == name ? area.grown(sameNameReach) : area);
            })) {
            continue;
        }
        taken.emplace_back(area, name);
        const bool facesDown = directionAt(placed->object().angle).z < -0.5;
        painter.caption(at, name, placed->entry->selected ? painter.theme().text : painter.theme().mutedText,
                        facesDown ? Qt::AlignTop : Qt::AlignBottom, markerRadiusPixels + 3);
    }
}

} // namespace

void paintMarkers(Painter& painter, const SceneContent& content) {
    std::vector<const Placed*> markers;
    for (const Placed& placed : content.visible) {
        if (placed.entry->isMarker()) {
            markers.push_back(&placed);
        }
    }
    const auto others =
        std::ranges::stable_partition(markers, [](const Placed* placed) { return placed->entry->selected; });
    const std::span<const Placed* const> selected(markers.begin(), others.begin());
    // A sign takes about as long to draw as this many boxes.
    constexpr std::size_t signCost = 4;
    painter.expectItems(markers.size() * signCost);
    for (const Placed* placed : others) {
        const Theme& theme = painter.theme();
        paintShapes(painter, *placed, placed->colour(),
                    {isLightTheme(theme) ? lineColourOf(placed->colour(), theme) : theme.canvas});
    }
    const bool areFewSelected = selected.size() <= mostNamedInView;
    if (areFewSelected) {
        painter.expectItems(0);
    }
    for (const Placed* placed : selected) {
        if (areFewSelected) {
            paintFootprint(painter, placed->entry->extent.min, content.map.settings.world.playerRadius,
                           placed->colour());
        }
        paintShapes(painter, *placed, painter.isLowDetail() ? painter.theme().accent : placed->colour(),
                    {painter.theme().selection, 1.5});
    }
    if (areFewSelected) {
        paintMarkerNames(painter, markers.size() <= mostNamedInView ? std::span<const Placed* const>(markers)
                                                                    : selected);
    }
}

void paintZoneLabels(Painter& painter, const SceneContent& content) {
    // In a game they would look like part of it.
    if (content.frame && !content.map.settings.game.rules.empty()) {
        return;
    }
    const Camera& camera = painter.camera();
    const double pixel = camera.metres(1);
    const Aabb inSight{camera.toMap({rulerSize().width(), camera.size().height()}),
                       camera.toMap({camera.size().width(), rulerSize().height()})};
    std::size_t named = 0;
    for (const Placed& placed : content.visible) {
        if (!placed.entry->zone || (placed.object().ladder && placed.object().isPlainBox())) {
            continue;
        }
        // Its picture says what it is, and the name would cover that.
        if (content.art != nullptr && content.art->pictures(placed.entry->key)) {
            continue;
        }
        // The name of a box stays in sight while any of the box is.
        const Aabb whole = placed.extent();
        const bool isBox = placed.entry->form == IndexedObject::Form::PlainBox;
        const Aabb shown = isBox ? Aabb{{std::max(whole.min.x, inSight.min.x), whole.min.z},
                                        {whole.max.x, std::min(whole.max.z, inSight.max.z)}}
                                 : whole;
        const Vec2 room = shown.size() / pixel;
        constexpr double leastPixels = 40;
        if (std::max(room.x, room.z) < leastPixels || shown.isNone()) {
            continue;
        }
        if (++named > mostNamedInView) {
            return;
        }
        const QString name = captionName(placed.object());
        const Vec2 needed = roughCaptionSize(name) + Vec2{8, 8};
        const QRgb colour = painter.theme().mutedText;
        if (needed.x > room.x || needed.z > room.z) {
            painter.caption({whole.centre().x, whole.max.z}, name, colour, Qt::AlignTop, 3);
        } else if (isBox) {
            painter.caption({shown.min.x + 3 * pixel, shown.max.z}, name, colour,
                            Qt::AlignRight | Qt::AlignBottom, 4);
        } else {
            painter.caption(whole.centre(), name, colour, Qt::AlignCenter, 0);
        }
    }
}

} // namespace carom::editor
