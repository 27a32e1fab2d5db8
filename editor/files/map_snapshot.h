#pragma once

#include "editor/document/document.h"

#include <chrono>

namespace carom::editor {

/// A document's committed map at one moment, for writing on another thread.
struct MapSnapshot {
    explicit MapSnapshot(const Document& document)
        : map(document.committedMap()), revision(document.revision()) {}

    Map map;
    Revision revision;
    std::chrono::steady_clock::time_point taken = std::chrono::steady_clock::now();
};

using SnapshotPtr = std::shared_ptr<const MapSnapshot>;

} // namespace carom::editor
