#include "core/checks/check_table.h"
#include "core/geometry/separation.h"
#include "core/map/collider_doubts.h"
#include "core/map/import_record.h"
#include "core/spatial/quadtree.h"

#include <algorithm>
#include <unordered_set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase unreadCollider{"unread-collider", CAROM_TEXT("core", "The collider of %1 is missing from the map: %2. Trace it by drawing over the marker, or dismiss this.")};
constexpr Phrase roughCollider{"rough-collider", CAROM_TEXT("core", "The shape of %1 may differ from Unity's: %2. Correct it if need be, and dismiss this.")};
/// In the order of ColliderDoubt.
constexpr std::array<Phrase, colliderDoubtKeys.size()> colliderDoubts{{
    {"doubt", CAROM_TEXT("core", "its shape is in a model file")},
    {"doubt", CAROM_TEXT("core", "its mesh is not in the project as text, or is made by a script")},
    {"doubt", CAROM_TEXT("core", "it is a terrain")},
    {"doubt", CAROM_TEXT("core", "its prefab or model is not in the project, or is not text")},
    {"doubt", CAROM_TEXT("core", "its place depends on an object that cannot be read")},
    {"doubt", CAROM_TEXT("core", "the file has lost one of its components")},
    {"doubt", CAROM_TEXT("core", "the scene mixes 2D and 3D colliders, and it is of the rarer kind")},
    {"doubt", CAROM_TEXT("core", "its place or its size is out of range")},
    {"doubt", CAROM_TEXT("core", "Carom does not read its kind of shape")},
    {"doubt", CAROM_TEXT("core", "its mesh may not be convex, and this is its convex outline")},
    {"doubt", CAROM_TEXT("core", "its tiles have shapes of their own, and these are their whole cells")},
    {"doubt", CAROM_TEXT("core", "its scale is in a model or a missing prefab, and was taken to be 1")},
    {"doubt", CAROM_TEXT("core", "it is one-way in a direction other than up, and was made solid")},
}};
// clang-format on
} // namespace phrases

namespace {

const CustomValue* customValueOf(const MapObject& object, std::string_view name) {
    const auto found = std::ranges::find(object.custom, name, &CustomProperty::name);
    return found != object.custom.end() ? &found->value : nullptr;
}

std::optional<ColliderDoubt> doubtAbout(const MapObject& object) {
    const auto* key = std::get_if<std::string>(customValueOf(object, doubtProperty));
    for (std::size_t i = 0; key != nullptr && i < colliderDoubtKeys.size(); ++i) {
        if (colliderDoubtKeys.at(i) == *key) {
            return static_cast<ColliderDoubt>(i);
        }
    }
    return isUnreadCollider(object) ? std::optional(ColliderDoubt::Unsupported) : std::nullopt;
}

/// The obstacles that were drawn in Carom, and that stand where a player meets them.
class Tracings {
public:
    explicit Tracings(const Map& map) {
        std::unordered_set<ObjectId> imported;
        if (map.settings.import) {
            for (const ImportedObject& object : map.settings.import->objects) {
                imported.insert(object.id);
            }
        }
        std::vector<Aabb> boxes;
        for (const ObjectPtr& object : map.objects) {
            if (object->isObstacle() && !imported.contains(object->id) &&
                (map.isAtPlayerHeight(*object) || object->overhead)) {
                objects_.push_back(object.get());
                boxes.push_back(object->extent());
            }
        }
        index_.build(boxes);
    }

    bool cover(const MapObject& marker) const {
        // Metres. A model's pivot often lies on its edge.
        constexpr double reach = 0.25;
        std::vector<ItemIndex> near;
        index_.query(marker.extent().grown(reach), near);
        const bool takesZone = customValueOf(marker, triggerProperty) != nullptr;
        return std::ranges::any_of(near, [&](ItemIndex item) {
            return (takesZone || !objects_[item]->sensor) &&
                   std::ranges::any_of(piecesOf(*objects_[item]), [&](const Convex& piece) {
                       return overlaps(Disc{marker.origin(), reach}, {}, piece);
                   });
        });
    }

private:
    std::vector<const MapObject*> objects_;
    Quadtree index_;
};

void checkColliderDoubts(const Map& map, Findings& findings) {
    std::optional<Tracings> tracings;
    for (const ObjectPtr& object : map.objects) {
        const std::optional<ColliderDoubt> doubt = doubtAbout(*object);
        if (!doubt) {
            continue;
        }
        if (object->isMarker() && !tracings) {
            tracings.emplace(map);
        }
        if (!object->isMarker() || !tracings->cover(*object)) {
            findings.warn(Message(object->isMarker() ? phrases::unreadCollider : phrases::roughCollider,
                                  object->label(),
                                  phrases::colliderDoubts.at(static_cast<std::size_t>(*doubt))),
                          {object}, {}, {});
        }
    }
}

} // namespace

const Check colliderDoubtCheck = checkColliderDoubts;

} // namespace carom
