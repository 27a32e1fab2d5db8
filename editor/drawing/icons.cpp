#include "editor/drawing/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QResource>
#include <QSvgRenderer>

namespace carom::editor {
namespace {

class PaletteIconEngine : public QIconEngine {
public:
    PaletteIconEngine(QString name, QPalette::ColorRole role) : name_(std::move(name)), role_(role) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const QPalette palette = QGuiApplication::palette();
        const QPalette::ColorRole role =
            state == QIcon::On && role_ == QPalette::WindowText ? QPalette::Link : role_;
        paintIcon(*painter, area, name_,
                  mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::WindowText)
                                          : palette.color(role));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    QIconEngine* clone() const override { return new PaletteIconEngine(name_, role_); }

private:
    QString name_;
    QPalette::ColorRole role_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new PaletteIconEngine(name, QPalette::WindowText));
}

QIcon iconOnAccent(const QString& name) {
    return QIcon(new PaletteIconEngine(name, QPalette::HighlightedText));
}

void paintIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour) {
    QByteArray drawing = QResource(QStringLiteral(":/icons/%1.svg").arg(name)).uncompressedData();
    QSvgRenderer(drawing.replace("currentColor", colour.name().toLatin1())).render(&painter, area);
}

} // namespace carom::editor
