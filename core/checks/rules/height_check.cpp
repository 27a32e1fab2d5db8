#include "core/checks/checks.h"

namespace carom {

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
                ? Message(phrases::passesUnder, object->label(), roundShown(height.min), roundShown(top))
                : Message(phrases::passesOver, object->label(), roundShown(height.max), roundShown(bottom)),
            {object}, {},
            {objectFix(phrases::fixMarkOverhead, *object, [](MapObject& passed) { passed.overhead = true; }),
             objectFix(phrases::fixExtendHeight, *object, extend)});
    }
}

} // namespace carom
