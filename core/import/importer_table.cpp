#include "core/import/importer_table.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace carom {

std::span<const Importer* const> importers() {
#define CAROM_IMPORTER_ADDRESS(name) &(name),
    static constexpr std::array table{CAROM_IMPORTERS(CAROM_IMPORTER_ADDRESS)};
#undef CAROM_IMPORTER_ADDRESS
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
