#pragma once

#include <QFrame>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace carom::editor {

/// A popup that finds any command of the menus by the words of its name, and runs it. It deletes
/// itself when it closes.
class ActionSearch : public QFrame {
    Q_OBJECT

public:
    explicit ActionSearch(QMainWindow& window);

protected:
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

    std::vector<Entry> entries_;
    QLineEdit* query_;
    QTreeWidget* results_;
};

} // namespace carom::editor
