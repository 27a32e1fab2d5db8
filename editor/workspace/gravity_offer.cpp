#include "editor/workspace/gravity_offer.h"

#include "core/map/platforming/platformers.h"
#include "editor/base/text.h"
#include "editor/document/document.h"
#include "editor/widgets/notice_bar.h"

namespace carom::editor {

void offerPlatformersOnGravity(Document& document, NoticeBar& notices) {
    const auto follow = [&document, &notices, isOffered = false](const Patch& patch) mutable {
        const bool gainsGravity = patch.settings && patch.settings->before.world.gravity.z >= 0 &&
                                  patch.settings->after.world.gravity.z < 0;
        // Dismissing a notice resizes the canvas, which would shift the map during a drag.
        if (!gainsGravity && (!isOffered || (document.inGesture() && !patch.settings))) {
            return;
        }
        isOffered = !topDownUnderGravity(document.map()).empty();
        if (!isOffered) {
            notices.dismiss(Notice::Topic::Gravity);
        } else if (gainsGravity) {
            const auto accept = [&document] { document.edit(Tr::tr("Make Platformer"), makePlatformers); };
            notices.post({Notice::Topic::Gravity,
                          Notice::Tone::Information,
                          Tr::tr("The map now has gravity, which a top-down character ignores."),
                          {{Tr::tr("Make It a Platformer"), accept}}});
        }
    };
    QObject::connect(&document, &Document::changed, &notices, follow);
}

} // namespace carom::editor
