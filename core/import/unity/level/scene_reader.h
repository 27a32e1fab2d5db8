#pragma once

#include "core/import/source/level_builder.h"

namespace carom::unity {

/// Reads a scene or a prefab in Unity's text form. Throws a ReadFailure.
void readScene(const std::filesystem::path& path, std::string_view text, LevelBuilder& builder);

} // namespace carom::unity
