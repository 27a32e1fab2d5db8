#include "core/formats/format_needed.h"

#include <algorithm>

namespace carom {
namespace {

bool objectNeedsFormat2(const ObjectPtr& object) {
    return object->isMarker();
}

/// One that holds a list or an object is kept as an unknown key.
bool hasOwnProperties(const MapSettings& settings) {
    return !settings.custom.empty() ||
           std::ranges::count(settings.unknownKeys, "carom.properties", &UnknownKey::parent) > 0;
}

bool settingsNeedFormat2(const MapSettings& settings) {
    return std::ranges::any_of(settings.game.rules, &Rule::crushed) || hasOwnProperties(settings);
}

} // namespace

std::int64_t formatNeededBy(const Map& map) {
    return settingsNeedFormat2(map.settings) || std::ranges::any_of(map.objects, objectNeedsFormat2) ? 2 : 1;
}

} // namespace carom
