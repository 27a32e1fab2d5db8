#include "core/compare/parts/json_text.h"

#include "core/io/json_value.h"
#include "core/io/json_writer.h"

#include <cmath>
#include <map>

namespace carom {
namespace {

using JsonMembers = std::map<std::string_view, JsonValue>;

/// Of a repeated key, the last.
JsonMembers membersByKey(JsonValue object) {
    JsonMembers members;
    for (const JsonValue member : object) {
        members.insert_or_assign(member.key(), member);
    }
    return members;
}

std::optional<JsonValue> memberAmong(const JsonMembers& members, std::string_view key) {
    const auto found = members.find(key);
    return found == members.end() ? std::nullopt : std::optional(found->second);
}

std::string canonicalJson(JsonValue value) {
    std::string text;
    if (value.kind() == JsonKind::Object) {
        for (const auto& [key, member] : membersByKey(value)) {
            appendQuoted(text, key);
            text.append(canonicalJson(member)).append(",");
        }
        return text.insert(0, 1, '{').append("}");
    }
    if (value.kind() == JsonKind::List) {
        for (const JsonValue item : value) {
            text.append(canonicalJson(item)).append(",");
        }
        return text.insert(0, 1, '[').append("]");
    }
    // A larger number may be an id whose last digits a double cannot hold.
    return value.isNumber() && std::abs(value.asNumber()) < 0x1p53 ? formatNumber(value.asNumber())
                                                                   : value.toJson();
}

/// Empty for a value that is not there.
std::string canonicalJson(const std::optional<JsonValue>& value) {
    return value ? canonicalJson(*value) : std::string();
}

/// An empty text means that the value was removed, and no text that the edits clash.
std::optional<std::string> mergedJson(const std::optional<JsonValue>& base,
                                      const std::optional<JsonValue>& ours,
                                      const std::optional<JsonValue>& theirs) {
    const std::string was = canonicalJson(base);
    const std::string own = canonicalJson(ours);
    const std::string other = canonicalJson(theirs);
    if (own == was || other == was || own == other) {
        const std::optional<JsonValue>& taken = own == was && other != was ? theirs : ours;
        return taken ? taken->toJson() : std::string();
    }
    if (!ours || !theirs || !own.starts_with('{') || !other.starts_with('{') ||
        (base && !was.starts_with('{'))) {
        return std::nullopt;
    }
    const JsonMembers ofBase = base ? membersByKey(*base) : JsonMembers();
    JsonMembers ofOurs = membersByKey(*ours);
    JsonMembers ofTheirs = membersByKey(*theirs);
    std::string text = "{";
    for (const JsonValue side : {*ours, *theirs}) {
        for (const JsonValue member : side) {
            const std::string_view key = member.key();
            const std::optional<std::string> value =
                mergedJson(memberAmong(ofBase, key), memberAmong(ofOurs, key), memberAmong(ofTheirs, key));
            if (!value) {
                return std::nullopt;
            }
            // So that the key counts as removed when it comes again.
            ofOurs.erase(key);
            ofTheirs.erase(key);
            if (!value->empty()) {
                appendQuoted(text.append(text.size() > 1 ? ", " : ""), key);
                text.append(": ").append(*value);
            }
        }
    }
    return text.append("}");
}

} // namespace

bool isSameJsonText(std::string_view a, std::string_view b) {
    if (a == b) {
        return true;
    }
    const Result<JsonDocument> first = parseJson(a);
    const Result<JsonDocument> second = parseJson(b);
    return first && second && canonicalJson(JsonValue(*first)) == canonicalJson(JsonValue(*second));
}

bool mergeJsonText(std::string& ours, std::string_view base, std::string_view theirs) {
    const Result<JsonDocument> was = parseJson(base);
    const Result<JsonDocument> own = parseJson(ours);
    const Result<JsonDocument> other = parseJson(theirs);
    if (!was || !own || !other) {
        return false;
    }
    const std::optional<std::string> merged = mergedJson(JsonValue(*was), JsonValue(*own), JsonValue(*other));
    if (merged) {
        ours = *merged;
    }
    return merged.has_value();
}

} // namespace carom
