#pragma once

#include "core/map/edit/edits.h"
#include "core/map/edit/groups.h"
#include "core/map/prefabs/aspects.h"
#include "core/map/prefabs/instances.h"

namespace carom {

/// A copy of a map on which an edit to prefabs is made in steps. The first step that fails decides the
/// result.
class PrefabDraft {
public:
    /// The map must outlive the draft.
    explicit PrefabDraft(const Map& map) : start_(map), map_(map) {}

    const Map& map() const { return map_; }
    MapSettings& settings() { return map_.settings; }

    void require(const Result<void>& step);
    void apply(const Result<Patch>& patch);
    /// Takes the place of the object with the same key.
    void change(MapObject object);
    /// Unlike addObjects, it keeps the object's link as it is.
    void add(MapObject object);

    /// A number that no instance has.
    ObjectId newInstance() { return map_.counters.takeId(); }
    /// The group for an instance of many objects: a new one, named after its prefab.
    std::string newGroup(const Prefab& prefab);

    /// Stores a new version of a prefab. Its instances follow in whatever they do not override, except for
    /// the one that has the object `leader`.
    void replacePrefab(Prefab prefab, std::optional<ObjectKey> leader = std::nullopt);

    Result<Patch> finish();

private:
    struct Versions;

    void follow(const Instance& instance, const Versions& versions);
    /// Puts the changed and the added objects into the map.
    void flush();

    const Map& start_;
    Map map_;
    Result<void> outcome_;
    std::map<ObjectKey, MapObject> changed_;
    std::vector<MapObject> added_;
    std::vector<ObjectKey> removed_;
    /// Made with the first group, since it scans the map.
    std::optional<NewGroups> groups_;
};

} // namespace carom
