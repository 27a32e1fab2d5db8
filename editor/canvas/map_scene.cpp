#include "editor/canvas/map_scene.h"

#include "editor/canvas/layers/debug_layers.h"
#include "editor/canvas/layers/game_layers.h"
#include "editor/canvas/layers/jump_layer.h"

#include <QGraphicsItem>

namespace carom::editor {

class MapScene::Layer : public QGraphicsItem {
public:
    Layer(MapScene& scene, PaintLayer paint) : scene_(scene), paint_(std::move(paint)) {}

    /// Larger than any view, so that it never changes.
    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }

    void paint(QPainter* target, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        Painter painter(*target, scene_.camera_, themeFor(scene_.options_.lightTheme), scene_.pictures_,
                        scene_.batch_, scene_.labels_);
        paint_(painter, {scene_.document_.map(), scene_.options_, scene_.frame_(), scene_.visible_,
                         !scene_.document_.selection().empty()});
    }

private:
    MapScene& scene_;
    PaintLayer paint_;
};

MapScene::MapScene(const Document& document, const Options& options, std::function<const Frame*()> frame)
    : document_(document), options_(options), frame_(std::move(frame)) {
    setItemIndexMethod(NoIndex);
    for (const auto paint : {paintGrid, paintReference, paintTerrainCells, paintTrails, paintObjects,
                             paintGameAreas, paintHitboxes, paintZoneLabels, paintEndpoints, paintMarkers,
                             paintSelectedJump, paintSelection, paintScoreboard}) {
        addLayer(paint);
    }
}

void MapScene::addLayer(PaintLayer paint) {
    addItem(new Layer(*this, std::move(paint)));
}

void MapScene::resize(QSizeF size) {
    camera_.resize(size);
    setSceneRect({{}, size});
}

void MapScene::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, QColor(themeFor(options_.lightTheme).canvas));
    labels_.clear();
    placeObjects(document_.index(), frame_(), camera_.visibleArea(), visible_);
    if (covered_) {
        Painter layout(*painter, camera_, themeFor(options_.lightTheme), pictures_, batch_, labels_);
        std::ranges::for_each(covered_(), [&](const QRectF& part) { layout.cover(part); });
    }
}

void MapScene::drawForeground(QPainter* target, const QRectF& /*area*/) {
    Painter(*target, camera_, themeFor(options_.lightTheme), pictures_, batch_, labels_).paintCaptions();
}

QImage renderMap(Map map, std::optional<std::int64_t> frame, bool hitboxes,
                 std::function<void(const Error&)> onUndrawnImage) {
    const std::optional<Frame> shown = frame ? std::optional(frameAfter(map, *frame)) : std::nullopt;
    const Document document(std::move(map), {});
    const Options options{.hitboxes = hitboxes};
    MapScene scene(document, options, [&] { return shown ? &*shown : nullptr; });
    scene.pictures().reportErrorsTo(std::move(onUndrawnImage));

    constexpr double longSide = 1600;
    const Aabb extent = document.map().extent();
    const double aspect = std::clamp((extent.size().x + 1) / (extent.size().z + 1), 0.25, 4.0);
    QImage picture(QSizeF(aspect, 1).scaled(longSide, longSide, Qt::KeepAspectRatio).toSize(),
                   QImage::Format_RGB32);
    scene.resize(picture.size());
    scene.camera().fit(extent);
    QPainter painter(&picture);
    scene.render(&painter);
    painter.end();
    return picture;
}

} // namespace carom::editor
