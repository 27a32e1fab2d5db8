#include "core/sim/step/parallel/band.h"

namespace carom {
namespace {

unsigned char bordersFrom(bool low, bool high) {
    return static_cast<unsigned char>(static_cast<unsigned>(low) | static_cast<unsigned>(high) << 1U);
}

bool hasBorder(unsigned borders, unsigned border) {
    return (borders >> border & 1U) != 0;
}

} // namespace

void Band::step(const State& whole, const World& world, const Inputs& inputs, const StepOptions& options,
                Stages& stages) {
    part_.places.clear();
    for (const std::vector<MoverIndex>& some : members) {
        part_.places.insert(part_.places.end(), some.begin(), some.end());
    }
    part_.load(whole);
    findHomes(world);
    for (const CharacterState& character : part_.state.characters) {
        if (character.carrier != noMover) {
            joins_.push_back(ItemPair::of(character.body, character.carrier));
        }
    }

    const Moved moved = stages.move(part_.state, world, inputs, options, Bookkeeping::TravelsAndJoins);
    const Step& step = stages.step;
    isSound_ =
        !step.needsAllBodies && !step.broadPhase.isDense() && step.report.crushes.empty() &&
        part_.places.size() > 1 &&
        std::ranges::none_of(part_.cut(), [this](MoverIndex body) { return homes_[body] == Home::Here; });
    travels_.assign(moved.travels.begin(), moved.travels.end());
    findReaches();
    spreadOverJoins(step.broadPhase.joins());
    recordBorders();
    sortContacts(step);
    listShare(step.report);
    share_.anyReadyToSleep = moved.anyReadyToSleep;
}

Band::Home Band::homeAt(Vec2 position) const {
    const double at = position.*limits.axis;
    return static_cast<Home>(static_cast<int>(at >= limits.low) + static_cast<int>(at >= limits.high));
}

/// Every band moves every platform, but only one owns it.
void Band::findHomes(const World& world) {
    homes_.resize(part_.places.size());
    std::ranges::transform(part_.state.bodies, homes_.begin(),
                           [this](const Body& body) { return homeAt(body.position); });
    for (const PlatformDefinition& platform : world.platforms()) {
        homes_.push_back(
            homeAt(platform.collider.bounds().centre() + offsetOf(platform, part_.state, world)));
    }
}

void Band::findReaches() {
    reaches_.resize(homes_.size());
    double widest = 0;
    for (std::size_t i = 0; i < homes_.size(); ++i) {
        const Aabb travel = travels_[i].exact();
        const double from = travel.min.*limits.axis;
        const double to = travel.max.*limits.axis;
        widest = std::max(widest, i < part_.places.size() ? to - from : 0);
        const bool isBelow = homes_[i] == Home::Below;
        const bool isAbove = homes_[i] == Home::Above;
        reaches_[i] =
            bordersFrom(anyOf(allOf(isBelow, to >= limits.low), allOf(!isBelow, from <= limits.low)),
                        anyOf(allOf(isAbove, from <= limits.high), allOf(!isAbove, to >= limits.high)));
    }
    widestTravel_ = widest;
}

/// Movers that are joined act on each other at once, so a border that one reaches concerns them all.
void Band::spreadOverJoins(std::span<const ItemPair> joins) {
    joins_.insert(joins_.end(), joins.begin(), joins.end());
    groups_.reset(joins_.empty() ? 0 : homes_.size());
    for (const auto [low, high] : joins_) {
        groups_.join(low, high);
    }
    for (const auto [low, high] : joins_) {
        const Borders between = bordersFrom((homes_[low] == Home::Below) != (homes_[high] == Home::Below),
                                            (homes_[low] == Home::Above) != (homes_[high] == Home::Above));
        Borders& ofGroup = reaches_[groups_.rootOf(low)];
        ofGroup = static_cast<Borders>(ofGroup | reaches_[low] | reaches_[high] | between);
    }
    for (const auto [low, high] : joins_) {
        reaches_[low] = reaches_[high] = reaches_[groups_.rootOf(low)];
    }
    joins_.clear();
}

void Band::recordBorders() {
    const auto bodies = static_cast<MoverIndex>(part_.places.size());
    for (unsigned border = 0; border < borders_.size(); ++border) {
        BorderHistory& history = borders_[border];
        history.bodies.clear();
        history.platforms.clear();
        history.contacts.clear();
        const double line = border == 0 ? limits.low : limits.high;
        for (MoverIndex mover = 0; mover < reaches_.size() && std::isfinite(line); ++mover) {
            if (!hasBorder(reaches_[mover], border)) {
                continue;
            }
            if (mover >= bodies) {
                history.platforms.emplace_back(mover - bodies, part_.state.platforms[mover - bodies]);
                continue;
            }
            history.bodies.push_back(part_.state.bodies[mover]);
            const Aabb travel = travels_[mover].exact();
            isSound_ = isSound_ && travel.min.*limits.axis > line - limits.margin &&
                       travel.max.*limits.axis < line + limits.margin;
        }
    }
}

void Band::sortContacts(const Step& step) {
    share_.contacts.clear();
    std::size_t next = 0;
    auto nextCause = step.causes.begin();
    for (std::size_t round = 0; round < step.roundEnds.size(); ++round) {
        const Step::Cause* cause = nullptr;
        for (; next < step.roundEnds[round]; ++next) {
            for (; nextCause != step.causes.end() && nextCause->first <= next; ++nextCause) {
                cause = nextCause->round == round ? &*nextCause : nullptr;
            }
            const Contact& contact = step.report.contacts[next];
            const Pair pair = step.reported[next];
            const RankedContact ranked{{round, cause ? cause->time : contact.time,
                                        cause ? part_.inWhole(cause->pair).rank() : part_.inWhole(pair.a)},
                                       contact};
            const unsigned borders = reaches_[pair.a] | reaches_[pair.b.isFixed ? pair.a : pair.b.index];
            for (unsigned border = 0; border < borders_.size(); ++border) {
                if (hasBorder(borders, border)) {
                    borders_[border].contacts.push_back(ranked);
                }
            }
            if (homes_[pair.a] == Home::Here) {
                share_.contacts.push_back(ranked);
            }
        }
    }
}

void Band::listShare(const StepReport& report) {
    const auto renumberOwn = [this](const auto& items, auto& own) {
        own.clear();
        for (const auto& item : items) {
            if (homes_[ownerOf(item)] == Home::Here) {
                own.push_back(part_.inWhole(item));
            }
        }
    };
    renumberOwn(part_.state.warmStart, share_.warmStart);
    renumberOwn(part_.state.insideSensors, share_.insideSensors);

    const auto copyOwn = [this](const auto& items, auto& own, auto idOf) {
        own.clear();
        for (const auto& item : items) {
            const Body* body = part_.state.find(std::invoke(idOf, item));
            // Two bodies may have one id.
            isSound_ = isSound_ && (body == &part_.state.bodies.back() || body[1].id != body->id);
            if (homes_[body - part_.state.bodies.data()] == Home::Here) {
                own.push_back(item);
            }
        }
    };
    copyOwn(report.sensorEvents, share_.sensorEvents, &SensorEvent::body);
    copyOwn(report.crossingDetails, share_.crossingDetails, &CrossingDetail::body);
    copyOwn(report.stoppedShort, share_.stoppedShort, std::identity());
    share_.pairsTested = report.pairsTested;
    share_.times = report.times;
}

void Band::store(State& whole, std::span<FloatAabb> travels) const {
    const auto bodies = static_cast<MoverIndex>(part_.places.size());
    for (MoverIndex mover = 0; mover < homes_.size(); ++mover) {
        if (homes_[mover] != Home::Here) {
            continue;
        }
        if (mover < bodies) {
            whole.bodies[part_.places[mover]] = part_.state.bodies[mover];
        } else {
            whole.platforms[mover - bodies] = part_.state.platforms[mover - bodies];
        }
        if (!travels.empty()) {
            travels[part_.inWhole(mover)] = travels_[mover];
        }
    }
}

void Band::storeCharacters(State& whole) const {
    for (const CharacterState& character : part_.state.characters) {
        if (homes_[character.body] == Home::Here) {
            part_.storeCharacter(character, whole);
        }
    }
}

} // namespace carom
