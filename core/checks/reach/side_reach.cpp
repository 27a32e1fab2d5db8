#include "core/checks/reach/side_reach.h"

#include "core/base/limits.h"
#include "core/base/server_phrases.h"
#include "core/checks/check_context.h"
#include "core/map/collider_doubts.h"
#include "core/sim/stepper.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase searchCutShort{"search-cut-short", CAROM_TEXT("core", "The search for jumps stopped at its limit of %1 frames, so nothing is called unreachable. Not yet reached: %2.")};
constexpr Phrase bodiesUndecidedMany{"bodies-undecided", CAROM_TEXT("core", "There is no verdict on %1 and %2 more: the search found no way there, but could not try every arrangement of the loose bodies.")};
// clang-format on
} // namespace phrases

namespace {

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
    return object.isObstacle() && !object.sensor &&
           (object.oneWay || !object.path.points.empty() || hasInType(object, {"platform", "ledge"}));
}

/// Pickups that are bodies become sensors that stay where they are drawn.
void addFixedPickups(Map& alone, const Map& map, const Pickups& pickups) {
    for (const ObjectPtr& object : map.objects) {
        if (object->isBody() && pickups.contains(*object)) {
            auto fixed = std::make_shared<MapObject>(*object);
            fixed->role = Role::Obstacle;
            fixed->sensor = true;
            fixed->height = {map.settings.startPoint.y - 1, map.settings.startPoint.y + 1};
            alone.objects.push_back(std::move(fixed));
        }
    }
    std::ranges::sort(alone.objects, {}, &MapObject::key);
}

/// False for a tile under another: nobody is meant to stand there. Past the limit of work, no top is open.
bool hasOpenTop(const MapObject& platform, const World& world, std::size_t& piecesSeen) {
    const Aabb box = platform.extent();
    std::vector<ItemIndex> near;
    return piecesSeen < limits::piecesTested &&
           std::ranges::any_of(
               std::array{0.1, 0.5, 0.9},
               [&](double share) {
                   const Vec2 point{box.min.x + box.size().x * share, box.max.z + hairline};
                   near.clear();
                   world.pieceIndex().query({point, point}, near);
                   piecesSeen += near.size();
                   return std::ranges::none_of(near, [&](ItemIndex piece) {
                       return !world.fixtureOf(piece).surface.sensor &&
                              distance(Disc{}, point, world.pieces()[piece].convex) <= 0;
                   });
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
    reach.character_ = character;
    reach.aloneMap_ = withCharacterAlone(map, character);
    addFixedPickups(reach.aloneMap_, map, pickups);
    reach.alone_.world = std::make_shared<SearchWorld>(reach.aloneMap_, character->key);
    reach.findGoals(map, [&](const MapObject& object) { return pickups.contains(object); });

    Result<JumpFindings> found = searchJumps(*reach.alone_.world, reach.targets_, {}, progress.part(0, 0.3));
    if (!found) {
        return tl::unexpected(found.error());
    }
    reach.alone_.findings = std::move(*found);
    const LooseBodies loose(map, character);
    reach.looseBodies_ = loose.objects.size();
    if (loose.objects.empty()) {
        reach.judge(reach.alone_.findings, reach.alone_.findings.isComplete);
    } else if (!reach.searchAmong(loose, map, progress.part(0.3, 0.8)) ||
               !reach.ruleOutBeyond(loose, progress.part(0.8, 1))) {
        return failure(phrases::cancelled);
    }
    return reach;
}

void SideReach::findGoals(const Map& map, const std::function<bool(const MapObject&)>& isPickup) {
    goals_.emplace_back();
    targets_ = {map.settings.endPoint.onGround(), map.extentWithoutMarkers()};
    std::size_t piecesSeen = 0;
    for (const ObjectPtr& object : map.objects) {
        if (!map.isAtPlayerHeight(*object)) {
            continue;
        }
        if (isPickup(*object)) {
            goals_.push_back({Goal::Kind::Pickup, object});
            targets_.objects.push_back({object->id});
        } else if (isMeantToStandOn(*object) && hasOpenTop(*object, alone_.world->world(), piecesSeen)) {
            goals_.push_back({Goal::Kind::Platform, object});
            const bool hasFixedTop = object->isPlainBox() && object->path.points.empty();
            targets_.objects.push_back(
                {object->id, hasFixedTop ? std::optional(object->extent()) : std::nullopt});
        }
    }
    for (const ObjectPtr& object : map.objects) {
        if (object->isMarker() && !isUnreadCollider(*object)) {
            goals_.push_back({Goal::Kind::Marker, object});
            targets_.objects.push_back({.id = object->id, .point = object->origin()});
        }
    }
    lacksGoals_ = piecesSeen >= limits::piecesTested;
}

void SideReach::judge(const JumpFindings& found, bool isConclusive) {
    const Goal::Verdict otherwise = isConclusive ? Goal::Verdict::Unreachable : Goal::Verdict::Undecided;
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        goals_[i].verdict = found.arrivals[i] ? Goal::Verdict::Reached : otherwise;
    }
}

bool SideReach::searchAmong(const LooseBodies& loose, const Map& map, const Progress& progress) {
    if (loose.count > limits::searchBodies) {
        return true;
    }
    auto world =
        std::make_shared<SearchWorld>(withLooseBodies(aloneMap_, map, loose, *character_), character_->key);
    Result<JumpFindings> found = searchJumps(*world, targets_, {.guide = &alone_.findings}, progress);
    if (found) {
        judge(*found, found->isComplete && loose.canBeCovered);
        amongBodies_ = Search{std::move(world), std::move(*found)};
    }
    return found.has_value();
}

/// No arrangement helps more than if all the bodies were stacked, and each gave one more jump as it fell.
bool SideReach::ruleOutBeyond(const LooseBodies& loose, const Progress& progress) {
    JumpOptions options;
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        options.isWanted.push_back(wouldNeedBodies(i));
    }
    // With more, the stand-in's jumps are too long to search.
    constexpr std::size_t mostBodies = 32;
    if (!loose.arePassive || loose.count > mostBodies || jumpHeight() <= 0 ||
        std::ranges::count(options.isWanted, true) == 0) {
        return true;
    }
    Factors factors;
    for (const ObjectPtr& body : loose.objects) {
        factors.height += body->extent().size().z / jumpHeight();
        factors.length += 1;
    }
    const Result<Search> search = searchWithStandIn(factors, options, progress);
    for (std::size_t i = 0; search && search->findings.isComplete && i < goals_.size(); ++i) {
        if (options.isWanted[i] && !search->findings.arrivals[i]) {
            goals_[i].verdict = Goal::Verdict::Unreachable;
        }
    }
    return search.has_value();
}

double SideReach::jumpHeight() const {
    const double speed = character_->controller.jumpSpeed;
    return speed * speed / (-2 * aloneMap_.settings.world.gravity.z * character_->gravityScale);
}

Result<SideReach::Search> SideReach::searchWithStandIn(const Factors& factors, const JumpOptions& options,
                                                       const Progress& progress) const {
    auto standIn = std::make_shared<MapObject>(*character_);
    standIn->controller.jumpSpeed *= factors.height / factors.length;
    standIn->gravityScale *= factors.height / (factors.length * factors.length);
    if (factors.size != 1) {
        const Vec2 size = figure().size() * factors.size;
        standIn->shapes = {{Box{size}, {figure().centre().x, figure().min.z + size.z / 2}}};
        fitBounds(*standIn);
    }
    Map map = aloneMap_;
    std::ranges::replace(map.objects, character_, ObjectPtr(standIn));
    auto world = std::make_shared<SearchWorld>(map, character_->key);
    return searchJumps(*world, targets_, options, progress).map([&](JumpFindings found) {
        return Search{world, std::move(found)};
    });
}

bool SideReach::wouldNeedBodies(std::size_t goal) const {
    return goals_[goal].verdict == Goal::Verdict::Undecided && alone_.findings.isComplete &&
           !alone_.findings.arrivals[goal];
}

std::optional<Message> SideReach::doubt() const {
    const auto undecided = std::ranges::count(goals_, Goal::Verdict::Undecided, &Goal::verdict);
    if (undecided == 0) {
        return lacksGoals_ ? std::optional(Message(phrases::tooDense, limits::piecesTested)) : std::nullopt;
    }
    if (looseBodies_ == 0) {
        return Message(phrases::searchCutShort, limits::searchFrames, undecided);
    }
    const Goal& first = *std::ranges::find(goals_, Goal::Verdict::Undecided, &Goal::verdict);
    const Message::Value label = first.object ? first.object->label() : Message::valueOf(phrases::theEnd);
    return undecided == 1 ? Message(phrases::bodiesUndecided, label)
                          : Message(phrases::bodiesUndecidedMany, label, undecided - 1);
}

std::vector<Input> SideReach::routeInputs() const {
    return goals_.front().verdict == Goal::Verdict::Reached
               ? findings().inputs.inputsTo(*findings().arrivals.front())
               : std::vector<Input>();
}

std::vector<Vec2> SideReach::route() const {
    if (goals_.front().verdict != Goal::Verdict::Reached) {
        return {};
    }
    const SearchWorld& scene = *real().world;
    State state = startState(scene.world());
    Stepper stepper;
    std::vector<Vec2> points{scene.bodyIn(state).position};
    for (const Input& input : routeInputs()) {
        stepper.step(state, scene.world(), input);
        points.push_back(scene.bodyIn(state).position);
    }
    return points;
}

std::vector<Vec2> SideReach::jumpArc(Vec2 near, double direction) const {
    const Vec2 toFeet{figure().centre().x, figure().min.z};
    const World& world = alone_.world->world();
    State state = startState(world);
    Body& body = state.bodies.front();
    body.position = near - toFeet;
    body.velocity = {};
    body.grounded = false;
    state.characters.front() = {};

    Stepper stepper;
    constexpr double longestSeconds = 5;
    const auto mostFrames = static_cast<int>(std::min(longestSeconds * world.settings().tickRate, 2000.0));
    for (int frame = 0; frame < mostFrames && !state.bodies.front().grounded; ++frame) {
        stepper.step(state, world);
    }
    if (!state.bodies.front().grounded || state.bodies.front().stuck) {
        return {};
    }
    // It jumps from a run.
    state.bodies.front().velocity.x = direction * world.bodies().front().controller.speed;
    std::vector<Vec2> arc{state.bodies.front().position + toFeet};
    for (int frame = 0; frame < mostFrames && (frame == 0 || !state.bodies.front().grounded); ++frame) {
        stepper.step(state, world, {{direction, 0}, true});
        arc.push_back(state.bodies.front().position + toFeet);
    }
    return arc;
}

} // namespace carom
