#include "core/checks/checks.h"
#include "core/checks/top_down_reach.h"

namespace carom {
namespace {

/// A point in each region that the start could reach before and cannot after, the roomiest first.
std::vector<Vec2> areasCutOff(const TopDownReach& before, const TopDownReach& after) {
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
        // The first row and column lose their extra width, and the world beyond the walls was never there.
        if (!found.empty() && before.space().regionOf(found.front()) == before.startRegion() &&
            region != after.space().regionOf(0)) {
            lost.push_back(part);
        }
    }
    std::ranges::sort(lost, std::greater{}, areaOf);
    std::vector<Vec2> points;
    std::ranges::transform(lost, std::back_inserter(points), &Aabb::centre);
    return points;
}

void noteClosedRoutes(const Site& old, Site& site, std::vector<Message>& notes) {
    std::optional<FreeSpace> oldSpace = FreeSpace::of(old);
    std::optional<FreeSpace> space = FreeSpace::of(site);
    if (!oldSpace || !space) {
        notes.emplace_back(phrases::tooIntricate, limits::freeSpaceParts);
        return;
    }
    const TopDownReach before(old, std::move(*oldSpace));
    const TopDownReach after(site, std::move(*space));
    if (before.startRegion() && !after.startRegion()) {
        notes.emplace_back(phrases::closesPoint, phrases::theStart);
    }
    if (before.endRegion() && !after.endRegion()) {
        notes.emplace_back(phrases::closesPoint, phrases::theEnd);
    }
    if (before.reachesEnd() && after.isCutOff()) {
        const Vec2 end = site.map.settings.endPoint.onGround();
        site.findNearPairs();
        const auto neck = findBottleneck(site, site.map.settings.startPoint.onGround(), end);
        const Vec2 place = neck ? neck->gap.place.centre() : end;
        notes.emplace_back(phrases::closesRoute, roundShown(place.x), roundShown(place.z));
    }
    if (!after.startRegion()) {
        return;
    }
    constexpr std::size_t mostNamed = 5;
    const std::vector<Vec2> areas = areasCutOff(before, after);
    for (const Vec2 area : std::span(areas).first(std::min(areas.size(), mostNamed))) {
        notes.emplace_back(phrases::closesArea, roundShown(area.x), roundShown(area.z));
    }
    if (areas.size() > mostNamed) {
        notes.emplace_back(phrases::closesMoreAreas, areas.size() - mostNamed);
    }
}

} // namespace

Result<Mend> mendLargeTerrain(const Map& map) {
    Result<Patch> patch = terrainToBoxes(map);
    if (!patch) {
        return tl::unexpected(patch.error());
    }
    Map boxed = map;
    applyPatch(*patch, boxed);
    Result<ServerMap> before = compileServerMap(map);
    Result<ServerMap> after = compileServerMap(boxed);
    if (!before || !after) {
        return tl::unexpected((before ? after : before).error());
    }
    std::vector notes{
        Message(phrases::terrainMadeBoxes, patch->objects.size(), 2 * map.settings.world.playerRadius)};
    const ReferenceRules oldRules(std::move(*before));
    const ReferenceRules rules(std::move(*after));
    Site site(boxed, rules);
    noteClosedRoutes(Site(map, oldRules), site, notes);
    return Mend{std::move(*patch), std::move(notes)};
}

} // namespace carom
