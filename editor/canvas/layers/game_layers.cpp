#include "editor/canvas/layers/game_layers.h"

#include "core/explain/game_explanation.h"
#include "core/sim/play/scoreboard.h"
#include "editor/base/text.h"

#include <QLocale>

namespace carom::editor {
namespace {

QString spawnerCaption(const MapObject& object) {
    const QString type = QString::fromStdString(object.type).left(40);
    const Spawner& spawner = object.spawner;
    if (spawner.kind == SpawnerKind::Shot) {
        return Tr::tr("%1 · shot").arg(type);
    }
    return spawner.interval == 0
               ? Tr::tr("%1 · %2 at the start").arg(type, QLocale().toString(spawner.atStart))
               : Tr::tr("%1 · every %2 s").arg(type, briefNumber(spawner.interval));
}

void paintVitals(Painter& painter, const Frame& frame, const Placed& placed) {
    const Vitals* vitals = frame.state.game.vitalsOf(placed.live->id);
    if (!vitals) {
        return;
    }
    const Camera& camera = painter.camera();
    const Aabb extent = placed.extent();
    if (vitals->safeUntil > frame.state.frame) {
        painter.strokeBox(extent.grown(camera.metres(4)), {painter.theme().warning, 2, true});
    }
    if (const int full = frame.world->bodies()[placed.live->definition].hitPoints; vitals->hitPoints < full) {
        const Vec2 corner{extent.min.x, extent.max.z + camera.metres(2)};
        const double share = static_cast<double>(vitals->hitPoints) / full;
        painter.fillBox({corner, corner + Vec2{extent.size().x, camera.metres(3)}}, painter.theme().danger);
        if (share > 0) {
            painter.fillBox({corner, corner + Vec2{extent.size().x * share, camera.metres(3)}},
                            painter.theme().start);
        }
    }
}

void paintBanner(Painter& painter, const QString& headline, const QString& reason = {}) {
    const Camera& camera = painter.camera();
    const Theme& theme = painter.theme();
    const Vec2 middle = camera.toMap({camera.size().width() / 2, camera.size().height() / 3});
    painter.badge(middle, headline, Qt::AlignTop, 4);
    if (!reason.isEmpty()) {
        painter.caption(middle, reason, theme.text, Qt::AlignBottom, 4);
    }
    painter.caption(middle, Tr::tr("F5 plays again, and the comma key steps back"), theme.mutedText,
                    Qt::AlignBottom, 4);
}

} // namespace

QString scoreboardText(const Frame& frame) {
    if (!frame.world->game()) {
        return {};
    }
    const Scoreboard board = Scoreboard::of(frame.state, *frame.world);
    QStringList parts{Tr::tr("Time %L1 s").arg(board.seconds, 0, 'f', 1),
                      Tr::tr("Score %L1").arg(board.score)};
    if (board.hitPoints) {
        parts.append(Tr::tr("Hit points %L1").arg(*board.hitPoints));
    }
    parts.append(Tr::tr("Bodies %L1").arg(board.bodies));
    return parts.join("  ·  ");
}

QString endingText(const Frame& frame) {
    const Scoreboard board = Scoreboard::of(frame.state, *frame.world);
    if (board.ending == Ending::None) {
        return {};
    }
    return (board.ending == Ending::Won ? Tr::tr("You won in %L1 s")
                                        : Tr::tr("Game over: you survived %L1 s"))
        .arg(board.seconds, 0, 'f', 1);
}

QString endingReason(const Frame& frame) {
    return frame.state.game.isOver() ? toText(whyGameEnded(*frame.map, frame.state.game)).left(160)
                                     : QString();
}

bool hasFallenOff(const Frame& frame, const Aabb& inView) {
    const auto allFallBelow = [&](const Aabb& area) {
        return std::ranges::all_of(frame.state.characters, [&](const CharacterState& character) {
            const Body& body = frame.state.bodies[character.body];
            return body.velocity.z < 0 && body.position.z < area.min.z;
        });
    };
    // The map's extent comes last, since finding it visits every object.
    return !frame.state.characters.empty() && allFallBelow(inView) &&
           allFallBelow(frame.map->extentWithoutMarkers());
}

void paintGameAreas(Painter& painter, const SceneContent& content) {
    const Theme& theme = painter.theme();
    if (const GameSettings& game = content.map.settings.game; game.hasArea()) {
        painter.strokeBox(game.area(), {faded(theme.mutedText, 0.6), 1, true});
    }
    if (content.frame) {
        return;
    }
    for (const Placed& placed : content.visible) {
        if (placed.entry->spawns) {
            const Aabb area = placed.object().spawnArea().merged(placed.extent());
            painter.fillBox(area, faded(placed.entry->colour, 0.08));
            painter.strokeBox(area, {lineColourOf(placed.entry->colour, theme), 1, true});
            painter.caption({area.centre().x, area.max.z}, spawnerCaption(placed.object()), theme.mutedText,
                            Qt::AlignTop, 6);
        }
    }
}

void paintScoreboard(Painter& painter, const SceneContent& content) {
    if (!content.frame) {
        return;
    }
    const Frame& frame = *content.frame;
    if (!frame.world->game()) {
        if (hasFallenOff(frame, painter.camera().visibleArea())) {
            paintBanner(painter, Tr::tr("The character has left the map"));
        }
        return;
    }
    for (const Placed& placed :
         frame.state.game.vitals.empty() ? std::span<const Placed>() : content.visible) {
        if (placed.live) {
            paintVitals(painter, frame, placed);
        }
    }
    painter.infoBox({scoreboardText(frame)}, painter.theme().border, Qt::TopEdge);
    if (frame.state.game.isOver()) {
        paintBanner(painter, endingText(frame), endingReason(frame));
    }
}

} // namespace carom::editor
