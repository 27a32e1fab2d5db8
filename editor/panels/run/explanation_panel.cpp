#include "core/capture/playback/captured_explanation.h"
#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/drawing/theme.h"
#include "editor/panels/run/run_panel.h"
#include "editor/widgets/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextEdit>

namespace carom::editor {
namespace {

class ExplanationPanel : public RunPanel {
public:
    explicit ExplanationPanel(const PanelContext& context)
        : RunPanel(context), options_(context.preferences.options()) {
        page_->setAccessibleName(Tr::tr("Explanation"));
        page_->setReadOnly(true);
        page_->setFrameShape(QFrame::NoFrame);
        page_->setFocusPolicy(Qt::TabFocus);
        page_->viewport()->setAutoFillBackground(false);
        page_->document()->setDocumentMargin(0);
        page_->document()->setUndoRedoEnabled(false);
        page_->setMinimumHeight(60);

        QToolButton* previous = smallButton(Tr::tr("‹ Previous"), Tr::tr("Previous contact"));
        QToolButton* next = smallButton(Tr::tr("Next ›"), Tr::tr("Next contact"));
        auto* row = new QHBoxLayout;
        row->setSpacing(4);
        row->addWidget(previous);
        row->addWidget(next);
        row->addStretch();
        row->addWidget(copy_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(14, 0, 12, 8);
        column->addWidget(page_, 1);
        // In the row it would widen the column of docks.
        column->addWidget(nearest_, 0, Qt::AlignLeft);
        column->addLayout(row);

        connect(previous, &QToolButton::clicked, this,
                [this] { explanationModel().stepContact(Direction::Back); });
        connect(next, &QToolButton::clicked, this,
                [this] { explanationModel().stepContact(Direction::Forward); });
        connect(copy_, &QToolButton::clicked, this, [this] { copyText(); });
        connect(nearest_, &QToolButton::clicked, this, [this, &workspace = context.workspace] {
            const PairApproach approach = *shownApproach();
            workspace.current()->showInCapture(static_cast<std::int64_t>(approach.nearest->frame),
                                               {approach.pair.first, approach.pair.second});
        });
    }

protected:
    void subscribe(const QObject& link) override {
        refreshOn(explanationModel(), &ExplanationModel::changed, link);
        refreshOn(runController(), &RunController::statusChanged, link);
    }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
            refreshIfShown();
        }
    }

    void refresh() override {
        const Theme& theme = themeFor(options_.lightTheme);
        const std::optional<Explanation>& explanation = explanationModel().explanation();
        copy_->setEnabled(explanation.has_value());
        nearest_->setVisible(shownApproach() != nullptr);
        page_->clear();
        QTextCursor cursor(page_->document());
        if (!explanation) {
            setTitle(titleFor(explanation), {});
            write(cursor, placeholderText(), theme.mutedText);
            return;
        }
        const std::optional<std::size_t> place = explanationModel().contact();
        setTitle(titleFor(explanation), place && explanation->collided
                                            ? Tr::tr("contact %1 of %2")
                                                  .arg(*place + 1)
                                                  .arg(runController().frame()->report.contacts.size())
                                            : QString());
        write(cursor, toText(explanation->reason), theme.text);
        for (const Stage& stage : explanation->stages) {
            writeStage(cursor, stage, theme);
        }
        page_->moveCursor(QTextCursor::Start);
    }

private:
    /// Null unless two selected objects of a capture are ever in one frame.
    const PairApproach* shownApproach() const {
        const Frame* frame = runController().frame();
        const CaptureView* captured = frame ? frame->capture.get() : nullptr;
        return captured && captured->approach && captured->approach->nearest ? &*captured->approach : nullptr;
    }

    QString titleFor(const std::optional<Explanation>& explanation) const {
        if (const Frame* frame = runController().frame(); frame && frame->capture) {
            return Tr::tr("Frame %1").arg(frame->numberOf(frame->state.frame));
        }
        return !explanation || explanation->collided ? Tr::tr("Why did they collide?")
                                                     : Tr::tr("Why did they not collide?");
    }

    QString placeholderText() const {
        const Frame* frame = runController().frame();
        if (frame && frame->capture && frame->trace) {
            return Tr::tr(
                "Choose a finding, or click one object and Ctrl+click another to ask how near they came.");
        }
        if (runController().isPlaying()) {
            return Tr::tr("Pause the run to see why things collide.");
        }
        if (!frame || frame->state.frame == 0) {
            return Tr::tr("Step or play: each frame explains the step that led to it.");
        }
        return explanationModel().chosenParties().empty()
                   ? Tr::tr("Nothing collided in this frame. Click one object "
                            "and Ctrl+click another to ask why not.")
                   : Tr::tr("The selection has no contact in this frame. "
                            "Ctrl+click a second object to ask why not.");
    }

    /// A stage of one line has it after its title. Several lines are set as a table of figures.
    void writeStage(QTextCursor& cursor, const Stage& stage, const Theme& theme) const {
        const QString dot = "●  ";
        const bool isBrief = stage.lines.size() == 1;
        QFont small =
            isBrief ? font() : withChineseGlyphs(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        small.setPixelSize(QFontInfo(font()).pixelSize() - 2);
        QTextBlockFormat indented;
        indented.setLeftMargin(fontMetrics().horizontalAdvance(dot));
        QTextBlockFormat heading = indented;
        heading.setTextIndent(-indented.leftMargin());
        heading.setTopMargin(5);

        const std::array dots{theme.start, theme.danger, theme.mutedText};
        cursor.insertBlock(heading);
        write(cursor, dot, dots.at(static_cast<std::size_t>(stage.result)));
        write(cursor, toText(stage.title), theme.text);
        for (const Message& line : stage.lines) {
            isBrief ? cursor.insertText("  ") : cursor.insertBlock(indented);
            write(cursor, toText(line), theme.mutedText, small);
        }
    }

    void write(QTextCursor& cursor, const QString& text, QRgb colour,
               const std::optional<QFont>& face = {}) const {
        QTextCharFormat format;
        format.setFont(face.value_or(font()));
        format.setForeground(QColor(colour));
        // A no-break space keeps the two coordinates of a point on one line.
        static const QRegularExpression point(R"((\([-\d.]+,) (?=[-\d.]+\)))");
        cursor.insertText(QString(text).replace(point, QStringLiteral("\\1") + QChar(QChar::Nbsp)), format);
    }

    void copyText() const {
        QString text =
            Tr::tr("Frame %1: ").arg(runController().frame()->numberOf(runController().frame()->state.frame));
        for (const std::string& line :
             linesOf(*explanationModel().explanation(), shownUnits(),
                     [](const char* english) { return coreText(english).toStdString(); })) {
            text += QString::fromStdString(line) + '\n';
        }
        QGuiApplication::clipboard()->setText(text);
    }

    const Options& options_;
    QTextEdit* page_ = new QTextEdit;
    QToolButton* nearest_ =
        smallButton(Tr::tr("Nearest"), Tr::tr("Go to the frame in which the two were nearest"));
    QToolButton* copy_ = smallButton(Tr::tr("Copy"), Tr::tr("Copy the explanation"));
};

} // namespace

PanelDescriptor explanationPanel() {
    return {.name = "explanation",
            .title = Tr::tr("Explanation"),
            .dock = DockId::Explanation,
            .runOnly = RunOnly{.setting = {"debugger/explanation", true}, .menuText = Tr::tr("&Explanation")},
            .make = [](const PanelContext& context) { return new ExplanationPanel(context); }};
}

} // namespace carom::editor
