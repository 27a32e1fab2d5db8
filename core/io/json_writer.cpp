#include "core/io/json_writer.h"

#include "core/base/text.h"
#include "core/io/text_position.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

namespace carom {
namespace {

bool isPlainAscii(char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

} // namespace

void appendQuoted(std::string& json, std::string_view text) {
    // Nearly every string needs no escape, and setting up the library's serialiser takes several allocations.
    if (std::ranges::all_of(text, isPlainAscii)) {
        json.append(1, '"').append(text).append(1, '"');
        return;
    }
    std::string quoted = nlohmann::json(withValidUtf8(text)).dump();
    // Saved files spell a control character as \u001F, and the library as \u001f. Import digests hash this.
    for (std::size_t at = quoted.find('\\'); at != std::string::npos; at = quoted.find('\\', at + 2)) {
        if (quoted[at + 1] == 'u' && quoted[at + 5] >= 'a') {
            quoted[at + 5] = static_cast<char>(quoted[at + 5] - 'a' + 'A');
        }
    }
    json += quoted;
}

std::string canonicalPath(std::string path) {
    std::ranges::transform(path, path.begin(), lowerCase);
    // One shape may be written either way.
    for (const std::string_view single : {"shape", "carom.shape"}) {
        if (path.starts_with(single) && (path.size() == single.size() || path[single.size()] == '.')) {
            path.insert(single.size(), "s[0]");
        }
    }
    return path;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    writeUnknownKeys(false);
    startItem();
    json_ += '"';
    json_ += name;
    json_ += "\": ";
    open_.back().lastKey = name;
    return *this;
}

JsonWriter& JsonWriter::escapedKey(std::string_view name) {
    key(name);
    json_.resize(json_.size() - name.size() - std::string_view(R"("": )").size());
    appendQuoted(json_, name);
    json_ += ": ";
    return *this;
}

void JsonWriter::value(double number) {
    startValue();
    appendNumber(json_, number);
}

void JsonWriter::value(std::int64_t integer) {
    startValue();
    json_ += std::to_string(integer);
}

void JsonWriter::value(std::string_view text) {
    startValue();
    appendQuoted(json_, text);
}

void JsonWriter::value(Vec2 point) {
    beginObject();
    key("x").value(point.x);
    key("z").value(point.z);
    end();
}

void JsonWriter::value(const Vec3& point) {
    beginObject();
    key("x").value(point.x);
    key("y").value(point.y);
    key("z").value(point.z);
    end();
}

void JsonWriter::flag(bool isSet) {
    startValue();
    json_ += isSet ? "true" : "false";
}

void JsonWriter::value(std::span<const Vec2> points) {
    beginList();
    for (const Vec2 point : points) {
        value(point);
    }
    end();
}

void JsonWriter::beginObject(Layout layout, const UnknownKeys* owned) {
    begin(true, layout, owned);
}

void JsonWriter::beginList(Layout layout) {
    begin(false, layout, nullptr);
}

void JsonWriter::begin(bool isObject, Layout layout, const UnknownKeys* owned) {
    Container container{isObject, layout};
    if (owned && !owned->empty()) {
        auto byParent = std::make_shared<UnknownByParent>();
        for (const UnknownKey& unknown : *owned) {
            byParent->emplace(unknown.parent, &unknown);
        }
        container.unknown = std::move(byParent);
    } else if (!owned && !open_.empty() && open_.back().unknown) {
        const Container& outer = open_.back();
        container.unknown = outer.unknown;
        container.path =
            outer.isObject ? pathOf(outer.lastKey) : outer.path + "[" + std::to_string(outer.items) + "]";
    }
    if (container.unknown && isObject) {
        const auto [first, last] = container.unknown->equal_range(container.path);
        std::for_each(first, last, [&](const auto& entry) {
            container.waiting.emplace(entry.second->after, entry.second);
        });
    }
    startValue();
    json_ += isObject ? '{' : '[';
    open_.push_back(std::move(container));
}

void JsonWriter::end() {
    writeUnknownKeys(false);
    writeUnknownKeys(true);
    const Container& container = open_.back();
    if (container.layout == Layout::LinePerItem && container.items > 0) {
        breakLine(open_.size() - 1);
    }
    json_ += container.isObject ? '}' : ']';
    open_.pop_back();
}

bool JsonWriter::hasUnknownKeysUnder(std::string_view name) const {
    const auto& unknown = open_.back().unknown;
    if (!unknown) {
        return false;
    }
    const std::string path = pathOf(name);
    const auto anyStartsWith = [&](const std::string& start) {
        const auto found = unknown->lower_bound(start);
        return found != unknown->end() && found->first.starts_with(start);
    };
    return unknown->contains(path) || anyStartsWith(path + '.') || anyStartsWith(path + '[');
}

std::string JsonWriter::finish() {
    json_ += '\n';
    return std::move(json_);
}

void JsonWriter::startItem() {
    Container& container = open_.back();
    const bool isFirst = container.items++ == 0;
    if (!isFirst) {
        json_ += ',';
    }
    if (container.layout == Layout::LinePerItem) {
        breakLine(open_.size());
    } else if (!isFirst) {
        json_ += ' ';
    }
}

void JsonWriter::startValue() {
    if (!open_.empty() && !open_.back().isObject) {
        startItem();
    }
}

void JsonWriter::breakLine(std::size_t depth) {
    json_ += '\n';
    json_.append(2 * depth, ' ');
}

std::string JsonWriter::pathOf(std::string_view name) const {
    const std::string& outer = open_.back().path;
    return canonicalPath(outer + (outer.empty() ? "" : ".") + std::string(name));
}

void JsonWriter::writeUnknownKeys(bool all) {
    Container& container = open_.back();
    if (container.waiting.empty()) {
        return;
    }
    const auto [first, last] = all ? std::pair{container.waiting.begin(), container.waiting.end()}
                                   : container.waiting.equal_range(container.lastKey);
    std::vector<const UnknownKey*> due;
    std::transform(first, last, std::back_inserter(due), [](const auto& entry) { return entry.second; });
    container.waiting.erase(first, last);
    // They lie in one vector, in the file's order.
    std::ranges::sort(due);
    for (const UnknownKey* unknown : due) {
        startItem();
        appendQuoted(json_, unknown->key);
        json_ += ": " + unknown->json;
    }
}

} // namespace carom
