#include "core/capture/playback/captured_explanation.h"

#include "core/capture/playback/cast.h"
#include "core/capture/playback/touch_finder.h"
#include "core/timeline/naming.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace phrases {

// clang-format off
constexpr std::array findingTitles{
    Phrase{"finding-title", CAROM_TEXT("core", "Tunnelling")},
    Phrase{"finding-title", CAROM_TEXT("core", "Embedded")},
    Phrase{"finding-title", CAROM_TEXT("core", "Teleport")},
    Phrase{"finding-title", CAROM_TEXT("core", "Jitter")},
    Phrase{"finding-title", CAROM_TEXT("core", "Missed contact")},
    Phrase{"finding-title", CAROM_TEXT("core", "False contact")}};
constexpr Phrase shownApart{"apart", CAROM_TEXT("core", "%1 and %2 are %3 apart in this frame.")};
constexpr Phrase shownTouching{"touching", CAROM_TEXT("core", "%1 touches %2 in this frame.")};
constexpr Phrase shownOverlapping{"overlapping", CAROM_TEXT("core", "%1 is %3 deep in %2 in this frame.")};
constexpr Phrase shownAbsent{"absent", CAROM_TEXT("core", "%1 is not in this frame.")};
constexpr Phrase shownAlone{"alone", CAROM_TEXT("core", "%1 touches nothing in this frame. Ctrl+click another object to ask how near the two came.")};
constexpr Phrase shownLogged{"logged", CAROM_TEXT("core", "The game logged this contact.")};
constexpr Phrase shownUnlogged{"unlogged", CAROM_TEXT("core", "The game did not log this contact.")};
constexpr Phrase shownNeverTogether{"never-together", CAROM_TEXT("core", "%1 and %2 are never in one frame.")};
constexpr Phrase shownGhost{"ghost", CAROM_TEXT("core", "An exact sweep leaves %1 at the dashed outline, %2 from where the game put it.")};
constexpr Phrase shownRect{"shown-rect", CAROM_TEXT("core", "corner  %1")};
constexpr Phrase shownSize{"shown-size", CAROM_TEXT("core", "size    %1")};
constexpr Phrase shownCentre{"shown-centre", CAROM_TEXT("core", "centre  %1")};
constexpr Phrase shownRadius{"shown-radius", CAROM_TEXT("core", "radius  %1")};
constexpr Phrase shownMove{"shown-move", CAROM_TEXT("core", "moved   %1")};
// clang-format on

} // namespace phrases

namespace {

ObjectPtr capturedObject(const RunView& view, const Party& party) {
    const auto* id = std::get_if<ObjectId>(&party);
    return id ? view.map->find(keyOfCaptured(*id)) : nullptr;
}

/// Empty if it is not in the frame.
std::vector<Convex> capturedPieces(const RunView& view, const Party& party) {
    if (const auto* cell = std::get_if<Cell>(&party)) {
        return {view.map->terrain->boundsOf(*cell)};
    }
    const ObjectPtr object = capturedObject(view, party);
    return object ? piecesOf(*object) : std::vector<Convex>();
}

Message describeCapturedPair(const RunView& view, const Party& a, const Party& b) {
    const std::vector<Convex> first = capturedPieces(view, a);
    const std::vector<Convex> second = capturedPieces(view, b);
    if (first.empty() || second.empty()) {
        return Message(phrases::shownAbsent, nameOf(view, first.empty() ? a : b));
    }
    // Metres: the error of moving the game's numbers onto the map.
    constexpr double rounding = 1e-5;
    const double gap = leastSeparation(first, second).gap;
    if (std::abs(gap) <= rounding) {
        return Message(phrases::shownTouching, nameOf(view, a), nameOf(view, b));
    }
    return Message(gap > 0 ? phrases::shownApart : phrases::shownOverlapping, nameOf(view, a),
                   nameOf(view, b), asLength(std::abs(gap), 0));
}

Stage describeCapturedObject(const RunView& view, const MapObject& object) {
    Stage stage{nameOf(view, object.id), {}, Stage::Result::Aside};
    const Aabb box = object.extent();
    if (const auto* circle =
            object.shapes.size() == 1 ? std::get_if<Circle>(&object.shapes.front().shape) : nullptr) {
        stage.lines = {Message(phrases::shownCentre, asPoint(box.centre())),
                       Message(phrases::shownRadius, asLength(circle->radius))};
    } else {
        const Vec2 corner{box.min.x, view.capture->units.yDown ? box.max.z : box.min.z};
        stage.lines = {Message(phrases::shownRect, asPoint(corner)),
                       Message(phrases::shownSize, asSize(box.size()))};
    }
    if (object.velocity != Vec2{}) {
        stage.lines.emplace_back(phrases::shownMove,
                                 asOffset(object.velocity / view.capture->capture.tickRate));
    }
    return stage;
}

void addFindingStages(const RunView& view, std::span<const Party> chosen, std::vector<Stage>& stages) {
    constexpr std::size_t mostFindings = 5;
    const std::vector<const ShownFinding*> findings = findingsIn(view, chosen);
    for (const ShownFinding* shown : std::span(findings).first(std::min(findings.size(), mostFindings))) {
        stages.push_back({shown->finding.message, {}, Stage::Result::Ended});
        if (shown->ghost && std::cmp_equal(shown->finding.first, view.state.frame)) {
            const double away = view.capture->units.fromShown(length(*shown->finding.ghost), Unit::Metres);
            stages.push_back(
                {Message(phrases::shownGhost, nameOf(view, shown->parties.front()), asLength(away))});
        }
    }
}

void addPairStages(const RunView& view, const Party& a, const Party& b, std::vector<Stage>& stages) {
    stages.push_back({describeCapturedPair(view, a, b), {}, Stage::Result::Aside});
    const std::optional<PairApproach>& approach = view.capture->approach;
    if (approach && std::minmax(approach->pair.first, approach->pair.second) == std::minmax(a, b)) {
        stages.push_back({approach->nearest
                              ? approach->nearest->message
                              : Message(phrases::shownNeverTogether, nameOf(view, a), nameOf(view, b)),
                          {},
                          Stage::Result::Aside});
    }
}

} // namespace

Message titleOf(FindingKind kind) {
    return Message(phrases::findingTitles.at(static_cast<std::size_t>(kind)));
}

std::vector<const ShownFinding*> findingsIn(const RunView& view, std::span<const Party> chosen) {
    const auto frame = static_cast<FrameIndex>(view.state.frame);
    std::vector<const ShownFinding*> found;
    for (const ShownFinding& shown : *view.capture->findings) {
        if (shown.finding.first <= frame && frame <= shown.finding.last && shown.concerns(chosen)) {
            found.push_back(&shown);
        }
    }
    // The one that began last is the likeliest to be meant.
    std::ranges::stable_sort(found, std::greater(),
                             [](const ShownFinding* shown) { return shown->finding.first; });
    return found;
}

std::optional<Explanation> explainCaptured(const RunView& view, std::span<const Party> chosen,
                                           std::optional<std::size_t> contact) {
    std::vector<Stage> stages;
    addFindingStages(view, chosen, stages);
    std::vector<Party> parties(chosen.begin(), chosen.end());
    if (contact && parties.size() != 2) {
        parties = {view.report.contacts[*contact].a, view.report.contacts[*contact].b};
    }
    if (parties.size() == 2) {
        addPairStages(view, parties[0], parties[1], stages);
    } else if (parties.size() == 1) {
        stages.push_back(
            {Message(capturedPieces(view, parties[0]).empty() ? phrases::shownAbsent : phrases::shownAlone,
                     nameOf(view, parties[0])),
             {},
             Stage::Result::Aside});
    }
    if (contact && view.capture->capture.frames[static_cast<FrameIndex>(view.state.frame)].logsContacts) {
        stages.push_back(
            {Message(view.capture->logged[*contact] ? phrases::shownLogged : phrases::shownUnlogged),
             {},
             Stage::Result::Aside});
    }
    for (const Party& party :
         parties.size() <= 2 ? std::span<const Party>(parties) : std::span<const Party>()) {
        if (const ObjectPtr object = capturedObject(view, party)) {
            stages.push_back(describeCapturedObject(view, *object));
        }
    }
    if (stages.empty()) {
        return std::nullopt;
    }
    return Explanation{.collided = contact.has_value(),
                       .reason = stages.front().title,
                       .contact = contact ? std::optional(view.report.contacts[*contact]) : std::nullopt,
                       .stages = {stages.begin() + 1, stages.end()}};
}

} // namespace carom
