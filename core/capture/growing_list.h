#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace carom {

/// A list whose items never move or change. A copy is cheap, and another thread may read it while the
/// original grows. Only the original may be added to.
template <class Item>
class GrowingList {
public:
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const Item& operator[](std::size_t index) const {
        return *(*blocks_[index / blockSize])[index % blockSize];
    }
    const Item& back() const { return (*this)[size_ - 1]; }

    void add(Item item) {
        if (size_ % blockSize == 0) {
            blocks_.push_back(std::make_shared<Block>());
        }
        (*blocks_.back())[size_ % blockSize] = std::move(item);
        ++size_;
    }

    /// Frees the whole blocks before `index`. Those items must not be asked for again.
    void forgetBefore(std::size_t index) {
        for (std::size_t block = index / blockSize; block > 0 && blocks_[block - 1]; --block) {
            blocks_[block - 1].reset();
        }
    }

private:
    static constexpr std::size_t blockSize = 256;
    using Block = std::array<std::optional<Item>, blockSize>;

    std::vector<std::shared_ptr<Block>> blocks_;
    std::size_t size_ = 0;
};

} // namespace carom
