#include "core/import/convert/scene_placing.h"

#include "core/base/text.h"
#include "core/geometry/separation.h"
#include "core/import/convert/digests.h"
#include "core/import/import_phrases.h"
#include "core/spatial/spatial_index.h"

#include <algorithm>

namespace carom {
namespace {

/// Among a record's keys.
constexpr auto floorKey = "floor";

/// Where the server's player stands on a floor. Rounding never sinks it into the floor.
double standingHeight(double floor, double playerRadius) {
    const double height = roundEdited(floor + playerRadius);
    return height - playerRadius < floor ? roundEdited(height + 1e-6) : height;
}

double numberWithin(double value, double least, double most) {
    return std::isnan(value) ? 1 : std::clamp(value, least, most);
}

/// A slab below the feet, or a very wide one that lies a little higher, as another room's floor may.
bool isFloorOfScene(const SourceObject& source, double feet) {
    const Figure& figure = source.figures->front();
    const Vec2 size =
        figure.points.empty() ? figure.size : boundsOfFigures(*source.figures, source.place).size();
    const double width = std::min(size.x, size.z);
    const double thickness = source.height->max - source.height->min;
    const double rise = source.height->max - feet;
    return rise <= 1e-5 ? width > thickness : rise < 1 && width > 20 * std::max(thickness, 1.0);
}

} // namespace

void takeSceneTraits(const SourceObject& source, const Map& map, MadeObstacle& pattern) {
    MapObject& object = pattern.object;
    pattern.isDynamic = source.isDynamic && !object.sensor;
    if (pattern.isDynamic) {
        object.mass = numberWithin(source.mass, 1e-6, 1e9);
        object.gravityScale = numberWithin(source.gravityScale, -100, 100);
    }
    if (!source.height) {
        return;
    }
    object.height = *source.height;
    pattern.middle = (object.height.min + object.height.max) / 2;
    const double feet = map.settings.startPoint.y - map.settings.world.playerRadius;
    if (!object.sensor && !pattern.isDynamic && isFloorOfScene(source, feet)) {
        object.colour = sceneFloorColour;
    }
    if (map.isAtPlayerHeight(object) || object.sensor) {
        return;
    }
    // Metres. What hangs lower may stop a character in the game, and let the server's player pass.
    constexpr double headroom = 2;
    object.overhead = object.height.max <= feet || object.height.min >= feet + headroom - 1e-5;
    if (pattern.isDynamic && object.overhead) {
        // A body has no height, so this is what keeps it out of the walls of the player's storey.
        object.collidesWith.emplace();
    }
}

void setApartRaisedBodies(std::deque<MadeObstacle>& made, const Map& map) {
    const auto isLoose = [](const MadeObstacle& one) {
        return one.object.isBody() && one.middle && !one.object.collidesWith;
    };
    double highest = std::numeric_limits<double>::lowest();
    for (const MadeObstacle& one : made) {
        highest = isLoose(one) ? std::max(highest, *one.middle) : highest;
    }
    std::vector<std::pair<Convex, double>> tops;
    std::vector<Aabb> boxes;
    for (const MadeObstacle& one : made) {
        const MapObject& solid = one.object;
        if (solid.isObstacle() && !solid.sensor && solid.height.max < highest &&
            map.isAtPlayerHeight(solid)) {
            for (const Convex& piece : piecesOf(solid)) {
                tops.emplace_back(piece, solid.height.max);
                boxes.push_back(boundsOf(piece));
            }
        }
    }
    const std::unique_ptr<SpatialIndex> index = makeIndex(Broadphase::Grid);
    index->build(boxes);
    // Bounds the time for thousands of solids and bodies in one place. The checks report the bodies past it.
    std::int64_t testsLeft = 20'000'000;
    std::vector<ItemIndex> under;
    for (MadeObstacle& one : made) {
        if (!isLoose(one) || testsLeft < 0) {
            continue;
        }
        const Vec2 centre = one.object.bounds.centre();
        under.clear();
        index->query({centre, centre}, under);
        testsLeft -= std::ssize(under);
        if (std::ranges::any_of(under, [&](ItemIndex item) {
                return tops[item].second < *one.middle && overlaps(Disc{centre, 0}, {}, tops[item].first);
            })) {
            one.object.collidesWith.emplace();
        }
    }
}

void sortFromTheFloorUp(std::deque<MadeObstacle>& made, const Map& map) {
    std::vector<std::tuple<Role, bool, double, std::size_t>> order;
    order.reserve(made.size());
    for (const MadeObstacle& one : made) {
        order.emplace_back(one.object.role, map.isAtPlayerHeight(one.object), one.object.height.max,
                           order.size());
    }
    std::ranges::sort(order);
    std::deque<MadeObstacle> sorted;
    for (const auto& [role, isMet, top, place] : order) {
        sorted.push_back(std::move(made[place]));
    }
    made = std::move(sorted);
}

void standOnFloor(const SceneStart& scene, Map& map, ImportRecord& record) {
    if (scene.floor) {
        map.settings.startPoint.y = map.settings.endPoint.y =
            standingHeight(*scene.floor, map.settings.world.playerRadius);
        record.keys[floorKey] = digestOfText(formatNumber(*scene.floor));
    }
}

void recordSceneMarks(const SceneStart& scene, ImportRecord& record, std::vector<Message>& notes) {
    if (scene.name) {
        record.start = roundEdited(scene.place);
        notes.emplace_back(phrases::startMarked, *scene.name);
    }
    if (scene.end) {
        record.end = scene.end;
        notes.emplace_back(phrases::endMarked, scene.endName);
    }
}

void followFloor(Map& map, const ImportRecord& last, const Map& fresh) {
    if (const Digests& now = fresh.settings.import->keys;
        now.contains(floorKey) && differ(last.keys, now, floorKey)) {
        const double floor = roundEdited(fresh.settings.startPoint.y - fresh.settings.world.playerRadius);
        map.settings.startPoint.y = map.settings.endPoint.y =
            standingHeight(floor, map.settings.world.playerRadius);
    }
}

} // namespace carom
