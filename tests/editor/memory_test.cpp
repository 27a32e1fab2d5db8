#include "tests/editor/editor_driver.h"

#include <QLabel>

#include <atomic>
#include <cstdlib>

namespace {

std::atomic<bool> workersStarve = false;
std::atomic<bool> windowStarves = false;
thread_local bool isWindowsThread = false;

} // namespace

void* operator new(std::size_t size) {
    // Qt's own bookkeeping stays below this, and any job on the large map goes above it.
    constexpr std::size_t scarceBytes = 100'000;
    const bool fails = size >= scarceBytes && (isWindowsThread ? windowStarves : workersStarve);
    void* memory = fails ? nullptr : std::malloc(std::max<std::size_t>(size, 1));
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace carom::editor {
namespace {

/// Its first box is inverted on request, which has a fix.
QByteArray mapOfManyBoxes(bool hasError = false) {
    QByteArrayList boxes;
    for (int i = 0; i < 7000; ++i) {
        const QString box =
            R"({"id": %1, "bounds": {"min": {"x": %2, "z": 20}, "max": {"x": %3, "y": 2, "z": 21}}})";
        boxes << box.arg(i + 1).arg(4 * i).arg(4 * i + (hasError && i == 0 ? -1 : 1)).toUtf8();
    }
    return R"({"obstacles": [)" + boxes.join(", ") + "]}";
}

bool blamesMemory(const QString& text) {
    return text.contains("not enough memory");
}

} // namespace

/// A job that runs out of memory stops and says so, leaves the map alone, and works once there is memory.
class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        isWindowsThread = true;
        editor_.emplace();
    }

    void cleanup() {
        workersStarve = windowStarves = false;
        editor_.reset();
    }

    void aRunStops() {
        openAndEdit();
        workersStarve = true;
        editor_->keys(".");
        QTRY_VERIFY_WITH_TIMEOUT(editor_->notices().contains("memory. The run was stopped"), 30'000);
        QVERIFY(!editor_->parts().tab().runController().isActive());
        workersStarve = false;
        editor_->keys(".");
        editor_->waitForFrame(1);
        QCOMPARE(editor_->bytes(), edited_);
    }

    void aCheckStops() {
        openAndEdit();
        workersStarve = true;
        editor_->keys("Ctrl+Z");
        QVERIFY(blamesMemory(editor_->problems()) && blamesMemory(editor_->notices()));
        workersStarve = false;
        editor_->keys("Ctrl+Shift+Z");
        QVERIFY(!blamesMemory(editor_->problems() + editor_->notices()));
        QCOMPARE(editor_->bytes(), edited_);
    }

    void aFixIsNotMade() {
        openAndEdit(true);
        workersStarve = true;
        editor_->clickProblem(0, 1);
        QTRY_VERIFY_WITH_TIMEOUT(editor_->notices().contains("memory. The fix was not made"), 30'000);
        QCOMPARE(editor_->bytes(), edited_);
        QVERIFY(editor_->parts().tab().server().checker.isCurrent());
    }

    void aLoadOrAnImportStops() {
        openAndEdit();
        replaceFile(editor_->path("other.json"), mapOfManyBoxes());
        for (std::atomic<bool>* starves : {&workersStarve, &windowStarves}) {
            for (const char* action : {"file.open", "file.import"}) {
                editor_->chooseFile(editor_->path("other.json"));
                editor_->answer("OK");
                editor_->trigger(action);
                *starves = true;
                editor_->waitForDialogs();
                *starves = false;
                QVERIFY(blamesMemory(editor_->told()));
                editor_->waitForFiles();
            }
        }
        QCOMPARE(editor_->bytes(), edited_);
        editor_->open(editor_->path("other.json"));
        QCOMPARE(editor_->parts().workspace.tabs().size(), 2U);
    }

    void anExportOrAStressTestStops() {
        openAndEdit();
        workersStarve = true;
        editor_->chooseFile(editor_->path("out.json"));
        for (const char* action : {"file.export", "simulation.stress"}) {
            editor_->answer("OK");
            editor_->trigger(action);
            editor_->waitForFiles();
            QVERIFY(blamesMemory(editor_->told()));
        }
        QVERIFY(!QFile::exists(editor_->path("out.json")));
        // The choice of export is a step of its own.
        editor_->document().undo();
        QCOMPARE(editor_->bytes(), edited_);
    }

    void aSaveKeepsTheFileAndTheChanges() {
        openAndEdit();
        for (std::atomic<bool>* starves : {&workersStarve, &windowStarves}) {
            editor_->answer("OK");
            *starves = true;
            editor_->keys("Ctrl+S");
            editor_->waitForDialogs();
            *starves = false;
            QVERIFY(blamesMemory(editor_->told()) && editor_->document().isModified());
        }
        QCOMPARE(contentsOf(editor_->path("level.json")), mapOfManyBoxes());
        QCOMPARE(editor_->bytes(), edited_);
    }

    void aCutKeepsWhatItCouldNotCopy() {
        openAndEdit();
        editor_->keys("Ctrl+A");
        workersStarve = true;
        editor_->keys("Ctrl+X");
        QVERIFY(blamesMemory(editor_->statusMessage()));
        QCOMPARE(editor_->bytes(), edited_);
    }

    void theServerViewAndTheRecoveryCopySaySo() {
        openAndEdit();
        workersStarve = true;
        editor_->draw("R", {4, 4}, {5, 5});
        editor_->keys("F2");
        QTRY_VERIFY_WITH_TIMEOUT(blamesMemory(editor_->parts().tab().server().exported.refusal()), 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(blamesMemory(editor_->statusMessage()), 30'000);
    }

    void aRecoveryCopyThatCannotBeTakenSaysSo() {
        openAndEdit();
        // A click schedules a recovery copy of the changed map, but no check.
        editor_->click({4, 4});
        windowStarves = true;
        QTRY_VERIFY_WITH_TIMEOUT(blamesMemory(editor_->statusMessage()), 30'000);
        windowStarves = false;
        QCOMPARE(editor_->bytes(), edited_);
    }

private:
    void openAndEdit(bool hasError = false) {
        editor_->openText(mapOfManyBoxes(hasError));
        editor_->draw("R", {8, 8}, {9, 9});
        editor_->problems();
        editor_->canvas().setFocus();
        edited_ = editor_->bytes();
    }

    std::optional<EditorDriver> editor_;
    std::string edited_;
};

CAROM_TEST_SUITE(MemoryTest)

} // namespace carom::editor

#include "memory_test.moc"
