#include "core/checks/check_table.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase hairlineGap{"hairline-gap", CAROM_TEXT("core", "There is a gap of only %3 between %1 and %2.")};
constexpr Phrase tinyStep{"tiny-step", CAROM_TEXT("core", "There is a step of only %3 between %1 and %2, on which a player catches.")};
constexpr Phrase fixCloseGap{"close-gap", CAROM_TEXT("core", "Close gap")};
constexpr Phrase fixLevel{"level", CAROM_TEXT("core", "Make flush")};
// clang-format on
} // namespace phrases

namespace {

/// The boxes of a round or slanted shape are full of small steps that nobody drew.
bool hasDrawnFaces(const Solid& solid) {
    return !solid.isPiece && !solid.isMoving && !solid.isBeyondTerrain && !solid.box.isNone();
}

bool isRoundNumber(double coordinate) {
    constexpr double step = 0.05;
    return std::abs(coordinate - std::round(coordinate / step) * step) < roundingError;
}

/// Whether the first face is the one to move. It prefers an obstacle's, then one off the grid, then the
/// shorter.
bool isMisplaced(const Solid& a, double faceOfA, const Solid& b, double faceOfB, double Vec2::* along) {
    const auto rankOf = [along](const Solid& solid, double face) {
        return std::tuple{solid.obstacle == nullptr, isRoundNumber(face), solid.box.size().*along};
    };
    return rankOf(a, faceOfA) < rankOf(b, faceOfB);
}

/// A cell's face as it is drawn, without the last bits that the server's arithmetic adds.
double drawnFace(const Solid& solid, double face) {
    return solid.obstacle ? face : roundEdited(face);
}

void reportHairline(const CheckContext& context, const Solid& a, const Solid& b, const Gap& gap,
                    Findings& findings) {
    const auto along = otherAxis(gap.axis);
    const bool faceEachOther =
        a.box.min.*along < b.box.max.*along - hairline && b.box.min.*along < a.box.max.*along - hairline;
    if (!faceEachOther || !context.isClear(gap.place)) {
        return;
    }
    const auto [low, high] =
        a.box.min.*gap.axis < b.box.min.*gap.axis ? std::pair{&a, &b} : std::pair{&b, &a};
    const double from = low->box.max.*gap.axis;
    const double to = high->box.min.*gap.axis;
    findings.warnAt(
        Message(phrases::hairlineGap, a.label(), b.label(), asLength(gap.width)), objectsOf(a, b), gap.place,
        {isMisplaced(*low, from, *high, to, along)
             ? faceFix(phrases::fixCloseGap, *low->object, &Aabb::max, gap.axis, drawnFace(*high, to))
             : faceFix(phrases::fixCloseGap, *high->object, &Aabb::min, gap.axis, drawnFace(*low, from))});
}

/// Where one of the proud solid's ends rises from the other's face, if that lies in the open.
std::optional<Aabb> exposedStep(const CheckContext& context, const Solid& proud, const Solid& other,
                                Vec2 Aabb::* side, double Vec2::* axis) {
    const auto along = otherAxis(axis);
    const double outward = side == &Aabb::max ? hairline : -hairline;
    for (const auto& [end, onward] :
         {std::pair{proud.box.min.*along, -hairline}, {proud.box.max.*along, hairline}}) {
        const auto pointAt = [&, corner = end](double face, double offset) {
            Vec2 point;
            point.*axis = face;
            point.*along = corner + offset;
            return point;
        };
        const double top = (proud.box.*side).*axis;
        const double foot = (other.box.*side).*axis;
        if (end + 2 * onward > other.box.min.*along && end + 2 * onward < other.box.max.*along &&
            context.isClear(Aabb::between(pointAt(foot, 0), pointAt(top, 2 * onward))) &&
            context.isClear(Aabb::between(pointAt(top, -onward), pointAt(top + outward, 2 * onward)))) {
            return Aabb::between(pointAt(foot, 0), pointAt(top, 0));
        }
    }
    return std::nullopt;
}

void reportStep(const CheckContext& context, const Solid& a, const Solid& b, Vec2 Aabb::* side,
                double Vec2::* axis, Findings& findings) {
    const double faceOfA = (a.box.*side).*axis;
    const double faceOfB = (b.box.*side).*axis;
    const double height = std::abs(faceOfA - faceOfB);
    // A thin strip that lies on a face is not a mistake.
    if (height < roundingError || height > hairline + roundingError || a.box.min.*axis >= b.box.max.*axis ||
        b.box.min.*axis >= a.box.max.*axis) {
        return;
    }
    const bool isProud = (faceOfA > faceOfB) == (side == &Aabb::max);
    if (const auto place = exposedStep(context, isProud ? a : b, isProud ? b : a, side, axis)) {
        findings.warnAt(Message(phrases::tinyStep, a.label(), b.label(), asLength(height)), objectsOf(a, b),
                        *place,
                        {isMisplaced(a, faceOfA, b, faceOfB, otherAxis(axis))
                             ? faceFix(phrases::fixLevel, *a.object, side, axis, drawnFace(b, faceOfB))
                             : faceFix(phrases::fixLevel, *b.object, side, axis, faceOfA)});
    }
}

void checkSeams(const CheckContext& context, Findings& findings) {
    for (const ItemPair pair : context.nearPairs()) {
        const Solid& a = context.solids()[pair.low];
        const Solid& b = context.solids()[pair.high];
        const Gap gap = gapBetween(a.box, b.box);
        if (gap.width > hairline + roundingError || !a.obstacle || !hasDrawnFaces(a) || !hasDrawnFaces(b)) {
            continue;
        }
        if (gap.width >= roundingError) {
            reportHairline(context, a, b, gap, findings);
        }
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            reportStep(context, a, b, &Aabb::min, axis, findings);
            reportStep(context, a, b, &Aabb::max, axis, findings);
        }
    }
}

} // namespace

const Check seamCheck = checkSeams;

} // namespace carom
