#pragma once

#include "core/map/edit/edits.h"

/// Union and subtract. An object that nothing touches stays as it is, and so does one with no area.
namespace carom {

struct SolidsEdit {
    Patch patch;
    /// What it did, for the user to read.
    std::vector<Message> notes;
};

/// Makes one object of each set that touch. The oldest takes the outline and keeps its properties. Objects
/// that block different things or heights are refused.
Result<SolidsEdit> uniteObjects(const Map& map, std::span<const ObjectKey> keys);

/// Cuts the newest object out of the others, and removes it. If its group is selected as one and is not
/// `entered`, the whole group cuts. An obstacle is cut only by one that spans all its height.
Result<SolidsEdit> subtractNewest(const Map& map, std::span<const ObjectKey> keys,
                                  std::string_view entered = {});

} // namespace carom
