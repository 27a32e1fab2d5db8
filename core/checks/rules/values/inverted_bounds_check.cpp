#include "core/base/listing.h"
#include "core/checks/check_table.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase invertedBounds{"inverted-bounds", CAROM_TEXT("core", "Obstacle %1 has its min above its max along %2, which leaves a hole in it on the server.")};
constexpr Phrase fixSwapBounds{"swap-bounds", CAROM_TEXT("core", "Swap min and max")};
// clang-format on
} // namespace phrases

namespace {

void checkInvertedBounds(const Map& map, Findings& findings) {
    for (const ObjectPtr& object : map.objects) {
        std::vector<Message::Value> axes;
        for (const auto& [axis, inverted] :
             {std::pair{AxisName::X, object->bounds.min.x > object->bounds.max.x},
              {AxisName::Height, object->height.min > object->height.max},
              {AxisName::Z, object->bounds.min.z > object->bounds.max.z}}) {
            if (inverted) {
                axes.emplace_back(axis);
            }
        }
        if (!axes.empty()) {
            const Fix swap = plainFix(phrases::fixSwapBounds, [key = object->key](const Map& now) {
                return orderBounds(now, std::array{key});
            });
            findings.add({Severity::Error,
                          Message(phrases::invertedBounds, toInteger(object->id), listOf(axes)),
                          {object},
                          object->extent(),
                          {swap}});
        }
    }
}

} // namespace

const Check invertedBoundsCheck = checkInvertedBounds;

} // namespace carom
