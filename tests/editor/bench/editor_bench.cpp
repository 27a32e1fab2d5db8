#include "core/map/edit/edits.h"
#include "core/map/edit/groups.h"
#include "core/map/prefabs/prefab_edits.h"
#include "core/map/prefabs/starters.h"
#include "editor/canvas/art/source_follower.h"
#include "editor/widgets/widgets.h"
#include "editor/window/main_window.h"
#include "editor/window/style.h"
#include "tests/editor/bench/large_maps.h"

#include <QApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QMouseEvent>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <ctime>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

/// Times the real window on large maps. docs/editor-performance.md explains each line.
namespace carom::editor {
namespace {

constexpr auto measureArgument = "--measure";

double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void report(const QString& what, double figure, const char* unit, const char* target) {
    std::printf("%-52s %8.1f %-9s %s\n", qPrintable(what), figure, unit, target);
    std::fflush(stdout);
}

void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Milliseconds until the window has painted what `act` did.
double timeToScreen(const std::function<void()>& act) {
    QElapsedTimer clock;
    clock.start();
    act();
    QApplication::processEvents();
    QApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Milliseconds: the longest that the window's thread takes no event, from `act` until `isDone`.
double longestStall(const std::function<void()>& act, const std::function<bool()>& isDone) {
    QElapsedTimer sinceBeat;
    double longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, static_cast<double>(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
    };
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, beat);
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.start(1);
    sinceBeat.start();
    act();
    waitUntil(isDone);
    beat();
    return longest;
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Counts the simulation's frames that reach the canvas.
class FrameCounter : public QObject {
public:
    explicit FrameCounter(MapTab& tab) : runController_(tab.runController()) {
        tab.canvas().viewport()->installEventFilter(this);
    }

    int shown = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (const Frame* frame = runController_.frame();
            event->type() == QEvent::Paint && frame && frame->state.frame != last_) {
            last_ = frame->state.frame;
            ++shown;
        }
        return false;
    }

private:
    const RunController& runController_;
    std::int64_t last_ = 0;
};

class EditorBench {
public:
    explicit EditorBench(const QDir& folder) : folder_(folder), window_(folder.filePath("recovery")) {
        window_.resize(1600, 940);
        window_.show();
    }

    void run() {
        open("boxes.json");
        report("first frame, 100,000 obstacles", cpuMilliseconds(), "ms CPU", "under 1000");
#ifdef Q_OS_UNIX
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_MACOS
        usage.ru_maxrss /= 1024;
#endif
        report("peak memory by then", static_cast<double>(usage.ru_maxrss) / 1024, "MiB", "under 200");
#endif
        idle();
        panAndZoom("pan and zoom, slowest zoom");
        stallDuringLongJobs();
        editEverything();
        compareWithDisk();
        dragEverything("drag all, each move of the mouse");
        writeRecoveryCopy();
        dragEverythingInPixels();
        parts().preferences.set(&Options::hitboxes, true);
        panAndZoom("pan and zoom with hitboxes");
        parts().preferences.set(&Options::hitboxes, false);
        editWhileChecking();
        previewRepeats();
        parts().preferences.set(&Options::serverView, true);
        runEventsFor(std::chrono::seconds(1));
        panAndZoom("pan and zoom with the server view");
        parts().preferences.set(&Options::serverView, false);
        selectGroups();
        scatterAndEditTrees();
        open("markers.json");
        waitForChecks();
        panAndZoom("pan and zoom, half of the objects markers");
        open("rooms.json");
        waitForChecks();
        panAndZoom("pan and zoom, rooms");
        panOverArt();
        open("shapes.json");
        waitForChecks();
        panAndZoom("pan and zoom, circles, turned boxes and triangles");
        parts().preferences.set(&Options::hitboxes, true);
        panAndZoom("the same with hitboxes");
        play("gas.json", "10,000 balls in a room, hitboxes on");
        play("level.json", "10,000 balls among the obstacles, hitboxes on");
    }

private:
    const WindowParts& parts() const { return window_.parts(); }

    void open(const QString& name) {
        if (MapTab* old = parts().workspace.current()) {
            parts().workspace.remove(old);
        }
        parts().files.opener.open(folder_.filePath(name));
        while (parts().files.opener.isOpening()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        timeToScreen([] {});
    }

    void waitForChecks() {
        while (!parts().tab().server().checker.isCurrent()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void editWhileChecking() {
        waitForChecks();
        parts().document().select({parts().document().map().objects.back()->key});
        std::vector<double> edits;
        for (int round = 0; round < 9; ++round) {
            // Long enough for the check of the edit before to be under way.
            runEventsFor(std::chrono::milliseconds(200));
            edits.push_back(timeToScreen([this] {
                QKeyEvent right(QEvent::KeyPress, Qt::Key_Right, {});
                QApplication::sendEvent(&parts().tab().canvas(), &right);
            }));
        }
        report("nudge one while the checks run", median(edits), "ms", "under 16");
        waitForChecks();
    }

    /// With the left button, at a place in the canvas's view.
    double sendMouse(QEvent::Type type, QPointF place) const {
        const Canvas& canvas = parts().tab().canvas();
        QMouseEvent event(type, place, canvas.mapToGlobal(place), Qt::LeftButton, Qt::LeftButton, {});
        return timeToScreen([&] { QApplication::sendEvent(canvas.viewport(), &event); });
    }

    /// Types into the field that has the focus, in place of its text, and commits it.
    double typeOver(const QString& text) const {
        auto* box = qobject_cast<QLineEdit*>(window_.focusWidget());
        box->selectAll();
        return timeToScreen([&] {
            box->insert(text);
            commitTyping();
        });
    }

    void stallDuringLongJobs() {
        const auto reportStall = [this](const char* what, const char* target,
                                        const std::function<void()>& act) {
            std::vector<double> stalls(3);
            for (double& stall : stalls) {
                waitForChecks();
                // A cast has no end to wait for. Its answer comes well within this time.
                const QDeadlineTimer least(std::chrono::seconds(1));
                stall = longestStall(act, [&] { return least.hasExpired() && !parts().tasks.isBusy(); });
                if (parts().document().inGesture()) {
                    sendMouse(QEvent::MouseButtonRelease, {});
                }
                parts().document().history().setIndex(0);
            }
            report(QStringLiteral("longest stall: %1").arg(what), median(stalls), "ms", target);
        };
        const auto trigger = [this](const char* id) {
            return [action = parts().actions[ActionId(id)]] { action->trigger(); };
        };
        reportStall("saving", "under 16", trigger("file.save"));

        Canvas& canvas = parts().tab().canvas();
        const auto castFrom = [&](Vec2 from) {
            return [&canvas, from] {
                for (const auto& [type, at] : {std::pair{QEvent::MouseButtonPress, from},
                                               {QEvent::MouseMove, Vec2{fieldSide, fieldSide}}}) {
                    const QPointF place = canvas.camera().toView(at);
                    QMouseEvent event(type, place, canvas.mapToGlobal(place), Qt::LeftButton, Qt::LeftButton,
                                      {});
                    QApplication::sendEvent(canvas.viewport(), &event);
                }
            };
        };
        press("tool.cast");
        reportStall("casting a ray across the map", "under 33", castFrom({-30, -30}));
        reportStall("casting a box across the map", "under 33",
                    castFrom(parts().document().map().objects.back()->origin()));
        press("tool.select");

        reportStall("Merge Flush Boxes", "under 33", trigger("server.merge"));
        press("edit.selectAll");
        reportStall("copying all", "under 33", trigger("edit.copy"));
        press("edit.selectNone");
    }

    void previewRepeats() {
        Document& document = parts().document();
        const Selection one{document.map().objects.back()->key};
        document.select(one);
        press("edit.array");
        std::vector<double> times(9);
        for (int i = 0; i < std::ssize(times); ++i) {
            times[i] = typeOver(QString::number(1000 + i));
        }
        report("preview an array of 1,000", median(times), "ms", "under 33");
        document.cancelGesture();
        press("edit.selectAll");
        press("object.transformEach");
        report("preview scaling each of all", typeOver("1.2"), "ms", "under 300");
        document.cancelGesture();
        document.select(one);
        waitForChecks();
    }

    void idle() {
        waitForChecks();
        runEventsFor(std::chrono::milliseconds(300));
        const double before = cpuMilliseconds();
        runEventsFor(std::chrono::seconds(2));
        report("idle for 2 s", cpuMilliseconds() - before, "ms CPU", "none");
    }

    void panOverArt() {
        open("art.json");
        waitForChecks();
        while (parts().tab().canvas().source().isReading()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        panAndZoom("pan over four layers of art, slowest zoom", 0);
        panAndZoom("pan and zoom over them", 0.01, "under 33");
    }

    /// `zooming` is the share of a zoom level that each frame adds.
    void panAndZoom(const QString& what, double zooming = 0.01, const char* target = "under 16") {
        Canvas& canvas = parts().tab().canvas();
        double slowest = 0;
        for (int level = -4; level <= 20; ++level) {
            std::vector<double> times(15);
            for (int i = 0; i < std::ssize(times); ++i) {
                const double scale = std::pow(1.5, level + i * zooming);
                times[i] =
                    timeToScreen([&] { canvas.lookAt(Vec2{500, 500} + Vec2{7, 3} * i / scale, scale); });
            }
            slowest = std::max(slowest, median(times));
        }
        report(what, slowest, "ms", target);
        canvas.fit(parts().document().map().extent());
    }

    double press(const char* id) const {
        QAction* found = parts().actions[ActionId(id)];
        return timeToScreen([&] { found->trigger(); });
    }

    void editEverything() {
        std::array<std::vector<double>, 3> times;
        for (int round = 0; round < 5; ++round) {
            press("edit.selectNone");
            times[0].push_back(press("edit.selectAll"));
            times[1].push_back(timeToScreen([this] {
                QKeyEvent right(QEvent::KeyPress, Qt::Key_Right, {});
                QApplication::sendEvent(&parts().tab().canvas(), &right);
            }));
            times[2].push_back(press("edit.undo"));
        }
        report("select all", median(times[0]), "ms", "under 150");
        report("move all", median(times[1]), "ms", "under 150");
        report("undo", median(times[2]), "ms", "under 150");
    }

    /// Every obstacle is moved, so each has a ghost and a row.
    void compareWithDisk() {
        Document& document = parts().document();
        Comparison& comparison = parts().tab().comparison();
        document.editSelection({},
                               [](const Map& map, auto keys) { return moveObjects(map, keys, {0.5, 0}); });
        document.select({});
        waitForChecks();
        double longest = press("file.compareWithDisk");
        const auto waitForList = [&] {
            while (!comparison.isActive() || !comparison.isCurrent()) {
                longest = std::max(longest, timeToScreen([this] { parts().tab().canvas().zoomBy(1.0001); }));
            }
        };
        waitForList();
        panAndZoom("pan and zoom among 100,000 ghosts");
        report("take back one of 100,000 changes", timeToScreen([&] { comparison.takeBack(0); }), "ms",
               "under 33");
        waitForList();
        report("longest frame while they are listed", longest, "ms", "under 100");
        comparison.stop();
        document.undo();
        document.undo();
    }

    /// At 24 pixels to the metre, most moved edges have to be settled on their pixels.
    void dragEverythingInPixels() {
        parts().document().edit("Pixels", [](const Map& map) {
            MapSettings settings = map.settings;
            settings.pixels = MapPixels{24, {0, fieldSide}};
            return changeSettings(map, std::move(settings));
        });
        press("edit.selectAll");
        dragEverything("drag all in pixels, each move of the mouse");
        parts().preferences.set(&Options::showPixels, false);
    }

    void dragEverything(const QString& what) {
        const Canvas& canvas = parts().tab().canvas();
        const QPointF start = canvas.camera().toView(parts().document().map().objects.back()->origin());
        const auto mouse = [&](QEvent::Type type, double way) {
            return sendMouse(type, start + QPointF(way, 0));
        };
        mouse(QEvent::MouseButtonPress, 0);
        std::vector<double> times(9);
        for (int i = 0; i < std::ssize(times); ++i) {
            times[i] = mouse(QEvent::MouseMove, 10 * (i + 1));
        }
        mouse(QEvent::MouseButtonRelease, 90);
        report(what, median(times), "ms", "under 150");
    }

    void selectGroups() {
        Document& document = parts().document();
        document.selectAll();
        document.editSelection("Group", [](const Map& map, auto keys) {
            NewGroups groups(map);
            std::string name;
            std::size_t count = 0;
            Result<Patch> patch = changeObjects(map, keys, [&](MapObject& object) {
                name = count++ % 10 == 0 ? groups.add("Rocks") : name;
                object.group = name;
            });
            groups.recordIn(*patch);
            return patch;
        });
        document.select({});
        waitForChecks();
        Canvas& canvas = parts().tab().canvas();
        const Vec2 corner = document.map().objects.front()->extent().min;
        canvas.lookAt(corner, 16);
        const auto mouse = [&](QEvent::Type type, Vec2 at) {
            return sendMouse(type, canvas.camera().toView(corner + at));
        };
        mouse(QEvent::MouseButtonPress, {-5, -5});
        std::vector<double> times(9);
        for (int i = 0; i < std::ssize(times); ++i) {
            times[i] = mouse(QEvent::MouseMove, Vec2{2, 2} * (i + 1));
        }
        mouse(QEvent::MouseButtonRelease, {18, 18});
        report("rubber band among 10,000 groups, each move", median(times), "ms", "under 33");
        std::ranges::generate(times, [this] { return press("edit.duplicate"); });
        report("duplicate some of those groups", median(times), "ms", "under 33");
    }

    void scatterAndEditTrees() {
        Document& document = parts().document();
        Canvas& canvas = parts().tab().canvas();
        canvas.lookAt({500, 500}, 20);
        document.choosePrefab("tree");
        press("tool.scatter");
        const auto mouse = [&](QEvent::Type type, double way) { return sendMouse(type, {100 + way, 400}); };
        mouse(QEvent::MouseButtonPress, 0);
        std::vector<double> moves(30);
        for (int i = 0; i < std::ssize(moves); ++i) {
            moves[i] = mouse(QEvent::MouseMove, 20 * (i + 1));
        }
        report("scatter, the slowest move of the mouse", std::ranges::max(moves), "ms", "under 33");
        report("scatter, the end of the stroke", mouse(QEvent::MouseButtonRelease, 600), "ms", "under 33");
        press("tool.select");

        std::vector<Placement> row(1000);
        for (int i = 0; i < std::ssize(row); ++i) {
            row[i] = {{2.0 * i, -10}, {1.0 * (i % 180), false, 0.9}};
        }
        document.edit(
            {}, [&](const Map& map) { return placePrefab(map, palettePrefab(map.settings, "tree"), row); });
        document.select({document.map().objects.back()->key});
        press("prefab.edit");
        report("edit a prefab with 1,000 instances", timeToScreen([&] {
                   document.editSelection({}, [](const Map& map, auto keys) {
                       return carom::setProperty(map, keys, objectProperty("radius", Section::None), 0.6);
                   });
               }),
               "ms", "under 33");
    }

    void writeRecoveryCopy() {
        press("edit.undo");
        press("edit.redo");
        press("edit.selectNone");
        const auto isWritten = [this] {
            return QDirIterator(folder_.path(), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories)
                .hasNext();
        };

        const auto edited = std::chrono::steady_clock::now();
        runEventsFor(std::chrono::seconds(1));
        double longest = 0;
        for (const QDeadlineTimer end(std::chrono::seconds(30)); !isWritten() && !end.hasExpired();) {
            longest = std::max(longest, timeToScreen([this] { parts().tab().canvas().zoomBy(1.0001); }));
        }
        report("longest frame while a recovery copy is written", longest, "ms", "under 16");
        const std::chrono::duration<double> behind = std::chrono::steady_clock::now() - edited;
        report("from an edit to its recovery copy", behind.count(), "s", "under 5");
    }

    void play(const QString& name, const QString& what) {
        constexpr std::chrono::seconds time{4};
        open(name);
        waitForChecks();
        parts().tab().ensureRun().play();
        runEventsFor(std::chrono::seconds(1));
        const FrameCounter counter(parts().tab());
        runEventsFor(time);
        report(what, counter.shown / static_cast<double>(time.count()), "frames/s", "60");
    }

    QDir folder_;
    MainWindow window_;
};

int runEditorBench(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    setUpApplication();
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == measureArgument) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, arguments.value(2));
        EditorBench(arguments.value(2)).run();
        return 0;
    }
    // Fresh processes make the maps and measure, so that neither counts the other's time and memory.
    if (QApplication::arguments().value(1) == "--write") {
        const QDir folder(QApplication::arguments().value(2));
        const bool written = saveMapFile({toPath(folder.filePath("boxes.json"))}, largeMap(0)) &&
                             saveMapFile({toPath(folder.filePath("level.json"))}, largeMap(10'000)) &&
                             saveMapFile({toPath(folder.filePath("shapes.json"))}, shapesMap()) &&
                             saveMapFile({toPath(folder.filePath("markers.json"))}, markersMap()) &&
                             saveMapFile({toPath(folder.filePath("rooms.json"))}, roomsMap()) &&
                             saveMapFile({toPath(folder.filePath("gas.json"))}, gasMap()) &&
                             writeLevelWithArt(folder);
        return written ? 0 : 1;
    }
    const QTemporaryDir folder;
    const auto runStage = [&](const char* stage) {
        return QProcess::execute(QApplication::applicationFilePath(), {stage, folder.path()}) == 0;
    };
    return runStage("--write") && runStage(measureArgument) ? 0 : 1;
}

} // namespace
} // namespace carom::editor

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that throws may end.
int main(int argc, char** argv) {
    return carom::editor::runEditorBench(argc, argv);
}
