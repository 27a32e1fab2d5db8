#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

#include <filesystem>

/// The one rule for what an output may replace. docs/command-line.md states it.
namespace carom {

enum class OutputKind { Map, Export, TiledExport, Recording, Picture, MoveLog };

/// A rendered picture carries this text, which tells it from a user's own.
inline constexpr std::string_view pictureMark = "carom --render";

/// A file that is about to be made from a map.
struct Output {
    std::filesystem::path path;
    OutputKind kind = OutputKind::Map;
    /// The file from which the map names its images and its source; empty if those names are absolute.
    std::filesystem::path mapFile = {};
    /// The other files that it is made from.
    std::vector<std::filesystem::path> inputs = {};
    /// It is the map that the command exists to update, and so may be `mapFile`.
    bool isUpdate = false;
    /// The user has agreed to lose what the file holds.
    bool replace = false;
};

/// Refuses the map's own file, its source, its images and the inputs. Without `replace` it also refuses all
/// but an empty file, an earlier output of the same kind, and the map to update.
Result<void> checkOutput(const Output& output, const Map& map);

/// Checks, and then writes. A file that holds these very bytes needs no `replace`.
Result<void> writeOutput(const Output& output, const Map& map, std::string_view bytes);

/// If `replace` would lift the refusal: a sentence that says what the file holds. Otherwise null.
const Message* whatWouldBeLost(const Error& refusal);

} // namespace carom
