#pragma once

#include <string>

namespace carom {

/// Which level to read from a file that holds several.
struct LevelSelector {
    /// Empty for the first level.
    std::string name = {};
    /// If false, the first level is read when no level matches.
    bool isRequired = true;
    /// The iid of a level that was imported before. If it is set, the name is not compared.
    std::string iid = {};
};

} // namespace carom
