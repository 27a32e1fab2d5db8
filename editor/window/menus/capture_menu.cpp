#include "core/capture/playback/capture_view.h"
#include "editor/base/text.h"
#include "editor/window/menus/menus.h"

#include <QMenu>
#include <QRegularExpression>

namespace carom::editor {
namespace {

const CaptureView* shownCapture(const WindowParts& parts) {
    const Frame* frame = parts.hasMap()() ? parts.tab().runController().frame() : nullptr;
    return frame ? frame->capture.get() : nullptr;
}

/// Goes round from the last to the first.
void stepThroughFindings(const WindowParts& parts, Direction direction) {
    MapTab& tab = parts.tab();
    const auto findings = shownCapture(parts)->findings;
    const auto now = static_cast<FrameIndex>(tab.runController().frame()->state.frame);
    const std::vector<Party> chosen = tab.explanationModel().chosenParties();
    const auto inFrame = std::ranges::equal_range(
        *findings, now, {}, [](const ShownFinding& shown) { return shown.finding.first; });
    // Those in this frame that are selected. Two findings about one pair in one frame are one stop.
    auto first = inFrame.begin();
    auto end = inFrame.begin();
    for (auto shown = inFrame.begin(); shown != inFrame.end(); ++shown) {
        if (std::ranges::is_permutation(shown->parties, chosen)) {
            first = first == end ? shown : first;
            end = shown + 1;
        }
    }
    const std::ptrdiff_t place =
        direction == Direction::Forward ? end - findings->begin() : first - findings->begin() - 1;
    const ShownFinding& next =
        (*findings)[static_cast<std::size_t>((place + std::ssize(*findings)) % std::ssize(*findings))];
    tab.showInCapture(static_cast<std::int64_t>(next.finding.first), next.parties);
}

} // namespace

void addCaptureOpening(const WindowParts& parts, QMenu* menu) {
    parts.actions.add(menu, "file.followCapture", Tr::tr("&Follow a Capture…"),
                      [parts] { parts.files.opener.askAndOpenCapture({.follows = true}); });
    const auto overMap = [parts] {
        parts.files.opener.askAndOpenCapture(
            {.mapPath = parts.tab().source(),
             .map = std::make_shared<const Map>(parts.document().committedMap())});
    };
    parts.actions.add(menu, "file.captureOverMap", Tr::tr("Open a Capture o&ver This Map…"), overMap)
        .when(parts.hasMap());
}

void addCaptureMenu(const WindowParts& parts, QMenu* parent) {
    ActionSet& actions = parts.actions;
    QMenu* menu = actions.addMenu(parent, "capture.menu", Tr::tr("Capture a&nd Findings"));
    const auto hasFindings = [parts] {
        return shownCapture(parts) != nullptr && !shownCapture(parts)->findings->empty();
    };
    const auto hasFrames = [parts] {
        return shownCapture(parts) != nullptr && !shownCapture(parts)->capture.frames.empty();
    };
    const auto isLive = [parts] { return parts.hasMap()() && parts.tab().runController().isLive(); };
    const auto follows = [parts] { return parts.hasMap()() && parts.tab().captureFeed().choices().follows; };
    const auto canFollow = [parts] {
        return parts.showsCapture()() && parts.isSimulating()() && !isSample(parts.tab().source());
    };

    actions
        .add(menu, "capture.nextFinding", Tr::tr("&Next Finding"),
             [parts] { stepThroughFindings(parts, Direction::Forward); })
        .keys({{"Ctrl+F8"}})
        .when(hasFindings);
    actions
        .add(menu, "capture.previousFinding", Tr::tr("&Previous Finding"),
             [parts] { stepThroughFindings(parts, Direction::Back); })
        .keys({{"Ctrl+Shift+F8"}})
        .when(hasFindings);
    menu->addSeparator();
    actions
        .add(menu, action::captureLive, Tr::tr("Show the Game &Live"),
             [parts, isLive] {
                 isLive() ? parts.tab().runController().pause() : parts.tab().captureFeed().goLive();
                 emit parts.workspace.filesChanged();
             })
        .keys({{"Ctrl+L"}})
        .when(canFollow)
        .checkedWhen(isLive);
    actions
        .add(menu, "capture.follow", Tr::tr("&Follow the File"),
             [parts, follows] {
                 follows() ? parts.tab().captureFeed().setFollowing(false)
                           : parts.tab().captureFeed().goLive();
                 emit parts.workspace.filesChanged();
             })
        .when(canFollow)
        .checkedWhen(follows);
    menu->addSeparator();
    actions
        .add(menu, action::captureMakeMap, Tr::tr("&Make a Map from This Frame"),
             [parts] { parts.files.opener.makeMapOfFrame(parts.tab()); })
        .keys({{"Ctrl+Alt+M"}})
        .when(hasFrames);

    // Frames arrive without a change of status, and the first frame or finding enables a command.
    QObject::connect(&parts.workspace, &Workspace::frameChanged, menu,
                     [parts, hasFindings, hasFrames, last = std::pair(false, false)]() mutable {
                         if (const std::pair now(hasFindings(), hasFrames());
                             std::exchange(last, now) != now) {
                             parts.actions.refresh();
                         }
                     });
}

void limitCommandsOnCaptures(const WindowParts& parts) {
    // By their object names. A new command is disabled on captures until it is listed here.
    static const QRegularExpression worksOnCaptures(QRegularExpression::anchoredPattern(
        R"((help|capture)\..*|view\.(?!pixels|hitCells).*|break\.(?!leaving).*|tool\.(select|measure))"
        R"(|file\.(new.*|open|sample\..*|followCapture|import|close|quit)|edit\.(select.*|invertSelection))"
        R"(|simulation\.(?!stop|cut|record|stress|budget|editMode|simulateMode|monitor|playFrom).*)"));
    for (Command& command : parts.actions.commands()) {
        if (command.action()->menu() == nullptr &&
            !worksOnCaptures.match(command.action()->objectName()).hasMatch()) {
            command.unless(parts.showsCapture());
        }
    }
}

} // namespace carom::editor
