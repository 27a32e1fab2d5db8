#pragma once

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/server_phrases.h"
#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/checks/fixes.h"

#include <map>
#include <set>

/// Each kind of problem has a file of its own, with its fix.
namespace carom {

/// Collects problems, setting aside the dismissed ones and counting those past the limit of their kind.
class Findings {
public:
    explicit Findings(const Map& map) : map_(&map) {}

    /// Without a place, it is given that of its first object.
    void add(Problem problem);
    void warn(Message message, std::vector<ObjectPtr> objects, std::optional<Aabb> place,
              std::vector<Fix> fixes) {
        add({Severity::Warning, std::move(message), std::move(objects), place, std::move(fixes)});
    }
    /// For a kind that one object, or the terrain, can have in several places.
    void warnAt(Message message, std::vector<ObjectPtr> objects, const Aabb& place, std::vector<Fix> fixes);
    /// For a problem that is costly to put in words: true, and counted, if it would not be listed.
    bool skips(const Phrase& kind);
    /// Listed or not.
    std::size_t countOf(std::string_view code, bool ofDismissed) const;
    /// Adds a note for each kind that passed the limit.
    void noteUnlisted();

    std::vector<Problem> problems;
    std::vector<Problem> dismissed;
    /// What was not checked or not listed.
    std::vector<Message> notes;

private:
    const Map* map_;
    std::map<std::string_view, std::size_t> counts_;
    std::map<std::string_view, std::size_t> dismissedCounts_;
};

void checkValues(const Map& map, Findings& findings);
void checkTerrain(const Map& map, Findings& findings);
void checkInvertedBounds(const Map& map, Findings& findings);
void checkDuplicateIds(const Map& map, Findings& findings);
void checkUnknownKeys(const Map& map, Findings& findings);

/// What a player is meant to walk on, though its cube, which is centred on the start, reaches into it.
bool isFloorInTheWay(const CheckContext& context, const MapObject& object);
void checkFloors(const CheckContext& context, Findings& findings);
void checkMarkers(const CheckContext& context, Findings& findings);
void checkDiagonalLeaks(const CheckContext& context, Findings& findings);
void checkThinWalls(const CheckContext& context, Findings& findings);
void checkHeights(const CheckContext& context, Findings& findings);
void checkSeams(const CheckContext& context, Findings& findings);
void checkNarrowGaps(const CheckContext& context, Findings& findings);
void checkNeedlessObstacles(const CheckContext& context, Findings& findings);
void checkOutsideTerrain(const CheckContext& context, Findings& findings);
void checkCoarseExports(const CheckContext& context, Findings& findings);
void checkBodies(const CheckContext& context, Findings& findings);
class World;
void checkCrowding(const Map& map, const World& world, Findings& findings);
void checkGame(const CheckContext& context, Findings& findings);

// One place is one problem: a leak at a corner gives way to a narrow gap and to a thin wall.

/// The pairs of `Solid::shape` between which checkNarrowGaps finds a gap.
std::set<ItemPair> shapesAtNarrowGaps(const CheckContext& context);
/// Whether checkThinWalls finds that a move gets through a solid that is no piece of a shape.
bool isThinWall(const CheckContext& context, const Solid& solid);
/// Whether both are slices of one circle, box or polygon. Where those leak, it is a thin wall.
bool areSlices(const Solid& a, const Solid& b);
/// Empty unless a move gets between the corners of the two. The first must be an obstacle.
std::optional<Fix> plugCornerFix(const CheckContext& context, const Solid& a, const Solid& b);

class TopDownReach;
class SideReach;
struct PushFindings;
struct Shortfall;
struct Encounter;
void checkRoute(const CheckContext& context, const TopDownReach& reach, Findings& findings);
void checkPushes(const Map& map, const PushFindings& pushes, Findings& findings);
/// Gives the shortfalls of the goals that it lists. It fails only when it is cancelled.
Result<std::vector<Shortfall>> checkJumps(const Map& map, const SideReach& reach, Findings& findings,
                                          const Progress& progress);
/// Warns that a loose body keeps the character from the end, or from `goal` if that is not null.
void reportPlug(const Map& map, std::string_view code, const ObjectPtr& goal, const Encounter& plug,
                Findings& findings);

} // namespace carom
