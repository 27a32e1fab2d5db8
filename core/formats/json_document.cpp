#include "core/formats/json_document.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <optional>

namespace carom {
namespace {

constexpr std::string_view blanks = " \t\r\n";

struct SyntaxFault {
    /// Of the last byte read; the text's length at its end.
    std::size_t offset = 0;
    std::string reason;
};

class DocumentBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonDocument document;
    Progress progress;
    std::size_t expectedValues = 0;
    std::optional<Message> refusal;
    std::optional<SyntaxFault> fault;

    bool null() override { return add(JsonKind::Null); }
    bool boolean(bool value) override { return add(JsonKind::Flag, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return add(JsonKind::Integer, value); }
    bool number_unsigned(number_unsigned_t value) override {
        const auto asSigned = static_cast<std::int64_t>(value);
        return asSigned >= 0 ? add(JsonKind::Integer, asSigned)
                             : add(JsonKind::Real, 0, store(std::to_string(value)));
    }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        const JsonDocument::Slice slice = store(spelling);
        // The parser has put the locale's decimal point in the spelling.
        std::replace_if(
            document.characters.begin() + slice.offset, document.characters.end(),
            [](char letter) {
                return std::string_view("0123456789eE+-").find(letter) == std::string_view::npos;
            },
            '.');
        return add(JsonKind::Real, 0, slice);
    }
    bool string(string_t& value) override { return add(JsonKind::Text, 0, store(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonKind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& value) override {
        key_ = store(value);
        return ++open_.back().keys <= limits::jsonKeysInObject ||
               refuse(phrases::tooManyKeys, limits::jsonKeysInObject);
    }

    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        fault = {read - 1, error.what()};
        return false;
    }

private:
    struct Container {
        std::uint32_t node = 0;
        std::size_t keys = 0;
    };

    std::uint32_t count() const { return static_cast<std::uint32_t>(document.nodes.size()); }

    bool refuse(const Phrase& phrase, std::size_t limit) {
        refusal = Message(phrase, limit);
        return false;
    }

    JsonDocument::Slice store(std::string_view text) {
        const auto offset = static_cast<std::uint32_t>(document.characters.size());
        document.characters += text;
        return {offset, static_cast<std::uint32_t>(text.size())};
    }

    bool add(JsonKind kind, std::int64_t integer = 0, JsonDocument::Slice text = {}) {
        document.nodes.push_back({integer, std::exchange(key_, {}), text,
                                  open_.empty() ? 0 : open_.back().node, count() + 1, kind});
        if (!progress.reach(count(), expectedValues)) {
            refusal = Message(phrases::cancelled);
            return false;
        }
        return count() <= limits::jsonValues || refuse(phrases::tooManyValues, limits::jsonValues);
    }

    bool open(JsonKind kind) {
        const bool added = add(kind);
        open_.push_back({count() - 1});
        return added && (open_.size() <= limits::jsonDepth || refuse(phrases::tooDeep, limits::jsonDepth));
    }

    bool close() {
        document.nodes[open_.back().node].end = count();
        open_.pop_back();
        return true;
    }

    std::vector<Container> open_;
    JsonDocument::Slice key_;
};

DocumentBuilder buildDocument(std::string_view text, bool skipComments, const Progress& progress) {
    DocumentBuilder builder;
    builder.progress = progress;
    // The parser does not tell how far it has read, but nearly every value follows one of these.
    builder.expectedValues = std::ranges::count(text, ',') + std::ranges::count(text, '{');
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, true, skipComments);
    builder.document.hasComment = skipComments;
    return builder;
}

/// Go reads an escape for half a surrogate pair as U+FFFD, where the parser refuses it.
std::string withoutLoneSurrogates(std::string text) {
    constexpr std::size_t escapeLength = 6;
    const auto surrogateAt = [&](std::size_t at, unsigned first) {
        unsigned unit = 0;
        if (at + escapeLength <= text.size() && text.compare(at, 2, "\\u") == 0) {
            std::from_chars(&text[at + 2], &text[at + escapeLength], unit, 16);
        }
        return unit >= first && unit < first + 0x400;
    };
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
        if (surrogateAt(at, 0xD800) && surrogateAt(at + escapeLength, 0xDC00)) {
            at += escapeLength;
        } else if (surrogateAt(at, 0xD800) || surrogateAt(at, 0xDC00)) {
            text.replace(at, escapeLength, "\\uFFFD");
        }
    }
    return text;
}

TextPosition positionOf(std::string_view text, std::size_t offset) {
    TextPosition position;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) {
            position = {position.line + 1, 1};
        } else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80) {
            ++position.column;
        }
    }
    return position;
}

/// The parser's own reason, without its prefix or the raw bytes that it quotes.
std::string plainReason(std::string reason) {
    const std::size_t dash = reason.find(" - ");
    reason.erase(0, dash != std::string::npos ? dash + 3 : reason.find("] ") + 2);
    reason = reason.substr(0, std::min(reason.find("; last read"), reason.find(" parsing '")));
    return reason;
}

Error explainFault(std::string_view text, const SyntaxFault& fault) {
    const TextPosition position = positionOf(text, fault.offset);
    if (text.find_first_not_of(blanks) == std::string_view::npos) {
        return {Message(phrases::emptyFile)};
    }
    if (fault.offset >= text.size()) {
        return {Message(phrases::cutOff), position};
    }
    // UTF-16 and UTF-32 show themselves by a byte that UTF-8 lacks, or a zero among the first ones.
    if (fault.reason.find("UTF-8") != std::string::npos || static_cast<unsigned char>(text.front()) >= 0xFE ||
        text.substr(0, 2).find('\0') != std::string_view::npos) {
        return {Message(phrases::notUtf8), position};
    }
    const std::size_t before = text.substr(0, fault.offset).find_last_not_of(blanks);
    if ((text[fault.offset] == '}' || text[fault.offset] == ']') && before != std::string_view::npos &&
        text[before] == ',') {
        return {Message(phrases::trailingComma), positionOf(text, before)};
    }
    return {Message(phrases::badJson, plainReason(fault.reason)), position};
}

} // namespace

Result<JsonDocument> parseJson(std::string_view text, const Progress& progress) {
    const bool marked = text.starts_with(byteOrderMark);
    text.remove_prefix(marked ? byteOrderMark.size() : 0);

    std::string mended;
    DocumentBuilder builder = buildDocument(text, false, progress);
    // Each of the two things that the strict parser stops at, and we accept, costs one more pass.
    while (builder.fault) {
        bool skipComments = builder.document.hasComment;
        if (!skipComments && builder.fault->offset < text.size() && text[builder.fault->offset] == '/') {
            skipComments = true;
        } else if (mended.empty() && builder.fault->reason.find("surrogate") != std::string::npos) {
            mended = withoutLoneSurrogates(std::string(text));
            text = mended;
        } else {
            return tl::unexpected(explainFault(text, *builder.fault));
        }
        builder = {};
        builder = buildDocument(text, skipComments, progress);
    }
    if (builder.refusal) {
        return tl::unexpected(Error{*builder.refusal});
    }
    // The parser takes a zero byte for the end of the text.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return tl::unexpected(
            Error{Message(phrases::badJson, "a zero byte follows it"), positionOf(text, zero)});
    }
    builder.document.hasByteOrderMark = marked;
    return std::move(builder.document);
}

} // namespace carom
