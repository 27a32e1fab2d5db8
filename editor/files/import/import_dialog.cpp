#include "editor/files/import/import_dialog.h"

#include "core/base/text.h"
#include "core/formats/import_record_json.h"
#include "core/import/convert/choices.h"
#include "core/import/import_phrases.h"
#include "core/import/play/view_guess.h"
#include "core/import/reimport/earlier_import.h"
#include "core/map/edit/import_guess.h"
#include "editor/base/background.h"
#include "editor/base/expression.h"
#include "editor/base/text.h"
#include "editor/document/map_file.h"
#include "editor/files/import/import_parts.h"
#include "editor/files/import/import_preview.h"
#include "editor/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace carom::editor {
namespace {

QString summaryOfImport(const Map& map) {
    const auto count = [&](bool sensors) {
        return std::ranges::count_if(map.objects, [&](const ObjectPtr& object) {
            return object->isObstacle() && object->sensor == sensors;
        });
    };
    const QString terrain =
        map.terrain->isAbsent()
            ? ImportDialog::tr("no terrain")
            : ImportDialog::tr("terrain %L1 × %L2").arg(map.terrain->width).arg(map.terrain->height);
    return ImportDialog::tr("%1 · %2 · solid obstacles %L3 · sensors %L4")
        .arg(toText(asSize(map.extent().size()), Units()), terrain)
        .arg(count(false))
        .arg(count(true));
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, QString path, std::shared_ptr<const Source> source,
                           std::optional<Updatable> updatable, bool isLight)
    : QDialog(parent), path_(std::move(path)), source_(std::move(source)), updatable_(std::move(updatable)),
      levels_(new QComboBox(this)), scale_(new QLineEdit(this)),
      parts_(new ImportParts([this](PartUses layer) {
          layer.merge(choices_.uses);
          choices_.uses = std::move(layer);
          refresh();
      })),
      update_(new QCheckBox(this)), preview_(new ImportPreview(isLight)), summary_(new ElidedLabel("muted")),
      warning_(plainLabel({}, "warning")), confirm_(new QCheckBox(tr("&Confirm the guess"), this)),
      report_(new QPlainTextEdit) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path_).fileName()));
    if (isSourceOfUpdatable()) {
        const ImportRecord& record = *updatable_->map.settings.import;
        choices_ = record.choices;
        if (level() == nullptr || isSameLevel(record, *level())) {
            updatableLevel_ = level() != nullptr ? level()->level : std::string();
        }
    } else if (level() != nullptr) {
        choices_.view = guessView(*level());
    }
    update_->setVisible(updatable_.has_value());
    update_->setChecked(updatableLevel_.has_value());
    update_->setText(tr("&Update %1, keeping what was added in Carom")
                         .arg(withoutMnemonics(fontMetrics().elidedText(
                             updatable_ ? updatable_->title : QString(), Qt::ElideMiddle, 260))));
    connect(update_, &QCheckBox::toggled, this, &ImportDialog::refresh);

    summary_->setAccessibleName(tr("Summary"));
    warning_->setAccessibleName(tr("Warning"));
    warning_->setWordWrap(true);
    warning_->hide();
    confirm_->setToolTip(tr("Otherwise the map warns of the guess until you confirm it in Problems."));
    confirm_->setAccessibleName(tr("Confirm the guess"));
    confirm_->hide();
    connect(confirm_, &QCheckBox::toggled, this, &ImportDialog::refresh);
    report_->setAccessibleName(tr("Report"));
    report_->setObjectName("importReport");
    report_->setReadOnly(true);
    report_->setTabChangesFocus(true);
    report_->setFixedHeight(7 * fontMetrics().lineSpacing() + 8);
    auto* outcome = new QVBoxLayout;
    outcome->addWidget(preview_, 1);
    for (QWidget* line : std::initializer_list<QWidget*>{summary_, warning_, confirm_, report_}) {
        outcome->addWidget(line);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(10);
    if (level() != nullptr) {
        grid->addLayout(makeChoices(), 0, 0);
    } else {
        parts_->setParent(this);
        levels_->hide();
        scale_->hide();
    }
    grid->addLayout(outcome, 0, 1);
    grid->setColumnStretch(1, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(update_);
    foot->addWidget(buttons, 1);
    grid->addLayout(foot, 1, 0, 1, 2);
    resize(QSize(1180, 660).boundedTo(screen()->availableSize() * 0.9));
    showLevel();
    refresh();
}

QVBoxLayout* ImportDialog::makeChoices() {
    auto* form = new QFormLayout;
    for (const std::string& name : level()->levels) {
        levels_->addItem(QString::fromStdString(name));
    }
    levels_->setCurrentText(QString::fromStdString(level()->level));
    levels_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    levels_->setAccessibleName(tr("Level"));
    levels_->count() > 1 ? form->addRow(tr("&Level"), levels_) : levels_->hide();
    connect(levels_, &QComboBox::currentTextChanged, this, [this] {
        // Tick Update only for the level that the open map was imported from.
        const QSignalBlocker quiet(update_);
        const QSignalBlocker alsoQuiet(confirm_);
        confirm_->setChecked(false);
        update_->setChecked(updatableLevel_ == levels_->currentText().toStdString());
        refresh();
    });

    addViewRow(*form);
    scale_->setAccessibleName(tr("Pixels per metre"));
    scale_->setText(choices_.pixelsPerMetre ? QString::fromStdString(formatNumber(*choices_.pixelsPerMetre))
                                            : QString());
    level()->scene ? scale_->hide() : form->addRow(tr("&Pixels per metre"), scale_);
    connect(scale_, &QLineEdit::textEdited, this, &ImportDialog::takeScale);

    parts_->setFixedWidth(500);
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(parts_, 1);
    column->addWidget(plainLabel(tr("Unticked rows are not imported."), "muted"));
    return column;
}

void ImportDialog::addViewRow(QFormLayout& form) {
    using View = std::optional<LevelView>;
    static constexpr std::array views{View(LevelView::Side), View(LevelView::Top), View()};
    auto* box = new QComboBox(this);
    box->addItems({tr("Side view, with a platformer"), tr("Top-down, with a character"),
                   tr("None: only the colliders")});
    box->setCurrentIndex(static_cast<int>(std::ranges::find(views, choices_.view) - views.begin()));
    box->setAccessibleName(tr("View"));
    box->setToolTip(tr("A view gives the map its gravity, the level's pixels, and a character to play."));
    form.addRow(tr("&View"), box);
    connect(box, &QComboBox::currentIndexChanged, this, [this](int place) {
        choices_.view = views.at(place);
        refresh();
    });
}

ImportChoices ImportDialog::choices() const {
    return confirm_->isChecked() && level() != nullptr ? withGuessConfirmed(*level(), choices_) : choices_;
}

bool ImportDialog::isSourceOfUpdatable() const {
    return updatable_ && isSameFile(QString::fromStdString(updatable_->map.settings.importedFrom), path_);
}

bool ImportDialog::updates() const {
    return update_->isChecked();
}

void ImportDialog::showLevel() {
    if (level() == nullptr) {
        parts_->hide();
        return;
    }
    // The choices for one level also apply to the others.
    parts_->display(level()->parts, usesFor(*level(), choices_));
    scale_->setPlaceholderText(tr("%1, so that a tile is a metre").arg(briefNumber(level()->tileSize.x)));
}

void ImportDialog::takeScale() {
    const bool isEmpty = scale_->text().trimmed().isEmpty();
    choices_.pixelsPerMetre = isEmpty ? std::nullopt : evaluateExpression(scale_->text());
    scaleIsValid_ = isEmpty || checkRange(choices_.pixelsPerMetre.value_or(0), pixelsPerMetreRange);
    refresh();
}

void ImportDialog::refresh() {
    accept_->setText(updates() ? tr("Update") : tr("Import"));
    accept_->setEnabled(false);
    isStale_ = isWorking_;
    if (isWorking_) {
        return;
    }
    if (!scaleIsValid_) {
        showRefusal(tr("Pixels per metre must be a number from %1 to %2.")
                        .arg(briefNumber(pixelsPerMetreRange.min), briefNumber(pixelsPerMetreRange.max)));
        return;
    }
    isWorking_ = true;
    const bool isOtherLevel = level() != nullptr && levels_->currentText().toStdString() != level()->level;
    runInBackground(
        this,
        [this, source = isOtherLevel ? nullptr : source_, path = toPath(path_),
         selector = LevelSelector{levels_->currentText().toStdString()}, chosen = choices(),
         current = updates() ? std::optional(updatable_->map) : std::nullopt]() -> Continuation {
            const Result<std::shared_ptr<const Source>> read =
                source ? source : loadSource(path, selector).map([](Source other) {
                    return std::make_shared<const Source>(std::move(other));
                });
            return [this, read, imported = read.and_then([&](const auto& used) {
                return importSource(*used, chosen, current ? &*current : nullptr);
            })] {
                isWorking_ = false;
                if (read && *read != source_) {
                    source_ = *read;
                    showLevel();
                }
                isStale_ ? refresh() : showOutcome(imported);
            };
        },
        [this](const Error& error) {
            isWorking_ = false;
            isStale_ ? refresh() : showRefusal(toText(error));
        });
}

void ImportDialog::showOutcome(const Result<Imported>& imported) {
    const std::span<const Message> missing =
        level() != nullptr ? level()->missing : std::span<const Message>();
    if (!imported) {
        const bool lacksFiles = imported.error().cause.phrase.code == phrases::updateLacksFiles.code;
        showRefusal(
            (toLines(missing.first(lacksFiles ? 1 : 0)) << toText(imported.error(), Units())).join('\n'));
        return;
    }
    map_ = imported->map;
    preview_->display(*map_, path_);
    summary_->setText(summaryOfImport(*map_));
    const std::optional<Message> guess = unconfirmedGuessOf(*map_);
    QStringList warnings = toLines(missing.first(missing.empty() ? 0 : 1));
    if (guess) {
        warnings << toText(*guess);
    }
    warning_->setText(warnings.join('\n'));
    warning_->setVisible(!warnings.isEmpty());
    confirm_->setVisible(guess || confirm_->isChecked());
    report_->setPlainText(
        (toLines(missing.subspan(missing.empty() ? 0 : 1)) + toLines(imported->notes, Units())).join('\n'));
    report_->setVisible(!report_->document()->isEmpty());
    accept_->setEnabled(true);
}

void ImportDialog::showRefusal(const QString& reason) {
    warning_->setText(reason);
    warning_->show();
}

} // namespace carom::editor
