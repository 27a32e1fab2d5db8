#include "core/capture/playback/captured_explanation.h"
#include "core/timeline/naming.h"
#include "editor/base/text.h"
#include "editor/canvas/layers/debug_layers.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

/// The move that the game made, and the shorter one that an exact sweep would have.
void paintFindingGhost(Painter& painter, const Frame& frame, const ShownFinding& shown) {
    const Theme& theme = painter.theme();
    const ShapePart& ghost = *shown.ghost;
    const Vec2 now = ghost.offset - frame.capture->units.fromShown(*shown.finding.ghost, Unit::Offset);
    if (shown.before) {
        paintShape(painter, shown.before->shape, shown.before->offset, transparent,
                   {faded(theme.mutedText, 0.8)});
        painter.arrow(shown.before->offset, now, {theme.danger, 1.5});
    }
    paintShape(painter, ghost.shape, ghost.offset, faded(theme.start, 0.2), {theme.start, 1.5, true});
    const Aabb box = boundsOf(ghost.shape, ghost.offset);
    const bool isOnTheLeft = (shown.before ? shown.before->offset.x : ghost.offset.x) <= now.x;
    painter.caption({isOnTheLeft ? box.min.x : box.max.x, box.min.z}, Tr::tr("exact sweep"), theme.start,
                    Qt::AlignBottom | (isOnTheLeft ? Qt::AlignLeft : Qt::AlignRight), 4);
}

} // namespace

void paintCapture(Painter& painter, const SceneContent& content, const ExplanationModel& explanationModel) {
    if (!content.frame || !content.frame->capture) {
        return;
    }
    const Frame& frame = *content.frame;
    const Theme& theme = painter.theme();
    const std::vector<Party> chosen = explanationModel.chosenParties();
    // More would hide the frame.
    constexpr int mostGhosts = 20;
    for (int ghosts = 0; const ShownFinding* shown : findingsIn(frame, chosen)) {
        if (shown->ghost && std::cmp_equal(shown->finding.first, frame.state.frame) &&
            ++ghosts <= mostGhosts) {
            paintFindingGhost(painter, frame, *shown);
        }
    }
    for (const Placed& placed : chosen.size() <= 2 ? content.visible : std::span<const Placed>()) {
        if (const Aabb extent = placed.extent(); placed.entry->selected && !placed.entry->isMarker()) {
            painter.caption({extent.centre().x, extent.max.z},
                            toText(nameOf(frame, placed.object().id)).left(40), theme.text, Qt::AlignTop, 6);
        }
    }
    for (const Party& party : chosen) {
        if (const auto* cell = std::get_if<Cell>(&party)) {
            painter.strokeBox(frame.map->terrain->boundsOf(*cell), {theme.selection, 1.5});
        }
    }
    if (const std::optional<Explanation>& explanation = explanationModel.explanation();
        explanation && explanation->contact) {
        const Contact& contact = *explanation->contact;
        painter.arrow(contact.point, contact.point + contact.normal * painter.camera().metres(20),
                      {theme.warning, 1.5});
        painter.circle(contact.point, painter.camera().metres(3), theme.warning);
    }
    if (frame.capture->capture.frames.empty()) {
        painter.infoBox({Tr::tr("The capture has no frame yet.")}, theme.mutedText, Qt::TopEdge);
    }
}

} // namespace carom::editor
