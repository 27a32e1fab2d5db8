#pragma once

#include "core/base/progress.h"
#include "core/io/json_document.h"
#include "core/io/json_value.h"

#include <optional>
#include <string_view>
#include <utility>

namespace carom {

/// The text of a file whose format is not yet known. It is parsed as JSON at most once, and only on demand.
class SourceFile {
public:
    /// The text must outlive it. `parsing` follows the parsing of JSON.
    explicit SourceFile(std::string_view text, Progress parsing = {})
        : text_(text), parsing_(std::move(parsing)) {}

    std::string_view text() const { return text_; }
    /// Whether it starts with "<", after any byte-order mark and white space.
    bool looksLikeXml() const;
    /// Throws a ReadFailure if the text is not JSON.
    const JsonDocument& json();
    /// The root, if the text is a JSON object that has none of a map's keys.
    std::optional<JsonValue> foreignJson();
    /// The root, if the text is JSON.
    std::optional<JsonValue> jsonRoot();

private:
    const Result<JsonDocument>& parse();

    std::string_view text_;
    Progress parsing_;
    std::optional<Result<JsonDocument>> json_;
};

} // namespace carom
