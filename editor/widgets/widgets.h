#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

/// Small widgets that several panels use.
namespace carom::editor {

/// Shows text as it is, never as rich text. `style` names its look in the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* style = "");

/// A low button for a panel, which leaves the focus with the canvas when it is clicked.
QToolButton* smallButton(const QString& text, const QString& name);

/// One line of plain text, elided when it does not fit.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* style = "");

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A dock's title, with a note at its right.
class PanelTitle : public QWidget {
public:
    explicit PanelTitle(const QString& title);

    void setTexts(const QString& title, const QString& note);
    /// For a place beside the panel's tab, which already names it.
    void showOnlyNote();

private:
    QLabel* title_ = new ElidedLabel("heading");
    QLabel* note_ = plainLabel({}, "muted");
};

/// A line edit that commits its text when editing finishes. Escape reverts it.
class EntryBox : public QLineEdit {
public:
    explicit EntryBox(std::function<void(const QString&)> commit);

    /// Does not overwrite text that the user is typing.
    void display(const QString& text, bool mixed = false);
    /// Hands over what has been typed so far, for a preview, and lets the typing go on.
    void offer() const { commit_(text()); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    std::function<void(const QString&)> commit_;
    QString shown_;
};

/// Commits the text that is being typed, as if Enter were pressed. A command that ignored it would
/// save or close a map without the last edit.
void commitTyping();

/// Asks for an image file; empty if the user cancels.
QString askForImage(QWidget* parent, const QString& title);

} // namespace carom::editor
