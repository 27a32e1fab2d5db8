#include "core/sim/step/parallel/band.h"

#include "core/base/keep_if.h"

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
                Bookkeeping keeps, Stages& stages) {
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
    if (keeps != Bookkeeping::None) {
        travels_.assign(moved.travels.begin(), moved.travels.end());
    }
    findReaches(moved.travels);
    spreadOverJoins(step.broadPhase.joins());
    recordBorders(moved.travels);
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

void Band::findReaches(std::span<const FloatAabb> travels) {
    reaches_.assign(homes_.size(), 0);
    atBorders_.clear();
    const bool isAlongX = limits.axis == &Vec2::x;
    const auto [low, high] = std::pair(limits.low, limits.high);
    const std::size_t bodies = part_.places.size();
    float widest = 0;
    for (MoverIndex mover = 0; mover < travels.size(); ++mover) {
        const float from = isAlongX ? travels[mover].minX : travels[mover].minZ;
        const float to = isAlongX ? travels[mover].maxX : travels[mover].maxZ;
        widest = std::max(widest, mover < bodies ? to - from : 0);
        const Home home = homes_[mover];
        if (allOf(home == Home::Here, from > low, to < high)) {
            continue;
        }
        reaches_[mover] = bordersFrom(home == Home::Below ? to >= low : from <= low,
                                      home == Home::Above ? from <= high : to >= high);
        atBorders_.push_back(mover);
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
        if (reaches_[low] != 0) {
            atBorders_.insert(atBorders_.end(), {low, high});
        }
    }
    joins_.clear();
}

void Band::recordBorders(std::span<const FloatAabb> travels) {
    keepIf(atBorders_, 0, [this](MoverIndex mover) { return reaches_[mover] != 0; });
    std::ranges::sort(atBorders_);
    atBorders_.erase(std::ranges::unique(atBorders_).begin(), atBorders_.end());
    const auto bodies = static_cast<MoverIndex>(part_.places.size());
    for (unsigned border = 0; border < borders_.size(); ++border) {
        BorderHistory& history = borders_[border];
        history.bodies.clear();
        history.platforms.clear();
        history.contacts.clear();
        const double line = border == 0 ? limits.low : limits.high;
        for (const MoverIndex mover : atBorders_) {
            if (!hasBorder(reaches_[mover], border)) {
                continue;
            }
            if (mover >= bodies) {
                history.platforms.emplace_back(mover - bodies, part_.state.platforms[mover - bodies]);
                continue;
            }
            history.bodies.push_back(part_.state.bodies[mover]);
            const Aabb travel = travels[mover].exact();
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
            addContact(pair, {{round, cause ? cause->time : contact.time,
                               cause ? part_.inWhole(cause->pair).rank() : part_.inWhole(pair.a)},
                              contact});
        }
    }
}

void Band::addContact(Pair pair, const RankedContact& ranked) {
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

void Band::storeBodies(std::size_t list, State& whole, std::span<FloatAabb> travels) const {
    std::size_t body = 0;
    for (const Members& earlier : std::span(members).first(list)) {
        body += earlier.size();
    }
    for (const MoverIndex place : members[list]) {
        if (homes_[body] == Home::Here) {
            whole.bodies[place] = part_.state.bodies[body];
            if (!travels.empty()) {
                travels[place] = travels_[body];
            }
        }
        ++body;
    }
}

void Band::storeDrivers(State& whole, std::span<FloatAabb> travels) const {
    for (std::size_t platform = 0; platform < whole.platforms.size(); ++platform) {
        if (const std::size_t mover = part_.places.size() + platform; homes_[mover] == Home::Here) {
            whole.platforms[platform] = part_.state.platforms[platform];
            if (!travels.empty()) {
                travels[whole.bodies.size() + platform] = travels_[mover];
            }
        }
    }
    for (const CharacterState& character : part_.state.characters) {
        if (homes_[character.body] == Home::Here) {
            part_.storeCharacter(character, whole);
        }
    }
}

} // namespace carom
