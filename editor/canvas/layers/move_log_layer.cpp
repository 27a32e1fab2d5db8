#include "editor/base/text.h"
#include "editor/canvas/layers/server_layers.h"
#include "editor/drawing/moves.h"

namespace carom::editor {
namespace {

/// Hues from green to violet, since red and amber mark differing and stopped moves.
QRgb playerColour(const Theme& theme, std::size_t player) {
    const int hue = 100 + static_cast<int>(player * 77 % 200);
    return QColor::fromHsv(hue, 150, isLightTheme(theme) ? 120 : 240).rgb();
}

} // namespace

void paintMoveLog(Painter& painter, const FollowedLog& log) {
    constexpr std::size_t longestTrails = 20'000;
    constexpr std::size_t maxNames = 100;
    const Theme& theme = painter.theme();
    const Aabb visible = painter.camera().visibleArea();
    std::vector<QRgb> colours;
    for (std::size_t player = 0; player < log.players().size(); ++player) {
        colours.push_back(playerColour(theme, player));
    }
    // The trails lead up to the chosen move, or else to the present.
    const auto past = log.entries().first(log.chosen() ? *log.chosen() + 1 : log.entries().size());
    const auto recent = past.last(std::min(past.size(), longestTrails));
    painter.expectItems(recent.size());
    std::map<std::uint32_t, const FollowedLog::Entry*> latest;
    for (const FollowedLog::Entry& entry : recent) {
        const auto& [move, audited] = entry;
        latest[audited.player] = &entry;
        if (!Aabb::between(move->from.onGround(), audited.end).meets(visible)) {
            continue;
        }
        painter.line(move->from.onGround(), audited.end, {faded(colours[audited.player], 0.7), 1.5});
        if (audited.outcome != MoveOutcome::Free) {
            const bool differs = audited.outcome == MoveOutcome::Differs;
            painter.circle(audited.end, painter.camera().metres(differs ? 4 : 2.5),
                           differs ? theme.danger : theme.warning);
        }
    }
    painter.expectItems(latest.size());
    for (const auto& [player, entry] : latest) {
        paintCube(painter, entry->audited.end, entry->move->radius, colours[player]);
        if (latest.size() <= maxNames) {
            painter.caption(entry->audited.end + Vec2{0, entry->move->radius},
                            QString::fromStdString(entry->move->player).left(24), colours[player],
                            Qt::AlignTop, 3);
        }
    }
    if (log.explanation()) {
        paintMove(painter, *log.explanation());
    }
}

} // namespace carom::editor
