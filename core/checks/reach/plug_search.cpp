#include "core/checks/reach/plug_search.h"

#include "core/base/limits.h"
#include "core/checks/reach/input_tree.h"
#include "core/checks/reach/loose_bodies.h"
#include "core/sim/stepper.h"

#include <queue>

#include <unordered_map>

namespace carom {
namespace {

/// Walks in eight directions, and from corner to corner of a known way, going on from each state in which
/// the character or a body is somewhere new.
class TopDownSearch {
public:
    TopDownSearch(const SearchWorld& scene, const Map& map, std::span<const Vec2> corners)
        : scene_(scene), corners_(corners), end_(map.settings.endPoint.onGround()),
          stride_(scene.character().controller.speed / scene.world().settings().tickRate),
          grain_(std::max(2 * stride_, scene.character().collider.thickness() / 2)),
          range_(map.extentWithoutMarkers().grown(length(scene.figure().size()))) {}

    /// False if it was cancelled.
    bool run(const Progress& progress) {
        const Attempt start{startState(scene_.world()), {}};
        noteEnd(start);
        offer(start);
        follow(start, 0);
        while (!arrival_ && !waiting_.empty() && !isSpent()) {
            if (!progress.reach(static_cast<double>(frames_) / limits::searchFrames)) {
                return false;
            }
            const InputTree::Node node = std::get<InputTree::Node>(waiting_.top());
            waiting_.pop();
            expand({std::move(states_.extract(node).mapped()), {node}});
        }
        return true;
    }

    bool isSpent() const { return frames_ >= limits::searchFrames; }
    std::optional<std::vector<Input>> route() const {
        return arrival_ ? std::optional(inputs_.inputsTo(*arrival_)) : std::nullopt;
    }

    /// The body that it met nearest to where it was last able to keep to a route of the character alone.
    const BodyContact* plugOn(const SearchWorld& alone, std::span<const Input> route) const {
        State state = startState(alone.world());
        Stepper stepper;
        Vec2 furthest = alone.feetIn(state);
        bool wasKnown = true;
        for (const Input& input : route) {
            stepper.step(state, alone.world(), input);
            const bool isKnown = seen_.contains(keyOf(alone.bodyIn(state)));
            furthest = wasKnown ? alone.feetIn(state) : furthest;
            wasKnown = isKnown;
        }
        return encounters_.nearestTo(furthest);
    }

private:
    struct Attempt {
        State state;
        InputTree::Link link;
    };

    /// Frames for which it pushes or waits before it gives up.
    int patience() const { return static_cast<int>(10 * scene_.world().settings().tickRate); }
    Vec2 centreOf(const Attempt& attempt) const { return scene_.boundsIn(attempt.state).centre(); }

    std::uint64_t keyOf(const Body& body) const {
        return keyWith(keyWith(1, body.position.x / grain_), body.position.z / grain_);
    }

    void noteEnd(const Attempt& attempt) {
        if (!arrival_ && scene_.boundsIn(attempt.state).grown(1e-6).contains(end_)) {
            arrival_ = inputs_.add(attempt.link);
        }
    }

    /// Runs one frame. False when there is no point in another.
    bool advance(Attempt& attempt, const Input& input) {
        if (input != attempt.link.input) {
            attempt.link = {inputs_.add(attempt.link), 0, input};
        }
        const StepReport& report = stepper_.step(attempt.state, scene_.world(), input);
        ++attempt.link.frames;
        frames_ += scene_.costOf(attempt.state, report);
        if (scene_.isLostIn(attempt.state)) {
            return false;
        }
        noteEnd(attempt);
        encounters_.note(scene_, attempt.state, report);
        return !arrival_ && !isSpent() && range_.contains(centreOf(attempt));
    }

    /// New places come first, then new places of the bodies nearby, and in each the nearest to the end.
    void offer(const Attempt& attempt) {
        const std::uint64_t key = keyOf(scene_.bodyIn(attempt.state));
        const SearchWorld::Arrangement bodies = scene_.arrangementIn(attempt.state, grain_);
        if (!seen_.insert(keyWith(key, 1) + bodies.all).second) {
            return;
        }
        const int novelty = (seen_.insert(key).second ? 2 : 0) +
                            (seen_.insert(keyWith(key, 2) + bodies.nearby).second ? 1 : 0);
        const InputTree::Node node = inputs_.add(attempt.link);
        waiting_.emplace(novelty, -length(end_ - centreOf(attempt)), node);
        states_.emplace(node, attempt.state);
    }

    /// Walks along the corners from one of them on, until it is held up.
    void follow(Attempt attempt, std::size_t first) {
        const Controller& controller = scene_.character().controller;
        for (const Vec2 corner : corners_.subspan(first)) {
            constexpr double arrived = 1e-3;
            double nearest = length(corner - centreOf(attempt));
            for (int idle = 0; nearest > arrived;) {
                const Vec2 way = corner - centreOf(attempt);
                const double braking =
                    controller.acceleration > 0
                        ? std::sqrt(controller.acceleration * length(way)) / controller.speed
                        : 1;
                const double share = std::min({1.0, braking, length(way) / stride_});
                if (++idle > patience() / 20 || !advance(attempt, {way * (share / length(way))})) {
                    return;
                }
                offer(attempt);
                if (const double left = length(corner - centreOf(attempt));
                    left < nearest - arrived / 2 || left <= arrived) {
                    nearest = left;
                    idle = 0;
                }
            }
        }
    }

    /// Holds a direction, or none, until the state is unlike the one it started from.
    void walk(Attempt attempt, Vec2 direction) {
        const std::uint64_t key = keyOf(scene_.bodyIn(attempt.state));
        const std::uint64_t bodies = scene_.arrangementIn(attempt.state, grain_).all;
        for (int frame = 0; frame < patience(); ++frame) {
            const Vec2 from = centreOf(attempt);
            if (!advance(attempt, {direction})) {
                return;
            }
            const bool isDone = direction == Vec2{}
                                    ? scene_.arrangementIn(attempt.state, grain_).all != bodies
                                    : length(centreOf(attempt) - from) < 1e-6;
            if (isDone || keyOf(scene_.bodyIn(attempt.state)) != key) {
                break;
            }
        }
        offer(attempt);
    }

    void expand(const Attempt& attempt) {
        const bool isMoving = scene_.arrangementIn(attempt.state, grain_).isMoving;
        for (const double x : {-1.0, 0.0, 1.0}) {
            for (const double z : {-1.0, 0.0, 1.0}) {
                if (x != 0 || z != 0 || isMoving) {
                    walk(attempt, {x, z});
                }
            }
        }
        // A door that barely fits lies between the places that those walks come to.
        frames_ += corners_.size() / 256;
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            if (length(corners_[i] - centreOf(attempt)) < grain_) {
                follow(attempt, i);
            }
        }
    }

    const SearchWorld& scene_;
    std::span<const Vec2> corners_;
    Vec2 end_;
    /// Metres: a frame's walk, and the distance within which two places are alike.
    double stride_;
    double grain_;
    Aabb range_;

    Stepper stepper_;
    std::size_t frames_ = 0;
    InputTree inputs_;
    std::optional<InputTree::Node> arrival_;
    std::priority_queue<std::tuple<int, double, InputTree::Node>> waiting_;
    std::unordered_map<InputTree::Node, State> states_;
    std::unordered_set<std::uint64_t> seen_;
    BodyContacts encounters_;
};

} // namespace

Result<std::optional<PushFindings>>
searchPushes(const Map& map, const std::function<std::vector<Vec2>()>& corners, const Progress& progress) {
    const auto character = std::ranges::find_if(map.objects, [](const ObjectPtr& object) {
        return object->isBody() && object->controller.kind == ControllerKind::TopDown &&
               object->controller.speed > 0;
    });
    if (character == map.objects.end()) {
        return std::nullopt;
    }
    const LooseBodies loose(map, *character);
    if (loose.objects.empty()) {
        return std::nullopt;
    }
    if (loose.count > limits::searchBodies) {
        return PushFindings{};
    }
    const std::vector<Vec2> way = corners();
    const Map aloneMap = withCharacterAlone(map, *character);
    const SearchWorld world(withLooseBodies(aloneMap, map, loose, **character), (*character)->key);
    TopDownSearch search(world, map, way);
    if (!search.run(progress.part(0, 0.8))) {
        return failure(phrases::cancelled);
    }
    if (std::optional<std::vector<Input>> route = search.route()) {
        return PushFindings{PushFindings::Verdict::Reached, std::move(*route)};
    }

    const SearchWorld aloneWorld(aloneMap, (*character)->key);
    TopDownSearch alone(aloneWorld, map, way);
    if (!alone.run(progress.part(0.8, 1))) {
        return failure(phrases::cancelled);
    }
    const std::optional<std::vector<Input>> route = alone.route();
    if (!route && !alone.isSpent()) {
        return std::nullopt;
    }
    // The search does not wait for moving platforms, which may shove a body aside.
    const bool isCovered = !search.isSpent() && loose.canBeCovered && world.world().platforms().empty();
    const BodyContact* plug = route && isCovered ? search.plugOn(aloneWorld, *route) : nullptr;
    return plug ? PushFindings{PushFindings::Verdict::Plugged, {}, *plug} : PushFindings{};
}

} // namespace carom
