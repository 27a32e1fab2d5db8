#include "core/checks/reach/reachability.h"

#include "core/base/limits.h"
#include "core/base/server_phrases.h"

#include <map>
#include <set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase closesPoint{"closes-point", CAROM_TEXT("core", "A player can no longer stand at %1.")};
constexpr Phrase closesRoute{"closes-route", CAROM_TEXT("core", "This closes the route from the start to the end, at %1.")};
constexpr Phrase closesGoal{"closes-route", CAROM_TEXT("core", "The character can no longer reach %1.")};
constexpr Phrase closesMoreGoals{"closes-route", CAROM_TEXT("core", "Further goals that it can no longer reach: %1.")};
constexpr Phrase closesArea{"closes-area", CAROM_TEXT("core", "This closes the way from the start to the area around %1.")};
constexpr Phrase closesMoreAreas{"closes-area", CAROM_TEXT("core", "Smaller areas that it closes too: %1.")};
// clang-format on
} // namespace phrases

namespace {

constexpr std::size_t mostNamed = 5;

/// A point in each region that the start could reach before and cannot after, the roomiest first.
std::vector<Vec2> areasCutOff(const TopDownReach& before, const TopDownReach& after, bool lostTerrain) {
    std::map<ItemIndex, Aabb> largestParts;
    const auto areaOf = [](const Aabb& part) { return part.size().x * part.size().z; };
    for (ItemIndex part = 0; part < after.space().parts().size(); ++part) {
        const Aabb& box = after.space().parts()[part];
        if (const ItemIndex region = after.space().regionOf(part); region != after.startRegion()) {
            Aabb& largest = largestParts.try_emplace(region, box).first->second;
            largest = areaOf(box) > areaOf(largest) ? box : largest;
        }
    }
    const std::unique_ptr<SpatialIndex> index = makeIndex(Broadphase::Grid);
    index->build(before.space().parts());
    std::vector<Aabb> lost;
    std::vector<ItemIndex> found;
    for (const auto& [region, part] : largestParts) {
        found.clear();
        index->query({part.centre(), part.centre()}, found);
        // Without the terrain, the extra width of its row and column 0 lies outside the walls, and is no
        // loss.
        if (!found.empty() && before.space().regionOf(found.front()) == before.startRegion() &&
            (!lostTerrain || region != after.space().regionOf(0))) {
            lost.push_back(part);
        }
    }
    std::ranges::sort(lost, std::greater{}, areaOf);
    std::vector<Vec2> points;
    std::ranges::transform(lost, std::back_inserter(points), &Aabb::centre);
    return points;
}

std::vector<Message> goalsCutOff(const SideReach& before, const SideReach& after) {
    const auto keyOf = [](const Goal& goal) {
        return goal.object ? std::optional(goal.object->key) : std::nullopt;
    };
    std::set<std::optional<ObjectKey>> reached;
    for (const Goal& goal : before.goals()) {
        if (goal.verdict == Goal::Verdict::Reached) {
            reached.insert(keyOf(goal));
        }
    }
    std::vector<Message> notes;
    std::size_t lost = 0;
    for (const Goal& goal : after.goals()) {
        if (goal.verdict == Goal::Verdict::Unreachable && reached.contains(keyOf(goal)) &&
            ++lost <= mostNamed) {
            notes.emplace_back(phrases::closesGoal,
                               goal.object ? goal.object->label() : Message::valueOf(phrases::theEnd));
        }
    }
    if (lost > mostNamed) {
        notes.emplace_back(phrases::closesMoreGoals, lost - mostNamed);
    }
    return notes;
}

} // namespace

Reachability::Reachability(const Map& map) : map_(map) {
    Result<ServerMap> server = compileServerMap(map);
    if (!server) {
        return;
    }
    const CheckContext context(map_, rules_.emplace(std::move(*server)));
    if (!context.hasSoundTerrain()) {
        return;
    }
    if (const ObjectPtr character = sideViewCharacter(map)) {
        side_ = SideReach::explore(map, character).value();
    } else if (std::optional<FreeSpace> space = FreeSpace::of(context)) {
        topDown_.emplace(context, std::move(*space));
    } else {
        isTooIntricate_ = true;
    }
}

std::vector<Message> Reachability::closedIn(const Reachability& after) const {
    if (isTooIntricate_ || after.isTooIntricate_) {
        return {Message(phrases::tooIntricate, limits::freeSpaceParts)};
    }
    if (side_ && after.side_) {
        return goalsCutOff(*side_, *after.side_);
    }
    return topDown_ && after.topDown_ ? walksClosedIn(after) : std::vector<Message>();
}

std::vector<Message> Reachability::walksClosedIn(const Reachability& after) const {
    const TopDownReach& was = *topDown_;
    const TopDownReach& now = *after.topDown_;
    std::vector<Message> notes;
    if (was.startRegion() && !now.startRegion()) {
        notes.emplace_back(phrases::closesPoint, phrases::theStart);
    }
    if (was.endRegion() && !now.endRegion()) {
        notes.emplace_back(phrases::closesPoint, phrases::theEnd);
    }
    if (was.reachesEnd() && now.isCutOff()) {
        const Vec2 end = after.map_.settings.endPoint.onGround();
        CheckContext context(after.map_, *after.rules_);
        context.findNearPairs();
        const auto neck = findBottleneck(context, after.map_.settings.startPoint.onGround(), end);
        const Vec2 place = neck ? neck->gap.place.centre() : end;
        notes.emplace_back(phrases::closesRoute, asPoint(place));
    }
    if (!now.startRegion()) {
        return notes;
    }
    const std::vector<Vec2> areas =
        areasCutOff(was, now, !map_.terrain->isAbsent() && after.map_.terrain->isAbsent());
    for (const Vec2 area : std::span(areas).first(std::min(areas.size(), mostNamed))) {
        notes.emplace_back(phrases::closesArea, asPoint(area));
    }
    if (areas.size() > mostNamed) {
        notes.emplace_back(phrases::closesMoreAreas, areas.size() - mostNamed);
    }
    return notes;
}

std::pair<bool, std::size_t> harmOf(std::span<const Message> closed) {
    return {!closed.empty() && closed.front().phrase.code != phrases::closesArea.code, closed.size()};
}

} // namespace carom
