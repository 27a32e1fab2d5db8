#include "editor/widgets/widgets.h"

#include "editor/base/preferences.h"
#include "editor/base/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QImageReader>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace carom::editor {

QLabel* plainLabel(const QString& text, const char* style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", style);
    return label;
}

QToolButton* smallButton(const QString& text, const QString& name) {
    auto* button = new QToolButton;
    button->setProperty("look", "small");
    button->setFocusPolicy(Qt::TabFocus);
    button->setText(text);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

ElidedLabel::ElidedLabel(const char* style) {
    setTextFormat(Qt::PlainText);
    setProperty("look", style);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

PanelTitle::PanelTitle(const QString& title) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 7, 12, 4);
    row->addWidget(title_, 1);
    row->addWidget(note_);
    setTexts(title, {});
}

void PanelTitle::setTexts(const QString& title, const QString& note) {
    title_->setText(title.simplified());
    note_->setText(note);
}

void PanelTitle::showOnlyNote() {
    title_->hide();
    layout()->setContentsMargins({});
}

EntryBox::EntryBox(std::function<void(const QString&)> commit) : commit_(std::move(commit)) {
    setMinimumWidth(40);
    // By default Qt would cut a long note short.
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            const QString typed = text();
            // If the edit is refused or changes nothing, this is what stays.
            setText(shown_);
            commit_(typed);
        }
    });
}

void EntryBox::display(const QString& text, bool mixed) {
    shown_ = mixed ? QString() : text;
    setPlaceholderText(mixed ? Tr::tr("mixed") : QString());
    if (!isModified() && this->text() != shown_) {
        setText(shown_);
        setCursorPosition(0);
    }
}

bool EntryBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        // If nothing was typed, leave Undo and Redo to the map.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void EntryBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) {
        setText(shown_);
        return;
    }
    QLineEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        selectAll();
    }
}

void EntryBox::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) {
        // After the click has placed the cursor, so that typing replaces the value.
        QTimer::singleShot(0, this, [this] {
            if (!isModified()) {
                selectAll();
            }
        });
    }
}

void commitTyping() {
    if (auto* box = dynamic_cast<EntryBox*>(QApplication::focusWidget())) {
        QGuiApplication::inputMethod()->commit();
        emit box->editingFinished();
    }
}

QString askForImage(QWidget* parent, const QString& title) {
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
    QString path = QFileDialog::getOpenFileName(parent, title, Preferences::imageFolder(),
                                                Tr::tr("Images (%1)").arg(patterns));
    if (!path.isEmpty()) {
        Preferences::setImageFolder(QFileInfo(path).absolutePath());
    }
    return path;
}

} // namespace carom::editor
