#pragma once

#include "carom/export.h"
#include "carom/values.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// A map that cannot be read. what() names the file, the place and the cause, in English.
class CAROM_EXPORT LoadError : public std::runtime_error {
public:
    LoadError(const std::string& message, std::string_view code) : runtime_error(message), code_(code) {}

    /// A stable word for the cause, such as "cannot-read" or "newer-format".
    const std::string& code() const { return code_; }

private:
    std::string code_;
};

/// A set of collision layers. Join sets with `|`.
enum class Layers : std::uint64_t { None = 0, All = ~std::uint64_t{0} };

constexpr Layers operator|(Layers a, Layers b) {
    return static_cast<Layers>(static_cast<std::uint64_t>(a) | static_cast<std::uint64_t>(b));
}

/// A map, ready to run. It never changes, so copies are cheap and threads may share one.
/// Text is UTF-8, and a view of it lasts as long as any copy of the level.
class CAROM_EXPORT Level {
public:
    using Property = std::variant<bool, double, std::string>;

    /// Both take a Carom map, a server map or a Unity export, and throw LoadError.
    static Level load(const std::filesystem::path& file);
    static Level parse(std::string_view json);

    std::string_view name() const;
    Vec3 startPoint() const;
    Vec3 endPoint() const;
    /// Frames a second.
    double tickRate() const;

    /// The obstacles and bodies, as drawn.
    std::vector<ObjectId> objects() const;

    /// These answer for a spawned body as for its spawner, and give nothing for a cell or an unknown id.
    std::string_view typeOf(Party party) const;
    std::string_view nameOf(Party party) const;
    std::optional<Property> propertyOf(Party party, std::string_view name) const;

    /// Layers::None when nothing is on it.
    Layers layer(std::string_view name) const;

private:
    friend class Simulation;
    struct Parts;

    explicit Level(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

} // namespace carom
