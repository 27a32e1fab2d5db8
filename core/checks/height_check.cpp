#include "core/checks/checks.h"

namespace carom {

void checkHeights(const Site& site, Findings& findings) {
    const double top = site.level + site.radius;
    const double bottom = site.level - site.radius;
    for (const ObjectPtr& object : site.map.objects) {
        const HeightRange height = object->height;
        const bool isStoodOn = std::abs(height.max - bottom) < hairline;
        if (site.map.isAtPlayerHeight(*object) || object->overhead || object->sensor || isStoodOn ||
            height.min > height.max) {
            continue;
        }
        const auto extend = [level = site.level](MapObject& passed) {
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
