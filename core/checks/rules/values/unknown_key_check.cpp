#include "core/base/text.h"
#include "core/checks/check_table.h"
#include "core/map/prefabs/prefab.h"

#include <numeric>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase strayKey{"unknown-key", CAROM_TEXT("core", "The key \"%1\" in %2 means nothing there, so it has no effect.")};
constexpr Phrase misspeltKey{"unknown-key", CAROM_TEXT("core", "The key \"%1\" in %2 means nothing there, so it has no effect. Was \"%3\" meant?")};
constexpr Phrase fixRemoveKey{"remove-key", CAROM_TEXT("core", "Remove key")};
// clang-format on
} // namespace phrases

namespace {

/// The keys under `carom` that are in no table of properties.
constexpr auto structuralKeys = std::to_array<std::string_view>(
    {"bodies",   "controller", "dismissed", "format",   "groups",    "hidden",   "id",       "import",
     "kind",     "locked",     "nextId",    "offset",   "path",      "points",   "position", "properties",
     "radius",   "rows",       "rules",     "shape",    "shapes",    "size",     "spawner",  "type",
     "world",    "angle",      "pixelSize", "markers",  "prefab",    "prefabs",  "part",     "instance",
     "mirrored", "scale",      "source",    "sourceId", "obstacles", "asOne",    "openings", "width",
     "server",   "export",     "target",    "onSave",   "conflicts", "formerIds"});

/// Letters added, dropped or changed, in any letter case.
std::size_t editsBetween(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t changed = diagonal + (lowerCase(letter) == lowerCase(b[i]) ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({changed, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

/// The known key that is most like it, if any is near. One that is the same belongs elsewhere.
std::string_view likelyMeant(std::string_view key) {
    std::vector<std::string_view> known(structuralKeys.begin(), structuralKeys.end());
    std::ranges::transform(objectProperties(), std::back_inserter(known), &PropertyInfo::key);
    std::ranges::transform(mapProperties(), std::back_inserter(known), &PropertyInfo::key);
    std::ranges::transform(ruleProperties(), std::back_inserter(known), &PropertyInfo::key);
    constexpr std::size_t longest = 40;
    key = key.substr(0, longest);
    const std::string_view nearest =
        std::ranges::min(known, {}, [key](std::string_view other) { return editsBetween(key, other); });
    const std::size_t edits = editsBetween(key, nearest);
    return edits > 0 && edits <= std::min<std::size_t>(2, key.size() / 3) ? nearest : "";
}

bool isUnder(std::string_view path, std::string_view key) {
    return path.starts_with(key) && (path.size() == key.size() || path[key.size()] == '.');
}

/// `owner` says whose key it is.
Message messageAbout(const UnknownKey& unknown, const Message::Value& owner) {
    const std::string_view meant = likelyMeant(unknown.key);
    return meant.empty() ? Message(phrases::strayKey, unknown.key, owner)
                         : Message(phrases::misspeltKey, unknown.key, owner, meant);
}

Fix mapKeyFix(const UnknownKey& unknown) {
    return plainFix(phrases::fixRemoveKey, [unknown](const Map& map) {
        MapSettings settings = map.settings;
        std::erase(settings.unknownKeys, unknown);
        for (Rule& rule : settings.game.rules) {
            std::erase(rule.unknownKeys, unknown);
        }
        for (PrefabPtr& prefab : settings.prefabs) {
            if (Prefab changed = *prefab; std::erase(changed.unknownKeys, unknown) > 0) {
                prefab = std::make_shared<const Prefab>(std::move(changed));
            }
        }
        return changeSettings(map, std::move(settings));
    });
}

/// Outside `carom` an unknown key is the team's own, and `properties` may hold anything.
void checkUnknownKeys(const Map& map, Findings& findings) {
    const auto warnOfMaps = [&](const UnknownKey& unknown, const std::string& owner) {
        if (!findings.skips(phrases::strayKey)) {
            findings.warn(messageAbout(unknown, owner), {}, std::nullopt, {mapKeyFix(unknown)});
        }
    };
    for (const UnknownKey& unknown : map.settings.unknownKeys) {
        if (isUnder(unknown.parent, "carom") && unknown.parent != "carom.properties") {
            warnOfMaps(unknown, unknown.parent);
        }
    }
    for (std::size_t place = 0; const Rule& rule : map.settings.game.rules) {
        for (const UnknownKey& unknown : rule.unknownKeys) {
            warnOfMaps(unknown, std::string("carom.rules[").append(std::to_string(place)).append("]"));
        }
        ++place;
    }
    for (const PrefabPtr& prefab : map.settings.prefabs) {
        for (const UnknownKey& unknown : prefab->unknownKeys) {
            warnOfMaps(unknown, prefab->name);
        }
    }
    for (const ObjectPtr& object : map.objects) {
        for (const UnknownKey& unknown : object->unknownKeys) {
            const bool isOurs = !object->isObstacle() ? unknown.parent != "properties"
                                                      : isUnder(unknown.parent, "carom") &&
                                                            unknown.parent != "carom.properties";
            if (isOurs && !findings.skips(phrases::strayKey)) {
                const auto remove = [unknown](MapObject& changed) {
                    std::erase(changed.unknownKeys, unknown);
                };
                findings.warn(messageAbout(unknown, object->label()), {object}, std::nullopt,
                              {objectFix(phrases::fixRemoveKey, *object, remove)});
            }
        }
    }
}

} // namespace

const Check unknownKeyCheck = checkUnknownKeys;

} // namespace carom
