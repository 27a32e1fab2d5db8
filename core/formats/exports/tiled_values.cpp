#include "core/formats/exports/tiled_values.h"

#include "core/base/overloaded.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/formats/exports/custom_json.h"
#include "core/io/text_position.h"
#include "core/map/properties.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase badTiledValue{"bad-property", CAROM_TEXT("core", "The property \"%1\" of %2 cannot be used: %3")};
constexpr Phrase wrongTiledType{"wrong-type", CAROM_TEXT("core", "Carom does not know the value \"%1\" for it.")};
// clang-format on
} // namespace phrases

namespace {

/// One of Carom's own properties, or one axis of it.
struct OwnValue {
    const ObjectProperty* property = nullptr;
    std::string name;
    Component component = Component::Scalar;
};

std::string prefixForTiled(Section section) {
    const std::map<Section, std::string> prefixes{
        {Section::Controller, "controller."}, {Section::Path, "path."}, {Section::Spawner, "spawner."}};
    return prefixes.contains(section) ? prefixes.at(section) : "";
}

bool decidesServerBoxes(const ObjectProperty& property) {
    return property.key == "minY" || property.key == "maxY" || property.key == "exportTolerance";
}

/// What a game may need, and Tiled has no word for.
const std::vector<OwnValue>& ownValues() {
    static const std::vector<OwnValue> all = [] {
        std::vector<OwnValue> values;
        for (const ObjectProperty& property : objectProperties()) {
            if (!decidesServerBoxes(property) && (property.section == Section::None || property.isCosmetic)) {
                continue;
            }
            const std::string name = prefixForTiled(property.section).append(property.key);
            if (std::holds_alternative<Vec2>(property.get(MapObject()))) {
                values.push_back({&property, name + ".x", Component::X});
                values.push_back({&property, name + ".y", Component::Z});
            } else {
                values.push_back({&property, name});
            }
        }
        return values;
    }();
    return all;
}

const MapObject& blankOfRole(Role role) {
    static const MapObject body = blankObject(Role::Body);
    static const MapObject other = blankObject(Role::Obstacle);
    return role == Role::Body ? body : other;
}

/// A game cannot know Carom's defaults for a character or a moving platform, so those are spelled out.
bool isShownInTiled(const ObjectProperty& property, const MapObject& object) {
    if (!property.appliesTo(object) || (property.key == "sensor" && object.isZone())) {
        return false;
    }
    return property.section == Section::Path ||
           (property.section == Section::Controller && object.controller.kind != ControllerKind::None) ||
           property.get(object) != property.get(blankOfRole(object.role));
}

/// An object that is read without its original would take a custom property of this name for Carom's own. So
/// Carom's is written beside it even at its default, unless that is "every layer", which has no spelling.
bool isMistakable(const OwnValue& own, const MapObject& object, const TiledValues& custom) {
    // It is read into a blank object, to which more may apply than to this one.
    const bool applies = own.property->appliesTo(object) ||
                         (!object.isMarker() && own.property->appliesTo(blankOfRole(object.role)));
    return applies && custom.contains(own.name) && own.property->get(object) != PropertyValue(LayerList());
}

CustomValue tiledValueOf(const OwnValue& own, const MapObject& object, const Units& units) {
    const ObjectProperty& property = *own.property;
    const auto shown = [&](double number) -> CustomValue {
        const double value = units.toShown(number, property.unit, own.component);
        return units.symbolOf(property.unit).empty() ? value : tidyPixels(value, units);
    };
    return std::visit(
        Overloaded{[](bool flag) -> CustomValue { return flag; },
                   [](std::int64_t integer) -> CustomValue { return static_cast<double>(integer); }, shown,
                   [&](Vec2 vector) { return shown(own.component == Component::X ? vector.x : vector.z); },
                   [](const std::string& text) -> CustomValue { return textForTiled(text); },
                   [&](ChoiceIndex choice) -> CustomValue {
                       return std::string(property.choices[static_cast<std::size_t>(choice)].key);
                   },
                   [](const LayerList& layers) -> CustomValue {
                       std::string names;
                       for (const std::string& name : layers.value()) {
                           names.append(names.empty() ? "" : ",").append(name);
                       }
                       return textForTiled(names);
                   },
                   [](const std::optional<Colour>& /*cosmetic*/) { return CustomValue(); }},
        property.get(object));
}

std::string spellTiledValue(const CustomValue& value) {
    return std::visit(Overloaded{[](bool flag) { return std::string(flag ? "true" : "false"); },
                                 [](double number) { return formatNumber(number); },
                                 [](const std::string& text) { return text; }},
                      value);
}

std::vector<std::string> layersNamedIn(const std::string& text) {
    std::vector<std::string> names;
    std::istringstream list(text);
    for (std::string name; std::getline(list >> std::ws, name, ',');) {
        names.push_back(name.substr(0, name.find_last_not_of(' ') + 1));
    }
    return names;
}

/// Goes by the spelling, since a property that is added in Tiled is a string unless its type is changed.
Result<PropertyValue> parseOwnValue(const OwnValue& own, const std::string& text, PropertyValue value,
                                    const Units& units) {
    const ObjectProperty& property = *own.property;
    const std::optional<double> number = parseNumber(text);
    const auto takeNumber = [&](double& stored) {
        stored = roundEdited(units.fromShown(number.value_or(0), property.unit, own.component));
        return number.has_value();
    };
    const bool isKnown = std::visit(
        Overloaded{
            [&](bool& flag) {
                flag = number == 1 || equalsIgnoringCase(text, "true");
                return flag || number == 0 || equalsIgnoringCase(text, "false");
            },
            [&](std::int64_t& integer) {
                integer = static_cast<std::int64_t>(std::clamp(number.value_or(0), -0x1p53, 0x1p53));
                return number == static_cast<double>(integer);
            },
            takeNumber,
            [&](Vec2& vector) { return takeNumber(own.component == Component::X ? vector.x : vector.z); },
            [&](std::string& stored) {
                stored = text;
                return true;
            },
            [&](ChoiceIndex& choice) {
                const auto found = std::ranges::find_if(
                    property.choices, [&](const Choice& one) { return equalsIgnoringCase(text, one.key); });
                choice = ChoiceIndex{static_cast<int>(found - property.choices.begin())};
                return found != property.choices.end();
            },
            [&](LayerList& layers) {
                layers = layersNamedIn(text);
                return true;
            },
            [](std::optional<Colour>& /*cosmetic*/) { return false; }},
        value);
    if (!isKnown) {
        return failure(phrases::wrongTiledType, text.substr(0, 40));
    }
    return checkValue(property, value).map([&] { return value; });
}

PropertyValue defaultOfOwnValue(const OwnValue& own, const MapObject& object) {
    PropertyValue value = own.property->get(blankOfRole(object.role));
    if (auto* vector = std::get_if<Vec2>(&value)) {
        const auto otherAxis = own.component == Component::X ? &Vec2::z : &Vec2::x;
        vector->*otherAxis = std::get<Vec2>(own.property->get(object)).*otherAxis;
    }
    return value;
}

std::set<std::string> namesThatDiffer(const TiledValues& was, const TiledValues& now) {
    std::set<std::string> names;
    for (const auto& [one, other] : {std::pair{&was, &now}, {&now, &was}}) {
        for (const auto& [name, value] : *one) {
            if (const auto found = other->find(name); found == other->end() || found->second != value) {
                names.insert(name);
            }
        }
    }
    return names;
}

/// `Owner` is an object or the map's settings. A nested property is shown as its JSON.
template <class Owner>
TiledValues customForTiled(const Owner& owner) {
    TiledValues values;
    const auto add = [&values](const std::string& name, const CustomValue& value) {
        const auto* text = std::get_if<std::string>(&value);
        if (!name.empty() && textForTiled(name) == name) {
            values.emplace(name, text != nullptr ? textForTiled(*text) : value);
        }
    };
    for (const auto& [name, value] : owner.custom) {
        add(name, value);
    }
    for (const UnknownKey* nested : nestedProperties(owner.unknownKeys, owner.custom)) {
        add(nested->key, nested->json);
    }
    return values;
}

template <class Owner>
void takeCustomFromTiled(Owner& owner, const std::set<std::string>& names, const TiledValues& now) {
    for (const std::string& name : names) {
        std::erase_if(owner.unknownKeys, [&](const UnknownKey& unknown) {
            return isNestedProperty(unknown) && unknown.key == name;
        });
        setCustom(owner.custom, name, now.contains(name) ? std::optional(now.at(name)) : std::nullopt);
    }
}

bool isSameAfterSaving(const CustomValue& now, const CustomValue& was) {
    if (const auto* number = std::get_if<double>(&was); number != nullptr && now.index() == was.index()) {
        // Tiled's JSON has 15 digits.
        return std::abs(std::get<double>(now) - *number) <= 1e-14 * std::abs(*number);
    }
    // Several lines are an element's content, which is not read if it is all white space.
    const auto* text = std::get_if<std::string>(&was);
    return text != nullptr && now == CustomValue(std::string()) && text->find('\n') != std::string::npos &&
           text->find_first_not_of(" \t\n") == std::string::npos;
}

} // namespace

std::string textForTiled(std::string_view text) {
    std::string plain = withValidUtf8(text);
    std::erase_if(plain, [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t';
    });
    for (const std::string_view nonCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = plain.find(nonCharacter); at != std::string::npos;
             at = plain.find(nonCharacter, at)) {
            plain.replace(at, nonCharacter.size(), "\xEF\xBF\xBD");
        }
    }
    return plain;
}

double tidyPixels(double pixels, const Units& units) {
    // Metres: a map's edges are rounded to 1e-6.
    constexpr double edgeRounding = 1e-6;
    const double half = std::round(pixels * 2) / 2;
    return (std::abs(half - pixels) <= edgeRounding * units.perMetre ? half
                                                                     : std::round(pixels * 1e9) / 1e9) +
           0.0;
}

std::string ownNameFor(const MapObject& object, const std::string& name) {
    const bool isTaken = std::ranges::count(object.custom, name, &CustomProperty::name) > 0 ||
                         std::ranges::any_of(object.unknownKeys, [&](const UnknownKey& unknown) {
                             return isNestedProperty(unknown) && unknown.key == name;
                         });
    return isTaken ? "carom." + name : name;
}

TiledValues tiledValuesOf(const MapObject& object, const Units& units) {
    TiledValues values = customForTiled(object);
    for (const OwnValue& own : ownValues()) {
        if (isShownInTiled(*own.property, object) || isMistakable(own, object, values)) {
            values.emplace(ownNameFor(object, own.name), tiledValueOf(own, object, units));
        }
    }
    return values;
}

TiledValues tiledValuesOf(const MapSettings& settings) {
    return customForTiled(settings);
}

void undoTiledRounding(TiledValues& now, const TiledValues& was) {
    for (auto& [name, value] : now) {
        if (const auto old = was.find(name); old != was.end() && isSameAfterSaving(value, old->second)) {
            value = old->second;
        }
    }
}

Result<void> takeTiledValues(MapObject& object, const TiledValues& was, const TiledValues& now,
                             const Units& units) {
    std::set<std::string> changed = namesThatDiffer(was, now);
    for (const OwnValue& own : ownValues()) {
        const ObjectProperty& property = *own.property;
        // A copy that was made in Tiled has the longer name, but no custom property yet.
        const std::string name =
            now.contains("carom." + own.name) ? "carom." + own.name : ownNameFor(object, own.name);
        // A new obstacle gets its shapes later, and only then does a tolerance apply to it.
        const bool isOwn = was.contains(name) || name != own.name || property.appliesTo(object) ||
                           !prefixForTiled(property.section).empty() ||
                           (object.isObstacle() && decidesServerBoxes(property));
        if (!isOwn || changed.erase(name) == 0) {
            continue;
        }
        const Result<PropertyValue> value =
            now.contains(name)
                ? parseOwnValue(own, spellTiledValue(now.at(name)), property.get(object), units)
                : defaultOfOwnValue(own, object);
        if (!value) {
            return failure(phrases::badTiledValue, name, object.label(), value.error().cause);
        }
        property.set(object, *value);
    }
    takeCustomFromTiled(object, changed, now);
    return {};
}

void takeTiledValues(MapSettings& settings, const TiledValues& was, const TiledValues& now) {
    takeCustomFromTiled(settings, namesThatDiffer(was, now), now);
}

} // namespace carom
