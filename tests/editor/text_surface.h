#pragma once

#include "tests/editor/editor_driver.h"

#include <QPaintEngine>

namespace carom::editor {

/// A surface that keeps only the text that is drawn on it.
class TextSurface : public QPaintDevice {
public:
    explicit TextSurface(const QWidget& like) : like_(like) {}

    QPaintEngine* paintEngine() const override { return &engine_; }
    const QString& text() const { return engine_.text; }
    /// Where each text lies.
    const std::multimap<QString, QRectF>& places() const { return engine_.places; }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth:
            return like_.width();
        case PdmHeight:
            return like_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return like_.logicalDpiX();
        }
    }

private:
    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPath(const QPainterPath& /*path*/) override {}
        using QPaintEngine::drawPolygon;
        void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
        void drawTextItem(const QPointF& at, const QTextItem& item) override {
            const QRectF line(at.x(), at.y() - item.ascent(), item.width(), item.ascent() + item.descent());
            places.emplace(item.text(), painter()->combinedTransform().mapRect(line));
            text += item.text() + '\n';
        }

        QString text;
        std::multimap<QString, QRectF> places;
    };

    const QWidget& like_;
    mutable Engine engine_;
};

inline QString textOnCanvas(const EditorDriver& editor) {
    TextSurface surface(*editor.canvas().viewport());
    editor.canvas().viewport()->render(&surface);
    return surface.text();
}

} // namespace carom::editor
