#include "core/base/phrases.h"
#include "core/checks/checks.h"

namespace carom {

void checkInvertedBounds(const Map& map, std::vector<Problem>& problems) {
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
            problems.push_back(
                {Severity::Error, Message(phrases::invertedBounds, toInteger(object->id), axes), {object}});
        }
    }
}

} // namespace carom
