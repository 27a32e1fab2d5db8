#pragma once

namespace carom::editor {

class MapTab;

/// Has the tab offer to import again when its source has changed, and name what is missing from its art.
void followSourceWithNotices(MapTab& tab);

} // namespace carom::editor
