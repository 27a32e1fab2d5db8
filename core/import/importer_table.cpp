#include "core/import/importer_table.h"

#include "core/import/ldtk/ldtk_importer.h"
#include "core/import/tiled/tiled_importer.h"
#include "core/import/unity/unity_export_importer.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace carom {

std::span<const Importer* const> importers() {
    // Tiled takes all XML, so another XML format goes above it.
    static constexpr std::array table{
        &tiledImporter,
        &ldtkImporter,
        &unityExportImporter,
    };
    return table;
}

const Importer* findImporter(SourceFile& file) {
    const auto all = importers();
    const auto found =
        std::ranges::find_if(all, [&](const Importer* importer) { return importer->recognises(file); });
    return found == all.end() ? nullptr : *found;
}

std::string importerFilePatterns() {
    std::string patterns = " ";
    for (const Importer* importer : importers()) {
        std::istringstream words{std::string(importer->filePatterns)};
        for (std::string pattern; words >> pattern;) {
            if (patterns.find(' ' + pattern + ' ') == std::string::npos) {
                patterns += pattern + ' ';
            }
        }
    }
    return patterns.substr(1, patterns.size() - 2);
}

} // namespace carom
