#include "editor/base/text.h"
#include "editor/canvas/layers/layers.h"
#include "editor/drawing/ladder_picture.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

void paintRoute(Painter& painter, const Placed& placed) {
    const Path& path = placed.object().path;
    const Vec2 home = placed.object().origin();
    const Stroke stroke{faded(painter.theme().mutedText, 0.8), 1, true};
    const double dot = painter.camera().metres(2.5);
    Vec2 from = home;
    painter.circle(home, dot, stroke.colour);
    for (const Vec2 point : path.points) {
        painter.line(from, home + point, stroke);
        painter.circle(home + point, dot, stroke.colour);
        from = home + point;
    }
    if (path.mode == PathMode::Loop) {
        painter.line(from, home, stroke);
    }
    paintShapes(painter, {placed.entry, path.points.back()}, faded(placed.entry->colour, 0.14));
}

void paintOneWayMark(Painter& painter, const Aabb& extent, bool isNamed) {
    const Camera& camera = painter.camera();
    painter.line({extent.min.x, extent.max.z}, extent.max, {painter.theme().hitbox, 2});
    if (extent.size().x > camera.metres(90) && !painter.isLowDetail()) {
        const Vec2 foot{extent.centre().x - camera.metres(26), extent.max.z + camera.metres(7)};
        painter.arrow(foot, foot + Vec2{0, camera.metres(15)}, {painter.theme().mutedText});
        if (isNamed) {
            painter.caption(foot + Vec2{0, camera.metres(8)}, Tr::tr("one-way"), painter.theme().mutedText,
                            Qt::AlignRight, 9);
        }
    }
}

void paintWaitingCaptions(Painter& painter, const SceneContent& content) {
    const std::set<ObjectKey> waiting = waitingPlatforms(*content.frame);
    for (const Placed& placed : waiting.empty() ? std::span<const Placed>() : content.visible) {
        if (waiting.contains(placed.entry->key)) {
            const Aabb extent = placed.extent();
            painter.caption({extent.centre().x, extent.max.z},
                            Tr::tr("%1 · waiting").arg(captionName(placed.object())),
                            painter.theme().mutedText, Qt::AlignTop, 6);
        }
    }
}

QString characterCaption(const Placed& placed) {
    const QString name = captionName(placed.object());
    if (placed.live && placed.live->stuck) {
        return Tr::tr("%1 · stuck").arg(name);
    }
    return placed.live != nullptr && placed.live->grounded ? Tr::tr("%1 · grounded").arg(name) : name;
}

/// A darker rim tells flush neighbours of one colour apart, and a pale object from a light canvas.
Stroke objectRim(const Painter& painter, QRgb colour) {
    if (painter.isLowDetail()) {
        return {transparent};
    }
    return {isLightTheme(painter.theme()) ? lineColourOf(colour, painter.theme()) : qRgba(0, 0, 0, 48)};
}

QRgb objectFill(const Painter& painter, const Placed& placed, const Options& options) {
    if (placed.entry->dimmed) {
        return faded(placed.entry->colour, 0.28);
    }
    const QRgb colour = placed.colour();
    if (!isLightTheme(painter.theme())) {
        return colour;
    }
    constexpr int pale = 170;
    if (qGray(colour) > pale) {
        // With no rim, it would be lost on the canvas.
        return painter.isLowDetail() ? blended(colour, 0, 0.3) : colour;
    }
    // The overlays' lines are dark, and would be lost on it.
    const bool isOverlaid = options.hitboxes || options.serverView || options.reachability;
    return isOverlaid ? blended(colour, painter.theme().canvas, 0.5) : colour;
}

/// Whether a rule makes touching the object harmful.
bool isHazard(const MapObject& object, const GameSettings& game) {
    return std::ranges::any_of(game.rules, [&](const Rule& rule) {
        return (rule.effects.harmsA() && plainType(rule.b) == plainType(object.type)) ||
               (rule.effects.harmsB() && plainType(rule.a) == plainType(object.type));
    });
}

void paintDecorated(Painter& painter, const Placed& placed, QRgb colour, const SceneContent& content,
                    const std::set<ObjectId>& sensing) {
    const MapObject& object = placed.object();
    if (!object.path.points.empty()) {
        paintRoute(painter, placed);
    }
    const Aabb extent = placed.extent();
    double top = extent.max.z;
    const Stroke rim = isLightTheme(painter.theme()) ? objectRim(painter, colour) : Stroke();
    if (!object.sprite.image.empty() && content.options.showSprites) {
        const Vec2 centre = object.origin() + placed.shift + object.sprite.offset * placed.scale;
        const Vec2 size = object.sprite.size * placed.scale;
        painter.image(Aabb::around(centre, size / 2), object.sprite.image, qAlpha(colour) / 255.0,
                      object.sprite.angle, object.sprite.mirrored);
        top = std::max(top, centre.z + size.z / 2);
    } else if (object.isLadder() && object.isPlainBox()) {
        paintLadder(painter, extent, colour);
    } else if (object.isBody() && !content.map.settings.game.rules.empty()) {
        // In a game, coins and enemies are sensors, and must not look like ghosts.
        paintShapes(painter, placed, colour, rim);
    } else if (object.isZone() && !painter.isLowDetail() && isHazard(object, content.map.settings.game)) {
        paintShapes(painter, placed, faded(colour, 0.75), {colour, 1.5});
    } else if (object.isBody() ? object.response == Response::Sensor : object.sensor) {
        const bool occupied = sensing.contains(placed.live ? placed.live->id : object.id);
        // A zone may be large, and what lies under it must stay in sight.
        const double opacity = (occupied ? 0.7 : 0.3) * (object.isZone() ? 0.55 : 1);
        paintShapes(
            painter, placed, faded(colour, opacity),
            {occupied ? painter.theme().warning : lineColourOf(colour, painter.theme()), 1.5, !occupied});
    } else if (!object.isMarker()) {
        paintShapes(painter, placed, faded(colour, object.oneWay ? 0.6 : 1), rim);
    }
    if (object.oneWay) {
        // In a run, the word would lie where the character walks.
        paintOneWayMark(painter, extent, content.frame == nullptr);
    }
    if (object.controller.kind != ControllerKind::None && !painter.isLowDetail()) {
        painter.keepClear(extent);
        painter.caption({extent.centre().x, top}, characterCaption(placed), painter.theme().mutedText,
                        Qt::AlignTop, 6);
    }
}

} // namespace

QString captionName(const MapObject& object) {
    return QString::fromStdString(object.name.empty() ? object.type : object.name).left(40);
}

void paintObjects(Painter& painter, const SceneContent& content) {
    painter.expectItems(content.visible.size());
    const std::set<ObjectId> sensing =
        content.frame ? objectsInSensors(*content.frame) : std::set<ObjectId>();
    const bool outlined = content.options.hitboxes && content.options.hitShapes;
    for (const Placed& placed : content.visible) {
        const IndexedObject& entry = *placed.entry;
        const QRgb colour = objectFill(painter, placed, content.options);
        if (entry.decorated) {
            paintDecorated(painter, placed, colour, content, sensing);
        } else if (!entry.isMarker() && (!outlined || !entry.hasHitbox() || !painter.isTiny(entry.extent))) {
            paintShapes(painter, placed, colour, objectRim(painter, colour));
        }
    }
    if (painter.isLowDetail()) {
        return;
    }
    if (content.frame) {
        paintWaitingCaptions(painter, content);
        return;
    }
    for (const Placed& placed : content.visible) {
        if (placed.entry->body) {
            const Vec2 centre = placed.object().position;
            painter.arrow(centre, centre + placed.velocity() * velocityArrowSeconds,
                          {faded(painter.theme().text, 0.7)});
        }
    }
}

void paintSelection(Painter& painter, const SceneContent& content) {
    if (!content.hasSelection) {
        return;
    }
    // The markers' own layer outlines those that are selected.
    const auto isSelected = [](const Placed& placed) {
        return placed.entry->selected && !placed.entry->isMarker();
    };
    painter.expectItems(std::ranges::count_if(content.visible, isSelected));
    const Stroke stroke =
        painter.isLowDetail() ? Stroke{painter.theme().accent} : Stroke{painter.theme().selection, 1.5};
    for (const Placed& placed : content.visible) {
        if (isSelected(placed)) {
            paintShapes(painter, placed, transparent, stroke);
        }
    }
}

} // namespace carom::editor
