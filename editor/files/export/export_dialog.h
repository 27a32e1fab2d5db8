#pragma once

#include "editor/files/export/export_summary.h"

#include <QDialog>
#include <QDir>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace carom::editor {

/// Asks what to export and where to, and shows what each target keeps of this map.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with `last`. If that has no path, it suggests one from `stem`, which is a path without a
    /// suffix.
    ExportDialog(QWidget* parent, const Map& map, const ExportChoice& last, QString stem);

    /// Its path is absolute.
    ExportChoice choice() const;

private:
    void addTarget(QVBoxLayout& column, const ExportSummary& summary, ExportTarget target,
                   const QString& title);
    ExportTarget target() const;
    void followTarget();
    void browse();
    void check();

    QString stem_;
    QButtonGroup* targets_;
    QLineEdit* path_;
    QCheckBox* onSave_;
    QLabel* warning_;
    QPushButton* accept_ = nullptr;
};

} // namespace carom::editor
