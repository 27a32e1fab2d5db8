#pragma once

#include "editor/canvas/map_scene.h"

#include <QWidget>

namespace carom::editor {

/// A whole map, drawn as the canvas draws it.
class ImportPreview : public QWidget {
public:
    explicit ImportPreview(bool isLight);

    void display(Map map);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Options options_;
    std::optional<Document> document_;
    std::optional<MapScene> scene_;
};

} // namespace carom::editor
