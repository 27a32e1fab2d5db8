#include "app/server/program/logs.h"

#include "app/server/program/options.h"
#include "core/formats/runs/move_log.h"
#include "core/io/files.h"

#include <fmt/chrono.h>

#include <cstdlib>
#include <fstream>
#include <future>
#include <iostream>
#include <utility>

namespace carom::server {
namespace {

std::string spellTime(std::chrono::system_clock::time_point time) {
    const auto second = std::chrono::floor<std::chrono::seconds>(time);
    return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(second)),
                       std::chrono::floor<std::chrono::milliseconds>(time - second).count());
}

constexpr std::chrono::milliseconds writeInterval(50);

void finishOrExit(std::chrono::seconds limit, Exit exit, const std::function<void()>& work) {
    const std::future<void> done = std::async(std::launch::async, work);
    if (done.wait_for(limit) == std::future_status::timeout) {
        // An ordinary exit would flush the blocked stream.
        std::_Exit(static_cast<int>(exit));
    }
}

} // namespace

void complain(std::string sentence) {
    std::ranges::replace_if(sentence, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, '?');
    std::cerr << sentence + '\n';
}

Logs::Logs(std::filesystem::path movesPath)
    : movesPath_(std::move(movesPath)), movesWriter_(writeInterval, [this] { writeMoves(); }),
      consoleWriter_(writeInterval, [this] { writeConsole(); }) {}

Logs::~Logs() {
    finishOrExit(std::chrono::seconds(5), Exit::Unusable, [this] {
        movesWriter_.stop();
        writeMoves();
    });
    finishOrExit(std::chrono::seconds(2), std::uncaught_exceptions() > 0 ? Exit::Unusable : Exit::Fine,
                 [this] {
                     consoleWriter_.stop();
                     writeConsole();
                 });
}

template <class Part>
Part Logs::take(Part Backlog::* part) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(backlog_.*part, {});
}

template <class Entry>
void Logs::queue(std::vector<Entry> Backlog::* list, Entry entry) {
    // Five seconds of a thousand players' moves.
    constexpr std::size_t mostEntries = 100'000;
    const std::scoped_lock lock(mutex_);
    if ((backlog_.*list).size() < mostEntries) {
        (backlog_.*list).push_back(std::move(entry));
    } else {
        ++backlog_.dropped;
    }
}

void Logs::add(const Event& event) {
    queue(&Backlog::events, {std::chrono::system_clock::now(), event.line()});
}

void Logs::add(LoggedMove move) {
    if (!movesPath_.empty()) {
        queue(&Backlog::moves, {std::chrono::system_clock::now(), std::move(move)});
    }
}

void Logs::addComplaint(std::string sentence) {
    queue(&Backlog::complaints, std::move(sentence));
}

std::optional<std::string> Logs::append(const std::filesystem::path& path, std::string_view text) {
    // Opened each time, so that the log can be renamed or deleted while the server runs.
    std::ofstream file(path, std::ios::binary | std::ios::app);
    if (file << text << std::flush) {
        return std::nullopt;
    }
    const std::string cause = std::generic_category().message(errno);
    return fmt::format("{}: The log of moves cannot be written: {}.", toUtf8(path), cause);
}

void Logs::writeMoves() {
    std::string lines;
    for (auto& [time, move] : take(&Backlog::moves)) {
        move.time = spellTime(time);
        lines += writeLoggedMove(move);
    }
    if (!lines.empty()) {
        const std::optional<std::string> failure = append(movesPath_, lines);
        if (!std::exchange(movesFailed_, failure.has_value()) && failure) {
            addComplaint(*failure);
        }
    }
}

void Logs::writeConsole() {
    std::ranges::for_each(take(&Backlog::complaints), complain);
    if (const std::size_t dropped = take(&Backlog::dropped); dropped > 0) {
        complain(fmt::format("Lines that could not be written in time, and were dropped: {}.", dropped));
    }
    for (const auto& [time, line] : take(&Backlog::events)) {
        std::cout << spellTime(time) << ' ' << line << '\n';
    }
    std::cout.flush();
}

} // namespace carom::server
