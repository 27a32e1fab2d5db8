#include "editor/panels/prefabs/prefab_palette.h"

#include "core/map/prefabs/starters.h"
#include "editor/base/text.h"
#include "editor/document/prefab_queries.h"
#include "editor/drawing/prefab_pictures.h"
#include "editor/widgets/widgets.h"

#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace carom::editor {
namespace {

// Logical pixels. Four entries fit a row of the panel at its first width.
constexpr QSize paletteEntrySize(52, 60);
constexpr QSize paletteThumbnailSize(44, 28);

class PaletteEntryPainter : public QStyledItemDelegate {
public:
    explicit PaletteEntryPainter(PrefabPalette& palette) : QStyledItemDelegate(&palette), palette_(palette) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        palette_.paintEntry(*painter, option, index.row());
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return paletteEntrySize;
    }

private:
    const PrefabPalette& palette_;
};

QString paletteToolTip(const Prefab& prefab) {
    const QString source = QDir::toNativeSeparators(QString::fromStdString(prefab.source));
    return plainToolTip(source.isEmpty() ? prefabName(prefab)
                                         : Tr::tr("%1, from %2").arg(prefabName(prefab), source));
}

} // namespace

PrefabPalette::PrefabPalette(Workspace& workspace, const Options& options, QMenu& menu)
    : workspace_(workspace), options_(options), menu_(menu) {
    setAccessibleName(Tr::tr("Prefabs"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(paletteEntrySize);
    setFrameShape(NoFrame);
    setViewportMargins(10, 0, 0, 0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(paletteEntrySize.height());
    setItemDelegate(new PaletteEntryPainter(*this));
    viewport()->setAttribute(Qt::WA_Hover);
    // After a click, the keys that flip and turn must reach the canvas.
    setFocusPolicy(Qt::TabFocus);
    connect(&workspace, &Workspace::statusChanged, this, &PrefabPalette::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!isRefreshing_ && row >= 0) {
            workspace_.current()->document().choosePrefab(prefabs_[static_cast<std::size_t>(row)]->id);
        }
    });
}

void PrefabPalette::refresh() {
    const QScopedValueRollback refreshing(isRefreshing_, true);
    const Document* document = workspace_.current() ? &workspace_.current()->document() : nullptr;
    std::vector<PrefabPtr> prefabs =
        document ? paletteOf(document->map().settings) : std::vector<PrefabPtr>();
    if (prefabs != prefabs_) {
        prefabs_ = std::move(prefabs);
        std::erase_if(thumbnails_, [this](const auto& entry) {
            return std::ranges::find(prefabs_, entry.first) == prefabs_.end();
        });
        clear();
        for (const PrefabPtr& prefab : prefabs_) {
            (new QListWidgetItem(prefabName(*prefab), this))->setToolTip(paletteToolTip(*prefab));
        }
    }
    if (document) {
        setCurrentRow(
            static_cast<int>(std::ranges::find(prefabs_, prefabToPlace(*document)) - prefabs_.begin()));
    }
    if (std::exchange(isLight_, options_.lightTheme) != options_.lightTheme) {
        thumbnails_.clear();
    }
    if (std::exchange(wasPlacing_, isPlacing()) != isPlacing()) {
        viewport()->update();
    }
}

bool PrefabPalette::isPlacing() const {
    return workspace_.tool() == ToolId::Place || workspace_.tool() == ToolId::Scatter;
}

void PrefabPalette::paintEntry(QPainter& painter, const QStyleOptionViewItem& option, int row) const {
    const Theme& theme = themeFor(options_.lightTheme);
    const PrefabPtr& prefab = prefabs_.at(static_cast<std::size_t>(row));
    const bool isChosen = row == currentRow();
    const QRgb idle = option.state.testFlag(QStyle::State_MouseOver) ? theme.hover : transparent;
    const QRgb rim = hasFocus() ? theme.accent : theme.border;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor::fromRgba(isChosen ? rim : transparent));
    painter.setBrush(QColor::fromRgba(isChosen && isPlacing() ? theme.accentWash : idle));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    QImage& thumbnail = thumbnails_[prefab];
    if (thumbnail.isNull() || thumbnail.devicePixelRatio() != devicePixelRatioF()) {
        thumbnail = thumbnailOf(*prefab, paletteThumbnailSize, devicePixelRatioF(), theme);
    }
    painter.drawImage(option.rect.topLeft() + QPoint(4, 3), thumbnail);

    QFont captionFont = font();
    captionFont.setPixelSize(10);
    painter.setFont(captionFont);
    painter.setPen(QColor(isChosen ? theme.text : theme.mutedText));
    QTextOption wrapping(Qt::AlignHCenter | Qt::AlignTop);
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QRect caption = option.rect.adjusted(1, paletteThumbnailSize.height() + 3, -1, 0);
    const QString name = item(row)->text().simplified();
    painter.setClipRect(caption);
    painter.drawText(caption,
                     QFontMetrics(captionFont).elidedText(name, Qt::ElideMiddle, caption.width() * 9 / 5),
                     wrapping);
    painter.restore();
}

void PrefabPalette::mousePressEvent(QMouseEvent* event) {
    const QModelIndex pressed = indexAt(event->pos());
    if (!pressed.isValid()) {
        return;
    }
    commitTyping();
    setCurrentRow(pressed.row());
    if (event->button() == Qt::LeftButton) {
        press_ = Press{workspace_.tool()};
        workspace_.setTool(isPlacing() ? workspace_.tool() : ToolId::Place);
        workspace_.current()->setFocus();
    }
}

void PrefabPalette::mouseMoveEvent(QMouseEvent* event) {
    if (!press_ || workspace_.current() == nullptr) {
        return;
    }
    if (!press_->isDragging && !viewport()->rect().contains(event->pos())) {
        press_->isDragging = true;
        workspace_.setTool(ToolId::Place);
    }
    if (!sendToCanvas(QEvent::MouseMove, event->globalPosition(), event->modifiers())) {
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(workspace_.current()->canvas().viewport(), &leave);
    }
}

void PrefabPalette::mouseReleaseEvent(QMouseEvent* event) {
    // Escape cancels the drag by leaving the tool.
    if (const std::optional<Press> press = std::exchange(press_, std::nullopt);
        press && press->isDragging && event->button() == Qt::LeftButton && workspace_.current() != nullptr &&
        workspace_.tool() == ToolId::Place) {
        drop(event->globalPosition(), event->modifiers(), press->tool);
    }
}

void PrefabPalette::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) ||
        workspace_.current() == nullptr) {
        QListWidget::keyPressEvent(event);
        return;
    }
    const QWidget* canvas = workspace_.current()->canvas().viewport();
    const ToolId tool = workspace_.tool();
    workspace_.setTool(ToolId::Place);
    drop(canvas->mapToGlobal(QRectF(canvas->rect()).center()), {}, tool);
    workspace_.current()->setFocus();
}

void PrefabPalette::contextMenuEvent(QContextMenuEvent* event) {
    menu_.popup(event->globalPos());
}

bool PrefabPalette::sendToCanvas(QEvent::Type type, QPointF onScreen, Qt::KeyboardModifiers modifiers) const {
    QWidget* canvas = workspace_.current()->canvas().viewport();
    const QPointF place = canvas->mapFromGlobal(onScreen);
    if (!QRectF(canvas->rect()).contains(place)) {
        return false;
    }
    QMouseEvent event(type, place, onScreen, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, modifiers);
    QApplication::sendEvent(canvas, &event);
    return true;
}

void PrefabPalette::drop(QPointF onScreen, Qt::KeyboardModifiers modifiers, ToolId toolAfter) {
    if (sendToCanvas(QEvent::MouseButtonPress, onScreen, modifiers)) {
        sendToCanvas(QEvent::MouseButtonRelease, onScreen, modifiers);
        workspace_.setTool(toolAfter);
    }
}

} // namespace carom::editor
