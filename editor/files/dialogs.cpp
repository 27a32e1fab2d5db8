#include "editor/files/dialogs.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/edit/edits.h"
#include "core/map/terrain_areas.h"
#include "core/output/output.h"
#include "editor/base/expression.h"
#include "editor/base/text.h"
#include "editor/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

namespace carom::editor {
namespace {

class TerrainDialog : public QDialog {
public:
    TerrainDialog(QWidget* parent, const Map& map) : QDialog(parent), map_(map) {
        setWindowTitle(Tr::tr("Terrain Size"));
        const Terrain terrain =
            map.terrain->isAbsent() ? terrainCovering(map.extent(), map.settings.server) : *map.terrain;
        oldCellSize_ = terrain.cellSize > 0 ? terrain.cellSize : 1;
        auto* form = new QFormLayout(this);
        addCount(*form, Tr::tr("&Columns (along X)"), columns_, terrain.width);
        addCount(
            *form,
            Tr::tr("&Rows (along %1)").arg(QString::fromUtf8(units_.secondAxisOf(Unit::Position)).toUpper()),
            rows_, terrain.height);
        cellSize_->setText(QString::fromStdString(
            formatNumber(units_.inPixels ? units_.toTyped(oldCellSize_, Unit::Metres) : oldCellSize_)));
        untouchedCellSize_ = cellSize_->text();
        form->addRow(Tr::tr("Cell &size (%1)").arg(unitSymbol(Unit::Metres)), cellSize_);
        note_->setWordWrap(true);
        note_->setMinimumSize(320, 3 * fontMetrics().lineSpacing());
        form->addRow(note_);
        form->addRow(buttons_);
        connect(cellSize_, &QLineEdit::textChanged, this, [this] { check(); });
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        check();
        columns_->setFocus();
        columns_->selectAll();
    }

    Result<Patch> resizing(const Map& map) const {
        const double typed =
            units_.fromShown(evaluateExpression(cellSize_->text()).value_or(0), Unit::Metres);
        return resizeTerrain(map, columns_->value(), rows_->value(),
                             cellSize_->text() == untouchedCellSize_ ? oldCellSize_ : typed);
    }

private:
    void addCount(QFormLayout& form, const QString& label, QSpinBox* box, std::int64_t count) {
        box->setRange(0, limits::terrainCells);
        box->setValue(static_cast<int>(std::clamp<std::int64_t>(count, 0, limits::terrainCells)));
        box->setButtonSymbols(QSpinBox::NoButtons);
        form.addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, [this] { check(); });
    }

    void check() {
        const Result<Patch> patch = resizing(map_);
        const std::int64_t cells = std::int64_t{columns_->value()} * rows_->value();
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(patch.has_value());
        if (!patch) {
            note_->setText(toText(patch.error()));
        } else if (cells > map_.settings.server.maxCells) {
            note_->setText(Tr::tr("That is %L1 cells, and the server refuses more than %L2.")
                               .arg(cells)
                               .arg(map_.settings.server.maxCells));
        } else {
            note_->setText(cells == 0 ? Tr::tr("The map will have no terrain.")
                                      : Tr::tr("Cells keep their place, and new ones are free. The server "
                                               "keeps players inside the terrain."));
        }
    }

    /// A copy, since the file may be reloaded while the dialog is open.
    Map map_;
    Units units_ = shownUnits();
    /// Metres. It stays exact unless the text is changed, which in pixels is rounded.
    double oldCellSize_ = 1;
    QString untouchedCellSize_;
    QSpinBox* columns_ = new QSpinBox;
    QSpinBox* rows_ = new QSpinBox;
    QLineEdit* cellSize_ = new QLineEdit;
    QLabel* note_ = plainLabel({}, "muted");
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

QMessageBox::StandardButton showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& title,
                                        const QString& text, QMessageBox::StandardButtons buttons,
                                        QMessageBox::StandardButton onEnter) {
    QMessageBox box(icon, title, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setDefaultButton(onEnter);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggestion) {
    QFileDialog dialog(parent, title, suggestion, Tr::tr("JSON files (*.json);;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix("json");
    const bool accepted = dialog.exec() == QDialog::Accepted;
    // When two dialogs close together, a window manager may leave no window with the keyboard focus.
    parent->activateWindow();
    return accepted ? dialog.selectedFiles().value(0) : QString();
}

bool refuseOrAskToReplace(QWidget* parent, const QString& title, const Error& error) {
    const Message* loss = whatWouldBeLost(error);
    if (loss == nullptr) {
        showMessage(parent, QMessageBox::Warning, title, toText(error));
        return false;
    }
    QMessageBox box(QMessageBox::Warning, Tr::tr("Replace the File?"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(Tr::tr("%1\n\n%2 If you replace it, all that it holds is lost, and that cannot be undone.")
                    .arg(QDir::toNativeSeparators(QString::fromStdString(error.file)), toText(*loss)));
    const QAbstractButton* replace = box.addButton(Tr::tr("&Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

void editTerrainSize(QWidget* parent, Document& document) {
    document.cancelGesture();
    if (TerrainDialog dialog(parent, document.map()); dialog.exec() == QDialog::Accepted) {
        document.edit(Tr::tr("Resize Terrain"), [&](const Map& map) { return dialog.resizing(map); });
    }
}

RecoveryChoice askAboutAbandoned(QWidget* parent, std::span<const AbandonedMap> maps) {
    QStringList lines{Tr::tr("Carom ended before these maps were saved:"), {}};
    for (const AbandonedMap& map : maps) {
        lines.append(Tr::tr("%1, as of %2")
                         .arg(map.path.isEmpty() ? map.title : QDir::toNativeSeparators(map.path),
                              QLocale().toString(map.written, QLocale::ShortFormat)));
    }
    QMessageBox box(QMessageBox::Question, Tr::tr("Restore Unsaved Maps"), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(lines.join('\n'));
    box.setDefaultButton(box.addButton(Tr::tr("&Restore"), QMessageBox::AcceptRole));
    box.setEscapeButton(box.addButton(Tr::tr("Ask &Next Time"), QMessageBox::RejectRole));
    const QAbstractButton* discard = box.addButton(Tr::tr("&Discard"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == box.defaultButton()) {
        return RecoveryChoice::Restore;
    }
    return box.clickedButton() == discard ? RecoveryChoice::Discard : RecoveryChoice::Later;
}

} // namespace carom::editor
