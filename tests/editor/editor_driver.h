#pragma once

#include "editor/window/main_window.h"
#include "tests/support/test_suite.h"

#include <QMessageBox>
#include <QTemporaryDir>

#include <deque>

namespace carom {

// For Qt Test to print.
inline char* toString(const Vec2& point) {
    return QTest::toString(QString::asprintf("(%.17g, %.17g)", point.x, point.z));
}
inline char* toString(const Aabb& box) {
    return QTest::toString(
        QString::asprintf("(%.17g, %.17g) to (%.17g, %.17g)", box.min.x, box.min.z, box.max.x, box.max.z));
}

} // namespace carom

namespace carom::editor {

/// Makes the test program an editor that changes two maps in a folder and then waits to be killed.
inline constexpr auto editUntilKilledArgument = "--edit-until-killed";
int editUntilKilled(const QString& folder);

QByteArray contentsOf(const QString& path);
/// As other programs do: by renaming a new file over the old.
void replaceFile(const QString& path, const QByteArray& contents);

/// A real window, worked as a user works it. Points are in map coordinates.
class EditorDriver {
public:
    /// Starts with default settings and nothing open. Without a folder, it works in a new one.
    explicit EditorDriver(const QString& folder = {});
    ~EditorDriver();

    /// Quits without saving, and starts again with the settings that it left.
    void restart(const QStringList& paths = {});

    MainWindow& window() { return *window_; }
    const WindowParts& parts() const { return window_->parts(); }
    Document& document() const { return parts().document(); }
    Canvas& canvas() const { return parts().tab().canvas(); }
    const Map& map() const { return document().map(); }
    /// By its place in the map.
    const MapObject& object(std::size_t index) const { return *map().objects.at(index); }
    std::vector<std::int64_t> selectedIds() const;
    std::string bytes() const;
    QString path(const QString& name) const { return QDir(folder_).filePath(name); }

    /// These three leave the view at 32 pixels per metre, from about (-1, -2) to (19, 15).
    void newMap(Viewpoint viewpoint = Viewpoint::Side);
    void open(const QString& path);
    void openText(const QByteArray& json, const QString& name = "level.json");
    /// Drags the files onto the window, and lets go.
    void drop(const QStringList& paths);
    void saveAs(const QString& name);
    void waitForFiles();
    void waitForFrame(std::int64_t frame) const;

    QPoint inWindow(Vec2 point) const;
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void move(Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    /// Such as "Ctrl+Z", to whatever has the focus.
    void keys(const QString& sequence);
    /// Picks a tool by its key, drags, and goes back to the select tool.
    void draw(const QString& toolKey, Vec2 from, Vec2 to);
    /// By its object name, such as "file.save".
    QAction* action(const QString& name) const { return window_->findChild<QAction*>(name); }
    void trigger(const QString& name) const;

    /// The visible widget with this accessible name.
    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        return qobject_cast<Widget*>(findWidget(name));
    }
    /// Replaces the text of a field and presses Enter, then gives the canvas the focus.
    void type(const QString& field, const QString& text) const;
    void clickButton(const QString& text);
    /// The top rows of the object list.
    QStringList listedRows() const;
    QString statusMessage() const;
    QString notices() const;
    /// Opens the Problems panel, and gives its sentences, without the headings, once the checks are done.
    QString problems();
    /// Headings count as rows. Column 0 is the sentence, 1 the fix and 2 the dismissal.
    void clickProblem(int row, int column);
    /// The colour that the canvas shows at a point.
    QRgb colourAt(Vec2 point) const;

    /// Each of these answers one coming dialog, in order. Any other dialog fails the test.
    void onDialog(std::function<void(QWidget&)> answer);
    void chooseFile(const QString& path);
    void answer(const QString& button);
    /// The text of the last message box.
    const QString& told() const { return told_; }
    void waitForDialogs() const;

private:
    void launch();
    void settle();
    void answerDialog();
    QWidget* findWidget(const QString& name) const;

    QTemporaryDir scratch_;
    QString folder_;
    std::unique_ptr<MainWindow> window_;
    std::deque<std::function<void(QWidget&)>> answers_;
    QTimer dialogWatch_;
    QString told_;
};

} // namespace carom::editor
