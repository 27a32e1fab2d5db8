#pragma once

#include "editor/server/checker.h"
#include "editor/server/followed_log.h"
#include "editor/server/walker.h"

namespace carom::editor {

/// The server's view of one open map: its export, its problems, a test player and a move log.
struct ServerSide {
    explicit ServerSide(Document& document)
        : exported(document), checker(document), walker(document, exported), log(document, exported) {}

    LiveExport exported;
    Checker checker;
    Walker walker;
    FollowedLog log;
};

} // namespace carom::editor
