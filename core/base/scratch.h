#pragma once

#include <utility>
#include <vector>

namespace carom {

/// A list that starts empty, in the memory of an earlier one on its thread. So code that runs at every step
/// allocates only until it is warm.
template <class Item>
class Scratch : public std::vector<Item> {
public:
    Scratch() {
        if (std::vector<std::vector<Item>>& lists = spare(); !lists.empty()) {
            this->swap(lists.back());
            lists.pop_back();
        }
    }
    Scratch(Scratch&& other) noexcept = default;
    Scratch& operator=(Scratch&& other) = delete;

    ~Scratch() {
        if (this->capacity() > 0) {
            this->clear();
            this->swap(spare().emplace_back());
        }
    }

private:
    static std::vector<std::vector<Item>>& spare() {
        thread_local std::vector<std::vector<Item>> lists;
        return lists;
    }
};

} // namespace carom
