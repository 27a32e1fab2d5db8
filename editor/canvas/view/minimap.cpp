#include "editor/canvas/view/minimap.h"

#include "editor/base/language.h"
#include "editor/canvas/layers/layers.h"
#include "editor/canvas/view/framing.h"
#include "editor/drawing/shapes.h"

#include <QMouseEvent>

namespace carom::editor {
namespace {

/// Logical pixels between the map and the minimap's rim.
constexpr int minimapInset = 5;

/// It reads the packed index, which is much quicker than Map::extent.
Aabb minimapExtentOf(const Document& document) {
    const Terrain& terrain = *document.map().terrain;
    Aabb extent = terrain.hasArea() ? terrain.bounds() : Aabb::none();
    for (const IndexedObject& entry : document.index().entries()) {
        extent = entry.hidden ? extent : extent.merged(entry.extent);
    }
    return extent;
}

} // namespace

Minimap::Minimap(const Document& document, const RunController& runController, const Options& options,
                 const Camera& view, QWidget* parent)
    : QWidget(parent), document_(document), runController_(runController), options_(options), view_(view),
      extent_(minimapExtentOf(document)) {
    keepTranslated(this, [this] {
        setAccessibleName(tr("Minimap"));
        setToolTip(tr("Click or drag to go there"));
    });
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    afterEdit_.setSingleShot(true);
    afterEdit_.setInterval(std::chrono::milliseconds(200));
    connect(&document, &Document::changed, &afterEdit_, qOverload<>(&QTimer::start));
    connect(&afterEdit_, &QTimer::timeout, this, &Minimap::renew);
}

void Minimap::renew() {
    const Aabb before = std::exchange(extent_, minimapExtentOf(document_));
    drawn_.reset();
    if (isVisible() || extent_ != before) {
        emit renewed();
    }
}

void Minimap::adapt() {
    // How many times as large as the view a map must be.
    constexpr double leastViews = 1.5;
    constexpr QSizeF largest(190, 130);
    constexpr QSize smallest(36, 36);
    const Vec2 map = extent_.size();
    const Vec2 seen = view_.visibleArea().size();
    const QSizeF room = largest.boundedTo(view_.size() / 4);
    const bool shows = options_.showMinimap && !extent_.isNone() && std::isfinite(map.x + map.z) &&
                       (map.x > leastViews * seen.x || map.z > leastViews * seen.z) &&
                       room.width() >= smallest.width() && room.height() >= smallest.height();
    if (shows) {
        camera_.setScale(1 / std::max(map.x / (room.width() - 2 * minimapInset),
                                      map.z / (room.height() - 2 * minimapInset)));
        camera_.centreOn(extent_.centre());
        const QSizeF drawn = QSizeF(map.x, map.z) * camera_.scale() + QSizeF(2, 2) * minimapInset;
        resize(drawn.boundedTo(room).toSize().expandedTo(smallest));
        camera_.resize(size());
        update();
    }
    setVisible(shows);
}

void Minimap::drawPicture(const Look& look) {
    const Theme& theme = themeFor(look.isLight);
    picture_ = QImage(look.size * look.density, QImage::Format_ARGB32_Premultiplied);
    picture_.setDevicePixelRatio(look.density);
    picture_.fill(Qt::transparent);
    QPainter target(&picture_);
    PictureCache pictures;
    PixelBatch batch;
    LabelLayout labels;
    Painter painter(target, camera_, theme, pictures, batch, labels);
    const std::vector<Aabb> runs = blockedRuns(*document_.map().terrain, extent_);
    painter.expectItems(runs.size() + document_.index().entries().size());
    for (const Aabb& run : runs) {
        painter.fillBox(run, theme.terrain);
    }
    for (const IndexedObject& entry : document_.index().entries()) {
        if (!entry.hidden && !entry.isMarker() && !(look.isRunning && entry.moves)) {
            const bool isFaint = entry.dimmed || (entry.zone && !painter.isTiny(entry.extent));
            paintShapes(painter, {&entry, {}}, isFaint ? faded(entry.colour, 0.4) : entry.colour);
        }
    }
    drawn_ = look;
}

void Minimap::paintMovers(QPainter& painter, const Frame& frame) const {
    const auto paintMover = [&](ObjectKey key, const Aabb& bounds) {
        if (const IndexedObject* entry = document_.index().find(key); entry && !entry->hidden) {
            QRectF area({},
                        (QSizeF(bounds.size().x, bounds.size().z) * camera_.scale()).expandedTo({1.5, 1.5}));
            area.moveCenter(placeOf(bounds.centre()));
            painter.fillRect(area, QColor(entry->colour));
        }
    };
    // Of a crowd, an even sample shows as much.
    constexpr std::size_t mostMovers = 500;
    const World& world = *frame.world;
    for (std::size_t i = 0; i < world.platforms().size(); i += 1 + world.platforms().size() / mostMovers) {
        const PlatformDefinition& platform = world.platforms()[i];
        paintMover(platform.key, platform.collider.bounds().moved(offsetOf(platform, frame.state, world)));
    }
    const std::vector<Body>& bodies = frame.state.bodies;
    for (std::size_t i = 0; i < bodies.size(); i += 1 + bodies.size() / mostMovers) {
        const BodyDefinition& definition = world.bodies()[bodies[i].definition];
        paintMover(definition.key, definition.collider.bounds().moved(bodies[i].position));
    }
    if (const std::optional<ObjectId> character = firstCharacterOf(frame)) {
        const Theme& theme = themeFor(options_.lightTheme);
        painter.setPen(QColor(theme.canvas));
        painter.setBrush(QColor(theme.start));
        painter.drawEllipse(placeOf(boundsOfMover(frame, *character)->centre()), 3, 3);
    }
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Frame* frame = runController_.frame();
    if (const Look look{size(), devicePixelRatioF(), options_.lightTheme, frame != nullptr}; look != drawn_) {
        drawPicture(look);
    }
    const Theme& theme = themeFor(options_.lightTheme);
    const QRectF whole = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(theme.axis));
    painter.setBrush(QColor::fromRgba(faded(theme.canvas, 0.92)));
    painter.drawRoundedRect(whole, 5, 5);
    painter.drawImage(0, 0, picture_);

    // A view that is off the map, or is a speck on it, still shows.
    const Aabb seen = view_.visibleArea();
    const QRectF inner = whole.adjusted(2, 2, -2, -2);
    const auto within = [&](Vec2 corner) {
        const QPointF at = placeOf(corner);
        return QPointF(std::clamp(at.x(), inner.left(), inner.right()),
                       std::clamp(at.y(), inner.top(), inner.bottom()));
    };
    painter.setPen(QColor(theme.accent));
    painter.setBrush(QColor::fromRgba(faded(theme.accent, 0.12)));
    painter.drawRect(QRectF(within(seen.min), within(seen.max)).normalized().adjusted(-1, -1, 1, 1));
    if (frame) {
        paintMovers(painter, *frame);
    }
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const Vec2 place = camera_.toMap(event->position());
        emit picked({std::clamp(place.x, extent_.min.x, extent_.max.x),
                     std::clamp(place.z, extent_.min.z, extent_.max.z)});
    }
}

} // namespace carom::editor
