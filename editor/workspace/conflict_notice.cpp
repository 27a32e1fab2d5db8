#include "editor/workspace/conflict_notice.h"

#include "editor/base/text.h"
#include "editor/document/document.h"
#include "editor/widgets/notice_bar.h"

namespace carom::editor {

void tellOfConflicts(Document& document, NoticeBar& notices) {
    const auto tell = [&document, &notices] {
        const auto count = static_cast<int>(document.map().settings.conflicts.size());
        if (count == 0) {
            notices.dismiss(Notice::Topic::Conflicts);
            return;
        }
        notices.post(
            {Notice::Topic::Conflicts, Notice::Tone::Warning,
             Tr::tr("A merge left %Ln conflict(s). Choose ours or theirs under Problems, and then the "
                    "map can be exported.",
                    nullptr, count)});
    };
    tell();
    QObject::connect(&document, &Document::changed, &notices, [tell](const Patch& patch) {
        if (patch.settings &&
            patch.settings->before.conflicts.size() != patch.settings->after.conflicts.size()) {
            tell();
        }
    });
}

} // namespace carom::editor
