#include "app/server/program/map_watcher.h"

#include "core/formats/files.h"
#include "core/formats/map_reader.h"

#include <utility>

namespace carom::server {
namespace {

LoadedVenue loadVenue(const std::filesystem::path& path, std::size_t players) {
    const Result<LoadedMap> loaded = loadMap(path);
    if (!loaded) {
        return tl::unexpected(VenueRefusal{Exit::Unusable, {describe(loaded.error())}});
    }
    VenueRefusal refusal{Exit::MapFails};
    for (const Problem& problem : findProblems(loaded->map)) {
        if (problem.severity == Severity::Error) {
            refusal.reasons.push_back(describe(Error{problem.message, {}, toUtf8(path)}));
        }
    }
    if (!refusal.reasons.empty()) {
        return tl::unexpected(refusal);
    }
    Result<ServerMap> server = inFile(path, compileServerMap(loaded->map));
    if (!server) {
        return tl::unexpected(VenueRefusal{Exit::MapFails, {describe(server.error())}});
    }
    auto venue =
        std::make_shared<const Venue>(std::move(*server), loaded->map.settings.world.playerRadius, players);
    if (venue->joinPlaces.empty()) {
        return tl::unexpected(
            VenueRefusal{Exit::MapFails, {toUtf8(path) + ": A player can stand nowhere near the start."}});
    }
    return venue;
}

} // namespace

MapWatcher::MapWatcher(std::filesystem::path path, std::size_t players)
    : path_(std::move(path)), players_(players), loaded_(stamp()), seen_(loaded_),
      result_(loadVenue(path_, players)), repeater_(std::chrono::milliseconds(200), [this] { look(); }) {}

MapWatcher::Stamp MapWatcher::stamp() const {
    // A missing file gives values of its own.
    std::error_code ignored;
    return {std::filesystem::last_write_time(path_, ignored), std::filesystem::file_size(path_, ignored)};
}

void MapWatcher::look() {
    const Stamp before = std::exchange(seen_, stamp());
    // A file that is still changing is being written.
    if (seen_ != before || seen_ == loaded_) {
        return;
    }
    loaded_ = seen_;
    LoadedVenue venue = loadVenue(path_, players_);
    const std::scoped_lock lock(mutex_);
    result_ = std::move(venue);
}

std::optional<LoadedVenue> MapWatcher::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

} // namespace carom::server
