#pragma once

#include "app/server/players/live_map.h"
#include "app/server/program/options.h"
#include "app/server/program/repeater.h"
#include "core/base/message.h"

#include <filesystem>

namespace carom::server {

struct MapLoadError {
    Exit exit = Exit::Unusable;
    /// Sentences that name the file.
    std::vector<std::string> reasons;
};

using MapLoadResult = tl::expected<std::shared_ptr<const LiveMap>, MapLoadError>;

/// Loads a map, and loads it again on another thread whenever its file changes.
class MapWatcher {
public:
    /// The first result is ready at once.
    MapWatcher(std::filesystem::path path, std::size_t players);

    /// Returns the latest result, or nothing if it has been taken.
    std::optional<MapLoadResult> take();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    Stamp stamp() const;
    void look();
    MapLoadResult load(const Result<std::string>& bytes);

    std::filesystem::path path_;
    std::size_t players_;
    Stamp loaded_;
    Stamp seen_;
    /// Of what was last loaded. Empty if that could not be read.
    std::optional<std::uint32_t> checksum_;
    std::uintmax_t looksSinceRead_ = 0;
    std::mutex mutex_;
    std::optional<MapLoadResult> result_;
    Repeater repeater_;
};

} // namespace carom::server
