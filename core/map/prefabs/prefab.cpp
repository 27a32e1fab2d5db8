#include "core/map/prefabs/prefab.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/random.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase tooManyPrefabs{"too-many-prefabs", CAROM_TEXT("core", "A map can hold at most %1 prefabs.")};
constexpr Phrase tooManyPrefabParts{"too-many-parts", CAROM_TEXT("core", "A prefab can hold at most %1 objects.")};
// clang-format on
} // namespace phrases

namespace {

bool ruleNames(const Rule& rule, const std::string& type) {
    return plainType(rule.a) == type || plainType(rule.b) == type;
}

} // namespace

std::optional<std::size_t> Prefab::placeOf(ObjectId part) const {
    const auto found = std::ranges::lower_bound(parts, part, {}, &MapObject::id);
    return found != parts.end() && (*found)->id == part
               ? std::optional(static_cast<std::size_t>(found - parts.begin()))
               : std::nullopt;
}

bool Prefab::hasSamePartsAs(const Prefab& other) const {
    return std::ranges::equal(parts, other.parts,
                              [](const ObjectPtr& a, const ObjectPtr& b) { return a == b || *a == *b; });
}

PrefabPtr findPrefab(const MapSettings& settings, std::string_view id) {
    const auto found = std::ranges::find(settings.prefabs, id, &Prefab::id);
    return found == settings.prefabs.end() ? nullptr : *found;
}

Result<void> storePrefab(MapSettings& settings, PrefabPtr prefab) {
    if (prefab->parts.size() > limits::prefabParts) {
        return failure(phrases::tooManyPrefabParts, limits::prefabParts);
    }
    if (const auto old = std::ranges::find(settings.prefabs, prefab->id, &Prefab::id);
        old != settings.prefabs.end()) {
        *old = std::move(prefab);
    } else if (settings.prefabs.size() < limits::prefabs) {
        settings.prefabs.push_back(std::move(prefab));
    } else {
        return failure(phrases::tooManyPrefabs, limits::prefabs);
    }
    return {};
}

std::string freePrefabName(const MapSettings& settings, const std::string& name) {
    std::string free = name;
    for (int number = 2; std::ranges::find(settings.prefabs, free, &Prefab::name) != settings.prefabs.end();
         ++number) {
        free = fmt::format("{} {}", name, number);
    }
    return free;
}

std::string freePrefabId(const Map& map, const Prefab& prefab) {
    auto hash = static_cast<std::uint64_t>(map.counters.nextId);
    for (const char letter : map.settings.name + prefab.name + prefab.source) {
        hash = mixBits(hash + static_cast<unsigned char>(letter));
    }
    for (const ObjectPtr& part : prefab.parts) {
        for (const double side :
             {part->bounds.min.x, part->bounds.min.z, part->bounds.max.x, part->bounds.max.z}) {
            hash = mixBits(hash + std::bit_cast<std::uint64_t>(side));
        }
    }
    for (Random random(hash);;) {
        if (std::string id = fmt::format("{:012x}", random.next() >> 16U); !findPrefab(map.settings, id)) {
            return id;
        }
    }
}

ObjectPtr asPart(MapObject object, ObjectId id) {
    object.key = {};
    object.id = id;
    object.group.clear();
    dropLink(object);
    return std::make_shared<const MapObject>(std::move(object));
}

void dropLink(MapObject& object) {
    object.link = {};
    std::erase_if(object.unknownKeys, [](const UnknownKey& key) {
        return key.parent == "prefab" || key.parent == "carom.prefab";
    });
}

std::vector<Rule> rulesFor(const MapSettings& settings, std::span<const ObjectPtr> parts) {
    std::set<std::string> types;
    for (const ObjectPtr& part : parts) {
        if (part->isBody() ? part->controller.kind == ControllerKind::None : part->sensor) {
            types.insert(plainType(part->type));
        }
    }
    std::vector<Rule> rules = settings.game.rules;
    std::erase_if(rules, [&](const Rule& rule) {
        return !types.contains(plainType(rule.a)) && !types.contains(plainType(rule.b));
    });
    return rules;
}

Result<void> admitPrefab(MapSettings& settings, const PrefabPtr& prefab) {
    const bool isKnown = findPrefab(settings, prefab->id) != nullptr;
    std::set<std::string> types;
    for (const ObjectPtr& part : prefab->parts) {
        types.insert(plainType(part->type));
    }
    const std::vector<Rule> existing = settings.game.rules;
    for (const Rule& rule : prefab->rules) {
        const std::string a = plainType(rule.a);
        const std::string b = plainType(rule.b);
        const std::string& own = types.contains(b) ? b : a;
        // Once the prefab is in the map, the user may have turned its rule to another type.
        const auto standsForIt = [&](const Rule& other) {
            return isKnown ? ruleNames(other, own) : ruleNames(other, a) && ruleNames(other, b);
        };
        if (types.contains(own) && std::ranges::none_of(existing, standsForIt)) {
            settings.game.rules.push_back(rule);
        }
    }
    if (settings.game.rules.size() > limits::rules) {
        return failure(phrases::tooManyRules, limits::rules);
    }
    return isKnown ? Result<void>() : storePrefab(settings, prefab);
}

} // namespace carom
