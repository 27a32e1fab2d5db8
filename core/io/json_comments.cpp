#include "core/io/json_comments.h"

#include <algorithm>
#include <iterator>

namespace carom {
namespace {

/// A comment belongs to the value before it on its line, or else with the value that follows it.
class CommentScanner {
public:
    explicit CommentScanner(std::string_view json) : rest_(json) {}

    std::vector<JsonComment> scan() {
        while (!rest_.empty()) {
            const char letter = rest_.front();
            if (letter == '/') {
                takeComment();
            } else if (letter == '\n' || letter == '\r') {
                endLine();
            } else if (letter == ' ' || letter == '\t') {
                rest_.remove_prefix(1);
            } else {
                takeToken(letter);
            }
        }
        attachTo(0);
        return std::move(comments_);
    }

private:
    struct Container {
        std::uint32_t node = 0;
        bool isObject = false;
    };

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void takeComment() {
        const bool isBlock = take(2) == "/*";
        const std::string_view text = take(isBlock ? rest_.find("*/") : rest_.find_first_of("\r\n"));
        take(isBlock ? 2 : 0);
        constexpr std::string_view padding = " \t\r\n";
        if (const std::size_t first = text.find_first_not_of(padding); first != std::string_view::npos) {
            waiting_ += waiting_.empty() ? "" : "\n";
            std::ranges::remove_copy(text.substr(first, text.find_last_not_of(padding) + 1 - first),
                                     std::back_inserter(waiting_), '\r');
        }
    }

    void endLine() {
        if (lineHasToken_) {
            attachTo(latest_);
        }
        lineHasToken_ = false;
        take(1);
    }

    void takeToken(char letter) {
        const bool isKey = !open_.empty() && open_.back().isObject && previous_ != ':';
        if (letter == '}' || letter == ']') {
            attachTo(lineHasToken_ ? latest_ : open_.back().node);
            latest_ = open_.back().node;
            open_.pop_back();
        } else if (letter == ',') {
            attachTo(latest_);
        } else if (letter != ':') {
            attachTo(nodes_);
            latest_ = isKey ? nodes_ : nodes_++;
            if (letter == '{' || letter == '[') {
                open_.push_back({latest_, letter == '{'});
            }
        }
        take(tokenLength());
        previous_ = letter;
        lineHasToken_ = true;
    }

    std::size_t tokenLength() const {
        if (rest_.front() != '"') {
            return std::max<std::size_t>(rest_.find_first_of("{}[],:/ \t\r\n"), 1);
        }
        std::size_t at = 1;
        while (rest_[at] != '"') {
            at += rest_[at] == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    void attachTo(std::uint32_t node) {
        if (!waiting_.empty()) {
            comments_.push_back({node, std::move(waiting_)});
            waiting_.clear();
        }
    }

    std::string_view rest_;
    std::vector<JsonComment> comments_;
    /// The text of the comments whose value is not yet known.
    std::string waiting_;
    std::vector<Container> open_;
    std::uint32_t nodes_ = 0;
    /// The value that the last token began, ended or named.
    std::uint32_t latest_ = 0;
    /// The last token's first letter.
    char previous_ = 0;
    bool lineHasToken_ = false;
};

} // namespace

std::vector<JsonComment> findComments(std::string_view json) {
    return CommentScanner(json).scan();
}

} // namespace carom
