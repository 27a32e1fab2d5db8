#pragma once

#include "core/sim/settings.h"

#include <algorithm>

namespace carom {

/// The inputs of all the runs of a search, which share their beginnings.
class InputTree {
public:
    using Node = std::uint32_t;
    static constexpr Node root = 0;

    /// An input that was held for some frames, after those of the parent.
    struct Link {
        Node parent = root;
        int frames = 0;
        Input input = {};
    };

    Node add(const Link& link) {
        links_.push_back(link);
        return static_cast<Node>(links_.size() - 1);
    }

    /// One for each frame.
    std::vector<Input> inputsTo(Node node) const {
        std::vector<Input> inputs;
        for (; node != root; node = links_[node].parent) {
            inputs.insert(inputs.end(), links_[node].frames, links_[node].input);
        }
        std::ranges::reverse(inputs);
        return inputs;
    }

private:
    std::vector<Link> links_ = std::vector<Link>(1);
};

} // namespace carom
