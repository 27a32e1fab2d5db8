#pragma once

#include <QByteArray>
#include <QString>

class QFile;

namespace carom::editor {

/// Reads a file piece by piece while another program appends to it, and notices when that program starts it
/// again. The file is open only during a read, so that the writer is free to replace it.
class GrowingFile {
public:
    enum class State { Readable, Missing, Unreadable };

    struct Piece {
        QByteArray bytes = {};
        /// The file was truncated or replaced, so `bytes` are the start of a new one.
        bool startsAgain = false;
        bool hasMore = false;
        State state = State::Readable;
        /// The system's words, if it is unreadable.
        QString reason = {};
    };

    explicit GrowingFile(QString path) : path_(std::move(path)) {}

    /// The next bytes, up to `most`.
    Piece read(qint64 most);
    /// Makes the next read start again, as if the file were replaced.
    void rewind() { isRewound_ = true; }
    /// How much of the file was read, from 0 to 1.
    double shareRead() const {
        return size_ > 0 ? static_cast<double>(offset_) / static_cast<double>(size_) : 1;
    }

private:
    bool continuesIn(QFile& file) const;

    QString path_;
    qint64 offset_ = 0;
    qint64 size_ = 0;
    /// The first and the last bytes read, by which a new file is known even if it is already the longer.
    QByteArray head_;
    QByteArray tail_;
    bool isRewound_ = false;
};

} // namespace carom::editor
