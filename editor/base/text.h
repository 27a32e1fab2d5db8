#pragma once

#include "core/base/message.h"
#include "core/geometry/vec2.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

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

/// A measurement for reading, not for editing: at most three decimals.
QString briefNumber(double value);
QString sizeText(Vec2 size);

/// Qt guesses that a tooltip is rich text; this keeps a user's text as it is.
QString plainToolTip(const QString& text);
/// Menus, tabs and buttons take an ampersand for a mnemonic.
QString withoutMnemonics(QString text);

} // namespace carom::editor
