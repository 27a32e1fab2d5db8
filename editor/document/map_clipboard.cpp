#include "editor/document/map_clipboard.h"

#include "core/base/out_of_memory.h"
#include "core/formats/clipboard.h"
#include "core/formats/map_writer.h"
#include "core/map/edit/clippings.h"
#include "editor/base/background.h"
#include "editor/base/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace carom::editor {

bool copyToClipboard(Document& document, const std::optional<CellBlock>& cells) {
    document.cancelGesture();
    const Result<void> copied = unlessOutOfMemory([&] {
        QString text;
        runAndWait([&, map = document.map(), keys = document.selection()] {
            text = QString::fromStdString(
                writeMap(cells ? clippingOf(map, keys, *cells) : clippingOf(map, keys)));
        });
        QGuiApplication::clipboard()->setText(text);
        return Result<void>();
    });
    if (!copied) {
        emit document.refused(toText(copied.error()));
    }
    return copied.has_value();
}

Result<Map> clippingOnClipboard() {
    return unlessOutOfMemory([] {
        const QString text = QGuiApplication::clipboard()->text();
        Result<Map> clipping;
        runAndWait([&] { clipping = readClipping(text.toStdString()); });
        return clipping;
    });
}

} // namespace carom::editor
