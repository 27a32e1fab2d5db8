#include "core/sim/step/drivers/drivers.h"

#include "core/sim/step/drivers/riders.h"
#include "core/sim/step/drivers/support.h"

namespace carom {
namespace {

using Depth = PushSearch::Depth;

bool differ(Vec2 one, Vec2 other) {
    return lengthSquared(one - other) > tuning::speedSlop * tuning::speedSlop;
}

/// Reports a contact other than the impact, which its caller reports. `before` is the pose of `changed`.
void report(Step& step, const Manifold& manifold, const Manifold* impact, double time, trace::Outcome outcome,
            MoverIndex changed, const trace::Pose& before) {
    if (impact != nullptr && impact->pair == manifold.pair) {
        return;
    }
    const auto poseOf = [&](ColliderRef side) {
        return side == ColliderRef::mover(changed) ? before : step.movers.poseOf(side);
    };
    step.addContact(manifold, ContactKind::Resting, time, outcome,
                    poseOf(ColliderRef::mover(manifold.pair.a)), poseOf(manifold.pair.b));
}

/// Sets the bodies in line with a platform moving. The contact solver would overshoot on a long row, and tear
/// it apart.
void startRows(Step& step, std::span<const PushSearch::Push> pushes, Vec2 platformVelocity) {
    for (const PushSearch::Push& push : pushes) {
        Mover& mover = step.movers.load(push.mover);
        if (mover.isFree() &&
            dot(push.by.normal, platformVelocity) > tuning::inLine * length(platformVelocity)) {
            const trace::Pose before = step.movers.poseOf(ColliderRef::mover(push.mover));
            mover.velocity = mover.path.velocity = push.slide.velocity;
            step.redirect(push.mover);
            report(step, push.touch.manifold, nullptr, 0, trace::Outcome::Slide, push.mover, before);
        }
    }
}

/// The pinned bodies stop with the platform, or a long row would run on into itself.
void stopPinned(Step& step, MoverIndex platform, std::span<const PushSearch::Pin> pins, Vec2 way,
                double time) {
    for (const PushSearch::Pin& pin : pins) {
        Mover& mover = step.movers.load(pin.body);
        mover.driver = platform;
        if (mover.isFree() && !mover.held && dot(mover.velocity, way) > tuning::speedSlop) {
            mover.advanceTo(time);
            mover.velocity -= way * dot(mover.velocity, way);
            mover.path.velocity = mover.velocity;
            step.redirect(pin.body);
        }
    }
}

void reportCrush(Step& step, MoverIndex platform, std::span<const PushSearch::Pin> found,
                 const Manifold* impact, double time) {
    Scratch<PushSearch::Pin> pins;
    pins.assign(found.begin(), found.end());
    const auto orderOf = [](const PushSearch::Pin& pin) { return std::pair(pin.body, pin.manifold.key()); };
    std::ranges::sort(pins, {}, orderOf);
    pins.erase(std::ranges::unique(pins, {}, orderOf).begin(), pins.end());
    MoverIndex last = noMover;
    for (const auto& [body, manifold] : pins) {
        report(step, manifold, impact, time, trace::Outcome::Stop, noMover, {});
        if (std::exchange(last, body) != body) {
            step.noteCrushed(body, platform, time);
        }
    }
}

} // namespace

void Drivers::begin(Step& step, std::span<const MoverIndex> characters) {
    for (MoverIndex platform = step.movers.bodyCount(); platform < step.movers.size(); ++platform) {
        const Vec2 last = step.state->platforms[platform - step.movers.bodyCount()].velocity;
        if (const Vec2 now = step.movers.load(platform).velocity; differ(now, last)) {
            carryRiders(step, platform, now - last, 0);
        }
    }
    for (MoverIndex platform = step.movers.bodyCount(); platform < step.movers.size(); ++platform) {
        const Vec2 velocity = step.movers.load(platform).velocity;
        step.noteCause(0, {platform, {}});
        if (velocity != Vec2{} && drive(step, platform, 0, Depth::Everything, nullptr) &&
            search_.pushes().size() > tuning::pileSize) {
            startRows(step, search_.pushes().subspan(1), velocity);
        }
    }
    step.endRound();
    planAll(step, characters, 0);
}

void Drivers::planAll(Step& step, std::span<const MoverIndex> characters, double time) {
    // One character may stand on another or walk behind it, so each plans again when one that it met has
    // turned.
    struct Met {
        MoverIndex character;
        std::uint16_t revision;
    };
    Scratch<Met> met;
    Scratch<std::pair<std::size_t, std::size_t>> metByEach;
    metByEach.resize(characters.size());
    const auto hasTurned = [&](Met other) {
        return step.movers.load(other.character).revision != other.revision;
    };
    for (unsigned pass = 0; pass < tuning::longestRow; ++pass, step.endRound()) {
        for (std::size_t i = 0; i < characters.size(); ++i) {
            auto& [first, count] = metByEach[i];
            if (pass > 0 && std::ranges::none_of(std::span(met).subspan(first, count), hasTurned)) {
                continue;
            }
            const MoverIndex character = characters[i];
            step.noteCause(step.movers.load(character).path.start.z, {character, {}});
            followCarrier(step, step.characterStateOf(character), time);
            first = met.size();
            if (!step.movers.load(character).held) {
                plan(step, character, time, nullptr);
                for (const MoverIndex other : search_.charactersMet()) {
                    met.push_back({other, step.movers.load(other).revision});
                }
            }
            count = met.size() - first;
        }
    }
}

void Drivers::plan(Step& step, MoverIndex driver, double time, const Manifold* impact) {
    drive(step, driver, time, impact ? Depth::Impact : Depth::Piles, impact);
}

void Drivers::push(Step& step, MoverIndex driver, double time, Depth depth, const Manifold& impact) {
    if (!drive(step, driver, time, depth, &impact)) {
        return;
    }
    for (const PushSearch::Push& push : search_.pushes().subspan(1)) {
        Mover& mover = step.movers.load(push.mover);
        if (!differ(mover.path.velocity, push.slide.velocity) && mover.path.acceleration == Vec2{}) {
            continue;
        }
        mover.advanceTo(time);
        const trace::Pose before = step.movers.poseOf(ColliderRef::mover(push.mover));
        if (std::exchange(mover.held, false)) {
            mover.effort = static_cast<std::uint8_t>(std::max<int>(mover.effort, tuning::effortLimit) +
                                                     tuning::clingEffort);
        }
        if (mover.isFree()) {
            mover.path = {mover.path.start, push.slide.velocity};
            mover.velocity = mover.response == Response::Stop ? Vec2{} : push.slide.velocity;
            mover.leans = false;
            step.noteSupport(push.mover, push.by.normal);
        } else {
            takeSlide(step, push.mover, push.slide);
        }
        step.redirect(push.mover);
        report(step, push.touch.manifold, &impact, time, trace::Outcome::Slide, push.mover, before);
    }
}

void Drivers::stop(Step& step, MoverIndex driver, double time, const Manifold& impact) {
    if (driver >= step.movers.bodyCount()) {
        search_.run(step, driver, time, Depth::Impact, &impact);
        wait(step, driver, time, &impact);
        return;
    }
    step.movers.load(driver).advanceTo(time);
    step.stopShort(driver, trace::StopReason::Blocked);
    step.redirect(driver);
}

bool Drivers::drive(Step& step, MoverIndex driver, double time, Depth depth, const Manifold* impact) {
    Mover& mover = step.movers.load(driver);
    if (mover.held) {
        return false;
    }
    const bool isClear = search_.run(step, driver, time, depth, impact);
    step.needsAllBodies = step.needsAllBodies || search_.hasDrawnOnCrowd();
    if (!isClear) {
        wait(step, driver, time, impact);
        return false;
    }
    for (const PushSearch::Push& push : search_.pushes().subspan(1)) {
        step.movers.load(push.mover).driver = driver;
    }
    if (mover.drive == Drive::Platform) {
        return true;
    }
    // The bodies that block it count as pushed too.
    for (const PushSearch::Pin& pin : search_.pins()) {
        step.movers.load(pin.body).driver = driver;
    }
    mover.advanceTo(time);
    if (impact != nullptr && impact->pair.a == driver && impact->pair.b.isFixed) {
        step.walls.noteBarrier(driver, {impact->separation.normal, {}});
    }
    const trace::Pose before = step.movers.poseOf(ColliderRef::mover(driver));
    const Slide slide = search_.pushes().front().slide;
    const bool turns = differ(mover.path.velocity, slide.velocity);
    const Vec2 was = mover.path.velocity;
    takeSlide(step, driver, slide);
    if (!turns) {
        mover.path.velocity = was;
        return true;
    }
    step.redirect(driver);
    for (const Touch& touch : search_.blockers()) {
        report(step, touch.manifold, impact, time,
               slide.isCornered ? trace::Outcome::Stop : trace::Outcome::Slide, driver, before);
    }
    return true;
}

void Drivers::wait(Step& step, MoverIndex platform, double time, const Manifold* impact) {
    Mover& mover = step.movers.load(platform);
    mover.advanceTo(time);
    const Vec2 velocity = std::exchange(mover.velocity, {});
    mover.hold();
    step.redirect(platform);
    if (step.trace) {
        step.trace->emplace_back(
            trace::StoppedShort{mover.id, time / step.duration, trace::StopReason::Waits});
    }
    const Scratch<MoverIndex> riders = carryRiders(step, platform, -velocity, time);
    // A body that has only run out of impacts moves again in the next step, so it crushes nothing.
    if (!search_.hasRunOut()) {
        stopPinned(step, platform, search_.pins(), velocity / length(velocity), time);
        reportCrush(step, platform, search_.pins(), impact, time);
    }
    for (const MoverIndex character : riders) {
        // One that has only just landed has no carrier yet.
        step.moveOf(character).ground.velocity -= velocity;
        followCarrier(step, step.characterStateOf(character), time);
        plan(step, character, time, nullptr);
    }
}

} // namespace carom
