#include "editor/canvas/layers/scope_layer.h"

#include "editor/base/text.h"

#include <algorithm>

namespace carom::editor {
namespace {

QString briefGroupName(const std::string& group) {
    return QString::fromStdString(group).left(40);
}

void paintEnteredGroup(Painter& painter, const Document& document) {
    const ObjectIndex& index = document.index();
    const Aabb inside =
        index.boundsOf(index.numberOf(document.enteredGroup())).grown(painter.camera().metres(14));
    const Aabb all = painter.camera().visibleArea().merged(inside).grown(painter.camera().metres(4));
    for (const Aabb& outside :
         {Aabb{all.min, {all.max.x, inside.min.z}}, Aabb{{all.min.x, inside.max.z}, all.max},
          Aabb{{all.min.x, inside.min.z}, {inside.min.x, inside.max.z}},
          Aabb{{inside.max.x, inside.min.z}, {all.max.x, inside.max.z}}}) {
        painter.fillBox(outside, faded(painter.theme().canvas, 0.55));
    }
    painter.strokeBox(inside, {painter.theme().accent, 1, true});
    painter.infoBox({Tr::tr("Inside the group “%1” · Escape or a click outside leaves it")
                         .arg(briefGroupName(document.enteredGroup()))},
                    painter.theme().accent, Qt::BottomEdge);
}

} // namespace

void paintScope(Painter& painter, const SceneContent& content, const Document& document) {
    if (content.frame) {
        return;
    }
    if (const std::optional<CellSelection>& cells = document.selectedCells()) {
        const Aabb area = boundsOf(*content.map.terrain, cells->block);
        painter.fillBox(area, faded(painter.theme().accent, 0.14));
        painter.strokeBox(area, {painter.theme().accent, 1.5, true});
    } else if (!document.enteredGroup().empty()) {
        paintEnteredGroup(painter, document);
    } else if (const Selection& keys = document.selection();
               keys.size() > 1 && !document.inGesture() &&
               document.index().commonGroup(keys) != GroupNumber::None) {
        const Aabb& bounds = document.selectionBounds();
        painter.caption({bounds.centre().x, bounds.min.z},
                        Tr::tr("%1 · double-click to enter")
                            .arg(briefGroupName(document.index().find(keys.front())->object->group)),
                        painter.theme().mutedText, Qt::AlignBottom, 14);
    }
}

} // namespace carom::editor
