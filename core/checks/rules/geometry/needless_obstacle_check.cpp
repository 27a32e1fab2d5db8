#include "core/checks/check_table.h"

#include <tuple>
#include <unordered_set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase duplicateObstacle{"duplicate-obstacle", CAROM_TEXT("core", "The obstacle %1 has the same shape and place as %2.")};
constexpr Phrase buriedObstacle{"buried-obstacle", CAROM_TEXT("core", "The obstacle %1 is buried in %2, so it stops nobody.")};
// clang-format on
} // namespace phrases

namespace {

using ObjectSet = std::unordered_set<const MapObject*>;

bool actsAlike(const MapObject& a, const MapObject& b) {
    const auto traitsOf = [](const MapObject& object) {
        return std::tie(object.sensor, object.ladder, object.oneWay, object.path, object.layer,
                        object.collidesWith);
    };
    // What a zone does depends on its type, so one area may be both "water" and "dark".
    return traitsOf(a) == traitsOf(b) && (!a.sensor || a.type == b.type) &&
           ((a.isPlainBox() && b.isPlainBox()) || (a.position == b.position && a.shapes == b.shapes));
}

ObjectSet reportDuplicates(const Map& map, Findings& findings) {
    using Place = std::array<double, 6>;
    std::vector<std::pair<Place, std::size_t>> places;
    for (std::size_t i = 0; i < map.objects.size(); ++i) {
        if (const MapObject& object = *map.objects[i]; object.isObstacle()) {
            const auto& [min, max] = object.bounds;
            places.emplace_back(Place{min.x, min.z, max.x, max.z, object.height.min, object.height.max}, i);
        }
    }
    std::ranges::sort(places);
    ObjectSet copies;
    std::vector<ObjectPtr> originals;
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (places[i].first != places[i - 1].first) {
            originals.clear();
            continue;
        }
        // Keeps the time linear when any number of different shapes share one box.
        constexpr std::size_t mostOriginals = 16;
        if (const ObjectPtr& previous = map.objects[places[i - 1].second];
            !copies.contains(previous.get()) && originals.size() < mostOriginals) {
            originals.push_back(previous);
        }
        const ObjectPtr& object = map.objects[places[i].second];
        const auto original = std::ranges::find_if(
            originals, [&](const ObjectPtr& other) { return actsAlike(*other, *object); });
        if (original != originals.end()) {
            copies.insert(object.get());
            findings.warn(Message(phrases::duplicateObstacle, object->label(), (*original)->label()),
                          {object, *original}, {}, {deleteFix(*object)});
        }
    }
    return copies;
}

/// Cuts a box out of each of the boxes.
void cutOut(std::vector<Aabb>& boxes, const Aabb& hole) {
    std::vector<Aabb> left;
    for (Aabb box : boxes) {
        if (!sharesArea(box, hole)) {
            left.push_back(box);
            continue;
        }
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            if (box.min.*axis < hole.min.*axis) {
                left.emplace_back(box).max.*axis = hole.min.*axis;
                box.min.*axis = hole.min.*axis;
            }
            if (box.max.*axis > hole.max.*axis) {
                left.emplace_back(box).min.*axis = hole.max.*axis;
                box.max.*axis = hole.max.*axis;
            }
        }
    }
    boxes = std::move(left);
}

/// Whether `cover` stops everything that the obstacle would, where the two overlap.
bool canHide(const Solid& cover, const MapObject& object) {
    if (!cover.obstacle) {
        return !cover.isBeyondTerrain;
    }
    const MapObject& other = *cover.object;
    return &other != &object && !other.oneWay && other.path.points.empty() && other.layer == object.layer &&
           other.collidesWith == object.collidesWith && other.height.min <= object.height.min &&
           other.height.max >= object.height.max;
}

/// One of the solids that together hide a box, or null. A box in blocked cells still stops the player's
/// cube, unless the cells reach a radius beyond it.
const Solid* coverOf(const CheckContext& context, const Solid& solid, const ObjectSet& needless) {
    std::vector<Aabb> amongBoxes{solid.box};
    std::vector<Aabb> amongCells{solid.box.grown(context.radius - roundingError)};
    for (const Solid* cover : context.solidsAt(context.map.terrain->isAbsent() ? solid.box : solid.keepOut)) {
        constexpr std::size_t mostScraps = 64;
        std::vector<Aabb>& bare = cover->obstacle ? amongBoxes : amongCells;
        if (bare.size() < mostScraps && canHide(*cover, *solid.object) && !needless.contains(cover->object)) {
            cutOut(bare, cover->box);
            if (bare.empty()) {
                return cover;
            }
        }
    }
    return nullptr;
}

void checkNeedlessObstacles(const CheckContext& context, Findings& findings) {
    // An obstacle that is reported does not count as covering others, so that deleting them all leaves no
    // hole.
    ObjectSet needless = reportDuplicates(context.map, findings);
    const std::span<const Solid> solids = context.solids();
    std::vector<bool> isOverlapped(solids.size());
    for (const auto [low, high] : context.nearPairs()) {
        if (solids[low].object != solids[high].object && sharesArea(solids[low].box, solids[high].box)) {
            isOverlapped[low] = isOverlapped[high] = true;
        }
    }
    for (std::size_t first = 0, end = 0; first < solids.size() && solids[first].obstacle; first = end) {
        const ObjectPtr& object = solids[first].obstacle->source;
        // The boxes of an exported shape overlap by design.
        const bool isExportedPiece = solids[first].isPiece && object->isPlainBox();
        bool isBuried = !isExportedPiece && isOverlapped[first] && !solids[first].isMoving &&
                        !needless.contains(object.get());
        const Solid* cover = nullptr;
        for (; end < solids.size() && solids[end].object == object.get(); ++end) {
            cover = isBuried && isOverlapped[end] ? coverOf(context, solids[end], needless) : nullptr;
            isBuried = cover != nullptr;
        }
        if (cover) {
            needless.insert(object.get());
            findings.warn(Message(phrases::buriedObstacle, object->label(), cover->label()), {object}, {},
                          {deleteFix(*object)});
        }
    }
}

} // namespace

const Check needlessObstacleCheck = checkNeedlessObstacles;

} // namespace carom
