#include "core/checks/check_table.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase ladderIsSolid{"solid-ladder", CAROM_TEXT("core", "%1 is marked as a ladder, but it is solid. Only a sensor can be climbed.")};
constexpr Phrase fixMakeClimbable{"make-climbable", CAROM_TEXT("core", "Make it climbable")};
constexpr Phrase fixKeepSolid{"keep-solid", CAROM_TEXT("core", "Keep it solid")};
// clang-format on
} // namespace phrases

namespace {

void checkLadders(const CheckContext& context, Findings& findings) {
    for (const ObjectPtr& object : context.map.objects) {
        if (object->isObstacle() && object->ladder && !object->sensor) {
            findings.warn(
                Message(phrases::ladderIsSolid, object->label()), {object}, {},
                {objectFix(phrases::fixMakeClimbable, *object, [](MapObject& solid) { solid.sensor = true; }),
                 objectFix(phrases::fixKeepSolid, *object, [](MapObject& solid) { solid.ladder = false; })});
        }
    }
}

} // namespace

const Check ladderCheck = checkLadders;

} // namespace carom
