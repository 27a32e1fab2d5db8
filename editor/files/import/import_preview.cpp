#include "editor/files/import/import_preview.h"

#include "core/map/import_record.h"
#include "editor/base/background.h"
#include "editor/base/text.h"
#include "editor/canvas/art/source_reading.h"

namespace carom::editor {

ImportPreview::ImportPreview(bool isLight) : options_{.lightTheme = isLight} {
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(360, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::display(Map map, const QString& source) {
    map.settings.importedFrom = source.toStdString();
    if (mayHaveArt(map.settings) && artLevel_ != map.settings.import->choices.level) {
        artLevel_ = map.settings.import->choices.level;
        art_.reset();
        const auto read = [this, settings = map.settings]() -> Continuation {
            return [this, level = settings.import->choices.level,
                    reading = std::make_shared<const SourceReading>(readSourceOf(settings))] {
                if (level == artLevel_) {
                    art_ = reading;
                    scene_->setArt(art_);
                    update();
                }
            };
        };
        // The preview does without art if memory runs out, and the map's tab will say so.
        runInBackground(this, read, [](const Error& /*error*/) {});
    }
    scene_.reset();
    document_.emplace(std::move(map), QString());
    scene_.emplace(*document_, options_, [] { return nullptr; });
    scene_->setArt(art_);
    update();
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!scene_) {
        painter.fillRect(rect(), QColor(themeFor(options_.lightTheme).canvas));
        return;
    }
    scene_->resize(size());
    scene_->camera().fit(scene_->extent());
    scene_->render(&painter, rect());
}

} // namespace carom::editor
