#pragma once

#include "core/import/source/level_builder.h"
#include "core/import/source/level_selector.h"

namespace carom {

/// Reads a level into the builder. `root` is that of the project, or of a level's own file, at `path`. It
/// throws a ReadFailure.
void readLdtkLevel(JsonValue root, const std::filesystem::path& path, const LevelSelector& selector,
                   LevelBuilder& builder);

struct LdtkVisitor {
    /// Called first, with the project's file, unless a level's own file has lost its project.
    std::function<void(JsonValue, const std::filesystem::path&)> project;
    /// Called with the level, which has its `layerInstances`.
    std::function<void(JsonValue)> level;
};

/// Finds the level and its project, in whichever files they are.
void visitLdtkLevel(JsonValue root, const std::filesystem::path& path, const LevelSelector& selector,
                    LevelBuilder& builder, const LdtkVisitor& visit);

} // namespace carom
