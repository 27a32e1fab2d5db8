#pragma once

#include "carom/values.h"
#include "core/io/unknown_keys.h"

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// Appends the text as a JSON string. Each byte that is not UTF-8 becomes U+FFFD.
void appendQuoted(std::string& json, std::string_view text);

/// A path as UnknownKey::parent holds it: in lower case, and with `shape` spelt as `shapes[0]`.
std::string canonicalPath(std::string path);

/// Writes JSON in Carom's layout, and puts unknown keys back where they were found.
class JsonWriter {
public:
    enum class Layout { OneLine, LinePerItem };

    /// Keys must need no escaping. A value or a container follows each.
    JsonWriter& key(std::string_view name);
    /// For a key that a user chose.
    JsonWriter& escapedKey(std::string_view name);

    void value(double number);
    void value(std::int64_t integer);
    void value(std::string_view text);
    void value(Vec2 point);
    void value(const Vec3& point);
    void value(std::span<const Vec2> points);
    void flag(bool isSet);

    /// `owned` holds the unknown keys of this object, and of nested objects that are given none of their own.
    void beginObject(Layout layout = Layout::OneLine, const UnknownKeys* owned = nullptr);
    void beginList(Layout layout = Layout::OneLine);
    void end();

    /// Whether unknown keys wait under this key of the open object, which must then be written.
    bool hasUnknownKeysUnder(std::string_view name) const;

    /// The text, with a final line end.
    std::string finish();

private:
    using UnknownByParent = std::multimap<std::string_view, const UnknownKey*>;

    struct Container {
        bool isObject = false;
        Layout layout = Layout::OneLine;
        std::size_t items = 0;
        /// Its owner's unknown keys, or null if there are none. `path` and `waiting` are then unused.
        std::shared_ptr<const UnknownByParent> unknown = nullptr;
        std::string path = {};
        std::string_view lastKey = {};
        /// The unknown keys that are still to be written here, by the key that they follow.
        std::multimap<std::string_view, const UnknownKey*> waiting = {};
    };

    void begin(bool isObject, Layout layout, const UnknownKeys* owned);
    void startItem();
    void startValue();
    void breakLine(std::size_t depth);
    std::string pathOf(std::string_view name) const;
    /// Writes those that follow the last key, or all that are left.
    void writeUnknownKeys(bool all);

    std::string json_;
    std::vector<Container> open_;
};

} // namespace carom
