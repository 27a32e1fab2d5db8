#include "core/checks/fixes.h"

#include "core/map/edit/compound.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase fixDelete{"delete", CAROM_TEXT("core", "Delete")};
// clang-format on
} // namespace phrases

Fix plainFix(const Phrase& label, std::function<Result<Patch>(const Map&)> edit) {
    return {label, [edit = std::move(edit)](const Map& map) {
                return edit(map).map([](Patch patch) { return FixResult{std::move(patch)}; });
            }};
}

Fix objectFix(const Phrase& label, const MapObject& object, std::function<void(MapObject&)> change) {
    return plainFix(label, [key = object.key, change = std::move(change)](const Map& map) {
        return changeObjects(map, std::array{key}, change);
    });
}

Fix deleteFix(const MapObject& object) {
    return plainFix(phrases::fixDelete,
                    [key = object.key](const Map& map) { return removeObjects(map, std::array{key}); });
}

Fix faceFix(const Phrase& label, const MapObject& box, Vec2 Aabb::* side, double Vec2::* axis, double to) {
    return objectFix(label, box, [=](MapObject& object) {
        dropNeedlessShape(object);
        // An earlier fix may have moved the opposite face.
        if (side == &Aabb::min ? to <= object.bounds.max.*axis : to >= object.bounds.min.*axis) {
            (object.bounds.*side).*axis = to;
        }
    });
}

} // namespace carom
