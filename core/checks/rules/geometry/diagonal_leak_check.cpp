#include "core/checks/rules/geometry/diagonal_leak_check.h"

#include "core/checks/check_table.h"
#include "core/checks/rules/geometry/gap_fix.h"
#include "core/checks/rules/geometry/narrow_gap_check.h"
#include "core/checks/rules/geometry/thin_wall_check.h"

#include <set>
#include <tuple>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase diagonalLeak{"diagonal-leak", CAROM_TEXT("core", "Cells (%1, %2) and (%3, %4) meet at a corner: the server lets a player slip between them.")};
constexpr Phrase cornerLeak{"diagonal-leak", CAROM_TEXT("core", "The corners of %1 and %2 barely meet: the server lets a player of radius %3 slip between them.")};
constexpr Phrase fixFillCorner{"fill-corner", CAROM_TEXT("core", "Fill corner")};
// clang-format on
} // namespace phrases

namespace {

/// A terrain with a few more cells blocked.
class Filling {
public:
    /// Blocks a cell, and then as many more as keep that from making a new leak.
    Filling(const Terrain& terrain, Cell first) : terrain_(&terrain) {
        constexpr std::size_t mostCells = 12;
        fill(first);
        for (std::size_t next = 0; next < cells.size();) {
            const std::vector<std::array<Cell, 2>> leaks = leaksBeside(cells[next]);
            if (leaks.empty() || cells.size() == mostCells) {
                isTight = isTight && leaks.empty();
                ++next;
                continue;
            }
            fill(std::ranges::min(leaks.front(), {}, [&](Cell cell) {
                return std::pair(isPassage(cell), leaksBeside(cell).size());
            }));
        }
    }

    std::vector<Cell> cells;
    bool isTight = true;
    /// How many of the cells were choke points, whose free neighbours are not joined right around them.
    int passages = 0;

private:
    bool isBlocked(Cell cell) const {
        return terrain_->isBlocked(cell) || std::ranges::count(cells, cell) > 0;
    }

    void fill(Cell cell) {
        passages += isPassage(cell) ? 1 : 0;
        cells.push_back(cell);
    }

    /// The two free cells at each corner that would leak if this one were blocked.
    std::vector<std::array<Cell, 2>> leaksBeside(Cell cell) const {
        std::vector<std::array<Cell, 2>> leaks;
        for (const auto& [across, up] : {std::pair{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
            const Cell beside{cell.column + across, cell.row};
            const Cell above{cell.column, cell.row + up};
            if (isBlocked({beside.column, above.row}) && !isBlocked(beside) && !isBlocked(above)) {
                leaks.push_back({beside, above});
            }
        }
        return leaks;
    }

    bool isPassage(Cell cell) const {
        const auto isFree = [&](int across, int up) {
            const Cell near{cell.column + across, cell.row + up};
            return terrain_->valueAt(near) && !isBlocked(near);
        };
        // Going round, each run of free neighbours ends once.
        int runs = 0;
        for (const auto& [x, z] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const bool goesOn = isFree(x - z, z + x) && isFree(-z, x);
            runs += isFree(x, z) && !goesOn ? 1 : 0;
        }
        return runs > 1;
    }

    const Terrain* terrain_;
};

/// The two ways to block a corner's free cells, the one that seems to do less harm first.
std::array<Filling, 2> fillingsOf(const Map& map, Cell one, Cell other) {
    std::array fillings{Filling(*map.terrain, one), Filling(*map.terrain, other)};
    std::ranges::sort(fillings, {}, [&](const Filling& filling) {
        const Vec2 centre = map.terrain->boundsOf(filling.cells.front()).centre();
        const double clearance = std::min(lengthSquared(centre - map.settings.startPoint.onGround()),
                                          lengthSquared(centre - map.settings.endPoint.onGround()));
        return std::tuple(!filling.isTight, filling.passages, filling.cells.size(), -clearance,
                          filling.cells.front());
    });
    return fillings;
}

Fix fillCornerFix(Cell one, Cell other) {
    const auto choice = [=](std::size_t rank) {
        return [=](const Map& map) -> Result<FixResult> {
            const bool isFixed = map.terrain->isBlocked(one) || map.terrain->isBlocked(other);
            return FixResult{
                isFixed ? Patch{}
                        : paintTerrain(map, fillingsOf(map, one, other)[rank].cells, Terrain::blocked)};
        };
    };
    return {phrases::fixFillCorner, choice(0), choice(1)};
}

void checkCellCorners(const CheckContext& context, Findings& findings) {
    const Terrain& terrain = *context.map.terrain;
    terrain.forBlockedCells([&](Cell cell) {
        for (const int sideways : {-1, 1}) {
            const Cell opposite{cell.column + sideways, cell.row + 1};
            const Cell beside{opposite.column, cell.row};
            const Cell above{cell.column, opposite.row};
            if (!terrain.isBlocked(opposite) || terrain.isBlocked(beside) || terrain.isBlocked(above)) {
                continue;
            }
            // An obstacle may plug the corner.
            const Vec2 corner = gapBetween(terrain.boundsOf(cell), terrain.boundsOf(opposite)).place.min;
            const Vec2 half = Vec2{static_cast<double>(sideways), -1} *
                              std::min({0.01, terrain.cellSize / 4, context.stride / 4});
            if (context.canStep(corner + half, corner - half) && !findings.skips(phrases::diagonalLeak)) {
                findings.warnAt(
                    Message(phrases::diagonalLeak, cell.column, cell.row, opposite.column, opposite.row), {},
                    Aabb{corner, corner}.grown(terrain.cellSize / 2), {fillCornerFix(beside, above)});
            }
        }
    });
}

/// Whether two solids shut a way only with their corners, and so briefly that one stride passes them.
bool leaksAtCorner(const CheckContext& context, const Solid& a, const Solid& b) {
    const auto sideAlong = [&](double Vec2::* axis) {
        const auto [least, most] = std::minmax(
            {b.keepOut.min.*axis - a.keepOut.min.*axis, b.keepOut.max.*axis - a.keepOut.max.*axis});
        if (least > roundingError) {
            return 1.0;
        }
        return most < -roundingError ? -1.0 : 0.0;
    };
    // A player of radius 0 passes corners that touch, under either rules, since touching is free.
    const auto shut = context.radius > 0 ? &Solid::keepOut : &Solid::box;
    const Aabb shared = gapBetween(a.*shut, b.*shut).place;
    const double untested = std::max(context.stride, roundingError);
    if (lengthSquared(shared.size()) >= untested * untested || !(a.*shut).meets(b.*shut)) {
        return false;
    }
    const double slant = sideAlong(&Vec2::x) * sideAlong(&Vec2::z);
    // Metres: about the rounding error, but a power of two, so that the move goes exactly through a corner.
    constexpr double clearance = 0x1p-19;
    const Vec2 half = shared.size() / 2 + Vec2{clearance, clearance};
    const Vec2 way{half.x, -slant * half.z};
    return slant != 0 && context.canStep(shared.centre() - way, shared.centre() + way);
}

/// Adds a box over the corner, too thick for a stride whatever the radius.
Fix addPlugFix(const CheckContext& context, const MapObject& like, const Aabb& corner) {
    // Metres: a smaller plug would be hard to see, and would leave tiny steps.
    constexpr double leastReach = 0.05;
    const Aabb place = corner.grown(std::max(0.75 * context.stride, leastReach));
    MapObject plug = makeObstacle(like.type, {roundEdited(place.min), roundEdited(place.max)});
    plug.height = like.height;
    plug.layer = like.layer;
    plug.group = like.group;
    plug.colour = like.colour;
    return plainFix(phrases::fixFillCorner,
                    [plug = std::move(plug)](const Map& map) { return addObjects(map, {plug}); });
}

void checkBoxCorners(const CheckContext& context, Findings& findings) {
    std::set<ItemPair> reported;
    // Few maps leak, so the gaps are not looked for until one does.
    std::optional<std::set<ItemPair>> atNarrowGaps;
    DrawnGaps drawnGaps(context);
    for (const ItemPair pair : context.nearPairs()) {
        const Solid& a = context.solids()[pair.low];
        const Solid& b = context.solids()[pair.high];
        if (a.obstacle == nullptr || a.isMoving || b.isMoving || !leaksAtCorner(context, a, b) ||
            areSlices(a, b) || !reported.insert({a.shape, b.shape}).second) {
            continue;
        }
        if (!atNarrowGaps) {
            atNarrowGaps = shapesAtNarrowGaps(context);
        }
        // One place is one problem, and a narrow gap or a thin wall describes it better.
        if (atNarrowGaps->contains({a.shape, b.shape}) || isThinWall(context, a) || isThinWall(context, b) ||
            findings.skips(phrases::cornerLeak)) {
            continue;
        }
        const Gap gap = gapBetween(a.box, b.box);
        std::vector<Fix> fixes;
        if (gap.width > std::max(hairline, nearlyEnough * context.roomNeeded(a, b))) {
            fixes = gapFixes(context, a, b, drawnGaps.between(a, b));
        }
        fixes.push_back(addPlugFix(context, *a.object, gap.place));
        findings.warnAt(Message(phrases::cornerLeak, a.label(), b.label(), asLength(context.radius)),
                        objectsOf(a, b), gap.place, std::move(fixes));
    }
}

void checkDiagonalLeaks(const CheckContext& context, Findings& findings) {
    if (context.hasSoundTerrain()) {
        // The swept rules bar the way between cells that share a corner.
        if (context.stride > 0) {
            checkCellCorners(context, findings);
        }
        checkBoxCorners(context, findings);
    }
}

} // namespace

bool areSlices(const Solid& a, const Solid& b) {
    const std::vector<ShapePart>& parts = a.object->shapes;
    return a.shape == b.shape &&
           (parts.empty() || (parts.size() == 1 && !std::holds_alternative<Mask>(parts[0].shape)));
}

std::optional<Fix> plugCornerFix(const CheckContext& context, const Solid& a, const Solid& b) {
    if (!context.hasSoundTerrain() || !leaksAtCorner(context, a, b)) {
        return std::nullopt;
    }
    return addPlugFix(context, *a.object, gapBetween(a.box, b.box).place);
}

const Check diagonalLeakCheck = checkDiagonalLeaks;

} // namespace carom
