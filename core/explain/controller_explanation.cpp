#include "core/explain/controller_explanation.h"

#include "core/timeline/naming.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase whyDropped{"dropped-through", CAROM_TEXT("core", "%2 is one-way, and %1 drops through it after down and jump.")};
constexpr Phrase whyClimbedThrough{"climbed-through", CAROM_TEXT("core", "%2 is one-way, and %1 climbs through it on a ladder.")};
constexpr Phrase whyClimbs{"climbs", CAROM_TEXT("core", "%2 is a ladder, and %1 is climbing it.")};
constexpr Phrase stageController{"stage-controller", CAROM_TEXT("core", "Controller")};
constexpr Phrase actStepsUp{"steps-up", CAROM_TEXT("core", "%1 steps %3 up onto %2, within its step height of %4")};
constexpr Phrase actStepsDown{"steps-down", CAROM_TEXT("core", "%1 steps %3 down onto %2, within its step height of %4")};
constexpr Phrase actStepTooHigh{"step-too-high", CAROM_TEXT("core", "%1 cannot step onto %2: it is %3 high, and the step height is %4")};
constexpr Phrase actNoRoomOnStep{"no-room-on-step", CAROM_TEXT("core", "%1 cannot step onto %2: there is no room to stand on it")};
constexpr Phrase actClimbs{"on-ladder", CAROM_TEXT("core", "%1 holds %2, moves up it at %3, and feels no gravity")};
constexpr Phrase actClimbsDown{"on-ladder", CAROM_TEXT("core", "%1 holds %2, moves down it at %3, and feels no gravity")};
constexpr Phrase actJumpsOff{"jumps-off-ladder", CAROM_TEXT("core", "%1 jumps off %2")};
constexpr Phrase actDrops{"drops", CAROM_TEXT("core", "%1 drops: down and jump on a one-way platform")};
constexpr Phrase actBuffered{"jump-buffered", CAROM_TEXT("core", "%1 jumps on an earlier press, which its jump buffer kept")};
constexpr Phrase actCutsJump{"jump-cut", CAROM_TEXT("core", "%1 let go of jump, which cut its rise from %2 to %3")};
// clang-format on
} // namespace phrases

namespace {

Message describeAct(const Map& map, const trace::Controlled& event) {
    const Message body = nameOf(map, event.body);
    const Message other = nameOf(map, event.other.value_or(event.body));
    const auto ofStep = [&](const Phrase& phrase) {
        return Message(phrase, body, other, asLength(event.amount, event.limit),
                       asLength(event.limit, event.amount));
    };
    switch (event.act) {
    case trace::Act::StepsUp:
        return ofStep(phrases::actStepsUp);
    case trace::Act::StepsDown:
        return ofStep(phrases::actStepsDown);
    case trace::Act::StepTooHigh:
        return ofStep(phrases::actStepTooHigh);
    case trace::Act::NoRoomOnStep:
        return Message(phrases::actNoRoomOnStep, body, other);
    case trace::Act::Climbs:
        return Message(event.amount < 0 ? phrases::actClimbsDown : phrases::actClimbs, body, other,
                       asSpeed(std::abs(event.amount)));
    case trace::Act::JumpsOffLadder:
        return Message(phrases::actJumpsOff, body, other);
    case trace::Act::DropsThrough:
        return Message(phrases::actDrops, body);
    case trace::Act::JumpsFromBuffer:
        return Message(phrases::actBuffered, body);
    case trace::Act::CutsJump:
        break;
    }
    return Message(phrases::actCutsJump, body, asSpeed(event.limit), asSpeed(event.amount));
}

} // namespace

std::optional<Stage> controllerStage(const Map& map, const PairTrace& pair) {
    Stage stage{Message(phrases::stageController), {}, Stage::Result::Aside};
    for (const trace::Event* event : pair.events()) {
        if (const auto* controlled = std::get_if<trace::Controlled>(event)) {
            stage.lines.push_back(describeAct(map, *controlled));
        }
    }
    return stage.lines.empty() ? std::nullopt : std::optional(std::move(stage));
}

std::optional<Message> controllerVerdict(const Map& map, const PairTrace& pair) {
    if (const auto* passed = pair.first<trace::Filtered>([](const trace::Filtered& event) {
            return event.reason == trace::FilterReason::Dropping ||
                   event.reason == trace::FilterReason::Climbing;
        })) {
        return Message(passed->reason == trace::FilterReason::Dropping ? phrases::whyDropped
                                                                       : phrases::whyClimbedThrough,
                       nameOf(map, passed->a), nameOf(map, passed->b));
    }
    if (const auto* climbed = pair.first<trace::Controlled>([&](const trace::Controlled& event) {
            return event.act == trace::Act::Climbs && pair.includes(*event.other);
        })) {
        return Message(phrases::whyClimbs, nameOf(map, climbed->body), nameOf(map, *climbed->other));
    }
    return std::nullopt;
}

} // namespace carom
