#include "core/import/source/source_file.h"

#include "core/base/text.h"
#include "core/formats/map_reader.h"

namespace carom {

bool SourceFile::looksLikeXml() const {
    const std::size_t first =
        text_.find_first_not_of(" \t\r\n", text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    // A conflict marker of git's starts with several.
    return first != std::string_view::npos && text_[first] == '<' && !text_.substr(first).starts_with("<<");
}

const JsonDocument& SourceFile::json() {
    if (!parse()) {
        throw ReadFailure{parse().error()};
    }
    return *parse();
}

std::optional<JsonValue> SourceFile::foreignJson() {
    const std::optional<JsonValue> root = jsonRoot();
    return root && root->kind() == JsonKind::Object && !looksLikeMap(*root) ? root : std::nullopt;
}

std::optional<JsonValue> SourceFile::jsonRoot() {
    return parse() ? std::optional(JsonValue(*parse())) : std::nullopt;
}

const Result<JsonDocument>& SourceFile::parse() {
    if (!json_) {
        json_ = parseJson(text_, parsing_);
    }
    return *json_;
}

} // namespace carom
