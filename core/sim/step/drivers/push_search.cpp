#include "core/sim/step/drivers/push_search.h"

#include "core/sim/step/drivers/support.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Past these, a push is taken to succeed, and ordinary impacts pass it on. The first bounds the stack.
constexpr int longestChain = 1000;
constexpr std::size_t mostPushes = 512;
/// The cosine within which a push goes the way of one that was blocked.
constexpr double sameWay = 0.95;
/// Balls in a pile pass a push on once they overlap by this share of the half thickness.
constexpr double squeezed = 0.1;

} // namespace

bool PushSearch::run(Step& step, MoverIndex driver, double time, Depth depth, const Manifold* impact) {
    for (const MoverIndex mover : marked_) {
        marks_[mover] = {};
    }
    marked_.clear();
    marks_.resize(step.movers.size());
    pushes_.clear();
    blockers_.clear();
    pins_.clear();
    charactersMet_.clear();
    hasRunOut_ = false;
    step_ = &step;
    driver_ = driver;
    time_ = time;
    depth_ = depth;
    impact_ = impact;
    const bool isPlatform = step.movers.load(driver).drive == Drive::Platform;
    crowdPushes_ = isPlatform && impact == nullptr ? 4 * step.movers.bodyCount() : 0;
    pushesLeft_ = mostPushes + crowdPushes_;
    addPush(driver, {}, {});
    markOf(driver).isFirm = true;
    if (isPlatform) {
        return drivePlatform();
    }
    driveCharacter();
    return true;
}

bool PushSearch::drivePlatform() {
    const Vec2 velocity = step_->movers.load(driver_).path.velocity;
    frame_ = {};
    topSpeed_ = tuning::pushGain * length(velocity);
    pushes_.front().slide = {velocity};
    bool isClear = true;
    for (const Touch& touch : touchesOf(driver_)) {
        isClear = (!needsPush(driver_, touch, velocity) || push(touch, velocity)) && isClear;
    }
    return isClear;
}

void PushSearch::driveCharacter() {
    const CharacterState& characterState = step_->characterStateOf(driver_);
    frame_ = characterState.base;
    topSpeed_ = std::max(tuning::pushGain * step_->movers.load(driver_).body->controller.speed,
                         length(wantedVelocity(*step_, driver_) - frame_));
    if (step_->movers.bodyCount() > 1) {
        for (const MoverIndex body : findSupport(*step_, driver_, time_).bodies) {
            markOf(body).isFirm = true;
        }
    }
    // A platform that it cannot get away from will run into it, and then push or wait.
    if (!settle(0, Platforms::Push) && !settle(0, Platforms::Stand)) {
        pushes_.front().slide = {.isCornered = true};
    }
}

/// `touch` is as the pusher sees it.
bool PushSearch::push(const Touch& touch, Vec2 velocity) {
    const MoverIndex index = touch.other.index;
    const Mover& mover = step_->movers.load(index);
    const Vec2 way = -touch.normal;
    // A body that only ran out of impacts may still be moved by a platform, a few times.
    const bool isFast =
        mover.held && (step_->state->bodies[index].stuck || driver_ < step_->movers.bodyCount() ||
                       mover.effort >= tuning::pushedEffortLimit);
    if (isFast || dot(way, marks_[index].blockedWay) > sameWay) {
        hasRunOut_ = hasRunOut_ || (isFast && !step_->state->bodies[index].stuck);
        pins_.push_back({index, touch.manifold});
        return false;
    }
    // A row is followed to its end. The budget is for pushes that turn or come back.
    const bool goesStraightOn = marks_[index].lastPush == noPush &&
                                !flowsAroundPush(step_->movers, touch.manifold.pair) &&
                                dot(way, velocity) > tuning::inLine * length(velocity);
    if ((pushesLeft_ == 0 && !goesStraightOn) || chainLength_ == longestChain) {
        return true;
    }
    pushesLeft_ -= goesStraightOn ? 0 : 1;
    const std::size_t pinsBefore = pins_.size();
    const std::uint32_t place = addPush(index, {way, velocity}, touch);
    ++chainLength_;
    marks_[index].isFirm = true;
    const bool givesWay = settle(place, Platforms::Push);
    marks_[index].isFirm = false;
    --chainLength_;
    if (givesWay) {
        pins_.resize(pinsBefore);
    } else {
        undoFrom(place);
        marks_[index].blockedWay = way;
        pins_.push_back({index, touch.manifold});
    }
    return givesWay;
}

bool PushSearch::settle(std::uint32_t place, Platforms platforms) {
    const MoverIndex mover = pushes_[place].mover;
    Scratch<Touch> touches = touchesOf(mover);
    VelocityLimits limits = limitsOf(place, touches, platforms);
    // Puts the touches that it cannot push first.
    auto firstLoose = touches.begin();
    for (Touch& touch : touches) {
        if (!mayPush(mover, touch)) {
            std::swap(*firstLoose++, touch);
        }
    }
    while (const auto slide = choose(mover, limits)) {
        pushes_[place].slide = *slide;
        const auto blocked = std::find_if(firstLoose, touches.end(), [&](const Touch& touch) {
            return needsPush(mover, touch, slide->velocity) && !push(touch, slide->velocity);
        });
        if (blocked == touches.end()) {
            if (mover == driver_) {
                const Vec2 wanted = wantedVelocity(*step_, mover);
                std::ranges::copy_if(touches, std::back_inserter(blockers_), [&](const Touch& touch) {
                    const Vec2 other = velocityOf(touch.other);
                    return dot(wanted - slide->velocity, touch.normal) < -tuning::speedSlop &&
                           dot(slide->velocity - other, touch.normal) <= tuning::speedSlop;
                });
            }
            return true;
        }
        undoFrom(place + 1);
        const Wall wall = bodyAsWall(*blocked);
        // The blocked body counts as still if it has just hit a wall, or if its only motion is to leave an
        // overlap.
        const bool overlaps = blocked->manifold.separation.gap < -tuning::touchGap;
        limits.add(depth_ == Depth::Everything || overlaps ? Wall{wall.normal, frame_} : wall);
        std::swap(*firstLoose++, *blocked);
    }
    for (const Touch& touch : touches) {
        if (!step_->movers.isBody(touch.other) &&
            dot(touch.normal, pushes_[place].by.normal) < -tuning::speedSlop) {
            pins_.push_back({mover, touch.manifold});
        }
    }
    return false;
}

VelocityLimits PushSearch::limitsOf(std::uint32_t place, std::span<const Touch> touches,
                                    Platforms platforms) const {
    const MoverIndex mover = pushes_[place].mover;
    VelocityLimits limits(frame_, mover == driver_ ? 0 : topSpeed_);
    for (std::uint32_t i = place; i != noPush && i != 0; i = pushes_[i].earlier) {
        limits.add(pushes_[i].by);
    }
    if (const Wall* barrier = step_->walls.barrierOf(mover, time_)) {
        limits.add(*barrier);
    }
    for (const Touch& touch : touches) {
        const Wall wall{touch.normal, velocityOf(touch.other)};
        if (!step_->movers.isBody(touch.other)) {
            limits.add(platforms == Platforms::Push ? wall : slowedTo(wall, 0));
            if (dot(wall.velocity, wall.normal) > tuning::speedSlop) {
                limits.raiseTopSpeed(tuning::pushGain * length(wall.velocity - frame_));
            }
        } else if (!mayPush(mover, touch)) {
            limits.add(bodyAsWall(touch));
        } else if (mover == driver_) {
            // It pushes with its own speed alone. Adding its carrier's speed would let it push that carrier
            // ever faster.
            const Vec2 carry{step_->characterStateOf(mover).bodyCarry, 0};
            if (dot(carry, touch.normal) < 0) {
                limits.add(
                    slowedTo(bodyAsWall(touch), dot(wantedVelocity(*step_, mover) - carry, touch.normal)));
            }
        }
    }
    return limits;
}

std::optional<Slide> PushSearch::choose(MoverIndex mover, const VelocityLimits& limits) const {
    const Mover& moving = step_->movers.load(mover);
    if (!moving.isFree()) {
        return findSlide(*step_, mover, limits);
    }
    // A pushed body moves straight for the rest of the step, so it takes the gravity to come at once.
    const double until = impact_ ? step_->duration : time_;
    const auto velocity =
        limits.nearestTo(moving.velocity + moving.path.acceleration * (until - moving.since));
    return velocity ? std::optional(Slide{*velocity}) : std::nullopt;
}

bool PushSearch::mayPush(MoverIndex mover, const Touch& touch) const {
    if (!step_->movers.isBody(touch.other) || marks_[touch.other.index].isFirm ||
        standsOn(step_->movers.load(mover), touch.normal)) {
        return false;
    }
    for (std::uint32_t i = marks_[mover].lastPush; i != noPush && i != 0; i = pushes_[i].earlier) {
        if (Touch::of(mover, pushes_[i].touch.manifold).other == touch.other) {
            return false;
        }
    }
    // A character lifts one that stands on it, and pushes no other.
    const Mover& other = step_->movers.load(touch.other.index);
    return other.isFree() || driver_ >= step_->movers.bodyCount() ||
           (!step_->movers.load(mover).isFree() && standsOn(other, -touch.normal));
}

bool PushSearch::needsPush(MoverIndex mover, const Touch& touch, Vec2 velocity) const {
    const Pair pair = touch.manifold.pair;
    if (depth_ == Depth::Impact && mover != driver_ && flowsAroundPush(step_->movers, pair) &&
        touch.manifold.separation.gap > -squeezed * scaleOf(step_->movers, pair)) {
        return false;
    }
    const bool movesAlong = depth_ == Depth::Everything && marks_[touch.other.index].lastPush == noPush &&
                            dot(velocity - frame_, touch.normal) < -tuning::speedSlop;
    return movesAlong || !velocitiesClearOf(bodyAsWall(touch)).contains(velocity, tuning::speedSlop);
}

/// A body that comes nearer by itself pushes nothing here: it has an impact of its own.
Wall PushSearch::bodyAsWall(const Touch& touch) const {
    return slowedTo({touch.normal, velocityOf(touch.other)}, std::max(dot(frame_, touch.normal), 0.0));
}

Vec2 PushSearch::velocityOf(ColliderRef other) const {
    const std::uint32_t place = other.isFixed ? noPush : marks_[other.index].lastPush;
    return place == noPush ? step_->movers.pathOf(other, time_).velocity : pushes_[place].slide.velocity;
}

Scratch<Touch> PushSearch::touchesOf(MoverIndex mover) {
    Scratch<Touch> touches = findTouching(*step_, mover, time_);
    if (impact_ != nullptr && (impact_->pair.a == mover || impact_->pair.b == ColliderRef::mover(mover))) {
        const Touch hit = Touch::of(mover, *impact_);
        std::erase_if(touches, [&](const Touch& touch) {
            return touch.manifold.key() == impact_->key() && dot(touch.normal, hit.normal) > tuning::inLine;
        });
        touches.push_back(hit);
    }
    for (const Touch& touch : touches) {
        if (step_->movers.isBody(touch.other) && touch.other.index != driver_ &&
            !step_->movers.load(touch.other.index).isFree()) {
            charactersMet_.push_back(touch.other.index);
        }
    }
    return touches;
}

PushSearch::Mark& PushSearch::markOf(MoverIndex mover) {
    marked_.push_back(mover);
    return marks_[mover];
}

std::uint32_t PushSearch::addPush(MoverIndex mover, const Wall& by, const Touch& touch) {
    const auto place = static_cast<std::uint32_t>(pushes_.size());
    pushes_.push_back({mover, by, touch, {}, std::exchange(markOf(mover).lastPush, place)});
    return place;
}

void PushSearch::undoFrom(std::size_t place) {
    for (; pushes_.size() > place; pushes_.pop_back()) {
        marks_[pushes_.back().mover].lastPush = pushes_.back().earlier;
    }
}

} // namespace carom
