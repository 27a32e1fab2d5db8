#include "core/formats/format_needed.h"

#include "core/map/edit/walls.h"

#include <algorithm>

namespace carom {
namespace {

bool objectNeedsFormat2(const ObjectPtr& object) {
    return object->isMarker() || hasWall(*object);
}

bool settingsNeedFormat2(const MapSettings& settings) {
    return std::ranges::any_of(settings.game.rules, &Rule::crushed);
}

} // namespace

std::int64_t formatNeededBy(const Map& map) {
    return settingsNeedFormat2(map.settings) || std::ranges::any_of(map.objects, objectNeedsFormat2) ? 2 : 1;
}

} // namespace carom
