#include "editor/panels/inspector/section_list.h"
#include "tests/editor/editor_driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <map>

namespace carom::editor {
namespace {

/// Object 0 is a wall, 1 a ball and 2 a character.
class InspectorSession : public EditorDriver {
public:
    InspectorSession() {
        openText(
            R"({"obstacles": [{"id": 1, "type": "wall", "bounds": {"min": {"x": 2, "z": 4}, "max": {"x": 4, "y": 2, "z": 6}}, "carom": {"properties": {"gold": 3}}}],
            "carom": {"world": {"gravity": {"x": 0, "z": -45}}, "rules": [{"a": "hero", "b": "ball", "score": 5}], "bodies": [
            {"id": 2, "type": "ball", "position": {"x": 8, "z": 8}, "shape": {"kind": "circle", "radius": 0.5}, "restitution": 0.5},
            {"id": 3, "type": "hero", "position": {"x": 12, "z": 8}, "shape": {"kind": "circle", "radius": 0.5},
             "controller": {"kind": "platformer", "speed": 6}}]}})");
    }

    /// The titles of the sections that show, from the top.
    QStringList sections() {
        QCoreApplication::processEvents();
        std::map<int, QString> titles;
        for (const QPushButton* heading : window().findChildren<QPushButton*>()) {
            if (heading->isVisible() && heading->objectName().startsWith("section.")) {
                titles[heading->mapToGlobal(QPoint()).y()] = heading->text();
            }
        }
        QStringList list;
        for (const auto& [top, title] : titles) {
            list.append(title);
        }
        return list;
    }

    QWidget& label(const QString& text) {
        QCoreApplication::processEvents();
        const auto labels = window().findChildren<QLabel*>();
        return **std::ranges::find_if(
            labels, [&](const QLabel* one) { return one->isVisible() && one->text() == text; });
    }

    /// Leaves the button down.
    void pull(QWidget& widget, QPoint by, Qt::KeyboardModifiers modifiers = {}) {
        const QPoint from(8, 10);
        QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
        for (const QPoint place : {from + by / 2, from + by}) {
            QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton,
                             Qt::LeftButton, modifiers);
            QCoreApplication::sendEvent(&widget, &move);
        }
    }

    void dragBy(QWidget& widget, QPoint by, Qt::KeyboardModifiers modifiers = {}) {
        pull(widget, by, modifiers);
        QTest::mouseRelease(&widget, Qt::LeftButton);
    }
};

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void whatMattersForTheObjectComesFirst() {
        InspectorSession editor;
        editor.window().resize(1280, 690);
        QCOMPARE(editor.sections().join(','), "Rules,General,Simulation,Start and end,Server,Play "
                                              "area,Pixels,Reference image,Custom properties");
        editor.click({3, 5});
        QCOMPARE(editor.sections().mid(0, 3).join(','), "Place and shape,General,Collision");
        editor.click({8, 8});
        QCOMPARE(editor.sections().mid(0, 2).join(','), "Place and shape,Physics");
        QScrollBar* bar = editor.find<QScrollArea>("Properties")->verticalScrollBar();
        bar->setValue(bar->maximum());
        QVERIFY(bar->value() > 0);
        editor.click({12, 8});
        QCOMPARE(editor.sections().front(), "Character");
        for (const QString& name : QStringList{"Speed", "Jump speed", "Jump height", "Time to apex"}) {
            const QWidget* field = editor.find(name);
            QVERIFY(field->visibleRegion() == QRegion(field->rect()));
        }
    }

    void everyPropertyHasASection() {
        for (const ObjectProperty& property : objectProperties()) {
            QCOMPARE(std::ranges::count(topicOrderFor({}), property.topic), 1);
        }
        for (const MapProperty& property : mapProperties()) {
            QCOMPARE(std::ranges::count(topicOrderForMap(), property.topic), 1);
        }
    }

    void aFoldedSectionStaysFolded() {
        InspectorSession editor;
        editor.click({3, 5});
        QTest::mouseClick(editor.find("Section: Physics"), Qt::LeftButton);
        QVERIFY(!editor.find("Friction") && editor.find("Type"));
        editor.restart();
        editor.open(editor.path("level.json"));
        editor.click({8, 8});
        QVERIFY(!editor.find("Friction") && editor.find("Radius"));
        QTest::mouseClick(editor.find("Section: Physics"), Qt::LeftButton);
        QVERIFY(editor.find("Friction"));
    }

    void draggingALabelIsOneStepAndStopsAtTheRange() {
        InspectorSession editor;
        editor.click({8, 8});
        editor.dragBy(editor.label("Restitution"), {40, 0});
        QCOMPARE(editor.object(1).restitution, 0.6);
        QCOMPARE(editor.document().history().count(), 1);
        editor.dragBy(editor.label("Restitution"), {-40, 0}, Qt::ControlModifier);
        QCOMPARE(editor.object(1).restitution, 0.59);
        editor.dragBy(editor.label("Restitution"), {40, 0}, Qt::ShiftModifier);
        QCOMPARE(editor.object(1).restitution, 1.0);
        editor.dragBy(editor.label("Id"), {40, 0});
        editor.dragBy(editor.label("Mass"), {1, 0});
        QCOMPARE(editor.document().history().count(), 3);
    }

    void escapeCancelsADrag() {
        InspectorSession editor;
        const std::string before = editor.bytes();
        editor.click({8, 8});
        editor.pull(editor.label("Radius"), {40, 0});
        QCOMPARE(editor.find<QLineEdit>("Radius")->text(), "1");
        editor.keys("Del");
        editor.keys("Esc");
        QTest::mouseRelease(&editor.label("Radius"), Qt::LeftButton);
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.document().history().count(), 0);
    }

    void aPairIsDraggedAlongAnAxisOrByItsLetter() {
        InspectorSession editor;
        editor.click({3, 5});
        editor.click({8, 8}, Qt::ShiftModifier);
        editor.dragBy(editor.label("Position"), {80, 8});
        editor.dragBy(editor.label("Position"), {0, -40});
        editor.dragBy(*editor.find("Position z"), {16, 0});
        QCOMPARE(editor.object(0).origin(), (Vec2{4, 5.7}));
        QCOMPARE(editor.object(1).position, (Vec2{9, 8.7}));
    }

    void aPropertyThatSomeLackSaysHowManyHaveIt() {
        InspectorSession editor;
        const auto shareUnder = [&](const QString& name) {
            const QWidget& label = editor.label(name);
            for (const QLabel* other : label.parentWidget()->findChildren<QLabel*>()) {
                if (other != &label && other->isVisible() && other->geometry().intersects(label.geometry())) {
                    return other->text();
                }
            }
            return QString();
        };
        editor.click({3, 5});
        editor.click({8, 8}, Qt::ShiftModifier);
        editor.click({12, 8}, Qt::ShiftModifier);
        QCOMPARE(shareUnder("Size"), "only 1 of 3");
        QCOMPARE(shareUnder("Radius"), "only 2 of 3");
        QCOMPARE(shareUnder("Position"), "");
        const MapObject ball = editor.object(1);
        editor.type("Size x", "4");
        QCOMPARE(editor.object(0).extent().size(), (Vec2{4, 2}));
        QVERIFY(editor.object(1) == ball);
        editor.click({6, 10});
        editor.click({3, 5});
        QCOMPARE(shareUnder("Size"), "");
    }

    void rulesAndCustomNumbersAreDraggedToo() {
        InspectorSession editor;
        editor.dragBy(editor.label("Score"), {16, 0});
        QCOMPARE(editor.map().settings.game.rules.at(0).effects.score, 9);
        editor.click({3, 5});
        editor.dragBy(editor.label("gold"), {16, 0});
        QCOMPARE(std::get<double>(editor.object(0).custom.at(0).value), 7.0);
        QCOMPARE(editor.document().history().count(), 2);
    }

    void inARunADragNudgesTheBody() {
        InspectorSession editor;
        editor.click({8, 8});
        editor.keys(".");
        editor.waitForFrame(1);
        editor.dragBy(editor.label("Position"), {80, 0});
        QTRY_COMPARE(editor.find<QLineEdit>("Position x")->text(), "9");
        QVERIFY(!editor.document().isModified());
    }
};

CAROM_TEST_SUITE(InspectorTest)

} // namespace carom::editor

#include "inspector_test.moc"
