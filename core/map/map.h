#pragma once

#include "core/map/rules.h"
#include "core/map/server_settings.h"
#include "core/map/terrain.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace carom {

/// It concerns the editor only: a hidden object still collides and is exported.
struct GroupState {
    bool hidden = false;
    bool locked = false;
    /// Its members are selected, arranged and copied as one.
    bool asOne = false;

    friend bool operator==(GroupState, GroupState) = default;
};

/// A picture under the map, for tracing.
struct ReferenceImage {
    /// A file's path; empty when there is none.
    std::string image;
    /// Of its lower left corner.
    Vec2 position;
    double pixelsPerMetre = 32;
    double opacity = 0.5;

    friend bool operator==(const ReferenceImage&, const ReferenceImage&) = default;
};

/// How the map's game counts pixels, with Y down. It changes only how the map is shown.
struct MapPixels {
    double perMetre = 32;
    /// Metres: where pixel (0, 0) lies.
    Vec2 origin = {};

    friend bool operator==(MapPixels, MapPixels) = default;
};

enum class ExportTarget { Server, Extended, Tiled };

/// How the map was last exported.
struct ExportChoice {
    ExportTarget target = ExportTarget::Server;
    /// Empty until it is exported.
    std::string path = {};
    /// It is exported again at each save.
    bool onSave = false;

    friend bool operator==(const ExportChoice&, const ExportChoice&) = default;
};

/// Says that a merge gave an object another id, so that a later merge can find it from an older version.
struct FormerId {
    ObjectId was{};
    /// The object's origin while it had that id, which tells it from the object that kept the id.
    Vec2 position;
    /// No object has it if that one has been deleted.
    ObjectId now{};
    /// The origin, after that merge, of the object that kept the id.
    std::optional<Vec2> keptAt = {};

    friend bool operator==(const FormerId&, const FormerId&) = default;
};

struct Conflict;
using ConflictPtr = std::shared_ptr<const Conflict>;
struct ImportRecord;
struct Prefab;
using PrefabPtr = std::shared_ptr<const Prefab>;

/// Everything in a map besides its objects and terrain.
struct MapSettings {
    std::string name;
    /// The author's own string.
    std::string version;
    /// The author's remarks, with any comments of the file that belong to no object.
    std::string note;
    Vec3 startPoint;
    Vec3 endPoint;
    WorldSettings world;
    GameSettings game;
    /// Metres that an exported box may reach beyond the shape it covers.
    double exportTolerance = 0.1;
    ServerSettings server;
    ExportChoice lastExport;
    ReferenceImage reference;
    std::optional<MapPixels> pixels;
    /// The map's own. Each name once.
    std::vector<CustomProperty> custom;
    /// Only the groups whose state is not the default. A state may outlast its group's members.
    std::map<std::string, GroupState> groups;
    /// The codes of the dismissed warnings that concern no object.
    std::vector<std::string> dismissed;
    /// The path of the file that it was imported from, and what that gave. Both are empty for other maps.
    std::string importedFrom;
    std::shared_ptr<const ImportRecord> import;
    /// Each id once.
    std::vector<PrefabPtr> prefabs;
    /// What a merge left unsettled.
    std::vector<ConflictPtr> conflicts;
    /// The oldest first.
    std::vector<FormerId> formerIds;
    UnknownKeys unknownKeys;

    GroupState stateOfGroup(const std::string& group) const {
        const auto found = groups.find(group);
        return found == groups.end() ? GroupState{} : found->second;
    }

    friend bool operator==(const MapSettings&, const MapSettings&) = default;
};

/// The next id and key to hand out. Only undo lowers them.
struct Counters {
    ObjectId nextId{1};
    ObjectKey nextKey{1};

    /// Ids from here on do not move the counter, so that it cannot overflow.
    static constexpr ObjectId idCeiling{std::int64_t{1} << 62U};

    ObjectId takeId() { return std::exchange(nextId, ObjectId{toInteger(nextId) + 1}); }
    ObjectKey takeKey() { return std::exchange(nextKey, ObjectKey{static_cast<std::uint32_t>(nextKey) + 1}); }

    /// Makes sure that `id` is not handed out.
    void pass(ObjectId id) {
        if (id >= nextId && id < idCeiling) {
            nextId = ObjectId{toInteger(id) + 1};
        }
    }

    friend bool operator==(Counters, Counters) = default;
};

/// A map as plain values. A copy shares the objects and terrain, so it is a cheap snapshot.
struct Map {
    MapSettings settings;
    /// Never null.
    std::shared_ptr<const Terrain> terrain = std::make_shared<Terrain>();
    /// In order of key, which for each role is the order in the file.
    std::vector<ObjectPtr> objects;
    Counters counters;

    /// Null when there is no such object.
    ObjectPtr find(ObjectKey key) const;

    /// Encloses the objects, the terrain, the start and the end, and the play area.
    Aabb extent() const;
    /// The same, for runs and checks, whose results no marker may change.
    Aabb extentWithoutMarkers() const;

    /// False for an obstacle wholly above or below a player at the start point's height.
    bool isAtPlayerHeight(const MapObject& object) const;

    /// The collision layers in use: the two default ones, then the others as they first appear.
    std::vector<std::string> layerNames() const;
};

} // namespace carom
