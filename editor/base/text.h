#pragma once

#include "core/base/message.h"
#include "core/geometry/vec2.h"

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
QString toText(const Message& message);
QString toText(const Error& error);
QStringList toLines(std::span<const Message> messages);
/// "a, b, c", joined as the reader's language joins a list.
QString listText(const QStringList& items);

/// A measurement for reading, not for editing: at most three decimals.
QString briefNumber(double value);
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
