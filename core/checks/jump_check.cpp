#include "core/checks/checks.h"
#include "core/checks/side_reach.h"

namespace carom {
namespace {

const Phrase& phraseFor(Goal::Kind goal, Shortfall::Kind shortfall) {
    static constexpr std::array<std::array<Phrase, 3>, 3> table{
        {{phrases::endTooHigh, phrases::endTooFar, phrases::endTooRemote},
         {phrases::platformTooHigh, phrases::platformTooFar, phrases::platformTooRemote},
         {phrases::pickupTooHigh, phrases::pickupTooFar, phrases::pickupTooRemote}}};
    return table[static_cast<std::size_t>(goal)][static_cast<std::size_t>(shortfall)];
}

/// Moves a platform by what it lacks and a little more, with the end and pickups that lie on it.
Fix bringNearerFix(const MapObject& platform, const Shortfall& shortfall) {
    constexpr double margin = 0.05;
    const Vec2 way = shortfall.from - shortfall.to;
    const Vec2 by = shortfall.kind == Shortfall::Kind::TooHigh
                        ? Vec2{0, roundShown(way.z - margin)}
                        : Vec2{roundShown(way.x + std::copysign(margin, way.x)), 0};
    return plainFix(
        phrases::fixMoveInReach, [key = platform.key, box = platform.extent(), by](const Map& map) {
            constexpr double headroom = 2;
            const Aabb above{{box.min.x, box.max.z}, box.max + Vec2{0, headroom}};
            std::vector keys{key};
            for (const ObjectPtr& object : map.objects) {
                if ((object->sensor || object->isBody()) && above.contains(object->origin())) {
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
std::vector<Fix> fixesFor(const Map& map, const Goal& goal, const Shortfall& shortfall) {
    if (shortfall.kind == Shortfall::Kind::Remote) {
        return {};
    }
    const Aabb reached = Aabb{shortfall.to, shortfall.to}.grown(hairline);
    if (goal.object && (goal.kind == Goal::Kind::Platform || goal.object->extent().meets(reached))) {
        return {bringNearerFix(*goal.object, shortfall)};
    }
    const Vec2 above = goal.object ? goal.object->origin() : map.settings.endPoint.onGround();
    const auto support = std::ranges::find_if(map.objects, [&](const ObjectPtr& object) {
        const Aabb box = object->extent();
        return Aabb{{box.min.x, box.max.z}, box.max}.meets(reached) && !object->isBody() && !object->sensor &&
               box.min.x <= above.x && above.x <= box.max.x;
    });
    return support == map.objects.end() ? std::vector<Fix>{}
                                        : std::vector{bringNearerFix(**support, shortfall)};
}

} // namespace

void checkJumps(const Map& map, const SideReach& reach, Findings& findings) {
    if (!reach.isConclusive()) {
        findings.notes.emplace_back(phrases::searchCutShort, limits::searchFrames,
                                    std::ranges::count(reach.goals(), false, &Goal::isReached));
        return;
    }
    const bool isEndBlocked =
        std::ranges::count(findings.problems, phrases::endBlocked.code, &Problem::code) > 0;
    for (const Goal& goal : reach.goals()) {
        if (goal.isReached || findings.skips(phraseFor(goal.kind, Shortfall::Kind::Remote))) {
            continue;
        }
        const Shortfall shortfall = reach.shortfallOf(goal);
        // Of an end inside a solid, that it is blocked says all.
        if (!goal.object && isEndBlocked && shortfall.kind == Shortfall::Kind::Remote) {
            continue;
        }
        const Message::Value label = goal.object ? goal.object->label() : Message::valueOf(phrases::theEnd);
        const Vec2 end = map.settings.endPoint.onGround();
        findings.warn(
            Message(phraseFor(goal.kind, shortfall.kind), label, std::round(shortfall.metres * 1000) / 1000),
            goal.object ? std::vector{goal.object} : std::vector<ObjectPtr>{},
            goal.object ? goal.object->extent() : Aabb{end, end}, fixesFor(map, goal, shortfall));
    }
}

} // namespace carom
