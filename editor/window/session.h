#pragma once

#include "editor/files/files.h"

/// Which maps are open, and how each is shown, from one run to the next.
namespace carom::editor {

void rememberOpenMaps(const Workspace& workspace);

/// Opens what was open last time and then `paths`. The very first start opens a sample instead.
void reopenMaps(Workspace& workspace, Files& files, const QStringList& paths, const CaptureChoices& choices);

} // namespace carom::editor
