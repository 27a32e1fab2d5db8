#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

#include <functional>
#include <span>
#include <string_view>
#include <variant>

/// One table of properties drives the inspector, range checks and the file.
namespace carom {

/// A place in a property's list of choices.
enum class ChoiceIndex : int {};

/// Without a list, every layer.
using LayerList = std::optional<std::vector<std::string>>;

/// A property always holds the same alternative, which tells the inspector what field to show.
using PropertyValue = std::variant<bool, std::int64_t, double, Vec2, std::string, ChoiceIndex, LayerList,
                                   std::optional<Colour>>;

/// The JSON object in which the table itself reads and writes a property.
enum class Section {
    /// The file holds it in another form, such as bounds or a shape.
    None,
    /// An obstacle's or the map's `carom`, or a body itself.
    Own,
    Controller,
    Path,
    Spawner,
    World,
    Pixels,
    Server,
};

/// What a property is about. The inspector has a section for each.
enum class Topic {
    General,
    Geometry,
    Physics,
    Collision,
    Character,
    Movement,
    Spawning,
    Height,
    Look,
    MapName,
    Endpoints,
    Simulation,
    Rules,
    PlayArea,
    Server,
    Pixels,
    Reference,
    Custom,
};

struct Choice {
    /// Its spelling in files and on the command line.
    std::string_view key;
    /// English, in the translation context "core".
    const char* label = "";
};

/// Applies to a number, or to each axis of a vector. Both ends are allowed.
struct Range {
    double min = 0;
    double max = 0;
};

struct PropertyInfo {
    /// Unique in its section; unless that is None, also its key in the file.
    std::string_view key;
    /// English, in the translation context "core".
    const char* label = "";
    const char* help = "";
    Section section = Section::None;
    Unit unit = Unit::None;
    Range range = {};
    std::span<const Choice> choices = {};
    /// Its text is the path of an image file.
    bool namesImage = false;
    Topic topic = Topic::General;
};

template <class Owner>
struct Property : PropertyInfo {
    /// Whether it means anything for this owner as it stands.
    bool (*appliesTo)(const Owner&) = nullptr;
    std::function<PropertyValue(const Owner&)> get;
    /// Neither checks nor rounds; setProperty does both.
    std::function<void(Owner&, const PropertyValue&)> set;
    /// A run gives the same results whatever its value, so changing it does not restart one.
    bool isCosmetic = false;
    /// Set if one owner can have several values, as a wall has a width for each opening. `get` then gives the
    /// first of them, and `set` makes them all the same.
    std::function<std::vector<PropertyValue>(const Owner&)> getEach = {};
    std::function<void(Owner&, std::span<const PropertyValue>)> setEach = {};
};

using ObjectProperty = Property<MapObject>;
using MapProperty = Property<MapSettings>;
using RuleProperty = Property<Rule>;

/// In the order in which they are saved, which is also the inspector's order within a topic.
std::span<const ObjectProperty> objectProperties();
std::span<const MapProperty> mapProperties();
std::span<const RuleProperty> ruleProperties();

/// The key must be in the table.
const ObjectProperty& objectProperty(std::string_view key, Section section);
const MapProperty& mapProperty(std::string_view key);

/// The unit is for the error, which speaks the reader's units.
Result<void> checkRange(double value, Range range, Unit unit = Unit::None,
                        Component component = Component::Scalar);
Result<void> checkValue(const PropertyInfo& property, const PropertyValue& value);

} // namespace carom
