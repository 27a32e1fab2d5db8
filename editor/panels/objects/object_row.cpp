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

} // namespace

void ObjectRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    const IndexedObject* entry = model_.objectAt(index.row());
    const ObjectListModel::Part& part = model_.partAt(index.row());
    const QPalette palette = QGuiApplication::palette();
    const QColor muted = palette.color(QPalette::PlaceholderText);
    const QColor accent = palette.color(QPalette::Link);
    const QRect row = option.rect;
    QRect text = row.adjusted(26, 0, -14, 0);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool showsFocus =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter->setPen(showsFocus ? QPen(accent) : QPen(Qt::NoPen));
    const auto isSelected = [&](ObjectKey key) { return model_.document()->index().find(key)->selected; };
    const bool selected =
        entry ? entry->selected : part.collapsed && std::ranges::all_of(part.keys, isSelected);
    painter->setBrush(selected ? palette.brush(QPalette::AlternateBase) : QBrush());
    painter->drawRoundedRect(QRectF(row).adjusted(6.5, 0.5, -6.5, -0.5), 4, 4);

    if (entry) {
        painter->setOpacity(entry->isSelectable() ? 1 : 0.45);
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(entry->colour));
        const double corner = entry->form == IndexedObject::Form::Circle || entry->isMarker() ? 5 : 2;
        painter->drawRoundedRect(QRect(row.left() + 28, row.center().y() - 4, 10, 10), corner, corner);
        text.setLeft(row.left() + 46);
    } else {
        paintRowIcon(*painter, arrowArea(row), part.collapsed ? "right" : "down", muted);
    }
    const bool isGroup = entry == nullptr && part.heading.kind == ObjectListModel::Kind::Group;
    if (isGroup) {
        paintGroupSwitches(*painter, row, model_.document()->map().settings.stateOfGroup(part.heading.group));
        text.setRight(asOneArea(row).left() - 4);
    }

    const QString number =
        entry ? noteOn(*entry->object, *model_.document()) : QLocale().toString(qulonglong{part.keys.size()});
    painter->setPen(muted);
    painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, number);
    text.setRight(text.right() - option.fontMetrics.horizontalAdvance(number) - 8);
    painter->setPen(entry || isGroup ? palette.color(QPalette::Text) : muted);
    painter->drawText(
        text, Qt::AlignVCenter | Qt::TextSingleLine,
        option.fontMetrics.elidedText(index.data().toString().left(200), Qt::ElideRight, text.width()));
    painter->restore();
}

} // namespace carom::editor
