#pragma once

#include "core/base/message.h"
#include "core/timeline/run_view.h"

namespace carom {

/// One stage of the step, as it dealt with a pair.
struct Stage {
    enum class Result { Passed, Ended, Aside };

    Message title;
    std::vector<Message> lines = {};
    Result result = Result::Passed;
};

struct Explanation {
    bool collided = false;
    /// One sentence. Its phrase's code tells the kinds of verdict apart.
    Message reason;
    /// With its normal from the second object asked about to the first.
    std::optional<Contact> contact = {};
    std::vector<Stage> stages = {};
    /// For a pair that tunnelled.
    std::optional<Tunnelling> tunnelling = {};
    std::vector<Motion> caughtBy = {};
};

// These read the step that ends at the view's frame, so the view must have a trace.

/// Why two objects did or did not collide. Of several contacts it explains the first.
Result<Explanation> explainPair(const RunView& view, const Party& a, const Party& b);
/// `place` counts the contacts in the step's report.
Explanation explainContact(const RunView& view, std::size_t place);
/// The response to that contact; null for one of a sleeper.
const trace::Responded* responseAt(const RunView& view, std::size_t place);

/// The reason, and then each stage with its lines.
std::vector<std::string> linesOf(const Explanation& explanation, const Units& units = {},
                                 const Translator& translate = {});

} // namespace carom
