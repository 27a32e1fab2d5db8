#include "core/sim/sleep/sleep.h"

#include <atomic>

namespace carom {

void Sleep::stampAnew(State& state) {
    static std::atomic<std::uint64_t> lastSerial = 0;
    serial_ = state.sleep.stamp.serial = ++lastSerial;
}

bool Sleep::catchUp(State& state, const World& world, Motion motion) {
    const std::vector<Sleeper>& sleepers = state.sleep.sleepers;
    const bool isEdited = state.sleep.stamp.serial == 0;
    const auto isWoken = [&](const Sleeper& sleeper) { return !state.bodies[sleeper.body].asleep; };
    if (!sleepers.empty() &&
        (motion != Motion::Continuous || (isEdited && std::ranges::any_of(sleepers, isWoken)))) {
        SleepIslands::lendWarmStarts(state);
        islands_.decide(state, motion == Motion::Continuous ? SleepIslands::Ready::Sleepers
                                                            : SleepIslands::Ready::None);
        state.sleep.stamp = {};
    }
    if (sleepers.empty()) {
        return false;
    }
    if (isEdited) {
        stampAnew(state);
    }
    const bool isCached =
        std::exchange(serial_, state.sleep.stamp.serial) == state.sleep.stamp.serial && !isEdited;
    for (const MoverIndex body : roused_) {
        isRoused_[body] = false;
    }
    roused_.clear();
    isRoused_.resize(state.bodies.size());
    index_.resize(state.bodies.size());
    const MoverIndex first = isCached ? state.sleep.endOfSleepers() : 0;
    awake_.erase(std::ranges::lower_bound(awake_, first), awake_.end());
    for (MoverIndex body = first; body < state.bodies.size(); ++body) {
        cache(state, world, body);
    }
    return true;
}

void Sleep::cache(const State& state, const World& world, MoverIndex body) {
    if (state.bodies[body].asleep) {
        index_.file(body, idleBoundsOf(state.bodies[body], world));
    } else {
        awake_.push_back(body);
    }
}

/// It allows for a bounce or a turn, so that few steps are taken again.
void Sleep::rouseNeighbours(const State& state, const World& world) {
    areas_.clear();
    const auto add = [this](const Aabb& area) { areas_.push_back(FloatAabb::around(area).exact()); };
    const double seconds = world.settings().secondsPerFrame();
    for (const MoverIndex index : awake_) {
        const Body& body = state.bodies[index];
        const BodyBrief& brief = world.briefOf(body.definition);
        const double steering = brief.inverseMass > 0 ? 0 : world.bodies()[body.definition].controller.speed;
        const double speed = std::max(std::abs(body.velocity.x), std::abs(body.velocity.z)) + steering;
        add(idleBoundsOf(body, world)
                .exact()
                .grown(std::min(2 * speed * seconds, brief.collider->thickness())));
    }
    for (const PlatformDefinition& platform : world.platforms()) {
        const Vec2 offset = offsetOf(platform, state, world);
        add(fatBoundsOver(0, platform.collider, {offset, offset}).grown(platform.path.speed * seconds));
    }
    rouseInAreas(state);
}

bool Sleep::rouseReached(const State& state, std::span<const FloatAabb> travels, int tries) {
    areas_.resize(travels.size());
    std::ranges::transform(travels, areas_.begin(), &FloatAabb::exact);
    if (!rouseInAreas(state)) {
        return false;
    }
    // A knock that runs along a row would otherwise take a try for each body.
    if (constexpr int mostTries = 4; tries == mostTries) {
        roused_.resize(state.sleep.sleepers.size());
        std::ranges::transform(state.sleep.sleepers, roused_.begin(), &Sleeper::body);
        for (const MoverIndex body : roused_) {
            isRoused_[body] = true;
        }
    }
    return true;
}

bool Sleep::rouseInAreas(const State& state) {
    const std::size_t before = roused_.size();
    while (!areas_.empty()) {
        found_.clear();
        index_.query(state.bodies, areas_, found_);
        areas_.clear();
        for (const MoverIndex body : found_) {
            if (!isRoused_[body]) {
                isRoused_[body] = true;
                roused_.push_back(body);
                areas_.push_back(index_.boundsOf(body));
            }
        }
    }
    return roused_.size() > before;
}

State& Sleep::loadPart(const State& whole) {
    std::ranges::sort(roused_);
    part_.places.resize(awake_.size() + roused_.size());
    std::ranges::merge(awake_, roused_, part_.places.begin());
    part_.load(whole);
    part_.select(whole.sleep.sleepers, part_.state.sleep.sleepers);
    part_.select(whole.sleep.warmStart, part_.state.sleep.warmStart);
    SleepIslands::lendWarmStarts(part_.state);
    insideSensorsBefore_ = part_.state.insideSensors;
    return part_.state;
}

void Sleep::storePart(State& whole, const World& world, const Moved& moved) {
    State& own = part_.state;
    const bool anyChange =
        (moved.anyReadyToSleep || !roused_.empty()) && islands_.decide(own, SleepIslands::Ready::AllAtRest);
    if (!roused_.empty()) {
        dropContactsOfSleepers(moved.report->contacts);
    }
    for (MoverIndex body = 0; body < own.bodies.size(); ++body) {
        whole.bodies[part_.places[body]] = own.bodies[body];
    }
    for (const CharacterState& character : own.characters) {
        part_.storeCharacter(character, whole);
    }
    whole.platforms = own.platforms;
    whole.warmStart.resize(own.warmStart.size());
    std::ranges::transform(own.warmStart, whole.warmStart.begin(),
                           [this](const WarmStartImpulse& load) { return part_.inWhole(load); });
    if (own.insideSensors != insideSensorsBefore_) {
        part_.replace(whole.insideSensors, own.insideSensors, std::identity());
    }
    if (!anyChange) {
        return;
    }
    part_.replace(whole.sleep.sleepers, own.sleep.sleepers, &Sleeper::body);
    part_.replace(whole.sleep.warmStart, own.sleep.warmStart, &WarmStartImpulse::key);
    stampAnew(whole);
    awake_.clear();
    for (const MoverIndex body : part_.places) {
        cache(whole, world, body);
    }
}

/// So that a report is the same whichever sleepers were roused.
void Sleep::dropContactsOfSleepers(std::vector<Contact>& contacts) const {
    const std::vector<Body>& bodies = part_.state.bodies;
    auto near = bodies.begin();
    const auto find = [&](ObjectId id) {
        return gallopTo(near != bodies.end() && near->id <= id ? near : bodies.begin(), bodies.end(), id,
                        &Body::id);
    };
    const auto sleptThrough = [&](auto body) {
        return islands_.sleptThrough(static_cast<MoverIndex>(body - bodies.begin()));
    };
    std::erase_if(contacts, [&](const Contact& contact) {
        if (contact.kind != ContactKind::Resting) {
            return false;
        }
        near = find(contact.a);
        if (!sleptThrough(near)) {
            return false;
        }
        // A character that pushes a sleeper in vain still has a contact with it.
        const auto* id = std::get_if<ObjectId>(&contact.b);
        const auto other = id ? find(*id) : bodies.end();
        return other == bodies.end() || other->id != *id || sleptThrough(other);
    });
}

} // namespace carom
