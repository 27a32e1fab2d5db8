#pragma once

#include "core/import/importer.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QVBoxLayout;

namespace carom::editor {

class ImportParts;
class ImportPreview;

/// An open map that came from an import, and so can be updated by another.
struct Updatable {
    QString title;
    Map map;
};

/// Picks a source's level, view, scale and solids, and shows the map that they give. The work is done in the
/// background.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `source` is what was read from `path`.
    ImportDialog(QWidget* parent, QString path, std::shared_ptr<const Source> source,
                 std::optional<Updatable> updatable, bool isLight);

    /// Whether the user wants the open map updated, and not a new one.
    bool updates() const;
    const Source& source() const { return *source_; }
    ImportChoices choices() const;
    /// The map as previewed. It is there once the dialog is accepted.
    const Map& map() const { return *map_; }

private:
    QVBoxLayout* makeChoices();
    const SourceLevel* level() const { return std::get_if<SourceLevel>(source_.get()); }
    bool isSourceOfUpdatable() const;
    void addViewRow(QFormLayout& form);
    void showLevel();
    void takeScale();
    /// Converts the level again in the background, after any conversion in progress.
    void refresh();
    void showOutcome(const Result<Imported>& imported);
    void showRefusal(const QString& reason);

    QString path_;
    std::shared_ptr<const Source> source_;
    std::optional<Updatable> updatable_;
    /// The current name of the open map's level in the source, if the source has that level.
    std::optional<std::string> updatableLevel_;
    ImportChoices choices_;
    std::optional<Map> map_;
    bool scaleIsValid_ = true;
    bool isWorking_ = false;
    bool isStale_ = false;

    QComboBox* levels_;
    QLineEdit* scale_;
    ImportParts* parts_;
    QCheckBox* update_;
    ImportPreview* preview_;
    QLabel* summary_;
    QLabel* warning_;
    QCheckBox* confirm_;
    QPlainTextEdit* report_;
    QPushButton* accept_ = nullptr;
};

} // namespace carom::editor
