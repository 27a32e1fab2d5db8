#pragma once

#include "carom/export.h"
#include "carom/values.h"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// A map or a snapshot that cannot be read. what() names the file, the place and the cause, in English.
class CAROM_EXPORT LoadError : public std::runtime_error {
public:
    LoadError(const std::string& message, std::string_view code) : runtime_error(message), code_(code) {}

    /// A stable word for the cause, such as "cannot-read" or "newer-format".
    const std::string& code() const { return code_; }

private:
    std::string code_;
};

/// A set of collision layers. Combine sets with `|`, `&` and `~`.
enum class Layers : std::uint64_t { None = 0, All = ~std::uint64_t{0} };

constexpr Layers operator|(Layers a, Layers b) {
    return static_cast<Layers>(static_cast<std::uint64_t>(a) | static_cast<std::uint64_t>(b));
}
constexpr Layers operator&(Layers a, Layers b) {
    return static_cast<Layers>(static_cast<std::uint64_t>(a) & static_cast<std::uint64_t>(b));
}
constexpr Layers operator~(Layers a) {
    return static_cast<Layers>(~static_cast<std::uint64_t>(a));
}

/// A spawner is the pattern from which bodies are born, and is never in a run itself.
enum class ObjectKind { Obstacle, Body, Spawner };

/// A map, ready to run. It never changes, so copies are cheap and threads may share one.
/// Text is UTF-8, and a view of it lasts as long as any copy of the level.
class CAROM_EXPORT Level {
public:
    using Property = std::variant<bool, double, std::string>;
    /// Custom properties by name, without those for which propertyOf gives nothing.
    using Properties = std::map<std::string, Property, std::less<>>;

    /// A point that collides with nothing, such as a spawn point.
    struct Marker {
        ObjectId id{};
        std::string type;
        std::string name;
        Vec2 position;
        /// Degrees, counter-clockwise from +X: the way that it faces.
        double angle = 0;
        Properties properties;
    };

    /// Both take a Carom map, a server map or a Unity export, and throw LoadError.
    static Level load(const std::filesystem::path& file);
    static Level parse(std::string_view json);

    /// A move copies, so no level is ever empty.
    Level(const Level& other) = default;
    Level& operator=(const Level& other) = default;

    std::string_view name() const;
    Vec3 startPoint() const;
    Vec3 endPoint() const;
    /// Frames a second.
    double tickRate() const;

    /// The map's own.
    Properties properties() const;

    /// In the map's order: all of them, or those of one type, in any letter case.
    std::vector<Marker> markers() const;
    std::vector<Marker> markers(std::string_view type) const;
    /// The names of the prefabs that Simulation::spawn takes: those with one body and no obstacle.
    std::vector<std::string> prefabs() const;

    /// Every object in the map. Markers and spawned bodies are not among them.
    std::vector<ObjectId> objects() const;
    /// The first of objects() that has this name.
    std::optional<ObjectId> objectNamed(std::string_view name) const;
    /// Empty for an id that is not among objects().
    std::optional<ObjectKind> kindOf(ObjectId id) const;
    /// Row by row.
    std::vector<Cell> blockedCells() const;

    /// For any id that a spawned body can have, born or not, these answer as the spawner, body or prefab that
    /// it is a copy of. They give nothing for a cell, a marker or another unknown id.
    std::string_view typeOf(Party party) const;
    std::string_view nameOf(Party party) const;
    /// Empty also for a list, a JSON object, or a number of 2^53 or more.
    std::optional<Property> propertyOf(Party party, std::string_view name) const;

    /// Layers::None when nothing is on it. The terrain is on "world", as obstacles are by default, and bodies
    /// are on "bodies".
    Layers layer(std::string_view name) const;

private:
    friend class Simulation;
    struct Parts;

    explicit Level(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

} // namespace carom
