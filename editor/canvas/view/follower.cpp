#include "editor/canvas/view/follower.h"

#include "editor/canvas/view/framing.h"
#include "editor/drawing/ruler_size.h"

#include <cmath>

namespace carom::editor {
namespace {

// As shares of the view's width and height.
constexpr Vec2 followDeadZone{0.12, 0.3};
/// However fast the subject is, or however far the run jumps, it never leaves this zone.
constexpr Vec2 followOuterZone{0.8, 0.8};

/// The camera goes 63% of its way in this time.
constexpr double followLagSeconds = 0.14;

} // namespace

Aabb areaInSight(const Camera& camera, const Options& options) {
    const QSizeF rulers = options.showRulers ? rulerSize() : QSizeF(0, 0);
    return Aabb::between(camera.toMap({rulers.width(), camera.size().height()}),
                         camera.toMap({camera.size().width(), rulers.height()}));
}

Follower::Follower(Camera& camera, const Options& options, std::function<const RunView*()> frame)
    : camera_(camera), options_(options), frame_(std::move(frame)) {
    glide_.setTimerType(Qt::PreciseTimer);
    glide_.setInterval(std::chrono::milliseconds(16));
    connect(&glide_, &QTimer::timeout, this, [this] {
        if (!ease(static_cast<double>(sinceGlide_.restart()) / 1000)) {
            glide_.stop();
        }
    });
}

std::optional<ObjectId> Follower::subject() const {
    const RunView* frame = frame_();
    if (!frame) {
        return std::nullopt;
    }
    return chosen_ ? chosen_ : firstCharacterOf(*frame);
}

std::optional<Aabb> Follower::subjectBounds() const {
    const std::optional<ObjectId> id = subject();
    return id ? boundsOfMover(*frame_(), *id) : std::nullopt;
}

void Follower::beginRun() {
    isFirstFrame_ = true;
    if (hold_ != Hold::Off) {
        setHold(Hold::UntilPlay);
    }
}

void Follower::advance(bool isPlaying) {
    const RunView* frame = frame_();
    if (!frame) {
        glide_.stop();
        chosen_.reset();
        return;
    }
    const bool isFirst = std::exchange(isFirstFrame_, false);
    if (isFirst && chosen_ && !boundsOfMover(*frame, *chosen_)) {
        chosen_.reset();
    }
    const std::int64_t steps = frame->state.frame - std::exchange(lastFrame_, frame->state.frame);
    const std::optional<Aabb> bounds = subjectBounds();
    const bool hasMoved = std::exchange(lastBounds_, bounds) != bounds && !isFirst;
    // Stepping through something far from the character must not take the camera away from it.
    if (hold_ == Hold::UntilPlay && bounds &&
        (isPlaying || (isFirst && areaInSight(camera_, options_).meets(*bounds)))) {
        setHold(Hold::Following);
        cutToSubject();
    }
    if (!isFollowing() || !(isPlaying || hasMoved)) {
        return;
    }
    shift(moveInto(followOuterZone));
    if (isPlaying) {
        // By the game's clock, so that the subject does not tremble when frames come unevenly.
        glide_.stop();
        ease(static_cast<double>(std::max<std::int64_t>(steps, 0)) *
             frame->world->settings().secondsPerFrame());
    } else {
        startGlide();
    }
}

void Follower::takeHold(std::optional<ObjectId> mover) {
    chosen_ = mover;
    hold_ = Hold::Following;
    emit changed();
    cutToSubject();
    startGlide();
}

void Follower::letGo() {
    if (hold_ != Hold::Off) {
        setHold(Hold::LetGo);
    }
}

void Follower::switchOff() {
    setHold(Hold::Off);
}

void Follower::show(Vec2 place) {
    const Aabb sight = areaInSight(camera_, options_);
    const Aabb inner = Aabb::around(sight.centre(), sight.size() * 0.47);
    if (isFollowing() && subjectBounds()) {
        const bool staysInView =
            inner.moved(glide_.isActive() ? moveInto(followDeadZone) : Vec2{}).contains(place);
        if (staysInView) {
            return;
        }
        setHold(Hold::UntilPlay);
    }
    if (!inner.contains(place)) {
        shift(place - sight.centre());
    }
}

bool Follower::zoomToPlay() {
    // In logical pixels, along the character's longer side.
    constexpr double leastPixels = 20;
    constexpr double goodPixels = 40;
    // In characters: a little more than a screen of 1280 × 720 pixels with tiles of 32.
    constexpr Vec2 singleScreen{42, 32};
    const std::optional<Aabb> bounds = isFollowing() && isOnCharacter() ? subjectBounds() : std::nullopt;
    const double side = bounds ? std::max(bounds->size().x, bounds->size().z) : 0;
    if (side <= 0 || side * camera_.scale() >= leastPixels ||
        (level().size().x <= singleScreen.x * side && level().size().z <= singleScreen.z * side)) {
        return false;
    }
    camera_.setScale(goodPixels / side);
    // From the level's middle, so that the view stops at its edges.
    camera_.centreOn(level().centre());
    shift(moveInto({}));
    emit moved();
    return true;
}

void Follower::setHold(Hold hold) {
    if (std::exchange(hold_, hold) != hold) {
        glide_.stop();
        emit changed();
    }
}

bool Follower::isOnCharacter() const {
    const std::optional<ObjectId> id = subject();
    const Body* body = id ? frame_()->state.find(*id) : nullptr;
    return body != nullptr &&
           frame_()->world->bodies()[body->definition].controller.kind != ControllerKind::None;
}

const Aabb& Follower::level() {
    if (const RunView& frame = *frame_(); levelOf_.lock() != frame.world) {
        levelOf_ = frame.world;
        level_ = extentOfLevel(frame);
    }
    return level_;
}

Vec2 Follower::moveInto(Vec2 zone) {
    const std::optional<Aabb> bounds = subjectBounds();
    if (!bounds) {
        return {};
    }
    // A character that has fallen off the level would take the camera down for ever.
    if (isOnCharacter() && frame_()->world->settings().gravity.z < 0 && bounds->min.z < level().min.z) {
        const Aabb caught = bounds->moved({0, level().min.z - bounds->min.z});
        return moveToFrame(areaInSight(camera_, options_), caught, level().merged(caught), zone);
    }
    return moveToFrame(areaInSight(camera_, options_), *bounds, level(), zone);
}

bool Follower::ease(double seconds) {
    const Vec2 pixels = moveInto(followDeadZone) * camera_.scale();
    const double share = 1 - std::exp(-seconds / followLagSeconds);
    const auto part = [&](double whole) {
        return std::abs(whole) < 1 ? 0 : std::copysign(std::max(std::abs(whole) * share, 1.0), whole);
    };
    const Vec2 before = camera_.centre();
    shift(Vec2{part(pixels.x), part(pixels.z)} / camera_.scale());
    return camera_.centre() != before;
}

void Follower::cutToSubject() {
    if (const std::optional<Aabb> bounds = subjectBounds();
        bounds && !areaInSight(camera_, options_).meets(*bounds)) {
        shift(moveInto({}));
    }
}

void Follower::startGlide() {
    if (!glide_.isActive()) {
        sinceGlide_.start();
        glide_.start();
    }
}

void Follower::shift(Vec2 by) {
    // Whole pixels, or the edges of boxes would shimmer.
    const QPointF pixels(std::round(-by.x * camera_.scale()), std::round(by.z * camera_.scale()));
    if (!pixels.isNull()) {
        camera_.pan(pixels);
        emit moved();
    }
}

} // namespace carom::editor
