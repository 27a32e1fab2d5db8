#include "core/checks/reach/shortfalls.h"

#include "core/base/limits.h"
#include "core/checks/check_context.h"
#include "core/sim/stepper.h"

namespace carom {
namespace {

/// In order of how much they differ from the character, so that a low ceiling is named rather than the roof
/// that a huge jump would clear.
constexpr std::array<SideReach::Factors, 7> standIns{
    {{1.2, 1.2, 1}, {1, 1, 0.8}, {1.5, 1.5, 1}, {2.5, 2, 1}, {1, 1, 0.4}, {2, 2, 0.4}, {6, 3, 1}}};

/// An undecided goal is measured without the help of loose bodies.
std::vector<TrailStep> trailOf(const SideReach& reach, const SideReach::Search& known) {
    std::vector<TrailStep> trail = known.findings.trail;
    if (const SideReach::Search& real = reach.real(); &real != &known && !reach.doubt()) {
        trail.insert(trail.end(), real.findings.trail.begin(), real.findings.trail.end());
    }
    return trail;
}

Aabb boundsOf(const Goal& goal, const Map& map) {
    const Vec2 end = map.settings.endPoint.onGround();
    return goal.object ? goal.object->extent() : Aabb{end, end};
}

/// The moving platforms that stop the character and meet an area.
std::vector<PlatformPose> platformsAt(const Aabb& area, const SearchWorld& scene, const State& state) {
    std::vector<PlatformPose> poses;
    for (const PlatformDefinition& platform : scene.world().platforms()) {
        const Surface& surface = platform.surface;
        const PlatformPose pose{&platform, offsetOf(platform, state, scene.world())};
        if (!surface.sensor && !surface.oneWay && surface.meets(scene.character().surface) &&
            pose.bounds().meets(area)) {
            poses.push_back(pose);
        }
    }
    return poses;
}

} // namespace

Shortfalls::Ground::Ground(const JumpFindings& findings, double grain)
    : ridden(findings.ridden), cellSize(grain) {
    for (const Vec2 feet : findings.footholds) {
        for (const double across : {-1.0, 0.0, 1.0}) {
            for (const double up : {-0.4, 0.0, 0.4}) {
                cells.insert(keyWith(keyWith(1, feet.x / cellSize + across), feet.z / cellSize + up));
            }
        }
    }
}

bool Shortfalls::Ground::has(const Waypoint& point) const {
    if (point.platform) {
        return ridden.contains(*point.platform);
    }
    return point.isGrounded &&
           cells.contains(keyWith(keyWith(1, point.feet.x / cellSize), point.feet.z / cellSize));
}

Shortfalls::Shortfalls(const Map& map, const SideReach& reach)
    : map_(&map), reach_(&reach), known_(reach.real().findings.isComplete ? &reach.real() : &reach.alone()),
      approaches_(*reach.alone().world, trailOf(reach, *known_)),
      ground_(known_->findings, known_->findings.grain),
      groundAlone_(reach.alone().findings, known_->findings.grain) {}

Result<Shortfalls> Shortfalls::of(const Map& map, const SideReach& reach, const Progress& progress) {
    Shortfalls shortfalls(map, reach);
    const JumpFindings& alone = reach.alone().findings;
    JumpOptions options{std::clamp(2 * alone.frames, limits::searchFrames / 10, limits::searchFrames / 3)};
    for (std::size_t i = 0; i < reach.goals().size(); ++i) {
        const bool isUnreachable = reach.goals()[i].verdict == Goal::Verdict::Unreachable;
        options.isWanted.push_back((isUnreachable && !alone.arrivals[i]) || reach.wouldNeedBodies(i));
    }
    for (std::size_t rung = 0; rung < standIns.size() && std::ranges::count(options.isWanted, true) > 0;
         ++rung) {
        const double share = 1.0 / standIns.size();
        const double from = share * static_cast<double>(rung);
        Result<SideReach::Search> search =
            reach.searchWithStandIn(standIns[rung], options, progress.part(from, from + share));
        if (!search) {
            return tl::unexpected(search.error());
        }
        for (std::size_t i = 0; i < options.isWanted.size(); ++i) {
            options.isWanted[i] = options.isWanted[i] && !search->findings.arrivals[i];
        }
        search->findings.trail = std::vector<TrailStep>();
        shortfalls.standIns_.push_back(std::move(*search));
    }
    return shortfalls;
}

std::vector<Shortfalls::Waypoint> Shortfalls::replay(const SideReach::Search& search, std::size_t goal) {
    const SearchWorld& scene = *search.world;
    State state = startState(scene.world());
    Stepper stepper;
    const Vec2 spare = reach_->figure().size() - scene.figure().size();
    std::vector<Waypoint> route{{scene.feetIn(state)}};
    for (const Input& input : search.findings.inputs.inputsTo(*search.findings.arrivals[goal])) {
        framesReplayed_ += scene.costOf(state, stepper.step(state, scene.world(), input));
        Waypoint& point = route.emplace_back(Waypoint{scene.feetIn(state), scene.bodyIn(state).grounded});
        if (const MoverIndex carrier = scene.characterStateIn(state).carrier;
            point.isGrounded && carrier != noMover) {
            point.platform = carrier - state.bodies.size();
        }
        if (spare.x > 0) {
            point.nearPlatforms = platformsAt(scene.boundsIn(state).movedOver({-spare, spare}), scene, state);
        }
    }
    return route;
}

std::optional<Aabb> Shortfalls::surfaceOf(const Goal& goal) const {
    const Aabb box = boundsOf(goal, *map_);
    if (goal.kind == Goal::Kind::Platform) {
        const Aabb top{{box.min.x, box.max.z}, box.max};
        return top.merged(approaches_.surfaceAround(top.centre()));
    }
    const auto ground = approaches_.groundUnder({box.centre().x, box.min.z},
                                                reach_->jumpHeight() + reach_->figure().size().z);
    return ground ? std::optional(approaches_.surfaceAround(ground->point)) : std::nullopt;
}

Shortfall Shortfalls::measureStraight(const Goal& goal, double slack) const {
    // What lies on a ledge is as far out of reach as the ledge is.
    if (const std::optional<Aabb> surface = surfaceOf(goal)) {
        Shortfall toGround = approaches_.to(*surface, true, slack);
        if (goal.kind == Goal::Kind::Platform || toGround.kind == Shortfall::Kind::TooHigh ||
            toGround.kind == Shortfall::Kind::TooFar) {
            return toGround;
        }
    }
    return approaches_.to(boundsOf(goal, *map_), false, slack);
}

Shortfall Shortfalls::measureLanding(const Goal& goal, const Waypoint& landing, double slack) const {
    const double half = reach_->figure().size().x / 2;
    std::optional<Party> solid;
    Aabb surface{landing.feet, landing.feet};
    if (landing.platform) {
        solid = reach_->alone().world->world().platforms()[*landing.platform].id;
    }
    // It may have landed on its very heel or toe.
    for (const double across : {0.0, -half, half}) {
        const auto ground =
            solid ? std::nullopt : approaches_.groundUnder(landing.feet + Vec2{across, 0}, hairline);
        if (ground) {
            solid = ground->party;
            surface = approaches_.surfaceAround(ground->point);
        }
    }
    const std::optional<Aabb> own = surfaceOf(goal);
    if ((own && own->grown(hairline).meets(surface)) || (goal.object && solid == Party(goal.object->id))) {
        return measureStraight(goal, slack);
    }
    Shortfall shortfall = approaches_.to(surface, true, slack);
    if (const auto edge = approaches_.groundUnder(shortfall.to, hairline); !shortfall.solid) {
        shortfall.solid = edge && !landing.platform ? edge->party : solid;
    }
    return shortfall;
}

/// A stand-in may leap a wall without landing on it.
Shortfall Shortfalls::overTheWall(const Shortfall& shortfall, double highest) const {
    const auto top =
        shortfall.kind == Shortfall::Kind::Walled ? approaches_.topOfWall(shortfall.to) : std::nullopt;
    if (!top || top->point.z > highest + hairline) {
        return shortfall;
    }
    Shortfall toTop = approaches_.to({top->point, top->point}, true, reach_->figure().size().x);
    toTop.solid = top->party;
    return toTop.kind == Shortfall::Kind::TooHigh ? toTop : shortfall;
}

std::optional<Shortfall> Shortfalls::plugOn(std::span<const Waypoint> route) const {
    const auto beyond = std::ranges::find_if(
        route, [&](const Waypoint& point) { return point.isGrounded && !ground_.has(point); });
    const BodyContact* plug =
        known_->findings.bodyContacts.nearestTo((beyond == route.end() ? route.back() : *beyond).feet);
    if (plug == nullptr) {
        return std::nullopt;
    }
    return Shortfall{Shortfall::Kind::Plugged, 0, plug->bounds.centre(), plug->bounds.centre(), {}, *plug};
}

std::optional<Shortfall> Shortfalls::squeezeOn(std::span<const Waypoint> route, std::size_t takeOff,
                                               const Aabb& smaller) const {
    const Vec2 size = reach_->figure().size();
    const Vec2 spare = size - smaller.size();
    // The character may get under a press without getting past it. So a platform beside the take-off counts
    // even if the stand-in squeezed past it a little earlier.
    const Aabb around =
        Aabb{route[takeOff].feet, route[takeOff].feet + Vec2{0, size.z}}.grown(size.x + 2 * ground_.cellSize);
    const auto isAtTakeOff = [&](const PlatformPose& pose) { return pose.bounds().meets(around); };
    for (std::size_t i = 0; spare.x > 0 && i < route.size(); ++i) {
        const std::vector<PlatformPose>& platforms = route[i].nearPlatforms;
        if (i < takeOff && std::ranges::none_of(platforms, isAtTakeOff)) {
            continue;
        }
        const Vec2 feet = route[i].feet;
        if (const auto solid =
                approaches_.squeezeAt(feet, {{-spare.x / 2, -spare.z}, {spare.x / 2, 0}}, platforms)) {
            const Vec2 at = feet + Vec2{0, smaller.size().z / 2};
            return Shortfall{Shortfall::Kind::TooNarrow, 0, at, at, solid};
        }
    }
    return std::nullopt;
}

Shortfall Shortfalls::along(const SideReach::Search& search, std::size_t goal) {
    const std::vector<Waypoint> route = replay(search, goal);
    std::size_t takeOff = route.size() - 1;
    while (takeOff > 0 && !ground_.has(route[takeOff])) {
        --takeOff;
    }
    const std::span rest = std::span(route).subspan(takeOff);
    const auto landing = std::ranges::find_if(rest.begin() + 1, rest.end(), &Waypoint::isGrounded);
    const bool isOpenWithoutBodies =
        &search == &reach_->alone() || (landing != rest.end() && groundAlone_.has(*landing));
    if (auto plug = isOpenWithoutBodies ? plugOn(rest) : std::nullopt) {
        return *plug;
    }
    if (auto squeeze = squeezeOn(route, takeOff, search.world->figure())) {
        return *squeeze;
    }
    const std::span flight(rest.begin(), landing == rest.end() ? landing : landing + 1);
    const double highest =
        std::ranges::max(flight, {}, [](const Waypoint& point) { return point.feet.z; }).feet.z;
    const double slack = length(flight.back().feet - flight.front().feet) + hairline;
    const Goal& wanted = reach_->goals()[goal];
    return overTheWall(landing == rest.end() ? measureStraight(wanted, slack)
                                             : measureLanding(wanted, *landing, slack),
                       highest);
}

Shortfall Shortfalls::find(std::size_t goal) {
    if (framesReplayed_ < limits::searchFrames) {
        if (reach_->alone().findings.arrivals[goal]) {
            return along(reach_->alone(), goal);
        }
        for (const SideReach::Search& search : standIns_) {
            if (search.findings.arrivals[goal]) {
                return along(search, goal);
            }
        }
    }
    return measureStraight(reach_->goals()[goal], reach_->figure().size().x);
}

} // namespace carom
