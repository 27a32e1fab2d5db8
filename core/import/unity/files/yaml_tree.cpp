#include "core/import/unity/files/yaml_tree.h"

#include "core/base/phrases.h"
#include "core/import/unity/unity_limits.h"
#include "core/io/json_value.h"
#include "core/io/json_writer.h"
#include "core/io/text_position.h"

#include <yaml.h>

#include <charconv>
#include <cmath>
#include <limits>
#include <new>
#include <optional>
#include <vector>

namespace carom::unity {

/// Turns libyaml's events into nodes.
class YamlTree::Builder {
public:
    Builder(YamlTree& tree, std::string_view text, std::size_t firstLine)
        : tree_(tree), text_(text), firstLine_(firstLine) {
        if (yaml_parser_initialize(&parser_) == 0) {
            throw std::bad_alloc();
        }
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;
    ~Builder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    void build() {
        while (event_.type != YAML_STREAM_END_EVENT) {
            yaml_event_delete(&event_);
            if (yaml_parser_parse(&parser_, &event_) == 0) {
                failToParse();
            }
            take();
        }
    }

private:
    struct Open {
        std::size_t node = 0;
        bool isMapping = false;
        std::size_t keys = 0;
    };

    [[noreturn]] void failToParse() const {
        if (parser_.error == YAML_MEMORY_ERROR) {
            throw std::bad_alloc();
        }
        const std::size_t linesBefore = parser_.error == YAML_READER_ERROR
                                            ? positionOf(text_, parser_.problem_offset).line - 1
                                            : parser_.problem_mark.line;
        tree_.fail(Message(phrases::badYaml, parser_.problem), firstLine_ + linesBefore);
    }

    std::size_t line() const { return firstLine_ + event_.start_mark.line; }
    bool awaitsKey() const { return !open_.empty() && open_.back().isMapping && !key_; }

    void take() {
        switch (event_.type) {
        case YAML_SCALAR_EVENT:
            takeScalar();
            break;
        case YAML_ALIAS_EVENT:
            tree_.fail(Message(phrases::badYaml, "found an alias, which Unity never writes"), line());
        case YAML_MAPPING_START_EVENT:
        case YAML_SEQUENCE_START_EVENT:
            if (open_.size() == limits::yamlDepth) {
                tree_.fail(Message(phrases::yamlTooDeep, limits::yamlDepth), line());
            }
            if (awaitsKey()) {
                tree_.fail(Message(phrases::badYaml, "found a key that is not a text"), line());
            }
            add({});
            open_.push_back({tree_.nodes_.size() - 1, event_.type == YAML_MAPPING_START_EVENT});
            break;
        case YAML_MAPPING_END_EVENT:
        case YAML_SEQUENCE_END_EVENT:
            tree_.nodes_[open_.back().node].end = static_cast<std::uint32_t>(tree_.nodes_.size());
            open_.pop_back();
            break;
        default:
            break;
        }
    }

    void takeScalar() {
        const Slice slice{static_cast<std::uint32_t>(tree_.characters_.size()),
                          static_cast<std::uint32_t>(event_.data.scalar.length)};
        tree_.characters_.append(reinterpret_cast<const char*>(event_.data.scalar.value), slice.length);
        if (!awaitsKey()) {
            add(slice);
        } else if (++open_.back().keys <= limits::yamlKeysInMapping) {
            key_ = slice;
        } else {
            tree_.fail(Message(phrases::tooManyYamlKeys, limits::yamlKeysInMapping), line());
        }
    }

    void add(Slice text) {
        if (++*tree_.valueCount_ > limits::yamlValues) {
            tree_.fail(Message(phrases::tooMuchYaml, limits::yamlValues), line());
        }
        tree_.nodes_.push_back({key_.value_or(Slice{}), text,
                                static_cast<std::uint32_t>(tree_.nodes_.size() + 1),
                                static_cast<std::uint32_t>(line())});
        key_.reset();
    }

    YamlTree& tree_;
    std::string_view text_;
    std::size_t firstLine_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::vector<Open> open_;
    std::optional<Slice> key_;
};

YamlValue YamlTree::parse(std::string_view text, std::size_t firstLine) {
    const auto root = static_cast<std::uint32_t>(nodes_.size());
    Builder(*this, text, firstLine).build();
    return root < nodes_.size() ? YamlValue(*this, root) : YamlValue();
}

void YamlTree::fail(Message cause, std::size_t line) const {
    throw ReadFailure{{std::move(cause), TextPosition{line}, file_}};
}

YamlValue YamlValue::operator[](std::string_view wanted) const {
    std::size_t passed = 0;
    for (const YamlValue member : *this) {
        if (member.key() == wanted) {
            return member;
        }
        // Only a list is longer, and it has no keys.
        if (++passed == limits::yamlKeysInMapping) {
            break;
        }
    }
    return {};
}

double YamlValue::number(double absent) const {
    const std::string_view spelled = text();
    if (spelled.empty()) {
        return absent;
    }
    // Unity's floats have nine digits, and a prefab's number is read again for each instance.
    constexpr std::size_t longest = 64;
    if (const std::optional<double> value = spelled.size() <= longest ? parseNumber(spelled) : std::nullopt) {
        return *value;
    }
    if (spelled == "NaN" || spelled == "Infinity" || spelled == "-Infinity") {
        return std::numeric_limits<double>::quiet_NaN();
    }
    fail(Message(phrases::expectedNumber, excerpt()));
}

std::int64_t YamlValue::integer(std::int64_t absent) const {
    const std::string_view spelled = text().substr(0, 65);
    std::int64_t value = absent;
    const auto [stop, error] = std::from_chars(spelled.data(), spelled.data() + spelled.size(), value);
    if (spelled.empty() || (error == std::errc{} && stop == spelled.data() + text().size())) {
        return value;
    }
    const double real = parseNumber(spelled).value_or(0.5);
    if (real != std::floor(real) || std::abs(real) > 0x1p53 || spelled.size() < text().size()) {
        fail(Message(phrases::expectedInteger, excerpt()));
    }
    return static_cast<std::int64_t>(real);
}

std::string YamlValue::excerpt() const {
    std::string quoted;
    appendQuoted(quoted, withValidUtf8(text().substr(0, 40)));
    return quoted;
}

} // namespace carom::unity
