#pragma once

#include "core/capture/playback/capture_view.h"
#include "editor/base/text.h"
#include "editor/canvas/view/follower.h"
#include "tests/editor/editor_driver.h"

#include <QTableView>
#include <QTextEdit>

namespace carom::editor {

inline constexpr auto rangeStatics =
    R"({"id": "floor", "type": "wall", "rect": [0, 360, 640, 40], "static": true},)"
    R"({"id": "post", "type": "wall", "rect": [400, 200, 4, 160], "static": true},)";

/// A hero walks along a floor. From frame 1 to 9 a bullet flies at 40 px a frame, and is past the post in
/// frame 7.
inline QByteArray rangeFrame(int index, int firstNumber = 100, bool hasStatics = true) {
    QString objects = index == 0 && hasStatics ? rangeStatics : "";
    objects += QString(R"({"id": "hero", "type": "hero", "rect": [%1, 328, 32, 32]})").arg(40 + 2 * index);
    if (index >= 1 && index <= 9) {
        objects += QString(R"(,{"id": 7, "type": "bullet", "circle": [%1, 300, 4]})").arg(140 + 40 * index);
    }
    return QString(R"({"frame": %1, "objects": [%2]})").arg(firstNumber + index).arg(objects).toUtf8() + '\n';
}

inline QByteArray rangeFrames(int from, int end, int firstNumber = 100, bool hasStatics = true) {
    QByteArray lines;
    for (int index = from; index < end; ++index) {
        lines += rangeFrame(index, firstNumber, hasStatics);
    }
    return lines;
}

/// Works a window that shows a capture. Points are in the game's units.
class CaptureDriver : public EditorDriver {
public:
    RunController& run() const { return parts().tab().runController(); }

    /// The game's number of the frame on show, or -1 until that is the frame asked for.
    std::int64_t number() const {
        const Frame* frame = parts().workspace.current() ? run().frame() : nullptr;
        return frame && !run().isBehind() ? frame->numberOf(frame->state.frame) : -1;
    }

    void openCapture(const QByteArray& lines) {
        replaceFile(path("game.log"), lines);
        parts().files.opener.open(path("game.log"));
        waitForFiles();
        QTRY_VERIFY(number() >= 0);
        canvas().fitMap();
    }

    void follow() {
        parts().files.opener.openCapture(path("game.log"), {.follows = true});
        waitForFiles();
    }

    void goTo(std::int64_t index) const {
        run().goTo(index);
        QTRY_VERIFY(number() >= 0);
    }

    static Vec2 at(double x, double y) { return shownUnits().fromShown(Vec2{x, y}, Unit::Position); }

    bool shows(double x, double y) const {
        return areaInSight(canvas().camera(), parts().preferences.options()).contains(at(x, y));
    }

    void zoomInOn(double x, double y) const { canvas().lookAt(at(x, y), 32 / length(at(32, 0) - at(0, 0))); }

    double canvasShare() const {
        QCoreApplication::processEvents();
        return canvas().viewport()->width() * canvas().viewport()->height() / (1280.0 * 720);
    }

    QStringList selectedNames() const {
        QStringList names;
        for (const ObjectPtr& object : document().selectedObjects()) {
            names.append(QString::fromStdString(object->name));
        }
        names.sort();
        return names;
    }

    QString explained() const { return find<QTextEdit>("Explanation")->toPlainText(); }

    QTableView& findings() {
        parts().showPanel(PanelId::Findings);
        QCoreApplication::processEvents();
        return *find<QTableView>("Findings");
    }

    void clickFinding(int row) {
        const QTableView& list = findings();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, 1)).center());
    }
};

} // namespace carom::editor
