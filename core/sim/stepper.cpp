#include "core/sim/stepper.h"

#include "core/sim/play/referee.h"
#include "core/sim/sleep/sleep.h"
#include "core/sim/sleep/sleeping_contacts.h"
#include "core/sim/step/parallel/bands.h"

namespace carom {

struct Stepper::Parts {
    explicit Parts(int threads) : bands(threads) {}

    Stages whole;
    Bands bands;
    Sleep sleep;
};

State startState(const World& world) {
    State state;
    state.bodies.reserve(world.drawnBodies().size());
    for (std::uint32_t i = 0; i < world.drawnBodies().size(); ++i) {
        const BodyDefinition& body = world.bodies()[i];
        state.bodies.push_back({body.position, body.velocity, body.id, i});
        if (body.controller.kind != ControllerKind::None) {
            state.characters.push_back({i});
        }
    }
    state.platforms.resize(world.platforms().size());
    if (world.game()) {
        beginGame(state, world);
    }
    if (!state.characters.empty()) {
        // A character that is drawn on the ground can jump in the very first step.
        Step step;
        step.begin(state, world, {});
        step.broadPhase.update(0);
        std::vector<Pair> pairs;
        step.broadPhase.findCandidates(pairs, 0);
        groundCharacters(step);
    }
    return state;
}

Stepper::Stepper() : Stepper(1) {}
Stepper::Stepper(int threads) : parts_(std::make_unique<Parts>(threads)) {}
Stepper::Stepper(Stepper&& other) noexcept = default;
Stepper& Stepper::operator=(Stepper&& other) noexcept = default;
Stepper::~Stepper() = default;

const StepReport& Stepper::step(State& state, const World& world, const Input& input,
                                const StepOptions& options) {
    return stepEach(state, world, {input}, options);
}

const StepReport& Stepper::stepEach(State& state, const World& world, const Inputs& inputs,
                                    const StepOptions& options) {
    if (state.game.isOver()) {
        ++state.frame;
        for (PlatformState& platform : state.platforms) {
            ++platform.framesWaited;
        }
        // Assigning a copy keeps the report's memory, where moving would free it.
        const StepReport nothing;
        return parts_->whole.step.report = nothing;
    }
    StepReport& report = parts_->sleep.step(state, world, options, [&](State& part, Bookkeeping keeps) {
        const std::optional<Moved> banded = parts_->bands.move(part, world, inputs, options, keeps);
        return banded ? *banded : parts_->whole.move(part, world, inputs, options, keeps);
    });
    ++state.frame;
    Scratch<Contact> sleeping;
    if (options.listsSleepers) {
        appendSleepingContacts(state, world, state.sleep.sleepers, sleeping);
    }
    referee(state, world, inputs, report, parts_->sleep.stepped());
    report.contacts.insert(report.contacts.begin(), sleeping.begin(), sleeping.end());
    return report;
}

BroadphaseCells broadphaseCells(const State& state, const World& world, const Aabb& area) {
    State copy = state;
    Step step;
    step.begin(copy, world, {});
    step.broadPhase.update(step.duration);
    return {world.pieceIndex().cells(area), step.broadPhase.sweptBounds.cells(area)};
}

} // namespace carom
