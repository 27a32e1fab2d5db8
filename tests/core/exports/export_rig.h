#pragma once

#include "core/formats/map_writer.h"
#include "core/import/importer.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/output/exporter.h"
#include "tests/support/compare.h"

#include <QDir>

namespace carom::test {

inline std::string exportText(const Map& map, ExportTarget target,
                              const std::filesystem::path& path = "out.tmx") {
    return makeExport(map, target, {path, outputKindOf(target)}).value().bytes;
}

inline std::vector<Map> samplesToExport() {
    std::vector<Map> maps;
    const QFileInfoList samples = QDir(CAROM_SOURCE_DIR "/maps").entryInfoList(QDir::Files);
    maps.reserve(static_cast<std::size_t>(samples.size()));
    for (const QFileInfo& sample : samples) {
        maps.push_back(loadMap(sample.filesystemFilePath()).value().map);
    }
    return maps;
}

/// Why an export may not replace a file with this text, or "" if it may.
inline QString lossOfReplacing(const std::filesystem::path& path, const std::string& text,
                               ExportTarget target) {
    const Result<void> allowed =
        writeFile(path, text).and_then([&] { return checkOutput({path, outputKindOf(target)}, {}); });
    return allowed ? QString() : QString::fromStdString(describe(allowed.error().cause));
}

inline std::string withTextReplaced(const std::string& text, const char* before, const char* after) {
    QTest::qVerify(text.find(before) != std::string::npos, before, "is not in the text", __FILE__, __LINE__);
    return QString::fromStdString(text).replace(before, after).toStdString();
}

} // namespace carom::test
