#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/document/document.h"

#include <QGraphicsScene>

namespace carom::editor {

/// A map as a few layer items, each of which covers the view and draws only what the camera sees.
/// Scene coordinates are the view's pixels.
class MapScene : public QGraphicsScene {
public:
    using PaintLayer = std::function<void(Painter&, const SceneContent&)>;

    /// `frame` gives the simulation's current frame, or null.
    MapScene(const Document& document, const Options& options, std::function<const Frame*()> frame);

    /// It lies above the layers added before it.
    void addLayer(PaintLayer paint);

    /// `covered` gives the parts of the view that rulers and widgets hide, which text then avoids.
    void setCovered(std::function<std::vector<QRectF>()> covered) { covered_ = std::move(covered); }

    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }
    void resize(QSizeF size);
    PictureCache& pictures() { return pictures_; }

protected:
    /// Every repaint begins here, so it also finds what the layers will show.
    void drawBackground(QPainter* painter, const QRectF& area) override;
    /// Draws the layers' captions, now that all that they must avoid is known.
    void drawForeground(QPainter* target, const QRectF& area) override;

private:
    class Layer;

    const Document& document_;
    const Options& options_;
    std::function<const Frame*()> frame_;
    std::function<std::vector<QRectF>()> covered_;
    Camera camera_;
    PictureCache pictures_;
    PixelBatch batch_;
    LabelLayout labels_;
    std::vector<Placed> visible_;
};

/// A picture of a whole map, as drawn or after some frames. It needs no window.
QImage renderMap(Map map, std::optional<std::int64_t> frame, bool hitboxes,
                 std::function<void(const Error&)> onUndrawnImage = {});

} // namespace carom::editor
