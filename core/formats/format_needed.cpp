#include "core/formats/format_needed.h"

#include "core/map/edit/walls.h"
#include "core/map/import_record.h"

#include <algorithm>

namespace carom {
namespace {

bool platformingNeedsFormat2(const ObjectPtr& object) {
    const Controller& controller = object->controller;
    return object->ladder || controller.stepHeight != 0 || controller.dropThrough ||
           controller.jumpBuffer != 0 || controller.jumpCut != 1 || controller.climbSpeed != 0;
}

bool objectNeedsFormat2(const ObjectPtr& object) {
    return object->isMarker() || static_cast<bool>(object->link) || hasWall(*object);
}

/// One that holds a list or an object is kept as an unknown key.
bool hasOwnProperties(const MapSettings& settings) {
    return !settings.custom.empty() ||
           std::ranges::count(settings.unknownKeys, "carom.properties", &UnknownKey::parent) > 0;
}

bool settingsNeedFormat2(const MapSettings& settings) {
    return std::ranges::any_of(settings.game.rules, &Rule::crushed) || !settings.prefabs.empty() ||
           !settings.conflicts.empty() || settings.pixels.has_value() || hasOwnProperties(settings) ||
           settings.server != ServerSettings();
}

bool hasGroupAsOne(const Map& map) {
    return !map.settings.groups.empty() && std::ranges::any_of(map.objects, [&](const ObjectPtr& object) {
        return map.settings.stateOfGroup(object->group).asOne;
    });
}

/// The first release knows neither use, and refuses the record of any other importer than its three.
bool importNeedsFormat2(const ImportRecord& record) {
    const auto isNew = [](const auto& part) {
        return part.second == PartUse::OneWay || part.second == PartUse::Ladder;
    };
    const bool isOldImporter =
        record.format == "tiled" || record.format == "ldtk" || record.format == "unity";
    return !isOldImporter || std::ranges::any_of(record.choices.uses, isNew) ||
           std::ranges::any_of(record.choices.lastUses, isNew);
}

} // namespace

std::int64_t formatNeededBy(const Map& map) {
    if (map.settings.import && importNeedsFormat2(*map.settings.import)) {
        return 2;
    }
    if (hasGroupAsOne(map) || std::ranges::any_of(map.objects, platformingNeedsFormat2)) {
        return 2;
    }
    return settingsNeedFormat2(map.settings) || std::ranges::any_of(map.objects, objectNeedsFormat2) ? 2 : 1;
}

} // namespace carom
