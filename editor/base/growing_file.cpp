#include "editor/base/growing_file.h"

#include <QFile>
#include <QFileInfo>

namespace carom::editor {

bool GrowingFile::continuesIn(QFile& file) const {
    return !isRewound_ && size_ >= offset_ && file.read(head_.size()) == head_ &&
           file.seek(offset_ - tail_.size()) && file.read(tail_.size()) == tail_;
}

GrowingFile::Piece GrowingFile::read(qint64 most) {
    constexpr qsizetype keptBytes = 32 << 10;
    QFile file(path_);
    // Opening a pipe would wait for its writer.
    if (!QFileInfo(file).isFile()) {
        return {.state = State::Missing};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return {.state = State::Unreadable, .reason = file.errorString()};
    }
    size_ = file.size();
    Piece piece{.startsAgain = !continuesIn(file)};
    if (piece.startsAgain) {
        *this = GrowingFile(path_);
        size_ = file.size();
        file.seek(0);
    }
    piece.bytes = file.read(std::min(most, size_ - offset_));
    offset_ += piece.bytes.size();
    piece.hasMore = !piece.bytes.isEmpty() && offset_ < size_;
    head_ += piece.bytes.left(keptBytes - head_.size());
    tail_ = (tail_ + piece.bytes.right(keptBytes)).right(keptBytes);
    return piece;
}

} // namespace carom::editor
