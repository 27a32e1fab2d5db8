#pragma once

#include "core/base/text.h"
#include "core/io/json_document.h"

#include <optional>

namespace carom {

/// Thrown inside a reader, whose entry point turns it into a Result. It never leaves the core.
struct ReadFailure {
    Error error;
};

/// One value in a document, which must outlive it. A value of the wrong type fails with its path.
class JsonValue {
public:
    explicit JsonValue(const JsonDocument& document, std::uint32_t index = 0)
        : document_(&document), node_(&document.nodes[index]), index_(index) {}

    class Iterator {
    public:
        Iterator(const JsonDocument* document, std::uint32_t index) : document_(document), index_(index) {}

        JsonValue operator*() const { return JsonValue(*document_, index_); }
        void operator++() { index_ = document_->nodes[index_].end; }
        bool operator==(const Iterator& other) const = default;

    private:
        const JsonDocument* document_;
        std::uint32_t index_;
    };

    /// Over the contents of a list or an object.
    Iterator begin() const { return {document_, index_ + 1}; }
    Iterator end() const { return {document_, node_->end}; }
    std::size_t count() const;

    /// Its index among the document's nodes.
    std::uint32_t index() const { return index_; }
    JsonKind kind() const { return node_->kind; }
    bool isNull() const { return kind() == JsonKind::Null; }
    bool isNumber() const { return kind() == JsonKind::Integer || kind() == JsonKind::Real; }
    /// Its key in the object that holds it.
    std::string_view key() const { return node_->key.length == 0 ? "" : characters(node_->key); }
    bool hasKey(std::string_view wanted) const {
        const std::string_view own = key();
        // Most keys are the one wanted, or plainly differ from it in their first letter.
        const auto first = static_cast<unsigned char>(own.empty() ? 0 : own.front());
        const bool mayMatch =
            first >= 0x80 || ((first ^ static_cast<unsigned char>(wanted.front())) & ~0x20U) == 0;
        return mayMatch && (own == wanted || equalsIgnoringCase(own, wanted));
    }
    /// The last member with this key, in any letter case, that is not null.
    std::optional<JsonValue> member(std::string_view wanted) const;
    JsonValue requiredMember(std::string_view wanted) const;

    /// These check the type and return the value itself. Null passes as empty.
    JsonValue asObject() const;
    JsonValue asList(std::size_t longest) const;

    /// These also take what plainly means the same: "3" or 3.0 for 3, 1 for "1", true for 1.
    std::string_view asText() const;
    std::string asTextOrNumber() const;
    double asNumber() const;
    std::int64_t asInteger() const;
    bool asFlag() const;

    /// From the root, or from an ancestor.
    std::string path(std::optional<JsonValue> from = std::nullopt) const;
    /// On one line.
    std::string toJson() const;
    /// Short enough for a message.
    std::string excerpt() const;

    [[noreturn]] void fail(Message cause) const;
    /// Fails here with the result's error, if it has one.
    void require(const Result<void>& result) const;

private:
    std::string_view characters(JsonDocument::Slice slice) const {
        return {document_->characters.data() + slice.offset, slice.length};
    }
    void appendJson(std::string& json, std::size_t enough) const;

    const JsonDocument* document_;
    const JsonDocument::Node* node_;
    std::uint32_t index_;
};

/// Parses the text, and returns what `read` makes of the document.
template <class Read>
auto readJson(std::string_view text, const Read& read, const Progress& progress = {})
    -> Result<decltype(read(JsonDocument{}))> {
    const Result<JsonDocument> document = parseJson(text, progress);
    if (!document) {
        return tl::unexpected(document.error());
    }
    try {
        return read(*document);
    } catch (const ReadFailure& failed) {
        return tl::unexpected(failed.error);
    }
}

} // namespace carom
