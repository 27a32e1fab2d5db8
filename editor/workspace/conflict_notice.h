#pragma once

namespace carom::editor {

class Document;
class NoticeBar;

/// Keeps a notice up for as long as the map has merge conflicts.
void tellOfConflicts(Document& document, NoticeBar& notices);

} // namespace carom::editor
