#include "editor/files/import/import_preview.h"

#include "editor/base/text.h"

namespace carom::editor {

ImportPreview::ImportPreview(bool isLight) : options_{.lightTheme = isLight} {
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(360, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::display(Map map) {
    scene_.reset();
    document_.emplace(std::move(map), QString());
    scene_.emplace(*document_, options_, [] { return nullptr; });
    update();
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!scene_) {
        painter.fillRect(rect(), QColor(themeFor(options_.lightTheme).canvas));
        return;
    }
    scene_->resize(size());
    scene_->camera().fit(document_->map().extent());
    scene_->render(&painter, rect());
}

} // namespace carom::editor
