#pragma once

#include "app/server/game/event.h"
#include "app/server/program/repeater.h"
#include "core/authority/move_audit.h"

#include <filesystem>

namespace carom::server {

/// Writes a sentence to standard error at once, with control characters replaced.
void complain(std::string sentence);

/// All that a running server writes. The moves have one thread and the console another, so that a slow disk
/// or a full pipe blocks neither a tick nor the other log. When a queue is full, lines are dropped and the
/// loss is reported.
class Logs {
public:
    /// An empty path means no log of moves.
    explicit Logs(std::filesystem::path movesPath);
    /// Writes what is left. If that takes too long it ends the process, as nothing else ends a blocked write.
    ~Logs();

    /// To standard output.
    void add(const Event& event);
    void add(LoggedMove move);
    /// To standard error.
    void addComplaint(std::string sentence);

    /// Creates the file if it is missing. Returns the reason if it fails.
    static std::optional<std::string> append(const std::filesystem::path& path, std::string_view text);

private:
    using Time = std::chrono::system_clock::time_point;

    struct Backlog {
        std::vector<std::pair<Time, std::string>> events;
        std::vector<std::pair<Time, LoggedMove>> moves;
        std::vector<std::string> complaints;
        std::size_t dropped = 0;
    };

    template <class Entry>
    void queue(std::vector<Entry> Backlog::* list, Entry entry);
    template <class Part>
    Part take(Part Backlog::* part);
    void writeMoves();
    void writeConsole();

    std::filesystem::path movesPath_;
    std::mutex mutex_;
    Backlog backlog_;
    bool movesFailed_ = false;
    Repeater movesWriter_;
    Repeater consoleWriter_;
};

} // namespace carom::server
