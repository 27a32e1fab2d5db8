#pragma once

namespace carom::editor {

class Document;
class NoticeBar;

/// From now on, when the map gains gravity, offers to make platformers of its top-down characters.
void offerPlatformersOnGravity(Document& document, NoticeBar& notices);

} // namespace carom::editor
