#pragma once

#include "core/authority/move_audit.h"

#include <string_view>

namespace carom {

/// One line of a log, with its end.
std::string writeLoggedMove(const LoggedMove& move);

/// Reads a log of moves, a JSON object on each line, in whatever portions it arrives. A bad line is
/// counted and skipped, since a server's log may hold anything.
class MoveLogReader {
public:
    /// Gives the moves on the lines that these bytes complete.
    std::vector<LoggedMove> read(std::string_view bytes);
    /// For a file that will not grow: reads a last line that has no line end.
    std::vector<LoggedMove> finish() { return read("\n"); }

    /// Why the first few bad lines were skipped.
    const std::vector<Error>& errors() const { return errors_; }
    std::size_t badLines() const { return badLines_; }
    /// True once it has met the limit of moves, and reads no more.
    bool isFull() const { return isFull_; }

private:
    void takeLine(std::vector<LoggedMove>& moves);

    std::string pending_;
    std::size_t lines_ = 0;
    std::size_t moves_ = 0;
    std::size_t badLines_ = 0;
    bool isFull_ = false;
    std::vector<Error> errors_;
};

} // namespace carom
