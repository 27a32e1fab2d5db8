#pragma once

#include "editor/files/import/level_importer.h"
#include "editor/files/map_exporter.h"
#include "editor/files/map_opener.h"
#include "editor/files/map_restorer.h"
#include "editor/files/map_saver.h"

namespace carom::editor {

/// A window's file handling, by job.
struct Files {
    Files(const FileContext& context, const QString& recoveryFolder)
        : importer(context), opener(context, importer), saver(context), exporter(context),
          restorer(context, recoveryFolder) {
        QObject::connect(&saver, &MapSaver::saved, &exporter, &MapExporter::exportOnSave);
    }

    LevelImporter importer;
    MapOpener opener;
    MapSaver saver;
    MapExporter exporter;
    MapRestorer restorer;
};

} // namespace carom::editor
