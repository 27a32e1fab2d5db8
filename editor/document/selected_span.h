#pragma once

#include "editor/document/document.h"

namespace carom::editor {

/// The index from the first selected object to the last, so that a search of the selection can skip the rest.
/// Not all of these entries are selected.
inline std::span<const IndexedObject> selectedSpanOf(const Document& document) {
    const Selection& keys = document.selection();
    if (keys.empty()) {
        return {};
    }
    return {document.index().find(keys.front()), document.index().find(keys.back()) + 1};
}

} // namespace carom::editor
