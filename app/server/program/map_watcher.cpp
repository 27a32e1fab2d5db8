#include "app/server/program/map_watcher.h"

#include "app/server/game/protocol.h"
#include "core/base/phrases.h"
#include "core/checks/find_problems.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"

#include <utility>

namespace carom::server {
namespace {

std::optional<std::uint32_t> checksumIfRead(const Result<std::string>& bytes) {
    return bytes ? std::optional(checksumOf(*bytes)) : std::nullopt;
}

MapLoadResult loadLiveMap(const std::filesystem::path& path, const Result<std::string>& bytes,
                          std::size_t players) {
    const Result<LoadedMap> loaded =
        inFile(path, bytes.and_then([](const std::string& text) { return loadMapText(text); }));
    if (!loaded) {
        return tl::unexpected(MapLoadError{Exit::Unusable, {describe(loaded.error())}});
    }
    MapLoadError refusal{Exit::MapFails};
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
        return tl::unexpected(MapLoadError{Exit::MapFails, {describe(server.error())}});
    }
    auto liveMap =
        std::make_shared<LiveMap>(std::move(*server), loaded->map.settings.world.playerRadius, players);
    if (liveMap->joinPlaces.empty()) {
        return tl::unexpected(
            MapLoadError{Exit::MapFails, {toUtf8(path) + ": A player can stand nowhere near the start."}});
    }
    liveMap->checksum = checksumOf(*bytes);
    return liveMap;
}

} // namespace

MapWatcher::MapWatcher(std::filesystem::path path, std::size_t players)
    : path_(std::move(path)), players_(players), loaded_(stamp()), seen_(loaded_),
      result_(load(readFile(path_))), repeater_(std::chrono::milliseconds(200), [this] { look(); }) {}

MapWatcher::Stamp MapWatcher::stamp() const {
    // A missing file gives a stamp that differs from that of any real file.
    std::error_code ignored;
    return {std::filesystem::last_write_time(path_, ignored), std::filesystem::file_size(path_, ignored)};
}

MapLoadResult MapWatcher::load(const Result<std::string>& bytes) {
    checksum_ = checksumIfRead(bytes);
    try {
        return loadLiveMap(path_, bytes, players_);
    } catch (const std::bad_alloc&) {
        const Error error{Message(phrases::outOfMemory), {}, toUtf8(path_)};
        return tl::unexpected(MapLoadError{Exit::Unusable, {describe(error)}});
    }
}

void MapWatcher::look() {
    const Stamp before = std::exchange(seen_, stamp());
    // A file that is still changing is being written.
    if (seen_ != before) {
        return;
    }
    // A copy can keep the size and the time, so the bytes are compared too, a large file's less often.
    constexpr std::uintmax_t bytesInLook = 1U << 20U;
    if (seen_ == loaded_ && ++looksSinceRead_ * bytesInLook < seen_.second) {
        return;
    }
    looksSinceRead_ = 0;
    const Result<std::string> bytes = readFile(path_);
    if (stamp() != seen_ || (seen_ == loaded_ && checksumIfRead(bytes) == checksum_)) {
        return;
    }
    loaded_ = seen_;
    MapLoadResult liveMap = load(bytes);
    const std::scoped_lock lock(mutex_);
    result_ = std::move(liveMap);
}

std::optional<MapLoadResult> MapWatcher::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

} // namespace carom::server
