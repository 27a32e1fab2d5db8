#include "core/explain/sleep_explanation.h"

#include "core/sim/sleep/waking.h"
#include "core/timeline/debugger_phrases.h"
#include "core/timeline/naming.h"

namespace carom {

std::optional<std::int64_t> sleptSince(const RunView& view, const Party& party) {
    const auto* id = std::get_if<ObjectId>(&party);
    return id ? sleptThroughSince(view.state, *id) : std::nullopt;
}

bool arePassedBy(const RunView& view, const Party& a, const Party& b) {
    const auto isFixed = [&](const Party& party) {
        const auto* id = std::get_if<ObjectId>(&party);
        return id == nullptr ||
               (view.before.find(*id) == nullptr &&
                !std::ranges::binary_search(view.world->platforms(), *id, {}, &PlatformDefinition::id));
    };
    return sleptSince(view, a) ? sleptSince(view, b) || isFixed(b) : sleptSince(view, b) && isFixed(a);
}

bool isInsideSensor(const RunView& view, const Party& a, const Party& b) {
    return std::ranges::any_of(view.state.insideSensors, [&](const PairKey& key) {
        const auto [one, other] = partiesOf(key, view.state, *view.world);
        return (one == a && other == b) || (one == b && other == a);
    });
}

std::optional<Stage> sleepStage(const RunView& view, const Party& a, const Party& b) {
    Stage stage{Message(phrases::stageSleep), {}, Stage::Result::Aside};
    for (const Party& party : {a, b}) {
        const auto* id = std::get_if<ObjectId>(&party);
        if (const auto since = id ? asleepSince(view.before, *id) : std::nullopt) {
            stage.lines.emplace_back(sleptSince(view, party) ? phrases::sleepsOn : phrases::wokeUp,
                                     nameOf(*view.map, party), *since);
        }
    }
    return stage.lines.empty() ? std::nullopt : std::optional(std::move(stage));
}

} // namespace carom
