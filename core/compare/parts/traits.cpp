#include "core/compare/parts/traits.h"

#include "core/base/overloaded.h"
#include "core/compare/parts/geometry.h"
#include "core/compare/parts/import_records.h"
#include "core/compare/parts/json_text.h"
#include "core/compare/parts/shown_values.h"
#include "core/compare/parts/versions.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase valueObstacle{"value", CAROM_TEXT("core", "obstacle")};
constexpr Phrase valueBody{"value", CAROM_TEXT("core", "body")};
constexpr Phrase valueMarker{"value", CAROM_TEXT("core", "marker")};
constexpr Phrase traitRole{"trait", CAROM_TEXT("core", "role")};
constexpr Phrase traitShape{"trait", CAROM_TEXT("core", "shape")};
constexpr Phrase traitPath{"trait", CAROM_TEXT("core", "path")};
constexpr Phrase traitLink{"trait", CAROM_TEXT("core", "link to a prefab")};
constexpr Phrase traitPixels{"trait", CAROM_TEXT("core", "pixel scale")};
constexpr Phrase traitExport{"trait", CAROM_TEXT("core", "last export")};
constexpr Phrase traitImport{"trait", CAROM_TEXT("core", "import record")};
constexpr Phrase traitSource{"trait", CAROM_TEXT("core", "source")};
constexpr Phrase traitCustom{"trait", CAROM_TEXT("core", "property %1")};
constexpr Phrase traitUnknown{"trait", CAROM_TEXT("core", "key %1")};
constexpr Phrase traitDismissal{"trait", CAROM_TEXT("core", "dismissal of %1")};
constexpr Phrase toldSwitchedOn{"clause", CAROM_TEXT("core", "had %1 switched on")};
constexpr Phrase toldSwitchedOff{"clause", CAROM_TEXT("core", "had %1 switched off")};
constexpr Phrase toldLayers{"clause", CAROM_TEXT("core", "now collides with %2 instead of %1")};
constexpr Phrase toldDismissed{"clause", CAROM_TEXT("core", "had the warning %1 dismissed")};
constexpr Phrase toldRestored{"clause", CAROM_TEXT("core", "had the warning %1 restored")};
// clang-format on
} // namespace phrases

namespace {

std::string fileKeyOf(const PropertyInfo& property) {
    static const std::map<Section, std::string_view> sections{{Section::Controller, "controller."},
                                                              {Section::Path, "path."},
                                                              {Section::Spawner, "spawner."},
                                                              {Section::World, "world."},
                                                              {Section::Server, "server."}};
    static const std::map<std::string_view, std::string_view> spelt{{"minY", "bounds"},
                                                                    {"maxY", "bounds"},
                                                                    {"facing", "angle"},
                                                                    {"startY", "startPoint"},
                                                                    {"endY", "endPoint"}};
    if (const auto found = spelt.find(property.key); found != spelt.end()) {
        return std::string(found->second);
    }
    const auto section = sections.find(property.section);
    return std::string(section == sections.end() ? "" : section->second).append(property.key);
}

/// `sample` is any value of the property.
template <class Owner>
Trait<Owner> tableTrait(const Property<Owner>& property, const PropertyValue& sample) {
    const std::string key = fileKeyOf(property);
    Trait<Owner> made{
        property.section == Section::None ? std::string(property.key) : key, key, nounFor(property),
        [&property](Owner& target, const Owner& source) { property.set(target, property.get(source)); },
        [&property](const Owner& owner) { return shownProperty(property, property.get(owner)); }};
    if (std::holds_alternative<bool>(sample)) {
        made.tell = [&property](const Owner&, const Owner& now) {
            return Message(std::get<bool>(property.get(now)) ? phrases::toldSwitchedOn
                                                             : phrases::toldSwitchedOff,
                           shownLabel(property.label));
        };
    } else if (std::holds_alternative<LayerList>(sample)) {
        made.tell = [show = made.show](const Owner& was, const Owner& now) {
            return Message(phrases::toldLayers, show(was), show(now));
        };
    }
    return made;
}

std::set<std::string_view> namesIn(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

bool isSameSetting(const PropertyValue& a, const PropertyValue& b) {
    if (a == b) {
        return true;
    }
    const auto* first = std::get_if<LayerList>(&a);
    const auto* second = std::get_if<LayerList>(&b);
    return first != nullptr && second != nullptr && *first && *second &&
           namesIn(**first) == namesIn(**second);
}

template <class Owner, class Counts>
void compareTable(std::span<const Property<Owner>> table, const Owner& a, const Owner& b,
                  Traits<Owner>& traits, const Counts& counts) {
    for (const Property<Owner>& property : table) {
        if (counts(property) && !isSameSetting(property.get(a), property.get(b))) {
            traits.push_back(tableTrait(property, property.get(a)));
        }
    }
}

template <class Owner, class Member, class Holder>
Trait<Owner> memberTrait(const std::string& key, Message::Value label, Member Holder::* member) {
    return {key, key, std::move(label),
            [member](Owner& target, const Owner& source) { target.*member = source.*member; }};
}

/// Where an unknown key lies: the path of its parent, and its name.
using KeyPlace = std::pair<std::string, std::string>;

/// A custom property that holds a list or an object is kept as an unknown key.
bool holdsProperties(std::string_view parent) {
    return parent == "properties" || parent == "carom.properties";
}

auto liesAt(const KeyPlace& place) {
    return [place](const UnknownKey& unknown) {
        return unknown.key == place.second &&
               (unknown.parent == place.first ||
                (holdsProperties(unknown.parent) && holdsProperties(place.first)));
    };
}

/// Null if there is no such key. Of a repeated one, the last counts.
const UnknownKey* unknownKeyAt(const UnknownKeys& keys, const KeyPlace& place) {
    const auto isThere = liesAt(place);
    const UnknownKey* found = nullptr;
    for (const UnknownKey& unknown : keys) {
        found = isThere(unknown) ? &unknown : found;
    }
    return found;
}

/// Keeps the key's place in the file.
void storeUnknownKey(UnknownKeys& keys, const KeyPlace& place, const UnknownKey* value) {
    const auto at = std::ranges::find_if(keys, liesAt(place)) - keys.begin();
    std::erase_if(keys, liesAt(place));
    if (value != nullptr) {
        keys.insert(keys.begin() + at, *value);
    }
}

template <class Owner>
Trait<Owner> unknownKeyTrait(const KeyPlace& place) {
    const std::string path =
        place.first.empty() ? place.second : fmt::format("{}.{}", place.first, place.second);
    return {fmt::format("?{}/{}", place.first, place.second),
            path,
            labelWithName(phrases::traitUnknown, path),
            [place](Owner& target, const Owner& source) {
                storeUnknownKey(target.unknownKeys, place, unknownKeyAt(source.unknownKeys, place));
            },
            [place](const Owner& owner) {
                const UnknownKey* unknown = unknownKeyAt(owner.unknownKeys, place);
                return unknown != nullptr ? Message::Value(abridged(unknown->json)) : shownNone();
            },
            [place](Owner& ours, const Owner& base, const Owner& theirs) {
                const UnknownKey* was = unknownKeyAt(base.unknownKeys, place);
                const UnknownKey* own = unknownKeyAt(ours.unknownKeys, place);
                const UnknownKey* other = unknownKeyAt(theirs.unknownKeys, place);
                if (own == nullptr || other == nullptr) {
                    return false;
                }
                UnknownKey joined = *own;
                if (!mergeJsonText(joined.json, was != nullptr ? was->json : "{}", other->json)) {
                    return false;
                }
                storeUnknownKey(ours.unknownKeys, place, &joined);
                return true;
            }};
}

std::optional<CustomValue> customValueOf(const std::vector<CustomProperty>& custom, const std::string& name) {
    const auto found = std::ranges::find(custom, name, &CustomProperty::name);
    return found == custom.end() ? std::nullopt : std::optional(found->value);
}

/// It covers both forms in which a property can be kept.
template <class Owner>
Trait<Owner> customTrait(const std::string& name) {
    const Trait<Owner> nested = unknownKeyTrait<Owner>({"properties", name});
    return {nested.key,
            nested.key,
            labelWithName(phrases::traitCustom, name),
            [name, takeNested = nested.take](Owner& target, const Owner& source) {
                setCustom(target.custom, name, customValueOf(source.custom, name));
                takeNested(target, source);
            },
            [name, showNested = nested.show](const Owner& owner) {
                const std::optional<CustomValue> value = customValueOf(owner.custom, name);
                const auto show =
                    Overloaded{[](bool flag) { return shownFlag(flag); },
                               [](double number) { return Message::Value(number); },
                               [](const std::string& text) { return Message::Value(inQuotes(text)); }};
                return value ? std::visit(show, *value) : showNested(owner);
            },
            nested.blend};
}

/// The keys that only one of the maps has, or whose values are not the same.
template <class Key, class Value, class IsSame>
std::set<Key> differingEntries(const std::map<Key, Value>& a, const std::map<Key, Value>& b,
                               const IsSame& isSame) {
    std::set<Key> keys;
    for (const auto& [key, value] : a) {
        if (const auto other = b.find(key); other == b.end() || !isSame(value, other->second)) {
            keys.insert(key);
        }
    }
    for (const auto& entry : b) {
        if (!a.contains(entry.first)) {
            keys.insert(entry.first);
        }
    }
    return keys;
}

std::set<KeyPlace> differingUnknownKeys(const UnknownKeys& a, const UnknownKeys& b) {
    if (a == b) {
        return {};
    }
    const auto byPlace = [](const UnknownKeys& keys) {
        std::map<KeyPlace, std::string_view> values;
        for (const UnknownKey& unknown : keys) {
            values[{unknown.parent, unknown.key}] = unknown.json;
        }
        return values;
    };
    return differingEntries(byPlace(a), byPlace(b), isSameJsonText);
}

template <class Owner>
void compareUnknownKeys(const Owner& a, const Owner& b, Traits<Owner>& traits) {
    for (const KeyPlace& place : differingUnknownKeys(a.unknownKeys, b.unknownKeys)) {
        traits.push_back(unknownKeyTrait<Owner>(place));
    }
}

template <class Owner>
Trait<Owner> dismissalTrait(const std::string& code) {
    const auto has = [code](const Owner& owner) { return std::ranges::count(owner.dismissed, code) > 0; };
    return {fmt::format("dismissed.{}", code),
            "dismissed",
            labelWithName(phrases::traitDismissal, code),
            [code, has](Owner& target, const Owner& source) {
                std::erase(target.dismissed, code);
                if (has(source)) {
                    target.dismissed.push_back(code);
                }
            },
            [has](const Owner& owner) { return shownFlag(has(owner)); },
            nullptr,
            [code, has](const Owner&, const Owner& now) {
                return Message(has(now) ? phrases::toldDismissed : phrases::toldRestored, inQuotes(code));
            }};
}

/// The custom properties, the unknown keys and the dismissed warnings.
template <class Owner>
void compareAnnotations(const Owner& a, const Owner& b, Traits<Owner>& traits) {
    const auto byName = [](const Owner& owner) {
        std::map<std::string, CustomValue> values;
        for (const auto& [name, value] : owner.custom) {
            values.emplace(name, value);
        }
        return values;
    };
    std::set<std::string> names;
    if (a.custom != b.custom) {
        names = differingEntries(byName(a), byName(b), std::equal_to());
    }
    for (const KeyPlace& place : differingUnknownKeys(a.unknownKeys, b.unknownKeys)) {
        if (holdsProperties(place.first)) {
            names.insert(place.second);
        } else {
            traits.push_back(unknownKeyTrait<Owner>(place));
        }
    }
    for (const std::string& name : names) {
        traits.push_back(customTrait<Owner>(name));
    }
    std::vector<std::string_view> codes;
    std::ranges::set_symmetric_difference(namesIn(a.dismissed), namesIn(b.dismissed),
                                          std::back_inserter(codes));
    for (const std::string_view code : codes) {
        traits.push_back(dismissalTrait<Owner>(std::string(code)));
    }
}

Trait<MapObject> roleTrait() {
    return {std::string(trait::role), "role", Message::valueOf(phrases::traitRole),
            [](MapObject& target, const MapObject& source) {
                const std::pair identity{target.key, target.id};
                target = source;
                std::tie(target.key, target.id) = identity;
            },
            [](const MapObject& object) {
                constexpr std::array words{phrases::valueObstacle, phrases::valueBody, phrases::valueMarker};
                return Message::valueOf(words.at(static_cast<std::size_t>(object.role)));
            }};
}

void compareGeometry(const MapObject& a, const MapObject& b, Traits<MapObject>& traits) {
    const auto [isMoved, isReshaped] = geometryChangeBetween(a, b);
    const bool areBare = a.isObstacle() && a.shapes.empty() && b.shapes.empty();
    if (isMoved) {
        static const Trait<MapObject> position =
            tableTrait(objectProperty("position", Section::None), Vec2{});
        traits.push_back(
            {position.id, areBare ? "bounds" : "position", position.label, takePosition, position.show});
    }
    if (isReshaped) {
        traits.push_back({std::string(trait::shape), areBare ? "bounds" : "shape",
                          Message::valueOf(phrases::traitShape), takeShape, nullptr, mergeShape});
    }
}

/// The table's other entries without a section are views of the geometry, and the id.
bool isStoredAsItIs(const PropertyInfo& property) {
    return property.section != Section::None || property.key == "type" || property.key == "facing" ||
           property.key == "minY" || property.key == "maxY";
}

Trait<MapSettings> pixelsTrait() {
    auto pixels =
        memberTrait<MapSettings>("pixels", Message::valueOf(phrases::traitPixels), &MapSettings::pixels);
    pixels.blend = [](MapSettings& ours, const MapSettings& base, const MapSettings& theirs) {
        if (!ours.pixels || !base.pixels || !theirs.pixels) {
            return false;
        }
        MapPixels joined = *ours.pixels;
        const bool fits = mergeValue(joined.perMetre, base.pixels->perMetre, theirs.pixels->perMetre) &&
                          mergeValue(joined.origin, base.pixels->origin, theirs.pixels->origin);
        if (fits) {
            ours.pixels = joined;
        }
        return fits;
    };
    return pixels;
}

bool isSameImport(const MapSettings& a, const MapSettings& b) {
    return a.importedFrom == b.importedFrom &&
           (a.import == b.import || (a.import && b.import && isSameRecord(*a.import, *b.import)));
}

Trait<MapSettings> importTrait() {
    return {std::string(trait::import), "import", Message::valueOf(phrases::traitImport),
            [](MapSettings& target, const MapSettings& source) {
                target.import = source.import;
                target.importedFrom = source.importedFrom;
            }};
}

} // namespace

Trait<MapObject> traitOf(const ObjectProperty& property, const MapObject& owner) {
    return tableTrait(property, property.get(owner));
}

Traits<MapObject> differingTraits(const MapObject& a, const MapObject& b) {
    if (a.role != b.role) {
        return {roleTrait()};
    }
    Traits<MapObject> traits;
    compareGeometry(a, b, traits);
    // Most objects of a large map differ in nothing else, and going through the table is slow.
    MapObject rest = a;
    rest.key = b.key;
    rest.id = b.id;
    copyGeometry(rest, b);
    if (rest == b) {
        return traits;
    }
    compareTable(objectProperties(), a, b, traits, isStoredAsItIs);
    if (a.path.points != b.path.points) {
        traits.push_back(
            {"path.points", "path.points", Message::valueOf(phrases::traitPath),
             [](MapObject& target, const MapObject& source) { target.path.points = source.path.points; }});
    }
    if (a.link != b.link) {
        traits.push_back(
            memberTrait<MapObject>("prefab", Message::valueOf(phrases::traitLink), &MapObject::link));
    }
    compareAnnotations(a, b, traits);
    return traits;
}

Traits<MapSettings> differingTraits(const MapSettings& a, const MapSettings& b) {
    Traits<MapSettings> traits;
    compareTable(mapProperties(), a, b, traits,
                 [](const PropertyInfo& property) { return property.topic != Topic::Pixels; });
    if (a.pixels != b.pixels) {
        traits.push_back(pixelsTrait());
    }
    if (a.lastExport != b.lastExport) {
        traits.push_back(memberTrait<MapSettings>("export", Message::valueOf(phrases::traitExport),
                                                  &MapSettings::lastExport));
    }
    if (!isSameImport(a, b)) {
        traits.push_back(importTrait());
    }
    compareAnnotations(a, b, traits);
    return traits;
}

Traits<Rule> differingTraits(const Rule& a, const Rule& b) {
    Traits<Rule> traits;
    compareTable(ruleProperties(), a, b, traits, [](const PropertyInfo&) { return true; });
    compareUnknownKeys(a, b, traits);
    return traits;
}

Traits<Prefab> differingTraits(const Prefab& a, const Prefab& b) {
    Traits<Prefab> traits;
    if (a.name != b.name) {
        traits.push_back(memberTrait<Prefab>("name", shownLabel(mapProperty("name").label), &Prefab::name));
        traits.back().show = [](const Prefab& prefab) { return Message::Value(inQuotes(prefab.name)); };
    }
    if (a.source != b.source || a.sourceId != b.sourceId) {
        traits.push_back({"source", "source", Message::valueOf(phrases::traitSource),
                          [](Prefab& target, const Prefab& source) {
                              target.source = source.source;
                              target.sourceId = source.sourceId;
                          }});
    }
    compareUnknownKeys(a, b, traits);
    return traits;
}

} // namespace carom
