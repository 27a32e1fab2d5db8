#include "core/formats/clipboard.h"

#include "core/base/phrases.h"
#include "core/formats/map_reader.h"
#include "core/map/edit/cells.h"

namespace carom {

Result<Map> readClipping(std::string_view text) {
    Result<LoadedMap> loaded = readMap(text);
    // The clipboard may hold any text, so a JSON syntax error would only confuse.
    if (!loaded && text.find("\"obstacles\"") != std::string_view::npos) {
        return tl::unexpected(loaded.error());
    }
    if (!loaded || (loaded->map.objects.empty() && !holdsCells(loaded->map))) {
        return failure(phrases::nothingToPaste);
    }
    return std::move(loaded->map);
}

} // namespace carom
