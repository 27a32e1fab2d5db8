#pragma once

#include <string>
#include <vector>

namespace carom {

/// A key in the file that Carom does not know, kept so that saving puts it back in its place.
struct UnknownKey {
    /// The path of the JSON object that holds it, from its owner: "bounds.min", or empty.
    std::string parent;
    /// The known key that it follows; empty when it comes before all of them.
    std::string after;
    std::string key;
    std::string json;

    friend bool operator==(const UnknownKey&, const UnknownKey&) = default;
};

using UnknownKeys = std::vector<UnknownKey>;

} // namespace carom
