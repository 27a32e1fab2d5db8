#include "core/checks/rules/routes/marker_mover.h"

#include "core/checks/fixes.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

bool differOnlyInMarkers(const Map& a, const Map& b) {
    return a.terrain == b.terrain && a.settings == b.settings &&
           std::ranges::equal(a.objects, b.objects, [](const ObjectPtr& one, const ObjectPtr& other) {
               return one == other || (one->isMarker() && other->isMarker());
           });
}

} // namespace

void MarkerMover::survey(const Map& map) {
    if (surveyed_ && differOnlyInMarkers(*surveyed_, map)) {
        return;
    }
    surveyed_.reset();
    space_.reset();
    if (Result<ServerMap> server = compileServerMap(map)) {
        const ReferenceRules rules(std::move(*server));
        space_ = FreeSpace::of(CheckContext(map, rules));
    }
    const auto start = space_ ? space_->partAt(map.settings.startPoint.onGround()) : std::nullopt;
    startRegion_ = start ? std::optional(space_->regionOf(*start)) : std::nullopt;
    surveyed_ = map;
}

Result<Patch> MarkerMover::move(const Map& map, ObjectKey key, Target target) {
    const ObjectPtr marker = map.find(key);
    if (!marker) {
        return Patch{};
    }
    const std::scoped_lock lock(mutex_);
    survey(map);
    const Vec2 from = marker->origin();
    std::optional<Vec2> to = space_ ? space_->nearestTo(from, startRegion_) : std::nullopt;
    // Metres. A marker in an outer wall should come out on the players' side of it.
    constexpr double detour = 2;
    if (space_ && target == Target::Clear && (!to || length(*to - from) > detour)) {
        const std::optional<Vec2> nearest = space_->nearestTo(from);
        to = nearest && (!to || length(*to - from) > length(*nearest - from) + detour) ? nearest : to;
    }
    if (!to) {
        return failure(phrases::noRoomToMove, marker->label());
    }
    return changeObjects(map, std::array{key}, [&](MapObject& moved) { moved.bounds = {*to, *to}; });
}

Fix moveMarkerFix(std::shared_ptr<MarkerMover> mover, ObjectKey key, MarkerMover::Target target) {
    return plainFix(
        target == MarkerMover::Target::Clear ? phrases::fixMoveClear : phrases::fixMoveInReach,
        [mover = std::move(mover), key, target](const Map& map) { return mover->move(map, key, target); });
}

} // namespace carom
