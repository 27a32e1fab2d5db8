#include "tests/editor/editor_driver.h"

#include "core/formats/map_writer.h"
#include "core/io/files.h"
#include "editor/panels/server/problems_panel.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace carom::editor {
namespace {

constexpr int patienceMilliseconds = 30'000;

void pressButtonIn(const QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text().remove('&') == text || button->accessibleName() == text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + text));
}

} // namespace

QByteArray contentsOf(const QString& path) {
    return QByteArray::fromStdString(readFile(toPath(path)).value_or(""));
}

void replaceFile(const QString& path, const QByteArray& contents) {
    QVERIFY(writeFile(toPath(path), contents.toStdString()));
}

EditorDriver::EditorDriver(const QString& folder) : folder_(folder.isEmpty() ? scratch_.path() : folder) {
    QSettings().clear();
    // Whatever the developer's desktop is.
    Preferences().setTheme(ThemeChoice::Dark);
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
    dialogWatch_.start(5);
    launch();
}

EditorDriver::~EditorDriver() {
    QTest::qVerify(answers_.empty(), "every expected dialog came", "", __FILE__, __LINE__);
}

void EditorDriver::launch() {
    window_.reset();
    window_ = std::make_unique<MainWindow>(path("recovery"));
    window_->resize(1280, 720);
    window_->show();
    settle();
}

void EditorDriver::restart(const QStringList& paths) {
    QVERIFY(window_->close());
    launch();
    window_->start(paths);
    waitForFiles();
}

void EditorDriver::settle() {
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QApplication::processEvents();
}

std::vector<std::int64_t> EditorDriver::selectedIds() const {
    std::vector<std::int64_t> ids;
    for (const ObjectPtr& selected : document().selectedObjects()) {
        ids.push_back(toInteger(selected->id));
    }
    return ids;
}

std::string EditorDriver::bytes() const {
    return writeMap(map());
}

void EditorDriver::newMap(Viewpoint viewpoint) {
    keys(viewpoint == Viewpoint::Side ? "Ctrl+N" : "Ctrl+Shift+N");
    settle();
    canvas().lookAt({8.5, 7}, 32);
}

void EditorDriver::open(const QString& path) {
    parts().files.opener.open(path);
    waitForFiles();
    if (parts().workspace.current()) {
        canvas().lookAt({8.5, 7}, 32);
    }
}

void EditorDriver::openText(const QByteArray& json, const QString& name) {
    replaceFile(path(name), json);
    open(path(name));
}

void EditorDriver::saveAs(const QString& name) {
    chooseFile(path(name));
    keys("Ctrl+Shift+S");
    waitForFiles();
}

void EditorDriver::waitForFiles() {
    QVERIFY(
        QTest::qWaitFor([this] { return !window_->findChild<TaskBar*>()->isBusy(); }, patienceMilliseconds));
    settle();
}

void EditorDriver::waitForFrame(std::int64_t frame) const {
    const RunController& runController = parts().tab().runController();
    QVERIFY(QTest::qWaitFor(
        [&] { return runController.frame() != nullptr && runController.frame()->state.frame >= frame; },
        patienceMilliseconds));
}

QPoint EditorDriver::inWindow(Vec2 point) const {
    return canvas().viewport()->mapTo(window_.get(), canvas().camera().toView(point).toPoint());
}

void EditorDriver::press(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    move(at, modifiers);
    QTest::mousePress(window_->windowHandle(), button, modifiers, inWindow(at));
}

void EditorDriver::move(Vec2 to, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, window_->windowHandle(), Qt::NoButton, modifiers, inWindow(to));
}

void EditorDriver::release(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseRelease(window_->windowHandle(), button, modifiers, inWindow(at));
}

void EditorDriver::click(Vec2 at, Qt::KeyboardModifiers modifiers) {
    press(at, modifiers);
    release(at, modifiers);
}

void EditorDriver::doubleClick(Vec2 at) {
    QTest::mouseDClick(window_->windowHandle(), Qt::LeftButton, {}, inWindow(at));
    QApplication::processEvents();
}

void EditorDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    move((from + to) / 2, modifiers);
    move(to, modifiers);
    release(to, modifiers);
}

void EditorDriver::keys(const QString& sequence) {
    if (!window_->isActiveWindow()) {
        settle();
    }
    QTest::keySequence(window_->windowHandle(), QKeySequence(sequence));
}

void EditorDriver::draw(const QString& toolKey, Vec2 from, Vec2 to) {
    keys(toolKey);
    drag(from, to);
    keys("S");
}

void EditorDriver::trigger(const QString& name) const {
    QVERIFY2(action(name) != nullptr && action(name)->isEnabled(), qPrintable(name));
    action(name)->trigger();
}

QWidget* EditorDriver::findWidget(const QString& name) const {
    for (QWidget* widget : window_->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->accessibleName() == name) {
            return widget;
        }
    }
    return nullptr;
}

void EditorDriver::type(const QString& field, const QString& text) const {
    auto* box = find<QLineEdit>(field);
    QVERIFY2(box, qPrintable(field));
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
    canvas().setFocus();
}

void EditorDriver::clickButton(const QString& text) {
    pressButtonIn(*window_, text);
    settle();
}

QString EditorDriver::statusMessage() const {
    return window_->findChild<QLabel*>("message")->text();
}

QString EditorDriver::notices() const {
    QStringList texts;
    for (const QLabel* label : window_->findChildren<QLabel*>("notice")) {
        if (label->isVisible()) {
            texts.append(label->text());
        }
    }
    return texts.join('\n');
}

QString EditorDriver::problems() {
    const bool isChecked =
        QTest::qWaitFor([this] { return parts().tab().server().checker.isCurrent(); }, patienceMilliseconds);
    const ProblemRows& rows = dynamic_cast<ProblemsPanel&>(parts().showPanel(PanelId::Problems)).rows();
    QApplication::processEvents();
    QStringList sentences;
    for (int row = 0; row < rows.rowCount(); ++row) {
        if (!rows.at(row).isHeading()) {
            sentences.append(rows.index(row, 0).data().toString());
        }
    }
    return isChecked ? sentences.join('\n') : "The checks did not end.";
}

void EditorDriver::clickProblem(int row, int column) {
    const auto* table = dynamic_cast<ProblemsPanel*>(&parts().showPanel(PanelId::Problems));
    const QPoint place = table->visualRect(table->model()->index(row, column)).center();
    QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {},
                      table->viewport()->mapTo(window_.get(), place));
}

QRgb EditorDriver::colourAt(Vec2 point) const {
    const QImage picture = window_->grab().toImage();
    return picture.pixel(inWindow(point) * picture.devicePixelRatio());
}

void EditorDriver::onDialog(std::function<void(QWidget&)> answer) {
    answers_.push_back(std::move(answer));
}

void EditorDriver::chooseFile(const QString& path) {
    onDialog([path](QWidget& dialog) {
        if (auto* field = dialog.findChild<QLineEdit*>("exportPath")) {
            field->setText(path);
            QTest::keyClick(field, Qt::Key_Return);
            return;
        }
        auto* chooser = qobject_cast<QFileDialog*>(&dialog);
        QVERIFY(chooser);
        // Carom asks before it overwrites a file, and the dialog must not ask as well.
        QVERIFY(chooser->acceptMode() == QFileDialog::AcceptOpen ||
                chooser->testOption(QFileDialog::DontConfirmOverwrite));
        // As typing does; otherwise the suggested file would win over the name.
        chooser->findChild<QAbstractItemView*>("listView")->clearSelection();
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(chooser)->accept();
    });
}

void EditorDriver::answer(const QString& button) {
    onDialog([button](const QWidget& dialog) { pressButtonIn(dialog, button); });
}

void EditorDriver::waitForDialogs() const {
    QVERIFY(QTest::qWaitFor([this] { return answers_.empty(); }, patienceMilliseconds));
}

void EditorDriver::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog) {
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        told_ = box->text();
        QTest::qVerify(box->textFormat() == Qt::PlainText, "messages are plain text", "", __FILE__, __LINE__);
    }
    if (answers_.empty()) {
        QTest::qFail(qPrintable("Unexpected dialog: " + dialog->windowTitle() + ' ' + told_), __FILE__,
                     __LINE__);
    } else {
        const auto next = std::move(answers_.front());
        answers_.pop_front();
        next(*dialog);
    }
    if (dialog->isVisible()) {
        static_cast<QDialog*>(dialog)->reject();
    }
}

} // namespace carom::editor
