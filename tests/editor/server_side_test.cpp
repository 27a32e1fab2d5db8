#include "core/map/edit/edits.h"
#include "tests/editor/editor_driver.h"

#include <QLabel>
#include <QMenu>
#include <QTableView>

namespace carom::editor {
namespace {

QByteArray wallJson(int id, Vec2 min, Vec2 max) {
    return QString::asprintf(
               R"({"id": %d, "type": "wall", "bounds": {"min": {"x": %g, "z": %g}, "max": {"x": %g, "y": 2, "z": %g}}})",
               id, min.x, min.z, max.x, max.z)
        .toUtf8();
}

/// The start is at (2, 7), and the end at (15, 7).
QByteArray levelJson(const QByteArrayList& obstacles, const QByteArray& more = {}) {
    return R"({"startPoint": {"x": 2, "z": 7}, "endPoint": {"x": 15, "z": 7}, "obstacles": [)" +
           obstacles.join(',') + "]" + more + "}";
}

QByteArray loggedMoveJson(const char* player, double from, double to, double ended) {
    return QString::asprintf(
               R"({"time": 1, "player": "%s", "from": {"x": %g, "z": 7}, "to": {"x": %g, "z": 7}, )"
               R"("radius": 0.5, "ended": {"x": %g, "z": 7}})",
               player, from, to, ended)
               .toUtf8() +
           '\n';
}

ServerSide& serverOf(const EditorDriver& editor) {
    return editor.parts().tab().server();
}

void waitForExport(const EditorDriver& editor) {
    QVERIFY(QTest::qWaitFor(
        [&] { return serverOf(editor).exported.latest() && serverOf(editor).exported.isCurrent(); }, 30'000));
}

/// How much redder than blue the canvas is there: the server view shades in amber.
int warmthAt(const EditorDriver& editor, Vec2 point) {
    return qRed(editor.colourAt(point)) - qBlue(editor.colourAt(point));
}

/// Whether the canvas has text near its top left corner, where a move is explained.
bool showsAPlate(const EditorDriver& editor) {
    const QImage corner = editor.canvas().grab({60, 32, 300, 16}).toImage();
    int bright = 0;
    for (int i = 0; i < corner.width() * corner.height(); ++i) {
        bright += qGray(corner.pixel(i % corner.width(), i / corner.width())) > 150 ? 1 : 0;
    }
    return bright > 100;
}

int greennessAt(const EditorDriver& editor, Vec2 point) {
    return qGreen(editor.colourAt(point)) - qBlue(editor.colourAt(point));
}

} // namespace

class ServerSideTest : public QObject {
    Q_OBJECT

private slots:
    void theViewShadesWhereTheServerSaysNoAndFollowsADrag() {
        EditorDriver editor;
        editor.openText(levelJson(
            {wallJson(1, {6, 6}, {8, 8})},
            R"(, "terrain": {"width": 4, "height": 3, "cellSize": 4, "data": [[0,0,0,0],[0,0,0,1],[0,0,0,0]]})"));
        editor.canvas().lookAt({4, 4}, 24);
        QVERIFY(warmthAt(editor, {5.7, 7.3}) < 0);
        editor.keys("F2");
        waitForExport(editor);
        QVERIFY(warmthAt(editor, {5.7, 7.3}) > 0);
        QVERIFY(warmthAt(editor, {5.3, 7.3}) < 0);
        // Column 0 reaches down to -6, and cells stop only the centre.
        QVERIFY(warmthAt(editor, {-5.7, 3.3}) < 0);
        QVERIFY(warmthAt(editor, {-6.3, 3.3}) > 0);
        QVERIFY(warmthAt(editor, {9.7, 3.3}) < 0);

        editor.press({7, 7});
        editor.move({7, 3});
        waitForExport(editor);
        QVERIFY(warmthAt(editor, {5.7, 7.3}) < 0);
        QVERIFY(warmthAt(editor, {5.7, 3.3}) > 0);
        editor.release({7, 3});
        editor.clickButton("Server view  F2");
        QVERIFY(warmthAt(editor, {5.7, 3.3}) < 0);
    }

    void theProbeShowsWhereEachRulesStop() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {6.06, 5}, {6.08, 9}), wallJson(2, {10, 5}, {11, 9})},
                                  R"(, "carom": {"world": {"playerRadius": 0.01}})"));
        editor.keys("Q");
        waitForExport(editor);
        editor.drag({4, 6}, {14, 6});
        QCOMPARE(editor.colourAt({6.05, 6}), darkTheme.guide);
        QCOMPARE(editor.colourAt({9.8, 6}), darkTheme.accent);
        QCOMPARE(editor.colourAt({10.03, 6}), darkTheme.danger);
        QVERIFY(!editor.document().isModified());
    }

    void theKeyboardWalksAPlayerUntilTheServerStopsIt() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {4, 5}, {5, 9})}));
        editor.keys("Shift+Q");
        waitForExport(editor);
        const Walker& walker = serverOf(editor).walker;
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(walker.lastMove() && walker.lastMove()->obstacle, 30'000);
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_D);
        CAROM_COMPARE_NEAR(walker.position().x, 3.44, 1e-9);

        editor.click({8, 7});
        editor.keys("S");
        QCOMPARE(editor.parts().workspace.tool(), ToolId::Walk);
        QVERIFY(walker.position().x == 8 && walker.position().z < 7);
    }

    void aServerThatSweepsHasNoLeakInProblemsProbeOrWalk() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {2.06, 5}, {2.08, 9})},
                                  R"(, "carom": {"world": {"playerRadius": 0.01}})"));
        QVERIFY(editor.problems().contains("can step through"));
        editor.document().edit("Rules", [](const Map& map) {
            return carom::setProperty(map, mapProperty("rules"), ChoiceIndex{1});
        });
        QCOMPARE(editor.problems(), "");

        editor.canvas().setFocus();
        editor.keys("Q");
        waitForExport(editor);
        editor.drag({1, 6}, {5, 6});
        QCOMPARE(editor.colourAt({2.03, 6}), darkTheme.accent);
        QVERIFY(editor.colourAt({4, 6}) != darkTheme.accent);

        editor.keys("Shift+Q");
        editor.keys("D");
        const Walker& walker = serverOf(editor).walker;
        CAROM_COMPARE_NEAR(walker.position().x, 2.05, 1e-9);
        QVERIFY(walker.leaks().empty());
    }

    void aProblemAppearsIsFoundFixedAndUndone() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {100, 0}, {104, 1}), wallJson(2, {104.004, 0}, {108, 1})}));
        QCOMPARE(editor.problems(), "There is a gap of only 0.004 m between wall 1 and wall 2.");
        editor.clickProblem(0, 0);
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{1, 2}));
        QVERIFY(editor.canvas().camera().visibleArea().contains(Vec2{104, 0.5}));

        const std::string before = editor.bytes();
        editor.clickProblem(0, 1);
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.object(1).bounds.min.x, 104.0);
        QCOMPARE(editor.document().history().undoText(), "Close gap");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
        QVERIFY(editor.problems().contains("gap of only"));
    }

    void deleteDismissesAProblemAndNotItsObjects() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {5, 0}, {6, 1}), wallJson(2, {5, 0}, {6, 1})}));
        QVERIFY(editor.problems().contains("same shape and place"));
        editor.clickProblem(0, 0);
        editor.keys("Del");
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.map().objects.size(), 2U);
        editor.clickButton("Dismissed: 1");
        editor.clickProblem(0, 2);
        QVERIFY(editor.problems().contains("same shape and place"));
        QVERIFY(editor.object(1).dismissed.empty());
    }

    void allOfAKindAreFixedInOneStep() {
        EditorDriver editor;
        editor.openText(levelJson(
            {wallJson(1, {5, 0}, {6, 1}), wallJson(2, {5, 0}, {6, 1}), wallJson(3, {5, 0}, {6, 1})}));
        QCOMPARE(editor.problems().count("same shape"), 2);
        QWidget* rows = editor.find<QTableView>("Problems")->viewport();
        QContextMenuEvent request(QContextMenuEvent::Mouse, {50, 50}, rows->mapToGlobal(QPoint(50, 50)));
        QApplication::sendEvent(rows, &request);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions()[1]->text(), "Delete: All 2 of This Kind");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[1]).center());
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.map().objects.size(), 1U);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void fixingAllGoesOnWithTheProblemsThatItMakes() {
        EditorDriver editor;
        QByteArrayList posts;
        for (int i = 0; i < 6; ++i) {
            posts.push_back(wallJson(i + 1, {2 + 1.25 * i, 0}, {2.3 + 1.25 * i, 2}));
        }
        editor.openText(levelJson(posts));
        QCOMPARE(editor.problems().count("too narrow"), 5);
        QWidget* rows = editor.find<QTableView>("Problems")->viewport();
        QContextMenuEvent request(QContextMenuEvent::Mouse, {50, 50}, rows->mapToGlobal(QPoint(50, 50)));
        QApplication::sendEvent(rows, &request);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions()[1]->text(), "Widen gap: All 5 of This Kind");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[1]).center());
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.document().history().count(), 1);
    }

    void turningTerrainIntoBoxesSaysWhatItMeans() {
        const QByteArray row = "[" + QByteArray("0,").repeated(100) + "0]";
        EditorDriver editor;
        editor.openText(
            levelJson({}, R"(, "terrain": {"width": 101, "height": 100, "cellSize": 1, "data": [)" +
                              QByteArrayList(100, row).join(',') + "]}"));
        QVERIFY(editor.problems().contains("refuses more than"));
        editor.clickProblem(0, 1);
        QCOMPARE(editor.problems(), "");
        QVERIFY(editor.notices().contains("whole cube"));
    }

    void reachabilityShadesOnlyThisSideOfANarrowGap() {
        EditorDriver editor;
        editor.openText(
            levelJson({wallJson(1, {8, -13}, {9, 6}), wallJson(2, {8, 6.5}, {9, 20})},
                      R"(, "terrain": {"width": 3, "height": 2, "cellSize": 8, "data": [[0,0,0],[0,0,0]]})"));
        editor.keys("Shift+F2");
        QVERIFY(editor.problems().contains("at (8.5, 6.25) is 0.5 m wide"));
        QVERIFY(greennessAt(editor, {5.3, 9.3}) > 0 && greennessAt(editor, {12.3, 9.3}) < 0);
        editor.clickProblem(0, 1);
        QCOMPARE(editor.problems(), "");
        QVERIFY(greennessAt(editor, {12.3, 9.3}) > 0);
    }

    void theJumpArcFollowsThePointer() {
        EditorDriver editor;
        editor.openText(levelJson(
            {wallJson(1, {0, 5}, {17, 6})},
            R"(, "carom": {"world": {"gravity": {"z": -45}}, "bodies": [{"position": {"x": 2, "z": 6.5}, )"
            R"("shape": {"kind": "box", "size": {"x": 1, "z": 1}}, "controller": {"kind": "platformer"}}]})"));
        editor.keys("Shift+F2");
        QCOMPARE(editor.problems(), "");
        const QRgb before = editor.colourAt({9.5, 8});
        editor.move({9.5, 11});
        QVERIFY(qBlue(editor.colourAt({9.5, 8})) > qBlue(before) + 40);
    }

    void anExportOffersToMergeFlushBoxes() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {5, 0}, {6, 1}), wallJson(2, {6, 0}, {7, 1})}));
        editor.chooseFile(editor.path("server.json"));
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QVERIFY(editor.notices().contains("would save: 1"));
        editor.clickButton("Merge and Export Again");
        editor.waitForFiles();
        QCOMPARE(contentsOf(editor.path("server.json")).count("bounds"), 1);
        editor.keys("Ctrl+Z");
        editor.trigger("server.merge");
        QCOMPARE(editor.object(0).bounds, (Aabb{{5, 0}, {7, 1}}));
    }

    void textsOnTheCanvasKeepOffEachOtherAndTheStart() {
        LabelLayout room;
        const QRectF view(0, 0, 600, 400);
        const QRectF start(10, 370, 40, 30);
        room.keepInSight(start);
        room.keepClear(start);
        std::vector areas{start, room.placeInfoBox({300, 40}, view, Qt::BottomEdge),
                          room.placeInfoBox({400, 60}, view, Qt::TopEdge),
                          room.placeInfoBox({500, 30}, view, Qt::TopEdge)};
        for (const QRectF& wanted :
             {QRectF(250, 380, 200, 14), {200, 200, 40, 14}, {210, 205, 40, 14}, {20, 80, 40, 14}}) {
            room.addCaption({wanted, "caption"});
        }
        std::ranges::transform(room.placeCaptions(view, 50), std::back_inserter(areas),
                               &LabelLayout::Caption::area);
        QCOMPARE(areas.size(), 8U);
        for (const QRectF& area : areas) {
            QVERIFY(view.contains(area));
            QCOMPARE(
                std::ranges::count_if(areas, [&](const QRectF& other) { return other.intersects(area); }), 1);
        }
    }

    void aMoveLogSharesItsRoomWithTheProblems() {
        EditorDriver editor;
        editor.window().resize(1280, 680);
        editor.openText(levelJson({wallJson(1, {10, 5}, {11, 9})}));
        replaceFile(editor.path("moves.jsonl"), loggedMoveJson("ann", 8, 12, 9.4));
        editor.chooseFile(editor.path("moves.jsonl"));
        editor.trigger("simulation.simulateMode");
        editor.trigger("server.openLog");
        QTRY_VERIFY(editor.find("Stopped moves") && !editor.find("Problems"));
        QCOMPARE(editor.find<QTableView>("Stopped moves")->model()->headerData(3, Qt::Horizontal), "Result");
        QTRY_VERIFY(editor.parts().tab().runController().frame() && editor.canvas().height() > 250);
        editor.trigger("server.problems");
        QVERIFY(editor.find("Problems") && !editor.find("Stopped moves"));
    }

    void aFollowedLogGrowsIsJudgedAgainAndRotates() {
        EditorDriver editor;
        editor.openText(levelJson({wallJson(1, {10, 5}, {11, 9})}));
        const QByteArray through = loggedMoveJson("<b>bo", 8, 12, 12);
        replaceFile(editor.path("moves.jsonl"),
                    loggedMoveJson("ann", 2, 3, 3) + loggedMoveJson("ann", 8, 12, 9.4) + through.left(20));
        editor.chooseFile(editor.path("moves.jsonl"));
        editor.trigger("server.followLog");
        const auto* summary = editor.window().findChild<QLabel*>("logSummary");
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "Moves 2 · players 1 · stopped 1 · differing 0", 30'000);

        QFile file(editor.path("moves.jsonl"));
        QVERIFY(file.open(QIODevice::Append));
        file.write(through.mid(20) + "panic: oops\n");
        file.close();
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "Moves 3 · players 2 · stopped 1 · differing 1", 30'000);
        const FollowedLog& log = serverOf(editor).log;
        QVERIFY(log.errors().at(1).startsWith("line 4"));

        auto* table = editor.find<QTableView>("Stopped moves");
        QVERIFY(!showsAPlate(editor));
        table->scrollToBottom();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 0)).center());
        QVERIFY(describe(log.explanation().value().reasons.at(0)).ends_with("m earlier."));
        QVERIFY(showsAPlate(editor));

        // Without the wall, it is the other move that differs.
        editor.document().edit(
            "Remove", [](const Map& map) { return removeObjects(map, std::array{map.objects[0]->key}); });
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "Moves 3 · players 2 · stopped 0 · differing 1", 30'000);
        QCOMPARE(log.entries()[log.notable().front()].move->line, 2U);

        replaceFile(editor.path("moves.jsonl"), loggedMoveJson("cy", 2, 3, 3).repeated(5));
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "Moves 5 · players 1 · stopped 0 · differing 0", 30'000);
        editor.clickButton("Close");
        QVERIFY(!summary->isVisible());
    }
};

CAROM_TEST_SUITE(ServerSideTest)

} // namespace carom::editor

#include "server_side_test.moc"
