#pragma once

#include "core/timeline/run_view.h"

/// Asking about bodies that come and go.
namespace carom {

/// A body at the end of the view's step, even if it was removed then. Null when there is none.
const Body* bodyAtEnd(const RunView& view, ObjectId id);

/// Replaces each spawner with one of its bodies: one that touched the other party in the view's step, or else
/// the nearest. A spawner with no body alive stays as it is.
std::pair<Party, Party> bodiesMeant(const RunView& view, const Party& a, const Party& b);

} // namespace carom
