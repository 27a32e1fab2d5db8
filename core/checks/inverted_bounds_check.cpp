#include "core/checks/checks.h"

namespace carom {

void checkInvertedBounds(const Map& map, Findings& findings) {
    for (const ObjectPtr& object : map.objects) {
        std::string axes;
        for (const auto& [axis, inverted] : {std::pair{"X", object->bounds.min.x > object->bounds.max.x},
                                             {"Y", object->height.min > object->height.max},
                                             {"Z", object->bounds.min.z > object->bounds.max.z}}) {
            if (inverted) {
                axes += axes.empty() ? "" : ", ";
                axes += axis;
            }
        }
        if (!axes.empty()) {
            const Fix swap = plainFix(phrases::fixSwapBounds, [key = object->key](const Map& now) {
                return orderBounds(now, std::array{key});
            });
            findings.add({Severity::Error,
                          Message(phrases::invertedBounds, toInteger(object->id), axes),
                          {object},
                          object->extent(),
                          {swap}});
        }
    }
}

} // namespace carom
