#pragma once

#include "core/io/json_value.h"
#include "core/map/properties.h"

#include <pugixml.hpp>

#include <functional>
#include <optional>
#include <string>

/// Tiled writes each of its files as XML or as JSON, and nearly alike. These read either.
namespace carom {

/// An XML element or a JSON object, whose file must outlive it. What is wrong with it throws a ReadFailure.
class TiledElement {
public:
    using Visit = std::function<void(const TiledElement&)>;

    explicit TiledElement(JsonValue object) : json_(object.asObject()) {}
    /// `text` is that of its file.
    TiledElement(pugi::xml_node element, std::string_view text) : xml_(element), fileText_(text) {}

    /// Exactly one of these two is set.
    const std::optional<JsonValue>& json() const { return json_; }
    pugi::xml_node xml() const { return xml_; }

    // An attribute in XML, and a member in JSON.
    std::optional<std::string> text(const char* key) const;
    std::optional<double> number(const char* key, Range range) const;
    std::optional<std::int64_t> integer(const char* key, Range range) const;
    std::int64_t requiredInteger(const char* key, Range range) const;
    std::optional<bool> flag(const char* key) const;
    /// Two keys in pixels; a missing one is 0.
    Vec2 pixels(const char* across, const char* down) const;
    /// Tiled 1.9 wrote `class`, and the others write `type`.
    std::string className() const;

    /// What it is: its tag in XML, and its `type` in JSON.
    std::string kind() const;
    /// Whether it has a child of this tag, or a member of this key that is not false.
    bool isMarked(const char* key) const;
    std::optional<TiledElement> child(const char* key) const;
    /// Visits the children with `tag`, or all if that is null; or the items of the list at `key`.
    void forEach(const char* tag, const char* key, const Visit& visit) const;

    [[noreturn]] void fail(Message cause) const;

private:
    [[noreturn]] void failIn(const char* key, const Message& cause) const;

    std::optional<JsonValue> json_;
    pugi::xml_node xml_;
    std::string_view fileText_;
};

/// One without a name is called by its id.
std::string nameOfLayer(const TiledElement& layer);

/// The start of the text in quotes, for a message.
std::string quotedExcerpt(std::string_view text);

/// Without the white space at its ends.
std::string_view trimmedXml(std::string_view text);

} // namespace carom
