#include "core/checks/check_table.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase passesUnder{"out-of-height", CAROM_TEXT("core", "The player passes under %1: it starts at height %2, and the player reaches up to %3.")};
constexpr Phrase passesOver{"out-of-height", CAROM_TEXT("core", "The player passes over %1: it ends at height %2, and the player reaches down to %3.")};
constexpr Phrase fixExtendHeight{"extend-height", CAROM_TEXT("core", "Extend to player")};
constexpr Phrase fixMarkOverhead{"mark-overhead", CAROM_TEXT("core", "Mark as overhead")};
// clang-format on
} // namespace phrases

namespace {

void checkHeights(const CheckContext& context, Findings& findings) {
    const double top = context.level + context.radius;
    const double bottom = context.level - context.radius;
    for (const ObjectPtr& object : context.map.objects) {
        const HeightRange height = object->height;
        const bool isStoodOn = std::abs(height.max - bottom) < hairline;
        if (context.map.isAtPlayerHeight(*object) || object->overhead || object->sensor || isStoodOn ||
            height.min > height.max) {
            continue;
        }
        const auto extend = [level = context.level](MapObject& passed) {
            constexpr double overlap = 0.5;
            if (passed.height.min >= level) {
                passed.height.min = roundEdited(level - overlap);
            }
            if (passed.height.max <= level) {
                passed.height.max = roundEdited(level + overlap);
            }
        };
        findings.warn(
            height.min >= top
                ? Message(phrases::passesUnder, object->label(), asLength(height.min), asLength(top))
                : Message(phrases::passesOver, object->label(), asLength(height.max), asLength(bottom)),
            {object}, {},
            {objectFix(phrases::fixMarkOverhead, *object, [](MapObject& passed) { passed.overhead = true; }),
             objectFix(phrases::fixExtendHeight, *object, extend)});
    }
}

} // namespace

const Check heightCheck = checkHeights;

} // namespace carom
