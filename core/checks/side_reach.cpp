#include "core/checks/side_reach.h"

#include "core/checks/site.h"
#include "core/map/compile.h"
#include "core/sim/queries.h"
#include "core/sim/stepper.h"

namespace carom {
namespace {

/// Metres.
constexpr double touchMargin = 0.001;

bool hasInType(const MapObject& object, std::initializer_list<std::string_view> words) {
    const std::string type = plainType(object.type);
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return type.find(word) != std::string::npos; });
}

/// Tells the sensors that a character is meant to touch from hazards and triggers.
class Pickups {
public:
    Pickups(const Map& map, const MapObject& character) {
        const std::string own = plainType(character.type);
        for (const Rule& rule : map.settings.game.rules) {
            const Effects& effects = rule.effects;
            if (plainType(rule.a) == own) {
                note(rule.b, effects, effects.harmsA(),
                     effects.removesB() || effects.damage < 0 || effects.invulnerable > 0);
            }
            if (plainType(rule.b) == own) {
                note(rule.a, effects, effects.harmsB(), effects.removesA());
            }
        }
    }

    bool contains(const MapObject& object) const {
        const bool isSensor = object.isBody() ? object.response == Response::Sensor && !object.isSpawner() &&
                                                    object.controller.kind == ControllerKind::None
                                              : object.sensor;
        if (!isSensor) {
            return false;
        }
        const auto ruled = ruled_.find(plainType(object.type));
        return ruled != ruled_.end() ? ruled->second.rewards && !ruled->second.harms
                                     : hasInType(object, {"pickup", "coin", "gem", "key", "item", "goal"});
    }

private:
    struct Ruled {
        bool harms = false;
        bool rewards = false;
    };

    void note(std::string_view type, const Effects& effects, bool harms, bool helps) {
        Ruled& ruled = ruled_[plainType(type)];
        ruled.harms = ruled.harms || harms || effects.score < 0;
        ruled.rewards = ruled.rewards || helps || effects.score > 0 || effects.ending == Ending::Won;
    }

    std::map<std::string, Ruled> ruled_;
};

bool isMeantToStandOn(const MapObject& object) {
    return !object.isBody() && !object.sensor &&
           (object.oneWay || !object.path.points.empty() || hasInType(object, {"platform", "ledge"}));
}

/// Other bodies would make every frame cost more, and their moves depend on the character's own.
Map withCharacterAlone(const Map& map, const ObjectPtr& character, const Pickups& pickups) {
    Map alone{map.settings, map.terrain, {}, map.counters};
    alone.settings.world.broadphase = Broadphase::Grid;
    alone.settings.world.gridCellSize = 0;
    alone.settings.game = {};
    for (const ObjectPtr& object : map.objects) {
        if (!object->isBody() || object == character) {
            alone.objects.push_back(object);
        } else if (pickups.contains(*object)) {
            auto fixed = std::make_shared<MapObject>(*object);
            fixed->role = Role::Obstacle;
            fixed->sensor = true;
            fixed->height = {map.settings.startPoint.y - 1, map.settings.startPoint.y + 1};
            alone.objects.push_back(std::move(fixed));
        }
    }
    return alone;
}

/// False for a tile under another: nobody is meant to stand there.
bool hasOpenTop(const MapObject& platform, const Queries& queries) {
    const Aabb box = platform.extent();
    return std::ranges::any_of(std::array{0.1, 0.5, 0.9}, [&](double share) {
        return queries.atPoint({box.min.x + box.size().x * share, box.max.z + hairline}).empty();
    });
}

} // namespace

ObjectPtr sideViewCharacter(const Map& map) {
    const auto found = std::ranges::find_if(map.objects, [&](const ObjectPtr& object) {
        return object->isBody() && object->controller.kind == ControllerKind::Platformer &&
               map.settings.world.gravity.z * object->gravityScale < 0;
    });
    return found == map.objects.end() ? nullptr : *found;
}

Result<SideReach> SideReach::explore(const Map& map, const ObjectPtr& character, const Progress& progress) {
    SideReach reach;
    const Pickups pickups(map, *character);
    reach.world_ = std::make_shared<World>(compileWorld(withCharacterAlone(map, character, pickups)));
    reach.end_ = map.settings.endPoint.onGround();
    reach.goals_.emplace_back();
    JumpTargets targets{reach.end_, map.extent()};
    const Queries queries(*reach.world_);
    for (const ObjectPtr& object : map.objects) {
        if (!map.isAtPlayerHeight(*object)) {
            continue;
        }
        if (pickups.contains(*object)) {
            reach.goals_.push_back({Goal::Kind::Pickup, object});
            targets.objects.push_back({object->id});
        } else if (isMeantToStandOn(*object) && hasOpenTop(*object, queries)) {
            reach.goals_.push_back({Goal::Kind::Platform, object});
            const bool hasFixedTop = object->isPlainBox() && object->path.points.empty();
            targets.objects.push_back(
                {object->id, hasFixedTop ? std::optional(object->extent()) : std::nullopt});
        }
    }
    return searchJumps(*reach.world_, targets, progress).map([&](JumpFindings findings) {
        reach.goals_.front().isReached = findings.reachesEnd;
        for (std::size_t i = 0; i < findings.isReached.size(); ++i) {
            reach.goals_[i + 1].isReached = findings.isReached[i];
        }
        reach.findings_ = std::move(findings);
        return std::move(reach);
    });
}

/// The level top that a point lies on, across all the flush boxes and cells that make it.
Aabb SideReach::surfaceAround(Vec2 point) const {
    Aabb surface{point, point};
    std::vector<ItemIndex> near;
    for (const auto side : {&Aabb::min, &Aabb::max}) {
        // A character walks this many tiles only where the answer no longer matters.
        constexpr int mostTiles = 200;
        for (int tile = 0; tile < mostTiles; ++tile) {
            const Vec2 edge = surface.*side;
            near.clear();
            world_->pieceIndex().query(Aabb{edge, edge}.grown(touchMargin), near);
            for (const ItemIndex piece : near) {
                const auto* box = std::get_if<Aabb>(&world_->pieces()[piece].convex);
                if (box && !world_->fixtureOf(piece).surface.sensor &&
                    std::abs(box->max.z - point.z) < touchMargin) {
                    surface = surface.merged(Aabb{{box->min.x, point.z}, {box->max.x, point.z}});
                }
            }
            if (surface.*side == edge) {
                break;
            }
        }
    }
    return surface;
}

Shortfall SideReach::nearestApproach(const Aabb& target, bool mustStand) const {
    // To stand on something the feet must get there; any part of the figure can touch it.
    const Aabb part = mustStand ? Aabb{figure().min, {figure().max.x, figure().min.z}} : figure();
    const Aabb wanted{target.min - part.max, target.max - part.min};
    const auto nearestIn = [](const Aabb& box, Vec2 point) {
        return Vec2{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.z, box.min.z, box.max.z)};
    };
    Shortfall best{.metres = std::numeric_limits<double>::infinity(), .from = {}, .to = {}};
    Vec2 position;
    // False once the steps, which are sorted along X, lie too far off to do better.
    const auto offer = [&](const TrailStep& step) {
        Vec2 at = step.to;
        if ((step.from.z > wanted.min.z) != (at.z > wanted.min.z)) {
            at += (step.from - at) * ((wanted.min.z - at.z) / (step.from.z - at.z));
        }
        const Vec2 way = nearestIn(wanted, at) - at;
        if (lengthSquared(way) < best.metres * best.metres) {
            const Vec2 from = nearestIn(part.moved(at), nearestIn(target, at));
            best = {Shortfall::Kind::Remote, length(way), from, from + way};
            position = at;
        }
        return std::abs(way.x) <= best.metres + findings_.longestStep;
    };
    const std::span<const TrailStep> trail = findings_.trail;
    const auto middle = std::ranges::lower_bound(trail, wanted.centre().x, {},
                                                 [](const TrailStep& step) { return step.to.x; });
    for (auto step = middle; step != trail.end() && offer(*step);) {
        ++step;
    }
    for (auto step = middle; step != trail.begin() && offer(*std::prev(step));) {
        --step;
    }
    const Vec2 way = best.to - best.from;
    if (way.z > touchMargin && std::abs(way.x) < std::max(way.z / 2, hairline)) {
        best = {Shortfall::Kind::TooHigh, way.z, best.from, best.to};
    } else if (std::abs(way.z) < touchMargin && std::abs(way.x) > touchMargin) {
        // Behind a wall, it is not the distance that keeps the character away.
        const auto wall = Queries(*world_).castShape(figure().moved(position).grown(-touchMargin), way);
        best.kind = wall && wall->fraction * best.metres < hairline ? best.kind : Shortfall::Kind::TooFar;
    }
    return best;
}

Shortfall SideReach::shortfallOf(const Goal& goal) const {
    const Aabb box = goal.object ? goal.object->extent() : Aabb{end_, end_};
    if (goal.kind == Goal::Kind::Platform) {
        const Aabb top{{box.min.x, box.max.z}, box.max};
        return nearestApproach(top.merged(surfaceAround(top.centre())), true);
    }
    const Shortfall direct = nearestApproach(box, false);
    // What lies on a ledge is as far out of reach as the ledge is.
    const Controller& controller = world_->bodies().front().controller;
    const double fall = -world_->settings().gravity.z * world_->bodies().front().gravityScale;
    const double reachUp = controller.jumpSpeed * controller.jumpSpeed / (2 * fall) + figure().size().z;
    const Vec2 above{box.centre().x, box.min.z + touchMargin};
    if (const auto ground = Queries(*world_).castRay(above, above - Vec2{0, reachUp});
        ground && ground->fraction > 0) {
        const Shortfall toGround = nearestApproach(surfaceAround(ground->point), true);
        if (toGround.kind != Shortfall::Kind::Remote) {
            return toGround;
        }
    }
    return direct;
}

std::vector<Vec2> SideReach::route() const {
    State state = startState(*world_);
    Stepper stepper;
    std::vector<Vec2> points;
    if (findings_.reachesEnd) {
        points.push_back(state.bodies.front().position);
    }
    for (const Input& input : findings_.route) {
        stepper.step(state, *world_, input);
        points.push_back(state.bodies.front().position);
    }
    return points;
}

std::vector<Vec2> SideReach::jumpArc(Vec2 near, double direction) const {
    const Vec2 toFeet{figure().centre().x, figure().min.z};
    State state = startState(*world_);
    Body& body = state.bodies.front();
    body.position = near - toFeet;
    body.velocity = {};
    body.grounded = false;
    state.stances.front() = {};

    Stepper stepper;
    constexpr double longestSeconds = 5;
    const auto mostFrames = static_cast<int>(std::min(longestSeconds * world_->settings().tickRate, 2000.0));
    for (int frame = 0; frame < mostFrames && !state.bodies.front().grounded; ++frame) {
        stepper.step(state, *world_);
    }
    if (!state.bodies.front().grounded || state.bodies.front().stuck) {
        return {};
    }
    // It jumps from a run.
    state.bodies.front().velocity.x = direction * world_->bodies().front().controller.speed;
    std::vector<Vec2> arc{state.bodies.front().position + toFeet};
    for (int frame = 0; frame < mostFrames && (frame == 0 || !state.bodies.front().grounded); ++frame) {
        stepper.step(state, *world_, {{direction, 0}, true});
        arc.push_back(state.bodies.front().position + toFeet);
    }
    return arc;
}

} // namespace carom
