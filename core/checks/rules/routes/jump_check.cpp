#include "core/checks/rules/routes/jump_check.h"

#include "core/base/server_phrases.h"
#include "core/base/text.h"
#include "core/checks/check.h"
#include "core/checks/dismissal.h"
#include "core/checks/reach/shortfalls.h"
#include "core/checks/rules/routes/endpoint_check.h"
#include "core/checks/rules/routes/route_check.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase endTooHigh{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: it is %2 too high.")};
constexpr Phrase endTooFar{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: it is %2 too far.")};
constexpr Phrase ledgeTooHigh{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, the top of %2 at %3 is %4 too high.")};
constexpr Phrase ledgeTooFar{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, the top of %2 at %3 is %4 too far.")};
constexpr Phrase ledgeTooRemote{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, it gets no nearer than %4 to the top of %2 at %3.")};
constexpr Phrase goalWalled{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: where it comes nearest, %2 is in the way at %3.")};
constexpr Phrase goalBehindGap{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, it does not fit past %2 at %3.")};
constexpr Phrase markerOutOfReach{"marker-unreachable", CAROM_TEXT("core", "The character cannot reach %1.")};
constexpr Phrase withoutBodies{"without-bodies", CAROM_TEXT("core", "If no loose body helps: %1")};
// clang-format on
} // namespace phrases

namespace {

/// Gives the code of a goal's problem.
const Phrase& kindOf(const Goal& goal) {
    static constexpr std::array table{phrases::endTooRemote, phrases::platformTooRemote,
                                      phrases::pickupTooRemote, phrases::markerTooRemote};
    return table[static_cast<std::size_t>(goal.kind)];
}

/// Null for the terrain, and if it names none.
ObjectPtr solidOf(const Map& map, const Shortfall& shortfall) {
    const auto* id = shortfall.solid ? std::get_if<ObjectId>(&*shortfall.solid) : nullptr;
    if (id == nullptr) {
        return nullptr;
    }
    // A file may use one id twice.
    return std::ranges::min(map.objects, {}, [&](const ObjectPtr& object) {
        return object->id == *id ? gapBetween(object->extent(), {shortfall.to, shortfall.to}).width
                                 : std::numeric_limits<double>::infinity();
    });
}

Message describeShortfall(const Goal& goal, const Shortfall& shortfall, const ObjectPtr& solid) {
    static constexpr std::array ofGoal{phrases::endTooHigh, phrases::endTooFar, phrases::endTooRemote};
    static constexpr std::array onTheWay{phrases::ledgeTooHigh, phrases::ledgeTooFar, phrases::ledgeTooRemote,
                                         phrases::goalWalled, phrases::goalBehindGap};
    const auto kind = static_cast<std::size_t>(shortfall.kind);
    const Message::Value label = goal.object ? goal.object->label() : Message::valueOf(phrases::theEnd);
    const Quantity lack = asLength(shortfall.metres);
    if (!shortfall.solid) {
        return Message(Phrase{kindOf(goal).code, ofGoal[kind].english}, label, lack);
    }
    return Message(Phrase{kindOf(goal).code, onTheWay[kind].english}, label,
                   solid ? solid->label() : Message::valueOf(phrases::theTerrain), asPoint(shortfall.to),
                   lack);
}

/// Moves a platform by what it lacks and a little more, with the end, pickups and markers on it.
Fix bringNearerFix(const MapObject& platform, const Shortfall& shortfall) {
    constexpr double margin = 0.05;
    const Vec2 way = shortfall.from - shortfall.to;
    const Vec2 by = shortfall.kind == Shortfall::Kind::TooHigh
                        ? Vec2{0, roundShown(way.z - margin)}
                        : Vec2{roundShown(way.x + std::copysign(margin, way.x)), 0};
    return plainFix(
        phrases::fixMoveInReach,
        [key = platform.key, box = platform.extent(), by](const Map& map) -> Result<Patch> {
            // Several goals may lie behind one ledge, which must move only once.
            if (const ObjectPtr now = map.find(key); !now || now->extent() != box) {
                return Patch{};
            }
            constexpr double headroom = 2;
            const Aabb above{{box.min.x, box.max.z}, box.max + Vec2{0, headroom}};
            std::vector keys{key};
            for (const ObjectPtr& object : map.objects) {
                if ((object->sensor || !object->isObstacle()) && above.contains(object->origin())) {
                    keys.push_back(object->key);
                }
            }
            return moveObjects(map, keys, by).map([&](Patch patch) {
                if (MapSettings settings = map.settings; above.contains(settings.endPoint.onGround())) {
                    const Vec2 end = roundEdited(settings.endPoint.onGround() + by);
                    settings.endPoint = {end.x, settings.endPoint.y, end.z};
                    patch.settings = {map.settings, std::move(settings)};
                }
                return patch;
            });
        });
}

/// The fix moves the goal itself, or else the box whose top the shortfall was measured to.
std::vector<Fix> fixesFor(const Map& map, const Goal& goal, const Shortfall& shortfall,
                          const ObjectPtr& solid) {
    if (shortfall.kind != Shortfall::Kind::TooHigh && shortfall.kind != Shortfall::Kind::TooFar) {
        return {};
    }
    if (shortfall.solid) {
        return solid ? std::vector{bringNearerFix(*solid, shortfall)} : std::vector<Fix>{};
    }
    const Aabb reached = Aabb{shortfall.to, shortfall.to}.grown(hairline);
    if (goal.object && (goal.kind == Goal::Kind::Platform || goal.object->extent().meets(reached))) {
        return {bringNearerFix(*goal.object, shortfall)};
    }
    const Vec2 above = goal.object ? goal.object->origin() : map.settings.endPoint.onGround();
    const auto support = std::ranges::find_if(map.objects, [&](const ObjectPtr& object) {
        const Aabb box = object->extent();
        return Aabb{{box.min.x, box.max.z}, box.max}.meets(reached) && object->isObstacle() &&
               !object->sensor && box.min.x <= above.x && above.x <= box.max.x;
    });
    return support == map.objects.end() ? std::vector<Fix>{}
                                        : std::vector{bringNearerFix(**support, shortfall)};
}

void reportShortfall(const Map& map, const Goal& goal, const Shortfall& shortfall, Findings& findings) {
    if (shortfall.plug) {
        reportPlug(map, kindOf(goal).code, goal.object, *shortfall.plug, findings);
        return;
    }
    const ObjectPtr solid = solidOf(map, shortfall);
    const Vec2 end = map.settings.endPoint.onGround();
    const Aabb own = goal.object ? goal.object->extent() : Aabb{end, end};
    findings.warn(describeShortfall(goal, shortfall, solid),
                  goal.object ? std::vector{goal.object} : std::vector<ObjectPtr>{},
                  shortfall.solid ? Aabb::between(shortfall.from, shortfall.to) : own,
                  fixesFor(map, goal, shortfall, solid));
}

/// A marker where no player can stand is already reported as blocked.
void reportMarkers(const CheckContext& context, std::span<const Goal> goals, Shortfalls& shortfalls,
                   std::vector<Shortfall>& listed, Findings& findings) {
    // Each measurement may go through every frame of the search.
    std::size_t measurements = 50;
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const Goal& goal = goals[i];
        if (goal.kind != Goal::Kind::Marker || goal.verdict != Goal::Verdict::Unreachable ||
            !context.canStand(goal.object->origin())) {
            continue;
        }
        const Problem unmeasured{
            Severity::Warning, Message(phrases::markerOutOfReach, goal.object->label()), {goal.object}};
        if (measurements == 0 || isDismissed(context.map, unmeasured)) {
            findings.add(unmeasured);
        } else {
            --measurements;
            reportShortfall(context.map, goal, listed.emplace_back(shortfalls.find(i)), findings);
        }
    }
}

} // namespace

Result<std::vector<Shortfall>> checkJumps(const CheckContext& context, const SideReach& reach,
                                          Findings& findings, const Progress& progress) {
    const Map& map = context.map;
    if (std::optional<Message> doubt = reach.doubt()) {
        findings.notes.push_back(std::move(*doubt));
    }
    std::vector<Shortfall> listed;
    const std::span<const Goal> goals = reach.goals();
    constexpr std::size_t mostHints = 3;
    std::vector<std::size_t> hinted;
    for (std::size_t i = 0; i < goals.size() && hinted.size() < mostHints; ++i) {
        if (reach.wouldNeedBodies(i)) {
            hinted.push_back(i);
        }
    }
    if (hinted.empty() && std::ranges::count(goals, Goal::Verdict::Unreachable, &Goal::verdict) == 0) {
        return listed;
    }
    Result<Shortfalls> shortfalls = Shortfalls::of(map, reach, progress);
    if (!shortfalls) {
        return tl::unexpected(shortfalls.error());
    }
    for (const std::size_t i : hinted) {
        if (const Shortfall shortfall = shortfalls->find(i); !shortfall.plug) {
            findings.notes.emplace_back(phrases::withoutBodies,
                                        describeShortfall(goals[i], shortfall, solidOf(map, shortfall)));
        }
    }
    const bool isEndBlocked = findings.countOf(phrases::endBlocked.code, false) > 0;
    for (std::size_t i = 0; i < goals.size() && goals[i].kind != Goal::Kind::Marker; ++i) {
        if (goals[i].verdict != Goal::Verdict::Unreachable || findings.skips(kindOf(goals[i]))) {
            continue;
        }
        if (!progress.reach(1)) {
            return failure(phrases::cancelled);
        }
        const Shortfall shortfall = shortfalls->find(i);
        // An end inside a solid is already reported as blocked.
        const bool isAtEnd = shortfall.kind == Shortfall::Kind::Walled ||
                             shortfall.kind == Shortfall::Kind::TooNarrow ||
                             (shortfall.kind == Shortfall::Kind::Remote && !shortfall.solid);
        if (goals[i].object || !isEndBlocked || !isAtEnd) {
            reportShortfall(map, goals[i], listed.emplace_back(shortfall), findings);
        }
    }
    reportMarkers(context, goals, *shortfalls, listed, findings);
    return listed;
}

} // namespace carom
