#include "editor/panels/objects/object_row.h"

#include "editor/drawing/icons.h"

#include <QGuiApplication>
#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace carom::editor {
namespace {

void paintRowIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& colour) {
    QRect square(0, 0, 16, 16);
    square.moveCenter(area.center());
    paintIcon(painter, square, name, colour);
}

/// Its id. In a capture the name is the game's id, so there it is the type.
QString noteOn(const MapObject& object, const Document& document) {
    return document.isCapture() ? QString::fromStdString(object.type).left(12)
                                : QString::number(toInteger(object.id));
}

void paintGroupSwitches(QPainter& painter, const QRect& row, GroupState state) {
    const auto paintSwitch = [&](const QRect& area, bool isOn, const QString& onIcon,
                                 const QString& offIcon) {
        paintRowIcon(painter, area, isOn ? onIcon : offIcon,
                     QGuiApplication::palette().color(isOn ? QPalette::Link : QPalette::PlaceholderText));
    };
    paintSwitch(ObjectRowDelegate::eyeArea(row), state.hidden, "hidden", "shown");
    paintSwitch(ObjectRowDelegate::lockArea(row), state.locked, "locked", "unlocked");
    paintSwitch(ObjectRowDelegate::asOneArea(row), state.asOne, "as-one", "singly");
}

std::size_t sharedCount(const Selection& a, const Selection& b) {
    std::size_t count = 0;
    auto next = b.begin();
    for (auto key = a.begin(); key != a.end() && next != b.end(); ++key) {
        next = *next < *key ? std::lower_bound(next, b.end(), *key) : next;
        if (next != b.end() && *next == *key) {
            ++count;
            ++next;
        }
    }
    return count;
}

QString countText(const ObjectListModel::Branch& branch, std::size_t selectedObjects) {
    const qulonglong all = branch.instances > 0 ? branch.instances : branch.keys.size();
    const qulonglong selected = (selectedObjects * all + branch.keys.size() - 1) / branch.keys.size();
    const QString count = QLocale().toString(all);
    return selected == 0 || selected == all ? QChar(u'×') + count
                                            : QLocale().toString(selected) + " / " + count;
}

} // namespace

void ObjectRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    const ObjectListModel::Row shown = model_.at(index.row());
    const IndexedObject* entry = shown.object;
    const ObjectListModel::Branch& branch = *shown.branch;
    const QPalette palette = QGuiApplication::palette();
    const QColor muted = palette.color(QPalette::PlaceholderText);
    const QColor accent = palette.color(QPalette::Link);
    const QRect row = option.rect;
    const QRect indented = row.adjusted(shown.depth * stackIndent, 0, 0, 0);
    QRect text = indented.adjusted(26, 0, -14, 0);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool showsFocus =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter->setPen(showsFocus ? QPen(accent) : QPen(Qt::NoPen));
    const std::size_t chosen =
        entry || !branch.collapsed ? 0 : sharedCount(branch.keys, model_.document()->selection());
    const bool selected = entry ? entry->selected : chosen > 0;
    painter->setBrush(selected ? palette.brush(QPalette::AlternateBase) : QBrush());
    painter->drawRoundedRect(QRectF(row).adjusted(6.5, 0.5, -6.5, -0.5), 4, 4);

    if (entry) {
        painter->setOpacity(entry->isSelectable() ? 1 : 0.45);
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(entry->colour));
        const double corner = entry->form == IndexedObject::Form::Circle || entry->isMarker() ? 5 : 2;
        painter->drawRoundedRect(QRect(indented.left() + 28, row.center().y() - 4, 10, 10), corner, corner);
        text.setLeft(indented.left() + 46);
    } else {
        paintRowIcon(*painter, arrowArea(indented), branch.collapsed ? "right" : "down", muted);
    }
    const bool isGroup = shown.isGroup();
    if (isGroup) {
        paintGroupSwitches(*painter, row,
                           model_.document()->map().settings.stateOfGroup(shown.heading->group));
        text.setRight(asOneArea(row).left() - 4);
    }

    const QString number = entry ? noteOn(*entry->object, *model_.document()) : countText(branch, chosen);
    painter->setPen(muted);
    painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, number);
    text.setRight(text.right() - option.fontMetrics.horizontalAdvance(number) - 8);
    painter->setPen(entry || isGroup || shown.stack ? palette.color(QPalette::Text) : muted);
    painter->drawText(
        text, Qt::AlignVCenter | Qt::TextSingleLine,
        option.fontMetrics.elidedText(index.data().toString().left(200), Qt::ElideRight, text.width()));
    painter->restore();
}

} // namespace carom::editor
