#pragma once

#include "core/base/listing.h"

#include <set>

namespace carom {

/// Collects the names for one line of a report.
class NameList {
public:
    /// Past `most` names it only counts.
    explicit NameList(std::size_t most = 12) : most_(most) {}

    /// A name that is listed already is not listed again.
    void add(const std::string& name) {
        if (listed_.size() == most_) {
            unlisted_ += listed_.contains(name) ? 0 : 1;
        } else if (listed_.insert(name).second) {
            inOrder_.emplace_back(name);
        }
    }

    bool isEmpty() const { return listed_.empty(); }
    /// "a, b, … (+3)".
    Message::Value text() const {
        std::vector<Message::Value> items = inOrder_;
        if (unlisted_ > 0) {
            items.emplace_back(std::string("… (+").append(std::to_string(unlisted_)).append(")"));
        }
        return listOf(items);
    }

    /// Adds no note when it is empty. The names are the phrase's first value.
    template <class... Values>
    void report(std::vector<Message>& notes, const Phrase& phrase, const Values&... values) const {
        if (!isEmpty()) {
            notes.emplace_back(phrase, text(), values...);
        }
    }

private:
    std::size_t most_;
    std::set<std::string> listed_;
    std::size_t unlisted_ = 0;
    std::vector<Message::Value> inOrder_;
};

} // namespace carom
