#include "editor/actions/action_search.h"
#include "editor/base/language.h"
#include "editor/base/text.h"
#include "tests/editor/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QResource>
#include <QSpinBox>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTextLayout>

namespace carom::editor {
namespace {

QStringList matchesIn(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found.append(match.captured());
    }
    return found;
}

QStringList textsOf(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            const QModelIndex cell = model.index(row, column, parent);
            texts << cell.data().toString() << cell.data(Qt::ToolTipRole).toString();
        }
        texts << textsOf(model, model.index(row, 0, parent));
    }
    return texts;
}

/// All that a widget and those in it show or tell a screen reader, and every entry of their menus.
QStringList textsOf(const QWidget& top) {
    QStringList texts{top.windowTitle()};
    for (const QWidget* widget : top.findChildren<QWidget*>()) {
        for (const QAction* action : widget->actions()) {
            texts << action->text() << action->toolTip();
        }
        if (!widget->isVisible()) {
            continue;
        }
        for (const char* property : {"text", "plainText", "placeholderText", "toolTip", "accessibleName"}) {
            texts << widget->property(property).toString();
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            view != nullptr && view->model() != nullptr) {
            texts << textsOf(*view->model());
        } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            texts << textsOf(*box->model());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                texts << tabs->tabText(tab);
            }
        }
    }
    return texts;
}

/// The texts with a Latin word that is not a name, a key, a unit, or a word of the user's own file.
QString englishIn(const QWidget& top, const QString& usersFile = {}) {
    static const QRegularExpression word("[A-Za-z]{2,}");
    static const QRegularExpression pathOrCode(R"([\w/.*-]*[/.][a-z]\w*|\n[a-z-]+$)");
    const QStringList names = matchesIn(
        usersFile +
            " Carom Qt Tiled LDtk Unity JSON ID English Language Ctrl Shift Alt Tab Esc Enter Backspace Del "
            "Home End WASD Hz kg ms px KiB MiB bytes wall tree terrain",
        word);
    QStringList english;
    for (const QString& text : textsOf(top)) {
        QString plain = text.startsWith("<p") ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
        plain.remove('&').remove(pathOrCode);
        if (!std::ranges::all_of(matchesIn(plain, word),
                                 [&](const QString& found) { return names.contains(found); })) {
            english.append(text);
        }
    }
    english.removeDuplicates();
    return english.join(" | ");
}

/// The values in quotes, and the names that a map has without saying so.
QString usersWordsIn(const QString& sample) {
    static const QRegularExpression value(R"(: \x22.*?\x22)"); // moc cannot read a quote in a raw string.
    return matchesIn(QResource(sample).uncompressedData(), value).join(' ') + " world bodies default";
}

/// Clicks through the View menu.
void chooseLanguage(EditorDriver& editor, const QString& id) {
    QMenuBar* bar = editor.window().menuBar();
    QAction* languages = editor.action("view.language");
    auto* view = qobject_cast<QMenu*>(languages->menu()->parent());
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(view->menuAction()).center());
    QTest::mouseClick(view, Qt::LeftButton, {}, view->actionGeometry(languages).center());
    QMenu* menu = languages->menu();
    QTRY_VERIFY(menu->isVisible());
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(editor.action("view.language." + id)).center());
    QApplication::processEvents();
    editor.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
}

bool takesInputMethod() {
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QApplication::sendEvent(QGuiApplication::focusObject(), &query);
    return query.value(Qt::ImEnabled).toBool();
}

/// As an input method does, to whatever has the focus.
void compose(const QString& text) {
    QVERIFY(takesInputMethod());
    QInputMethodEvent typing;
    typing.setCommitString(text);
    QApplication::sendEvent(QGuiApplication::focusObject(), &typing);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void theSystemsLanguagesDecide() {
        for (const char* chinese : {"zh_CN", "zh-Hans", "zh-SG", "zh", "de:zh-Hans-CN:en"}) {
            QVERIFY2(languageFor(QString(chinese).split(':')) == Language::SimplifiedChinese, chinese);
        }
        for (const char* other : {"C", "en-GB:zh-CN", "zh-TW", "ja"}) {
            QVERIFY2(languageFor(QString(other).split(':')) == Language::English, other);
        }
    }

    void theWindowShowsNoEnglish() {
        useLanguage(Language::SimplifiedChinese);
        EditorDriver editor;
        QCOMPARE(englishIn(editor.window()), "");

        for (const char* sample : {":/maps/dodge.json", ":/maps/platformer.json", ":/maps/tunnelling.json"}) {
            editor.open(sample);
            editor.parts().showPanel(PanelId::Problems);
            QTRY_VERIFY_WITH_TIMEOUT(editor.parts().tab().server().checker.isCurrent(), 30'000);
            const QString own = usersWordsIn(sample);
            QCOMPARE(englishIn(editor.window(), own), "");
            editor.keys("Ctrl+A");
            QApplication::processEvents();
            QCOMPARE(englishIn(editor.window(), own), "");
            editor.document().select({editor.map().objects.back()->key});
            QApplication::processEvents();
            QCOMPARE(englishIn(editor.window(), own), "");
        }

        editor.trigger("break.tunnelling");
        editor.keys("F9");
        editor.waitForFrame(12);
        QTRY_VERIFY(editor.find<QTextEdit>("碰撞解释")->toPlainText().startsWith("bullet 13 穿透了 glass 5"));
        editor.document().select({});
        QVERIFY(editor.find<QTextEdit>("碰撞解释") != nullptr);
        QCOMPARE(englishIn(editor.window(), usersWordsIn(":/maps/tunnelling.json")), "");
    }

    void problemsAndDialogsShowNoEnglish() {
        useLanguage(Language::SimplifiedChinese);
        EditorDriver editor;
        const auto isChinese = [](const QWidget& dialog) { QCOMPARE(englishIn(dialog), ""); };
        editor.openText(
            R"({"obstacles": [{"id": 1, "type": "墙", "bounds": {"min": {"x": 3, "z": 3}, "max": {"x": 1, "z": 1}}}]})");
        QTRY_VERIFY_WITH_TIMEOUT(textsOf(editor.window()).join(' ').contains("障碍物 1 在 X、Z 轴上"),
                                 30'000);
        QCOMPARE(englishIn(editor.window(), "min max"), "");

        for (const char* command : {"map.terrain", "view.gridStep", "help.about"}) {
            editor.onDialog(isChinese);
            editor.trigger(command);
            editor.waitForDialogs();
        }
        editor.onDialog([](const QWidget& dialog) { QVERIFY(textsOf(dialog).contains("取消")); });
        editor.trigger("file.saveAs");
        editor.waitForDialogs();
        editor.onDialog([](const QWidget& dialog) { QVERIFY(textsOf(dialog).join(' ').contains("保留：")); });
        editor.trigger("file.export");
        editor.waitForDialogs();

        editor.onDialog(isChinese);
        editor.openText(R"({"a" 1})", "broken.json");
        QVERIFY(editor.told().endsWith("：第 1 行，第 6 列：这不是有效的 JSON：键的后面应有冒号。"));
        editor.onDialog(isChinese);
        editor.open(editor.path("missing.json"));
        QVERIFY(editor.told().endsWith("无法读取文件：文件或目录不存在。"));

        editor.onDialog([&](const QWidget& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(textsOf(dialog).join(' ').contains("实体：墙 (1)。"), 30'000);
            isChinese(dialog);
        });
        editor.openText("<map tilewidth='16' tileheight='16' width='16' height='12'><objectgroup name='墙'>"
                        "<object id='1' x='0' y='0' width='16' height='16'/></objectgroup></map>",
                        "level.tmx");
        editor.waitForDialogs();
    }

    void switchingKeepsTheWorkAndIsRemembered() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        const QString before = editor.window().menuBar()->actions().front()->text();
        const qsizetype actions = editor.window().findChildren<QAction*>().size();
        const int canvasWidth = editor.canvas().width();

        chooseLanguage(editor, "chinese");
        QCOMPARE(editor.window().menuBar()->actions().front()->text(), "文件(&F)");
        QCOMPARE(englishIn(editor.window(), "Untitled Draw Box box default world"), "");
        QCOMPARE(Preferences::language(), Language::SimplifiedChinese);
        QVERIFY(editor.action("view.language.chinese")->isChecked());
        QVERIFY(editor.window().isWindowModified());
        QTRY_COMPARE(editor.canvas().width(), canvasWidth);
        QVERIFY(editor.find("碰撞层") != nullptr);
        editor.keys("Ctrl+Z");
        QVERIFY(editor.map().objects.empty());
        editor.keys("Ctrl+Shift+Z");
        editor.keys("Ctrl+D");
        QCOMPARE(editor.document().history().undoText(), "创建副本");

        editor.keys(".");
        editor.waitForFrame(1);
        chooseLanguage(editor, "english");
        QCOMPARE(editor.window().menuBar()->actions().front()->text(), before);
        QCOMPARE(editor.window().findChildren<QAction*>().size(), actions);
        QTRY_VERIFY(editor.find("Explanation") != nullptr);
        editor.keys(".");
        editor.waitForFrame(2);
    }

    void anInputMethodTypesIntoFieldsAndLeavesTheCanvasItsKeys() {
        useLanguage(Language::SimplifiedChinese);
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        QVERIFY(!takesInputMethod());
        editor.find("对象")->setFocus();
        editor.keys("Down");
        QVERIFY(!takesInputMethod());

        const auto enter = [&](const QString& field, const QString& text) {
            editor.find<QLineEdit>(field)->setFocus();
            editor.keys("Ctrl+A");
            compose(text);
            editor.keys("Return");
        };
        enter("名称", "城墙");
        QCOMPARE(editor.object(0).name, "城墙");
        enter("顶部高度", "（１。５＋３）＊４、２");
        QCOMPARE(editor.object(0).height.max, 9.0);
        editor.keys("R");
        QCOMPARE(editor.parts().workspace.tool(), ToolId::Select);
        editor.keys("Escape");

        editor.onDialog([](QWidget& dialog) {
            dialog.activateWindow();
            QTRY_VERIFY(QGuiApplication::focusWindow() == dialog.windowHandle());
            compose("４２");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("map.terrain");
        editor.waitForDialogs();
        QCOMPARE(editor.map().terrain->width, 42);

        editor.canvas().setFocus();
        editor.keys("Ctrl+Shift+P");
        compose("视图　浅色");
        editor.keys("Return");
        QTRY_VERIFY(editor.parts().preferences.options().lightTheme);
        QVERIFY(!takesInputMethod());
    }

    void searchKnowsTheManualsEnglish() {
        useLanguage(Language::SimplifiedChinese);
        EditorDriver editor;
        editor.newMap();
        editor.keys("Ctrl+Shift+P");
        compose("light");
        editor.keys("Return");
        QTRY_VERIFY(editor.parts().preferences.options().lightTheme);
    }

    void switchingKeepsTheWindowsSize() {
        useLanguage(Language::SimplifiedChinese);
        EditorDriver editor;
        editor.open(":/maps/tunnelling.json");
        editor.window().resize(1220, 690);
        QApplication::processEvents();
        chooseLanguage(editor, "english");
        QCOMPARE(editor.window().size(), QSize(1220, 690));
    }

    void figuresKeepTheirFixedFont() {
        const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        QCOMPARE(QFontInfo(withChineseGlyphs(fixed)).family(), QFontInfo(fixed).family());
    }

    void everyToolIsInSightOnASmallScreen() {
        useLanguage(Language::SimplifiedChinese);
        EditorDriver editor;
        editor.newMap();
        // What a title bar leaves of 720.
        editor.window().resize(1280, 690);
        QApplication::processEvents();
        QCOMPARE(editor.window().size(), QSize(1280, 690));
        QVERIFY(!editor.window()
                     .findChild<QWidget*>("toolStrip")
                     ->findChild<QWidget*>("qt_toolbar_ext_button")
                     ->isVisible());
    }

    void chineseIsDrawnInASimplifiedFont() {
        QTextLayout layout("骨", QApplication::font());
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        const QString family = layout.glyphRuns().at(0).rawFont().familyName();
        QCOMPARE(family, QApplication::font().families().at(1));
        QVERIFY(QFontDatabase::writingSystems(family).contains(QFontDatabase::SimplifiedChinese));
    }
};

CAROM_TEST_SUITE(LanguageTest)

} // namespace carom::editor

#include "language_test.moc"
