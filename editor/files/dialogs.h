#pragma once

#include "editor/document/recovery.h"

#include <QMessageBox>

namespace carom::editor {

/// Shows a message box with plain text, and returns the button that was pressed.
QMessageBox::StandardButton showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& title,
                                        const QString& text,
                                        QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                        QMessageBox::StandardButton onEnter = QMessageBox::NoButton);

/// Asks where to write a JSON file; empty if the user cancels. It does not confirm an overwrite, so write the
/// result with Overwrite::Confirm.
QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggestion);

/// Shows why an output was not written. If the user may override the refusal, says what would be lost and
/// asks. Returns true if the user agrees to replace the file.
bool refuseOrAskToReplace(QWidget* parent, const QString& title, const Error& error);

/// Asks for the terrain's columns, rows and cell size, and applies them.
void editTerrainSize(QWidget* parent, Document& document);

enum class RecoveryChoice { Restore, Discard, Later };

RecoveryChoice askAboutAbandoned(QWidget* parent, std::span<const AbandonedMap> maps);

} // namespace carom::editor
