#pragma once

#include "editor/server/checker.h"
#include "editor/server/followed_log.h"
#include "editor/server/walker.h"

namespace carom::editor {

/// What the server would make of one open map.
struct ServerSide {
    explicit ServerSide(Document& document)
        : exported(document), checker(document), walker(document, exported), log(document, exported) {}

    LiveExport exported;
    Checker checker;
    Walker walker;
    FollowedLog log;
};

} // namespace carom::editor
