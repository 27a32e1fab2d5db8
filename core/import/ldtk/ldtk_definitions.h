#pragma once

#include "core/import/source/level_builder.h"

namespace carom {

/// What a project defines for all its levels.
struct LdtkDefinitions {
    struct GridValue {
        std::string name;
        std::string group;
    };

    /// Pixels.
    double gridSize = 16;
    /// By the layer's uid, and the value.
    std::map<std::pair<std::int64_t, std::int64_t>, GridValue> gridValues;
    /// A tile's enum tags, by the tileset's uid and the tile's id.
    std::map<std::pair<std::int64_t, std::int64_t>, std::set<std::string>> tileTags;
};

/// It also tells the builder the names that the project defines.
LdtkDefinitions readLdtkDefinitions(JsonValue project, LevelBuilder& builder);

/// For a list that may be missing or null.
void forEachIn(JsonValue object, std::string_view key, const std::function<void(JsonValue)>& visit);
/// Empty when it is missing or null.
std::string textIn(JsonValue object, std::string_view key);
std::int64_t integerIn(JsonValue object, std::string_view key);

inline constexpr Range ldtkGridRange{1, 100'000};

} // namespace carom
