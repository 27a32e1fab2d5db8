#pragma once

#include "core/map/map_object.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

void appendQuoted(std::string& json, std::string_view text);

/// The form in which UnknownKey::parent holds a path: one spelling for all that read alike.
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

    /// `owned` are the unknown keys of this object and all that it holds, up to the next owner.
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
        /// Its owner's unknown keys, or null when there are none. Only then are the rest kept up.
        std::shared_ptr<const UnknownByParent> unknown = nullptr;
        std::string path = {};
        std::string_view lastKey = {};
        /// Those that belong here and are yet to be written, by the key that they follow.
        std::multimap<std::string_view, const UnknownKey*> waiting = {};
    };

    void begin(bool isObject, Layout layout, const UnknownKeys* owned);
    void startItem();
    void startValue();
    void breakLine(std::size_t depth);
    std::string pathOf(std::string_view name) const;
    /// Those that follow the last key, or all that are left.
    void writeUnknownKeys(bool all);

    std::string json_;
    std::vector<Container> open_;
};

} // namespace carom
