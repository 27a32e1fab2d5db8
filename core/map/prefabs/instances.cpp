#include "core/map/prefabs/instances.h"

#include "core/map/edit/transforms.h"
#include "core/map/prefabs/aspects.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace carom {
namespace {

/// Puts objects through the user's own edits, so that an instance comes out the same either way.
class PosingBench {
public:
    void add(MapObject object) {
        keys_.push_back(object.key = map_.counters.takeKey());
        map_.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    }

    void mirror(bool wanted) {
        if (wanted) {
            const double centre = extentOf(map_, keys_).centre().x;
            apply(flipObjects(map_, keys_, Axis::X));
            move({-2 * centre, 0});
        }
    }

    void scale(double factor) {
        if (factor != 1) {
            apply(stretchObjects(map_, keys_, Aabb::around({}, {1, 1}), Aabb::around({}, {factor, factor})));
        }
    }

    void turn(double degrees) { apply(rotateObjects(map_, keys_, {}, degrees)); }
    void move(Vec2 by) { apply(moveObjects(map_, keys_, by)); }

    Result<std::vector<MapObject>> result() const {
        return outcome_.map([this] {
            std::vector<MapObject> objects;
            objects.reserve(map_.objects.size());
            for (const ObjectPtr& object : map_.objects) {
                objects.push_back(*object);
            }
            return objects;
        });
    }

private:
    void apply(const Result<Patch>& patch) {
        if (patch) {
            applyPatch(*patch, map_);
        } else {
            outcome_ = tl::unexpected(patch.error());
        }
    }

    Map map_;
    std::vector<ObjectKey> keys_;
    Result<void> outcome_;
};

/// The value that most of the instance's objects give.
template <class Vote, class Agree>
auto commonestIn(const Instance& instance, std::span<const ObjectKey> suspects, const Vote& voteOf,
                 const Agree& agree) {
    std::vector<ObjectPtr> voters = instance.objects;
    std::ranges::stable_partition(
        voters, [&](const ObjectPtr& object) { return !std::ranges::binary_search(suspects, object->key); });
    std::vector<decltype(voteOf(*voters.front()))> votes;
    votes.reserve(voters.size());
    for (const ObjectPtr& voter : voters) {
        votes.push_back(voteOf(*voter));
    }
    // A large instance tries a sample, so that the time stays linear.
    constexpr std::size_t mostCandidates = 32;
    std::size_t winner = 0;
    std::ptrdiff_t most = 0;
    for (std::size_t i = 0; i < votes.size() && 2 * most < std::ssize(votes);
         i += 1 + votes.size() / mostCandidates) {
        const auto count =
            std::ranges::count_if(votes, [&](const auto& vote) { return agree(vote, votes[i]); });
        if (count > most) {
            most = count;
            winner = i;
        }
    }
    return votes[winner];
}

bool standsAlone(const PrefabLink& link, const Prefab& prefab) {
    return link.instance == ObjectId{} || prefab.parts.size() == 1;
}

/// Sorts objects into instances, and leaves out those whose prefab or part is missing.
class InstanceSorter {
public:
    void add(const ObjectPtr& object, const PrefabPtr& prefab) {
        if (!prefab || !prefab->placeOf(object->link.part)) {
            return;
        }
        const std::size_t place =
            standsAlone(object->link, *prefab)
                ? instances.size()
                : places_[prefab.get()].try_emplace(object->link.instance, instances.size()).first->second;
        if (place == instances.size()) {
            instances.push_back({prefab, {}});
        }
        instances[place].objects.push_back(object);
    }

    std::vector<Instance> instances;

private:
    std::map<const Prefab*, std::unordered_map<ObjectId, std::size_t>> places_;
};

} // namespace

Result<std::vector<MapObject>> posedParts(const Prefab& prefab, const Pose& pose) {
    PosingBench bench;
    for (const ObjectPtr& part : prefab.parts) {
        MapObject object = *part;
        object.link = {prefab.id, part->id, ObjectId{1}, {}};
        bench.add(std::move(object));
    }
    bench.mirror(pose.mirrored);
    bench.scale(pose.scale);
    bench.turn(pose.angle);
    return bench.result().map([&](std::vector<MapObject> objects) {
        for (MapObject& object : objects) {
            object.link.pose = pose;
        }
        return objects;
    });
}

Result<std::vector<MapObject>> placedParts(const Prefab& prefab, const Placement& placement) {
    return posedParts(prefab, placement.pose).map([&](std::vector<MapObject> objects) {
        for (MapObject& object : objects) {
            translate(object, placement.origin);
        }
        return objects;
    });
}

Result<MapObject> inPrefabCoordinates(const MapObject& object, const Placement& placement) {
    PosingBench bench;
    bench.add(object);
    bench.move(-placement.origin);
    bench.turn(-placement.pose.angle);
    bench.scale(1 / placement.pose.scale);
    bench.mirror(placement.pose.mirrored);
    return bench.result().map([](std::vector<MapObject> objects) { return std::move(objects.front()); });
}

Aabb extentOf(std::span<const MapObject> objects) {
    Aabb extent = Aabb::none();
    for (const MapObject& object : objects) {
        extent = extent.merged(object.extent());
    }
    return extent;
}

std::vector<Instance> instancesOf(const Map& map, const PrefabPtr& prefab) {
    InstanceSorter sorter;
    for (const ObjectPtr& object : map.objects) {
        if (object->link.prefab == prefab->id) {
            sorter.add(object, prefab);
        }
    }
    return std::move(sorter.instances);
}

std::vector<Instance> instancesWith(const Map& map, std::span<const ObjectKey> keys) {
    InstanceSorter sorter;
    std::unordered_map<ObjectId, PrefabPtr> compound;
    for (const ObjectPtr& object : objectsWith(map, keys)) {
        const PrefabPtr prefab = object->link ? findPrefab(map.settings, object->link.prefab) : nullptr;
        if (prefab && !standsAlone(object->link, *prefab)) {
            compound.emplace(object->link.instance, prefab);
        } else {
            sorter.add(object, prefab);
        }
    }
    for (std::size_t i = 0; !compound.empty() && i < map.objects.size(); ++i) {
        const PrefabLink& link = map.objects[i]->link;
        if (const auto found = link ? compound.find(link.instance) : compound.end();
            found != compound.end() && found->second->id == link.prefab) {
            sorter.add(map.objects[i], found->second);
        }
    }
    return std::move(sorter.instances);
}

Result<Placement> placementOf(const Instance& instance, std::span<const ObjectKey> suspects) {
    const Pose pose = poseOf(instance, suspects);
    return posedParts(*instance.prefab, pose).map([&](const std::vector<MapObject>& posed) {
        return Placement{originOf(instance, posed, suspects), pose};
    });
}

Pose poseOf(const Instance& instance, std::span<const ObjectKey> suspects) {
    return commonestIn(
        instance, suspects, [](const MapObject& object) { return object.link.pose; }, std::equal_to());
}

Vec2 originOf(const Instance& instance, std::span<const MapObject> posed,
              std::span<const ObjectKey> suspects) {
    return roundEdited(commonestIn(
        instance, suspects,
        [&](const MapObject& object) { return object.origin() - posed[instance.partOf(object)].origin(); },
        differsOnlyByRounding));
}

void makeNewInstances(const Map& map, std::span<MapObject> objects) {
    // An array adds many copies at once: the nth copy of each part belongs to the nth new instance.
    std::map<std::pair<ObjectId, ObjectId>, std::size_t> copiesOfPart;
    std::map<std::pair<ObjectId, std::size_t>, ObjectId> newInstances;
    std::map<ObjectId, MapObject*> loneParts;
    Counters counters = map.counters;
    for (MapObject& object : objects) {
        const ObjectId id = counters.takeId();
        PrefabLink& link = object.link;
        if (!link) {
            continue;
        }
        const PrefabPtr prefab = findPrefab(map.settings, link.prefab);
        if (prefab ? standsAlone(link, *prefab) : link.instance == ObjectId{}) {
            link.instance = id;
            continue;
        }
        const std::size_t copy = copiesOfPart[{link.instance, link.part}]++;
        link.instance = newInstances.try_emplace({link.instance, copy}, id).first->second;
        loneParts[link.instance] = link.instance == id && prefab != nullptr ? &object : nullptr;
    }
    for (const auto& [instance, object] : loneParts) {
        if (object) {
            dropLink(*object);
        }
    }
}

} // namespace carom
