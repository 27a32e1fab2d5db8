#include "editor/canvas/art/art_view.h"

namespace carom::editor {

ArtView::ArtView(std::shared_ptr<const SourceReading> reading)
    : reading_(std::move(reading)), frame_(reading_->art) {}

void ArtView::showLayers(const QVariantMap& chosen) {
    for (std::size_t i = 0; i < layers().size(); ++i) {
        frame_.setShown(
            i, chosen.value(QString::fromStdString(layers()[i].name), !layers()[i].isHidden).toBool());
    }
}

Aabb ArtView::boundsOn(const Map& map) const {
    return placedBounds(reading_->art->level().bounds,
                        artToMetres(*map.settings.import, reading_->tileWidth));
}

bool ArtView::pictures(ObjectKey key) const {
    const ArtOwner owner = ties_.ownerOf(key);
    return owner != 0 && shows(reading_->art->layerOf(owner));
}

void ArtView::paint(Painter& painter, const SceneContent& content) {
    const bool showsSprites = content.options.showSprites;
    if (std::exchange(followedSprites_, showsSprites) != showsSprites) {
        ties_.follow(content.map, *reading_, showsSprites);
    }
    const Affine toMetres = artToMetres(*content.map.settings.import, reading_->tileWidth);
    const QPointF origin = painter.toPixels(toMetres.origin);
    const ArtViewpoint viewpoint{painter.pixelsPerMetre() * toMetres.across.x,
                                 {std::floor(origin.x() + 0.5), std::floor(origin.y() + 0.5)}};
    painter.fillView(frame_.draw(painter.viewSize(), viewpoint, ties_.posesIn(content.frame)),
                     content.options.artPercent / 100.0);
}

} // namespace carom::editor
