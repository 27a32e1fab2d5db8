#include "core/base/text.h"
#include "core/checks/check_table.h"
#include "core/checks/reach/side_reach.h"
#include "core/geometry/cover.h"
#include "core/geometry/separation.h"
#include "core/map/edit/walls.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase doorwayNarrow{"narrow-doorway", CAROM_TEXT("core", "The doorway in %1 is too narrow: it is %2 wide, and the player needs %3.")};
constexpr Phrase doorwayNarrowAtAngle{"narrow-doorway", CAROM_TEXT("core", "The doorway in %1 is too narrow: it is %2 wide, and at that angle the player's cube needs %3.")};
constexpr Phrase doorwayNarrowForCharacter{"narrow-doorway", CAROM_TEXT("core", "The doorway in %1 is too narrow: it is %2 wide, and the character needs %3.")};
constexpr Phrase doorwayNarrowAsExported{"narrow-doorway", CAROM_TEXT("core", "The doorway in %1 is wide enough as drawn, but the exported boxes leave %2, and the player needs %3.")};
constexpr Phrase doorwayShutByRounding{"narrow-doorway", CAROM_TEXT("core", "The doorway in %1 is exactly the %3 that the player needs, and the server's rounding shuts it.")};
constexpr Phrase doorwayBlockedByWall{"no-room", CAROM_TEXT("core", "Another part of %1 blocks the doorway, so widening it does not help.")};
constexpr Phrase fixWidenDoorway{"widen-doorway", CAROM_TEXT("core", "Widen doorway")};
// clang-format on
} // namespace phrases

namespace {

/// Who must get through: the server's player, or in a side view the character.
struct DoorwayUser {
    std::vector<Convex> figure;
    bool isCharacter = false;
    double radius = 0;
    double level = 0;

    /// Metres, along a unit vector.
    double sizeAlong(Vec2 axis) const {
        const auto reachAlong = [&](Vec2 way) {
            double reach = -std::numeric_limits<double>::infinity();
            for (const Convex& piece : figure) {
                reach = std::max(reach, -gapAlong(Disc{}, {}, piece, way));
            }
            return reach;
        };
        return reachAlong(axis) + reachAlong(-axis);
    }
};

DoorwayUser doorwayUserIn(const CheckContext& context) {
    if (const ObjectPtr character = sideViewCharacter(context.map)) {
        return {piecesAt(*character, {}), true};
    }
    return {{Aabb{}.grown(context.radius)}, false, context.radius, context.level};
}

/// Widths in metres.
struct DoorwayFault {
    Phrase phrase;
    double clear = 0;
    double needed = 0;
};

/// The doorways of one wall of an object, measured for one user.
class DoorwayGauge {
public:
    DoorwayGauge(const DoorwayUser& user, const MapObject& object, const ShapePart& part,
                 const MapSettings& settings)
        : user_(&user), origin_(object.position + part.offset), height_(object.height),
          tolerance_(coverToleranceOf(object, settings)) {
        appendConvexPieces(part.shape, origin_, pieces_);
    }

    std::size_t cost() const { return pieces_.size(); }

    std::optional<DoorwayFault> faultOf(const Doorway& doorway) const {
        const std::vector<Convex> one = piecesAtJamb(doorway.jambs[0], doorway.jambs[1]);
        const std::vector<Convex> other = piecesAtJamb(doorway.jambs[1], doorway.jambs[0]);
        std::optional<DoorwayFault> drawn;
        for (const Convex& a : one) {
            for (const Convex& b : other) {
                if (const DoorwayFault found = roomBetween(a, b, doorway);
                    found.clear < found.needed - roundingError &&
                    (!drawn || found.clear / found.needed < drawn->clear / drawn->needed)) {
                    drawn = found;
                }
            }
        }
        return drawn || user_->isCharacter ? drawn : faultInExport(one, other);
    }

private:
    /// Those whose exported boxes could reach past the jamb.
    std::vector<Convex> piecesAtJamb(const LineSegment& jamb, const LineSegment& opposite) const {
        const auto isNear = [&](const LineSegment& side, const Convex& piece, double margin) {
            return clip({origin_ + side.from, origin_ + side.to}, piece, margin).has_value();
        };
        std::vector<Convex> found;
        std::ranges::copy_if(pieces_, std::back_inserter(found), [&](const Convex& piece) {
            return isNear(jamb, piece, wallRounding) ||
                   (isNear(jamb, piece, tolerance_) && !isNear(opposite, piece, tolerance_));
        });
        return found;
    }

    /// Along the axis that leaves the user the largest share of what it needs.
    DoorwayFault roomBetween(const Convex& a, const Convex& b, const Doorway& doorway) const {
        std::vector<Vec2> axes;
        for (const Convex* piece : {&a, &b}) {
            const Outline outline(*piece);
            std::ranges::transform(outline.edges(), std::back_inserter(axes), &Edge::normal);
        }
        const auto& [one, other] = doorway.jambs;
        if (const Vec2 chord = one.from + one.to - other.from - other.to; chord != Vec2{}) {
            axes.push_back(chord / length(chord));
        }
        axes.insert(axes.end(), {{1, 0}, {0, 1}});
        DoorwayFault best{phrases::doorwayNarrow, 0, user_->sizeAlong(axes.front())};
        for (const Vec2 axis : axes) {
            const double clear = std::max({gapAlong(a, {}, b, axis), gapAlong(a, {}, b, -axis), 0.0});
            if (const double needed = user_->sizeAlong(axis); clear * best.needed > best.clear * needed) {
                best = {phrases::doorwayNarrow, clear, needed};
            }
        }
        if (user_->isCharacter) {
            best.phrase = phrases::doorwayNarrowForCharacter;
        } else if (best.needed > 2 * user_->radius + roundingError) {
            best.phrase = phrases::doorwayNarrowAtAngle;
        }
        return best;
    }

    /// Each exported box, and where it keeps the player from.
    std::vector<std::pair<Aabb, Aabb>> exported(std::span<const Convex> pieces) const {
        std::vector<Aabb> boxes;
        for (const Convex& piece : pieces) {
            appendCover(piece, tolerance_, limits::exportBoxes, boxes);
        }
        std::vector<std::pair<Aabb, Aabb>> found;
        for (const Aabb& box : boxes) {
            const ServerObstacle obstacle{{}, roundOutward(box), height_, nullptr};
            if (const std::optional<Aabb> keepOut = keepOutOf(obstacle, user_->level, user_->radius)) {
                found.emplace_back(obstacle.bounds, *keepOut);
            }
        }
        return found;
    }

    std::optional<DoorwayFault> faultInExport(std::span<const Convex> one,
                                              std::span<const Convex> other) const {
        const double needed = 2 * user_->radius;
        std::array sides{exported(one), exported(other)};
        // A long slanted run has thousands of boxes, and only those near the other side matter.
        for (std::size_t side = 0; side < 2; ++side) {
            Aabb reach = Aabb::none();
            for (const auto& [box, keepOut] : sides[1 - side]) {
                reach = reach.merged(keepOut);
            }
            std::erase_if(sides[side], [&](const auto& solid) { return !solid.second.meets(reach); });
        }
        std::optional<double> clear;
        for (const auto& [a, keepOutOfA] : sides[0]) {
            for (const auto& [b, keepOutOfB] : sides[1]) {
                if (keepOutOfA.meets(keepOutOfB)) {
                    clear = std::clamp(gapBetween(a, b).width, 0.0, clear.value_or(needed));
                }
            }
        }
        if (!clear) {
            return std::nullopt;
        }
        return DoorwayFault{roundEdited(*clear) < needed || needed == 0 ? phrases::doorwayNarrowAsExported
                                                                        : phrases::doorwayShutByRounding,
                            *clear, needed};
    }

    const DoorwayUser* user_;
    Vec2 origin_;
    HeightRange height_;
    double tolerance_;
    std::vector<Convex> pieces_;
};

bool isInDoorway(const CentreLine& line, const WallOpening& opening, const Doorway& doorway) {
    const double place = line.within(opening.at);
    return (place < doorway.span.low ? place + line.size() : place) <= doorway.span.high;
}

std::optional<DoorwayFault> faultAtOpening(const DoorwayUser& user, const MapObject& object,
                                           std::size_t shape, std::size_t opening,
                                           const MapSettings& settings) {
    const auto& wall = std::get<WallShape>(object.shapes[shape].shape);
    const CentreLine line(wall);
    for (const Doorway& doorway : doorwaysOf(wall)) {
        if (isInDoorway(line, wall.openings[opening], doorway)) {
            return DoorwayGauge(user, object, object.shapes[shape], settings).faultOf(doorway);
        }
    }
    return std::nullopt;
}

/// Widens the opening about its middle, in steps of a twentieth of the user, until there is room to spare.
Fix widenDoorwayFix(const DoorwayUser& user, const MapObject& object, std::size_t shape,
                    std::size_t opening) {
    return plainFix(phrases::fixWidenDoorway,
                    [=, key = object.key, label = object.label()](const Map& map) -> Result<Patch> {
                        constexpr int mostTries = 100;
                        const double step = std::max(user.sizeAlong({1, 0}) / 20, limits::smallestSize);
                        std::optional<DoorwayFault> fault;
                        Result<Patch> patch = changeObjects(map, std::array{key}, [&](MapObject& changed) {
                            double& width =
                                std::get<WallShape>(changed.shapes[shape].shape).openings[opening].width;
                            fault = faultAtOpening(user, changed, shape, opening, map.settings);
                            for (int tries = 0; fault && tries < mostTries; ++tries) {
                                const double enough =
                                    width + std::max(fault->needed - fault->clear, 0.0) + roundingError;
                                width = roundEdited(std::ceil(enough / step) * step);
                                fault = faultAtOpening(user, changed, shape, opening, map.settings);
                            }
                        });
                        if (fault || !patch) {
                            return failure(phrases::doorwayBlockedByWall, label);
                        }
                        return patch;
                    });
}

void checkDoorwaysOf(const CheckContext& context, const DoorwayUser& user, const ObjectPtr& object,
                     std::size_t shape, Findings& findings) {
    const ShapePart& part = object->shapes[shape];
    const auto* wall = std::get_if<WallShape>(&part.shape);
    if (wall == nullptr || wall->openings.empty()) {
        return;
    }
    const DoorwayGauge gauge(user, *object, part, context.map.settings);
    for (const Doorway& doorway : doorwaysOf(*wall)) {
        const auto fault =
            context.spend(separationCost * gauge.cost()) ? gauge.faultOf(doorway) : std::nullopt;
        if (!fault || findings.skips(phrases::doorwayNarrow)) {
            continue;
        }
        const CentreLine line(*wall);
        const auto widest = std::ranges::max_element(wall->openings, {}, [&](const WallOpening& opening) {
            return isInDoorway(line, opening, doorway) ? opening.width : 0;
        });
        findings.warnAt(Message(fault->phrase, object->label(), asLength(fault->clear, fault->needed),
                                asLength(fault->needed, fault->clear)),
                        {object}, doorway.bounds().moved(object->position + part.offset),
                        {widenDoorwayFix(user, *object, shape,
                                         static_cast<std::size_t>(widest - wall->openings.begin()))});
    }
}

void checkDoorways(const CheckContext& context, Findings& findings) {
    const DoorwayUser user = doorwayUserIn(context);
    for (const ObjectPtr& object : context.map.objects) {
        if (!object->isObstacle() || object->sensor || (user.isCharacter && object->oneWay) ||
            !context.map.isAtPlayerHeight(*object)) {
            continue;
        }
        for (std::size_t shape = 0; shape < object->shapes.size() && !context.isSpent(); ++shape) {
            checkDoorwaysOf(context, user, object, shape, findings);
        }
    }
}

} // namespace

const Check doorwayCheck = checkDoorways;

} // namespace carom
