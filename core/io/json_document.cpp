#include "core/io/json_document.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/io/json_syntax_error.h"
#include "core/io/text_position.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

namespace carom {
namespace {

/// The parser refuses a number that overflows its floating-point type. With long double, 9e308 reaches the
/// reader, which reports it as out of range and gives its path.
using SaxParser =
    nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, long double>;

// NOLINTBEGIN(readability-identifier-naming): the standard library and the parser name these.

/// An input iterator whose position lives outside it, since SAX events carry no position.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** position = nullptr;

    reference operator*() const { return **position; }
    SharedCursor& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

using SaxLexer = nlohmann::detail::lexer<SaxParser, nlohmann::detail::iterator_input_adapter<SharedCursor>>;

} // namespace
} // namespace carom

// These spare the lexer work whose results go unused. They replace private members, so they are for known
// versions only, and change nothing but the speed.
#if NLOHMANN_JSON_VERSION_MAJOR == 3 && NLOHMANN_JSON_VERSION_MINOR == 11

/// The lexer counts lines and copies each byte for its own error messages, which Carom does not show.
template <>
inline carom::SaxLexer::char_int_type carom::SaxLexer::get() {
    ++position.chars_read_total;
    if (!std::exchange(next_unget, false)) {
        current = ia.get_character();
    }
    return current;
}

template <>
inline void carom::SaxLexer::unget() {
    next_unget = true;
    --position.chars_read_total;
}

template <>
inline void carom::SaxLexer::reset() noexcept {
    token_buffer.clear();
}

/// The lexer converts each real number, which takes longer than all else that it does. The document keeps
/// only the spelling, so this leaves out the conversion wherever it cannot overflow.
template <>
[[gnu::nonnull]] inline void carom::SaxLexer::strtof(long double& f, const char* str,
                                                     char** endptr) noexcept {
    constexpr std::size_t safeDigits = 300;
    const std::string_view spelling(str);
    if (spelling.size() > safeDigits || std::ranges::any_of(spelling, [](char c) { return c > '9'; })) {
        f = std::strtold(str, endptr);
    } else {
        f = 0;
        *endptr = const_cast<char*>(str) + spelling.size();
    }
}

#endif

namespace carom {
namespace {

/// Builds a JsonDocument from SAX events. The library's own tree would lose repeated keys and the spelling
/// of numbers.
class DocumentBuilder {
public:
    DocumentBuilder(std::string_view text, const Progress& progress)
        : text_(text), cursor_(text.data()), accepted_(text.data()), progress_(&progress) {
        // Reserve for the worst case: untouched pages take no memory, while growing would double the peak.
        document.nodes.reserve(std::min(text.size() / 2, limits::jsonValues) + 1);
        document.characters.reserve(text.size());
    }

    JsonDocument document;
    /// Set if a limit was passed, or the user cancelled.
    std::optional<Message> refusal;
    std::optional<JsonSyntaxError> syntaxError;

    /// Inlining the lexer's calls for each byte saves a fifth of the time.
    [[gnu::flatten]] void parse(bool skipComments) {
        const char* end = text_.data() + text_.size();
        SaxParser::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end}, this,
                             SaxParser::input_format_t::json, true, skipComments);
        document.hasComment = skipComments;
    }

    bool null() { return add(JsonKind::Null); }
    bool boolean(bool value) { return add(JsonKind::Flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return addNumber(JsonKind::Integer, value); }
    bool number_unsigned(std::uint64_t value) {
        return std::in_range<std::int64_t>(value) ? number_integer(static_cast<std::int64_t>(value))
                                                  : addReal(std::to_string(value).size());
    }
    bool number_float(long double /*value*/, const std::string& spelling) { return addReal(spelling.size()); }
    bool string(const std::string& text) {
        return add(JsonKind::Text, std::bit_cast<std::int64_t>(store(text)));
    }
    bool binary(const SaxParser::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::List); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& text) {
        key_ = store(text);
        accepted_ = cursor_;
        return open_.back().items < limits::jsonKeysInObject ||
               refuse(phrases::tooManyKeys, limits::jsonKeysInObject);
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const SaxParser::exception& error) {
        constexpr int numberOverflow = 406;
        syntaxError = {static_cast<std::size_t>(accepted_ - text_.data()),
                       std::min(bytesRead - 1, text_.size()), expectation(), error.id == numberOverflow};
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Container {
        std::uint32_t node = 0;
        std::uint32_t items = 0;
    };

    JsonExpectation expectation() const {
        using enum JsonExpectation;
        const bool isEmpty = open_.back().items == 0;
        if (open_.size() == 1) {
            return isEmpty ? Value : End;
        }
        if (key_) {
            return Colon;
        }
        if (document.nodes[open_.back().node].kind == JsonKind::Object) {
            return isEmpty ? Key : CommaInObject;
        }
        return isEmpty ? Value : CommaInList;
    }

    bool refuse(const Phrase& phrase, std::size_t limit) {
        refusal = Message(phrase, limit);
        return false;
    }

    JsonDocument::Slice store(std::string_view text) {
        const auto offset = static_cast<std::uint32_t>(document.characters.size());
        document.characters += text;
        return {offset, static_cast<std::uint32_t>(text.size())};
    }

    /// The parser has read one byte past a number, unless the text ends with the number.
    const char* endOfNumber() const {
        return cursor_[-1] >= '0' && cursor_[-1] <= '9' ? cursor_ : cursor_ - 1;
    }

    bool addNumber(JsonKind kind, std::int64_t value) {
        const bool added = add(kind, value);
        // In "01" the number is the 0, and the byte read past it is a digit too.
        const bool endsAtZero =
            kind == JsonKind::Integer && value == 0 && cursor_ - text_.data() > 1 && cursor_[-2] == '0';
        accepted_ = endsAtZero ? cursor_ - 1 : endOfNumber();
        return added;
    }

    /// Takes the spelling from the text, since the parser's copy has the locale's decimal point.
    bool addReal(std::size_t length) {
        return addNumber(JsonKind::Real,
                         std::bit_cast<std::int64_t>(store({endOfNumber() - length, length})));
    }

    bool add(JsonKind kind, std::int64_t value = 0) {
        const JsonDocument::Slice indexInList{open_.back().items++, 0};
        ++count_;
        accepted_ = cursor_;
        document.nodes.push_back(
            JsonDocument::Node{value, std::exchange(key_, std::nullopt).value_or(indexInList),
                               open_.back().node, count_ & JsonDocument::maxNodes, kind});
        constexpr std::uint32_t valuesBetweenReports = 4096;
        if (count_ % valuesBetweenReports == 0 &&
            !progress_->reach(static_cast<double>(cursor_ - text_.data()) /
                              static_cast<double>(text_.size()))) {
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
        document.nodes[open_.back().node].end = count_ & JsonDocument::maxNodes;
        open_.pop_back();
        accepted_ = cursor_;
        return true;
    }

    std::string_view text_;
    /// The next byte that the parser will read.
    const char* cursor_;
    /// The end of the last key, value or bracket.
    const char* accepted_;
    const Progress* progress_;
    std::uint32_t count_ = 0;
    /// The open lists and objects, after one entry that stands for the whole text.
    std::vector<Container> open_{1};
    /// The key whose value comes next.
    std::optional<JsonDocument::Slice> key_;
};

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

Result<JsonDocument> buildDocument(std::string_view text, const Progress& progress) {
    DocumentBuilder builder(text, progress);
    builder.parse(false);
    // The parser skips comments silently, so only a strict pass shows that there is one.
    if (builder.syntaxError && text.substr(builder.syntaxError->stopped).starts_with('/')) {
        builder = {text, progress};
        builder.parse(true);
    }
    if (builder.refusal) {
        return tl::unexpected(Error{*builder.refusal});
    }
    if (builder.syntaxError) {
        return tl::unexpected(explainSyntaxError(text, *builder.syntaxError));
    }
    return std::move(builder.document);
}

} // namespace

Result<JsonDocument> parseJson(std::string_view text, const Progress& progress) {
    const bool hasByteOrderMark = text.starts_with(byteOrderMark);
    text.remove_prefix(hasByteOrderMark ? byteOrderMark.size() : 0);
    // The parser would skip a second mark.
    if (text.starts_with(byteOrderMark)) {
        return tl::unexpected(explainSyntaxError(text, {}));
    }
    Result<JsonDocument> document = text.find("\\u") == std::string_view::npos
                                        ? buildDocument(text, progress)
                                        : buildDocument(withoutLoneSurrogates(std::string(text)), progress);
    if (!document) {
        return document;
    }
    // The parser checks the encoding of strings, but not of comments.
    if (const std::optional<std::size_t> bad = document->hasComment ? findBadUtf8(text) : std::nullopt) {
        return tl::unexpected(Error{Message(phrases::notUtf8), positionOf(text, *bad)});
    }
    // The parser takes a zero byte for the end of the text.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return tl::unexpected(explainSyntaxError(text, {.accepted = zero, .stopped = zero}));
    }
    document->hasByteOrderMark = hasByteOrderMark;
    if (document->hasComment) {
        document->comments = findComments(text);
    }
    return document;
}

} // namespace carom
