#include "editor/files/export/export_dialog.h"

#include "core/output/tiled_export.h"
#include "editor/base/background.h"
#include "editor/base/text.h"
#include "editor/document/map_file.h"
#include "editor/widgets/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QVBoxLayout>

#include <array>

namespace carom::editor {
namespace {

QString usualSuffixOf(ExportTarget target) {
    constexpr std::array suffixes{".server.json", ".extended.json", ".tmx"};
    return suffixes.at(static_cast<std::size_t>(target));
}

bool isTiledSuffix(const QString& path) {
    return path.endsWith(".tmx", Qt::CaseInsensitive) || path.endsWith(".tmj", Qt::CaseInsensitive);
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, const Map& map, const ExportChoice& last, QString stem)
    : QDialog(parent), stem_(std::move(stem)), targets_(new QButtonGroup(this)), path_(new QLineEdit),
      onSave_(new QCheckBox(tr("Export again on every &save"))), warning_(plainLabel({}, "warning")) {
    setWindowTitle(tr("Export"));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    std::map<ExportTarget, ExportSummary> summaries;
    runAndWait([&summaries, snapshot = map] { summaries = summariseExports(snapshot); });
    addTarget(*column, summaries.at(ExportTarget::Server), ExportTarget::Server,
              tr("&Go server: strict JSON, with every shape as boxes"));
    addTarget(*column, summaries.at(ExportTarget::Extended), ExportTarget::Extended,
              tr("E&xtended: the same JSON, with more keys for your game"));
    addTarget(*column, summaries.at(ExportTarget::Tiled), ExportTarget::Tiled,
              tr("&Tiled: a .tmx or .tmj in pixels, for pygame, Ebiten and others"));
    targets_->button(static_cast<int>(last.target))->setChecked(true);

    path_->setObjectName("exportPath");
    path_->setAccessibleName(tr("File"));
    path_->setText(QDir::toNativeSeparators(last.path.empty() ? stem_ + usualSuffixOf(last.target)
                                                              : QString::fromStdString(last.path)));
    auto* label = plainLabel(tr("&File"));
    label->setBuddy(path_);
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* place = new QHBoxLayout;
    place->addWidget(label);
    place->addWidget(path_, 1);
    place->addWidget(browseButton);
    column->addLayout(place);
    warning_->setAccessibleName(tr("Warning"));
    column->addWidget(warning_);

    onSave_->setChecked(last.onSave);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(tr("Export"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(onSave_);
    foot->addWidget(buttons, 1);
    column->addSpacing(6);
    column->addLayout(foot);

    connect(targets_, &QButtonGroup::idToggled, this, &ExportDialog::followTarget);
    connect(path_, &QLineEdit::textChanged, this, &ExportDialog::check);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
    targets_->checkedButton()->setFocus();
}

ExportChoice ExportDialog::choice() const {
    QString path =
        QFileInfo(stem_).dir().absoluteFilePath(QDir::fromNativeSeparators(path_->text().trimmed()));
    if (QFileInfo(path).suffix().isEmpty()) {
        path += target() == ExportTarget::Tiled ? ".tmx" : ".json";
    }
    return {target(), QDir::cleanPath(path).toStdString(), onSave_->isChecked()};
}

void ExportDialog::addTarget(QVBoxLayout& column, const ExportSummary& summary, ExportTarget target,
                             const QString& title) {
    auto* button = new QRadioButton(title);
    targets_->addButton(button, static_cast<int>(target));
    column.addWidget(button);
    QLabel* details = plainLabel(summary.kept + '\n' + summary.leftOut, "muted");
    button->setAccessibleDescription(details->text());
    details->setWordWrap(true);
    details->setFixedWidth(600);
    details->setContentsMargins(22, 0, 0, 8);
    column.addWidget(details);
}

ExportTarget ExportDialog::target() const {
    return static_cast<ExportTarget>(targets_->checkedId());
}

void ExportDialog::followTarget() {
    static const QRegularExpression suffix(R"((\.server|\.extended)?\.(json|tmx|tmj)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString path = path_->text().trimmed();
    const QRegularExpressionMatch match = suffix.match(path);
    // A name of the user's own stays while it suits the target.
    const bool isUsual = !match.captured(1).isEmpty();
    if (match.hasMatch() && (isUsual || isTiledSuffix(path) != (target() == ExportTarget::Tiled))) {
        path_->setText(path.left(match.capturedStart()) + usualSuffixOf(target()));
    }
    check();
}

void ExportDialog::browse() {
    const bool isTiled = target() == ExportTarget::Tiled;
    QFileDialog dialog(this, tr("Export"), QString::fromStdString(choice().path),
                       isTiled ? tr("Tiled maps (*.tmx *.tmj);;All files (*)")
                               : Tr::tr("JSON files (*.json);;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() == QDialog::Accepted) {
        path_->setText(QDir::toNativeSeparators(dialog.selectedFiles().value(0)));
        accept_->setFocus();
    }
}

void ExportDialog::check() {
    const QString typed = QDir::fromNativeSeparators(path_->text().trimmed());
    const QString path = QString::fromStdString(choice().path);
    QString fault;
    if (typed.isEmpty() || typed.endsWith('/')) {
        fault = tr("Give the file a name.");
    } else if (target() != ExportTarget::Tiled && isTiledSuffix(path)) {
        fault = tr("That is the name of a Tiled map. Choose Tiled, or end it in .json.");
    } else if (const Result<void> named = checkTiledName(toPath(path));
               target() == ExportTarget::Tiled && !named) {
        fault = toText(named.error().cause);
    }
    warning_->setText(fault);
    warning_->setVisible(!fault.isEmpty());
    accept_->setEnabled(fault.isEmpty());
}

} // namespace carom::editor
