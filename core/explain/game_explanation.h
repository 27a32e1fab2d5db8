#pragma once

#include "core/base/message.h"
#include "core/timeline/run_view.h"

/// Puts what the rules did into words.
namespace carom {

/// One sentence. The game must be over.
Message whyGameEnded(const Map& map, const GameState& game);

/// What the rules made of two objects in the step that ends at the view's frame, a line for each thing.
std::vector<Message> explainRules(const RunView& view, const Party& a, const Party& b);

} // namespace carom
