#pragma once

#include "editor/canvas/map_scene.h"

#include <QWidget>

namespace carom::editor {

/// A whole map, drawn as the canvas draws it.
class ImportPreview : public QWidget {
public:
    explicit ImportPreview(bool isLight);

    /// `source` is the level's file, whose art is read on another thread.
    void display(Map map, const QString& source);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Options options_;
    std::optional<Document> document_;
    std::optional<MapScene> scene_;
    /// The name of the level whose art was last asked for.
    std::optional<std::string> artLevel_;
    std::shared_ptr<const SourceReading> art_;
};

} // namespace carom::editor
