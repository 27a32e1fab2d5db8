#pragma once

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace carom::editor {

/// Finds any command of the menus by the words of its name, and runs it. It deletes itself when it closes.
/// It lies in the window, since an input method cannot type into a popup.
class ActionSearch : public QFrame {
    Q_OBJECT

public:
    explicit ActionSearch(QMainWindow& window);

protected:
    bool eventFilter(QObject* query, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QAction* action = nullptr;
        QString menu;
        /// Its place in the menus, which breaks ties.
        std::size_t order = 0;
    };

    void collect(const QList<QAction*>& actions, const QString& menu);
    void search(const QString& text);
    void runCurrent();
    /// Closes, and gives the focus back.
    void leave();

    std::vector<Entry> entries_;
    QPointer<QWidget> before_;
    QLineEdit* query_;
    QTreeWidget* results_;
};

} // namespace carom::editor
