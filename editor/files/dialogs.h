#pragma once

#include "editor/document/recovery.h"

#include <QMessageBox>

namespace carom::editor {

/// Shows a message box whose text is never taken for rich text, and gives the button pressed.
QMessageBox::StandardButton tell(QWidget* parent, QMessageBox::Icon icon, const QString& title,
                                 const QString& text, QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                 QMessageBox::StandardButton onEnter = QMessageBox::NoButton);

/// Asks where to write a JSON file; empty if the user cancels.
QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggestion);

/// Says why an output was not written; or, if the user can allow it, what would be lost, and asks.
/// True if it is to be written again, over the file.
bool refuseOrAskToReplace(QWidget* parent, const QString& title, const Error& error);

/// Asks for the terrain's columns, rows and cell size, and applies them.
void editTerrainSize(QWidget* parent, Document& document);

enum class RecoveryChoice { Restore, Discard, Later };

RecoveryChoice askAboutAbandoned(QWidget* parent, std::span<const Abandoned> maps);

} // namespace carom::editor
