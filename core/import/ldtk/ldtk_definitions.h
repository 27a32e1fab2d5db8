#pragma once

#include "core/import/source/level_builder.h"

namespace carom {

/// What a project defines for all its levels.
struct LdtkDefinitions {
    struct GridValue {
        std::string name;
        std::string group;
    };

    struct Layer {
        bool hasParallax = false;
        /// Where a tile that is larger than its cell is anchored, as shares of its size.
        Vec2 tilePivot;
    };

    /// Before LDtk 0.8, an instance had neither of its own.
    struct Entity {
        /// Pixels.
        Vec2 size;
        Vec2 pivot;
    };

    /// Each by its uid. A tileset's entry is the side of its tiles, in pixels.
    std::map<std::int64_t, Layer> layers;
    std::map<std::int64_t, Entity> entities;
    std::map<std::int64_t, double> tileSides;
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
