#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace carom::unity {

class YamlValue;

/// The YAML documents of one file. It keeps repeated and empty keys, and takes every scalar as text.
class YamlTree {
public:
    /// `file` is for errors. `valueCount` counts the values of all the files of one import.
    YamlTree(std::string file, std::size_t& valueCount) : file_(std::move(file)), valueCount_(&valueCount) {}

    /// Parses one document, which starts on this line of the file. Throws a ReadFailure.
    YamlValue parse(std::string_view text, std::size_t firstLine);

    [[noreturn]] void fail(Message cause, std::size_t line) const;

private:
    friend class YamlValue;
    class Builder;

    struct Slice {
        std::uint32_t offset = 0;
        std::uint32_t length = 0;
    };

    struct Node {
        Slice key;
        Slice text;
        /// The node after its descendants.
        std::uint32_t end = 0;
        std::uint32_t line = 0;
    };

    std::string_view characters(Slice slice) const {
        return {characters_.data() + slice.offset, slice.length};
    }

    std::string file_;
    std::size_t* valueCount_;
    std::deque<Node> nodes_;
    std::string characters_;
};

/// A scalar, a list or a mapping in a tree, which must outlive it; or nothing, which has no text or items.
/// Its texts last until the tree parses another document.
class YamlValue {
public:
    YamlValue() = default;
    YamlValue(const YamlTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

    class Iterator {
    public:
        Iterator(const YamlTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}

        YamlValue operator*() const { return {*tree_, index_}; }
        void operator++() { index_ = tree_->nodes_[index_].end; }
        bool operator==(const Iterator& other) const = default;

    private:
        const YamlTree* tree_;
        std::uint32_t index_;
    };

    explicit operator bool() const { return tree_ != nullptr; }
    Iterator begin() const { return {tree_, tree_ != nullptr ? index_ + 1 : 0}; }
    Iterator end() const { return {tree_, tree_ != nullptr ? node().end : 0}; }
    /// The first member with this key.
    YamlValue operator[](std::string_view wanted) const;

    std::string_view key() const { return tree_ != nullptr ? tree_->characters(node().key) : ""; }
    std::string_view text() const { return tree_ != nullptr ? tree_->characters(node().text) : ""; }
    /// These give `absent` for an empty value, and fail on any other text. Infinity gives NaN.
    double number(double absent = 0) const;
    std::int64_t integer(std::int64_t absent = 0) const;

    [[noreturn]] void fail(Message cause) const { tree_->fail(std::move(cause), node().line); }

private:
    const YamlTree::Node& node() const { return tree_->nodes_[index_]; }
    std::string excerpt() const;

    const YamlTree* tree_ = nullptr;
    std::uint32_t index_ = 0;
};

} // namespace carom::unity
