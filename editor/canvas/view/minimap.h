#pragma once

#include "editor/base/preferences.h"
#include "editor/document/document.h"
#include "editor/drawing/camera.h"
#include "editor/run/run_controller.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace carom::editor {

/// A small picture of the whole map, with the view marked on it. It is drawn again only after an edit.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const Document& document, const RunController& runController, const Options& options,
            const Camera& view, QWidget* parent);

    /// Shows or hides it, and sizes it to suit the view.
    void adapt();
    /// In its own coordinates.
    QPointF placeOf(Vec2 point) const { return camera_.toView(point); }

signals:
    /// The user clicked or dragged to this place on the map.
    void picked(carom::Vec2 place);
    /// An edit has been taken in, which may have changed the map's extent.
    void renewed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// What the picture depends on, besides the map.
    struct Look {
        QSize size;
        double density = 0;
        bool isLight = false;
        bool isRunning = false;

        friend bool operator==(const Look&, const Look&) = default;
    };

    void renew();
    void drawPicture(const Look& look);
    void paintMovers(QPainter& painter, const Frame& frame) const;

    const Document& document_;
    const RunController& runController_;
    const Options& options_;
    const Camera& view_;
    Camera camera_;
    Aabb extent_;
    QImage picture_;
    /// Empty while the picture is out of date.
    std::optional<Look> drawn_;
    /// Waits for a pause in editing, so that a drag costs nothing more.
    QTimer afterEdit_;
};

} // namespace carom::editor
