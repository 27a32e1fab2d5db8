#pragma once

#include "core/base/message.h"
#include "core/geometry/vec2.h"
#include "editor/base/shown_units.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

class QAction;

namespace carom::editor {

/// Gives tr() to code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Translates a label from one of the core's tables.
QString coreText(const char* english);
QString toText(const Message& message, const Units& units = shownUnits());
QString toText(const Error& error, const Units& units = shownUnits());
QStringList toLines(std::span<const Message> messages, const Units& units = shownUnits());
/// "a, b, c", joined as the reader's language joins a list.
QString listText(const QStringList& items);

/// Such as "0.5 m" or "(32, 64) px".
QString toText(const Quantity& quantity, const Units& units = shownUnits());
/// A vector with its axes named, such as "x 32   y 64 px" or, for an offset, "Δx 1   Δz 2 m".
QString axesText(const Quantity& vector);
/// Such as "m" or "px/s", for the label of a field.
QString unitSymbol(Unit unit);

/// A number that has no length in it, for reading and not for editing.
QString briefNumber(double value);
QString lengthText(double metres);
QString sizeText(Vec2 size);

/// Escapes a tooltip, which Qt might otherwise read as rich text.
QString plainToolTip(const QString& text);
/// Escapes ampersands, which menus, tabs and buttons would read as mnemonics.
QString withoutMnemonics(QString text);
/// An action's text without its mnemonic, which Chinese writes after the name: 保存(&S).
QString commandName(QString text);
QString commandName(const QAction& action);
/// The ASCII for the full-width digits and signs that a Chinese input method types.
QString halfWidth(const QString& text);

} // namespace carom::editor
