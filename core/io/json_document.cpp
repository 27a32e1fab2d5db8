#include "core/io/json_document.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/io/reasons.h"
#include "core/io/text_position.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace carom {
namespace {

constexpr std::string_view blanks = " \t\r\n";

// NOLINTBEGIN(readability-identifier-naming): the parser names these.
class DocumentBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, DocumentBuilder> {
public:
    DocumentBuilder(std::string text, const Progress& progress) : progress_(&progress) {
        // As many as the text could hold. Pages that are never used take no memory, and growing would double
        // it.
        document.nodes.reserve(std::min(text.size() / 2, limits::jsonValues) + 1);
        document.characters = std::move(text);
    }

    JsonDocument document;
    /// Why the builder itself stopped the parser.
    std::optional<Message> refusal;
    rapidjson::ParseResult outcome;

    template <unsigned Flags>
    void parse() {
        stream_ = {document.characters.data()};
        constexpr unsigned inPlace = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
        outcome = rapidjson::Reader().Parse < Flags | inPlace > (stream_, *this);
    }

    bool Null() { return add(JsonKind::Null); }
    bool Bool(bool value) { return add(JsonKind::Flag, value ? 1 : 0); }
    bool RawNumber(const char* digits, unsigned length, bool /*isTransient*/) {
        std::int64_t integer = 0;
        const auto [end, error] = std::from_chars(digits, digits + length, integer);
        return error == std::errc{} && end == digits + length ? add(JsonKind::Integer, integer)
                                                              : addText(JsonKind::Real, {digits, length});
    }
    bool String(const char* text, unsigned length, bool /*isTransient*/) {
        return addText(JsonKind::Text, {text, length});
    }
    bool Key(const char* text, unsigned length, bool /*isTransient*/) {
        key_ = sliceOf({text, length});
        return open_.back().items < limits::jsonKeysInObject ||
               refuse(phrases::tooManyKeys, limits::jsonKeysInObject);
    }
    bool StartObject() { return open(JsonKind::Object); }
    bool StartArray() { return open(JsonKind::List); }
    bool EndObject(unsigned /*members*/) { return close(); }
    bool EndArray(unsigned /*items*/) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Container {
        std::uint32_t node = 0;
        std::uint32_t items = 0;
    };

    bool refuse(const Phrase& phrase, std::size_t limit) {
        refusal = Message(phrase, limit);
        return false;
    }

    JsonDocument::Slice sliceOf(std::string_view text) const {
        return {static_cast<std::uint32_t>(text.data() - document.characters.data()),
                static_cast<std::uint32_t>(text.size())};
    }

    bool addText(JsonKind kind, std::string_view text) {
        return add(kind, std::bit_cast<std::int64_t>(sliceOf(text)));
    }

    bool add(JsonKind kind, std::int64_t value = 0) {
        const JsonDocument::Slice place{open_.back().items++, 0};
        ++count_;
        document.nodes.push_back(JsonDocument::Node{value, std::exchange(key_, std::nullopt).value_or(place),
                                                    open_.back().node, count_ & JsonDocument::mostNodes,
                                                    kind});
        constexpr std::uint32_t valuesBetweenReports = 4096;
        if (count_ % valuesBetweenReports == 0 &&
            !progress_->reach(static_cast<double>(stream_.Tell()) /
                              static_cast<double>(document.characters.size()))) {
            refusal = Message(phrases::cancelled);
            return false;
        }
        return count_ <= limits::jsonValues || refuse(phrases::tooManyValues, limits::jsonValues);
    }

    bool open(JsonKind kind) {
        const bool added = add(kind);
        open_.push_back({count_ - 1});
        return added &&
               (open_.size() - 1 <= limits::jsonDepth || refuse(phrases::tooDeep, limits::jsonDepth));
    }

    bool close() {
        document.nodes[open_.back().node].end = count_ & JsonDocument::mostNodes;
        open_.pop_back();
        return true;
    }

    rapidjson::InsituStringStream stream_{nullptr};
    const Progress* progress_;
    std::uint32_t count_ = 0;
    /// The first stands for the text as a whole.
    std::vector<Container> open_{1};
    std::optional<JsonDocument::Slice> key_;
};

/// Go reads an escape for half a surrogate pair as U+FFFD, where the parser refuses or misreads it.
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

/// Whether the text ends inside the word, string or escape at which the parser stopped.
bool endsEarly(std::string_view text, const rapidjson::ParseResult& fault) {
    const std::string_view rest = text.substr(std::min(fault.Offset(), text.size()));
    constexpr std::size_t longestEscape = 6;
    return rest.empty() || (rest.starts_with('\\') && rest.size() < longestEscape &&
                            rest.find('"') == std::string_view::npos);
}

Message reasonFor(std::string_view text, const rapidjson::ParseResult& fault) {
    if (fault.Code() == rapidjson::kParseErrorStringEscapeInvalid && text[fault.Offset()] != '\\') {
        return Message(phrases::controlInText);
    }
    if (fault.Code() == rapidjson::kParseErrorValueInvalid) {
        // The parser may have read part of a word such as "nil".
        const std::size_t start = text.substr(0, fault.Offset()).find_last_of(" \t\r\n:,[") + 1;
        const std::string_view word = text.substr(start, 20);
        return Message(phrases::notAValue,
                       withValidUtf8(word.substr(0, word.find_first_of(" \t\r\n,]}", 1))));
    }
    using enum rapidjson::ParseErrorCode;
    constexpr auto reasons = std::to_array<Reason<rapidjson::ParseErrorCode>>({
        {kParseErrorDocumentEmpty, CAROM_TEXT("core", "it holds no value")},
        {kParseErrorDocumentRootNotSingular, CAROM_TEXT("core", "more follows its end")},
        {kParseErrorObjectMissName, CAROM_TEXT("core", "expected a key in quotes")},
        {kParseErrorObjectMissColon, CAROM_TEXT("core", "expected a colon after the key")},
        {kParseErrorObjectMissCommaOrCurlyBracket, CAROM_TEXT("core", "expected a comma or }")},
        {kParseErrorArrayMissCommaOrSquareBracket, CAROM_TEXT("core", "expected a comma or ]")},
        {kParseErrorStringUnicodeEscapeInvalidHex,
         CAROM_TEXT("core", "an escape lacks its four hexadecimal digits")},
        {kParseErrorStringUnicodeSurrogateInvalid, CAROM_TEXT("core", "a surrogate pair is broken")},
        {kParseErrorStringEscapeInvalid, CAROM_TEXT("core", "a backslash begins no escape")},
        {kParseErrorStringMissQuotationMark, CAROM_TEXT("core", "a text lacks its closing quote")},
        {kParseErrorStringInvalidEncoding,
         CAROM_TEXT("core", "a text holds a character that is not allowed")},
        {kParseErrorNumberTooBig, CAROM_TEXT("core", "a number is too large")},
        {kParseErrorNumberMissFraction, CAROM_TEXT("core", "a number has no digit after its point")},
        {kParseErrorNumberMissExponent, CAROM_TEXT("core", "a number has no digit in its exponent")},
        {kParseErrorUnspecificSyntaxError, CAROM_TEXT("core", "a comment is malformed")},
    });
    return reasonIn(reasons, fault.Code(), rapidjson::GetParseError_En(fault.Code()));
}

Error explainFault(std::string_view text, const rapidjson::ParseResult& fault) {
    const std::size_t offset = fault.Offset();
    if (text.find_first_not_of(blanks) == std::string_view::npos) {
        return {Message(phrases::emptyFile)};
    }
    // UTF-16 and UTF-32 show themselves by a byte that UTF-8 lacks, or a zero among the first ones.
    if (static_cast<unsigned char>(text.front()) >= 0xFE ||
        text.substr(0, 2).find('\0') != std::string_view::npos) {
        return {Message(phrases::notUtf8), positionOf(text, offset)};
    }
    if (endsEarly(text, fault)) {
        return {Message(phrases::cutOff), positionOf(text, text.size())};
    }
    const std::size_t before = text.substr(0, offset).find_last_not_of(blanks);
    if ((text[offset] == '}' || text[offset] == ']') && before != std::string_view::npos &&
        text[before] == ',') {
        return {Message(phrases::trailingComma), positionOf(text, before)};
    }
    return {Message(phrases::badJson, reasonFor(text, fault)), positionOf(text, offset)};
}

} // namespace

Result<JsonDocument> parseJson(std::string_view text, const Progress& progress) {
    const bool marked = text.starts_with(byteOrderMark);
    text.remove_prefix(marked ? byteOrderMark.size() : 0);
    DocumentBuilder builder(withoutLoneSurrogates(std::string(text)), progress);
    builder.parse<rapidjson::kParseNoFlags>();
    // Only a second pass tells whether there was a comment, which Go refuses.
    if (builder.outcome.IsError() && !builder.refusal &&
        text.substr(builder.outcome.Offset()).starts_with('/')) {
        builder.document = {};
        builder = {withoutLoneSurrogates(std::string(text)), progress};
        builder.parse<rapidjson::kParseCommentsFlag>();
        builder.document.hasComment = true;
    }
    if (builder.refusal) {
        return tl::unexpected(Error{*builder.refusal});
    }
    if (builder.outcome.IsError()) {
        return tl::unexpected(explainFault(text, builder.outcome));
    }
    if (const std::optional<std::size_t> bad = findBadUtf8(text)) {
        return tl::unexpected(Error{Message(phrases::notUtf8), positionOf(text, *bad)});
    }
    // The parser takes a zero byte for the end of the text.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return tl::unexpected(
            Error{Message(phrases::badJson, Message(phrases::zeroByte)), positionOf(text, zero)});
    }
    builder.document.hasByteOrderMark = marked;
    if (builder.document.hasComment) {
        builder.document.comments = findComments(text);
    }
    return std::move(builder.document);
}

} // namespace carom
