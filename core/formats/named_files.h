#pragma once

#include "core/map/map.h"

#include <filesystem>
#include <functional>
#include <set>

/// The files that a map names: its images, its export, and the level that it was imported from.
namespace carom {

/// The reference image and the sprites.
std::set<std::string> imagesOf(const Map& map);

void renameFiles(Map& map, const std::function<std::string(const std::string&)>& rename);

/// The name by which a map in `mapFile` finds `file`.
std::string nameFrom(const std::filesystem::path& mapFile, const std::filesystem::path& file);

/// Makes a map that was read from one file find its files from another.
void rebaseFiles(Map& map, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace carom
