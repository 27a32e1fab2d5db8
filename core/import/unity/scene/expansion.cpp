#include "core/import/unity/scene/expansion.h"

#include "core/import/unity/unity_limits.h"

#include <unordered_set>

namespace carom::unity {
namespace {

/// The field under its name since Unity 2018.3, or else under the one before.
YamlValue eitherField(const Record& record, std::string_view name, std::string_view formerName) {
    const YamlValue field = record.fields[name];
    return field ? field : record.fields[formerName];
}

FileId instanceHolding(const Record& record) {
    return fileIdIn(eitherField(record, "m_PrefabInstance", "m_PrefabInternal"));
}

/// The id that an instance's object has in the prefab around it.
FileId nestedId(FileId instance, FileId source) {
    return FileId{(static_cast<std::int64_t>(instance) ^ static_cast<std::int64_t>(source)) &
                  std::numeric_limits<std::int64_t>::max()};
}

struct Contents;

struct Instance {
    const Record* record = nullptr;
    const Asset* asset = nullptr;
    /// Null unless the asset is a prefab that can be read.
    const Contents* prefab = nullptr;
};

/// A scene or a prefab.
struct Contents {
    const UnityFile* file = nullptr;
    std::vector<Instance> instances = {};
    /// An upper bound on the number of its objects; 0 while its prefabs are being read.
    std::size_t size = 0;
    std::size_t depth = 0;
    std::vector<SceneObject> objects = {};
    std::unordered_map<FileId, ObjectIndex> byId = {};

    ObjectIndex find(FileId id) const {
        const auto found = byId.find(id);
        return found != byId.end() ? found->second : noObject;
    }
};

/// Reads a scene's prefabs, and theirs, and holds them to the limits.
class PrefabFinder {
public:
    explicit PrefabFinder(Project& project) : project_(project) {}

    /// Each comes after all that it contains.
    std::vector<Contents*> inOrder;

    const Contents& read(const UnityFile& file, std::size_t depth) {
        const auto [entry, isNew] = contents_.try_emplace(&file, Contents{&file});
        Contents& contents = entry->second;
        if (!isNew && contents.size == 0) {
            throw ReadFailure{{Message(phrases::prefabInItself, toUtf8(file.path().filename()))}};
        }
        if (depth + contents.depth > limits::unityPrefabDepth) {
            throw ReadFailure{{Message(phrases::prefabsTooDeep, limits::unityPrefabDepth)}};
        }
        if (isNew) {
            findInstances(contents, depth);
            inOrder.push_back(&contents);
        }
        return contents;
    }

private:
    void findInstances(Contents& contents, std::size_t depth) {
        const std::vector<Record>& records = contents.file->records();
        // Old versions of Unity stored an instance's objects whole, beside its record.
        std::unordered_set<FileId> storedWhole;
        for (const Record& record : records) {
            if (record.classId == ClassId::GameObject && !record.isStripped) {
                storedWhole.insert(instanceHolding(record));
            }
        }
        std::size_t size = take(records.size() + 1);
        for (const Record& record : records) {
            if (record.classId != ClassId::PrefabInstance || storedWhole.contains(record.id) ||
                eitherField(record, "m_IsPrefabAsset", "m_IsPrefabParent").integer() != 0) {
                continue;
            }
            const Asset& asset =
                project_.assetOf(eitherField(record, "m_SourcePrefab", "m_ParentPrefab")["guid"].text());
            const Contents* prefab = asset.file != nullptr ? &read(*asset.file, depth + 1) : nullptr;
            contents.instances.push_back({&record, &asset, prefab});
            contents.depth = std::max(contents.depth, prefab != nullptr ? prefab->depth + 1 : 0);
            size += take(prefab != nullptr ? prefab->size : 2);
        }
        contents.size = size;
    }

    std::size_t take(std::size_t objects) {
        total_ += objects;
        if (total_ > limits::unityObjects) {
            throw ReadFailure{{Message(phrases::sceneTooLarge, limits::unityObjects)}};
        }
        return objects;
    }

    Project& project_;
    std::map<const UnityFile*, Contents> contents_;
    std::size_t total_ = 0;
};

/// The two objects at the root of a model or a missing prefab. An instance always overrides its root's name
/// and place, so the overrides tell their ids.
Contents standInFor(const Instance& instance) {
    constexpr FileId modelObject{919'132'149'155'446'097};
    constexpr FileId modelTransform{-8'679'921'383'154'817'045};
    std::map<FileId, int> transforms{{modelTransform, 0}};
    std::optional<FileId> named;
    for (const YamlValue change : instance.record->fields["m_Modification"]["m_Modifications"]) {
        const std::string_view path = change["propertyPath"].text();
        const FileId target = fileIdIn(change["target"]);
        if (path == "m_RootOrder" || path.starts_with("m_LocalPosition") ||
            path.starts_with("m_LocalRotation")) {
            transforms[target] += path == "m_RootOrder" || target == modelTransform ? 10 : 1;
        } else if (path == "m_Name" && (!named || target == modelObject)) {
            named = target;
        }
    }
    const FileId transform =
        std::ranges::max_element(transforms, {}, [](auto entry) { return entry.second; })->first;
    // Older models number their game objects from 100000, and their transforms alike from 400000.
    const auto number = static_cast<std::int64_t>(transform);
    const FileId object =
        number >= 400'000 && number < 500'000 ? FileId{number - 300'000} : named.value_or(modelObject);
    return {.objects = {{.classId = ClassId::GameObject,
                         .id = object,
                         .asset = instance.asset,
                         .standIn = StandIn::Root},
                        {.classId = ClassId::Transform, .id = transform, .owner = 0}},
            .byId = {{object, 0}, {transform, 1}}};
}

/// Makes the objects of one file, whose prefabs have theirs already.
class Expander {
public:
    Expander(Contents& contents, std::deque<Overrides>& overrides)
        : contents_(contents), objects_(contents.objects), overrides_(overrides) {}

    void expand(bool isPrefab) {
        objects_.reserve(contents_.size);
        addOwnObjects();
        const std::size_t own = objects_.size();
        for (const Instance& instance : contents_.instances) {
            addInstance(instance);
        }
        for (std::size_t i = 0; i < own; ++i) {
            link(static_cast<ObjectIndex>(i));
        }
        for (const Instance& instance : contents_.instances) {
            attach(instance);
        }
        if (isPrefab) {
            numberNestedObjects();
        }
    }

private:
    /// An instance's objects among the file's.
    struct Copy {
        const Contents* prefab = nullptr;
        const Asset* asset = nullptr;
        ObjectIndex first = 0;
        /// Its root transform.
        ObjectIndex root = noObject;

        ObjectIndex find(YamlValue target) const {
            const ObjectIndex found = prefab->find(fileIdIn(target));
            return found != noObject ? first + found : noObject;
        }
    };

    ObjectIndex add(const SceneObject& object) {
        objects_.push_back(object);
        return static_cast<ObjectIndex>(objects_.size() - 1);
    }

    void addOwnObjects() {
        for (const Record& record : contents_.file->records()) {
            if (!record.isStripped && record.classId != ClassId::PrefabInstance &&
                record.classId != ClassId::Mesh) {
                contents_.byId.emplace(record.id, add({.classId = record.classId,
                                                       .id = record.id,
                                                       .record = &record,
                                                       .file = contents_.file}));
            }
        }
    }

    void addInstance(const Instance& instance) {
        const Contents& prefab =
            instance.prefab != nullptr ? *instance.prefab : standIns_.emplace_back(standInFor(instance));
        Copy copy{&prefab, instance.asset, static_cast<ObjectIndex>(objects_.size())};
        for (SceneObject object : prefab.objects) {
            object.id = object.instance != FileId{} ? nestedId(object.instance, object.id) : object.id;
            object.instance = instance.record->id;
            object.owner += object.owner != noObject ? copy.first : 0;
            object.father += object.father != noObject ? copy.first : 0;
            const ObjectIndex place = add(object);
            if (copy.root == noObject && isTransform(object.classId) && object.father == noObject) {
                copy.root = place;
            }
        }
        applyChanges(copy, instance.record->fields["m_Modification"]);
        copies_.emplace(instance.record->id, copy);
    }

    void applyChanges(const Copy& copy, YamlValue changes) {
        std::unordered_map<ObjectIndex, Overrides*> changed;
        for (const YamlValue change : changes["m_Modifications"]) {
            const ObjectIndex target = copy.find(change["target"]);
            if (target == noObject) {
                continue;
            }
            Overrides*& overrides = changed[target];
            if (overrides == nullptr) {
                overrides =
                    &overrides_.emplace_back(Overrides{{}, contents_.file, objects_[target].overrides});
                objects_[target].overrides = overrides;
            }
            overrides->byPath.insert_or_assign(change["propertyPath"].text(), change);
        }
        for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
            for (const YamlValue removed : changes[list]) {
                if (const ObjectIndex target = copy.find(removed); target != noObject) {
                    objects_[target].isRemoved = true;
                }
            }
        }
    }

    const Copy* copyHolding(FileId id) const {
        const Record* record = contents_.file->find(id);
        const auto found =
            record != nullptr && record->isStripped ? copies_.find(instanceHolding(*record)) : copies_.end();
        return found != copies_.end() ? &found->second : nullptr;
    }

    /// One of the file's own objects, or the one that a stripped record stands for.
    ObjectIndex find(FileId id) const {
        const Copy* copy = copyHolding(id);
        return copy != nullptr
                   ? copy->find(eitherField(*contents_.file->find(id), "m_CorrespondingSourceObject",
                                            "m_PrefabParentObject"))
                   : contents_.find(id);
    }

    /// The game object or the transform with this id. If there is none, a stand-in is made for it.
    ObjectIndex findOrStandIn(FileId id, bool wantsTransform) {
        if (const ObjectIndex found = find(id);
            found != noObject && (wantsTransform ? isTransform(objects_[found].classId)
                                                 : objects_[found].classId == ClassId::GameObject)) {
            return found;
        }
        const Copy* copy = copyHolding(id);
        const ObjectIndex object = add({.classId = ClassId::GameObject,
                                        .asset = copy != nullptr ? copy->asset : nullptr,
                                        .standIn = StandIn::Inner});
        const ObjectIndex transform = add({.classId = ClassId::Transform,
                                           .owner = object,
                                           .father = copy != nullptr ? copy->root : noObject});
        return wantsTransform ? transform : object;
    }

    void link(ObjectIndex place) {
        const YamlValue fields = objects_[place].record->fields;
        if (objects_[place].classId == ClassId::GameObject) {
            for (const YamlValue entry : fields["m_Component"]) {
                // The key is "component", or formerly the id of the class.
                const FileId id = entry.begin() != entry.end() ? fileIdIn(*entry.begin()) : FileId{};
                objects_[place].lacksComponent |= id != FileId{} && !contents_.file->holds(id);
            }
            return;
        }
        const ObjectIndex owner = findOrStandIn(fileIdIn(fields["m_GameObject"]), false);
        objects_[place].owner = owner;
        if (const FileId fatherId = fileIdIn(fields["m_Father"]); fatherId != FileId{}) {
            const ObjectIndex father = findOrStandIn(fatherId, true);
            objects_[place].father = father;
        }
        if (objects_[place].classId == ClassId::MonoBehaviour) {
            markCameraBounds(fields["m_BoundingShape2D"]);
            markCameraBounds(fields["BoundingShape2D"]);
        }
    }

    void attach(const Instance& instance) {
        const YamlValue changes = instance.record->fields["m_Modification"];
        const ObjectIndex root = copies_.at(instance.record->id).root;
        if (const FileId parent = fileIdIn(changes["m_TransformParent"]);
            parent != FileId{} && root != noObject) {
            const ObjectIndex father = findOrStandIn(parent, true);
            objects_[root].father = father;
        }
        for (const YamlValue change : changes["m_Modifications"]) {
            if (change["propertyPath"].text().ends_with("BoundingShape2D")) {
                markCameraBounds(change["objectReference"]);
            }
        }
    }

    void markCameraBounds(YamlValue reference) {
        if (const ObjectIndex found = reference ? find(fileIdIn(reference)) : noObject; found != noObject) {
            objects_[found].boundsCamera = true;
        }
    }

    /// Gives them the ids by which an instance of this prefab refers to them.
    void numberNestedObjects() {
        for (const Record& record : contents_.file->records()) {
            if (const ObjectIndex found = record.isStripped ? find(record.id) : noObject; found != noObject) {
                contents_.byId.emplace(record.id, found);
            }
        }
        for (std::size_t i = 0; i < objects_.size(); ++i) {
            if (objects_[i].instance != FileId{}) {
                contents_.byId.emplace(nestedId(objects_[i].instance, objects_[i].id),
                                       static_cast<ObjectIndex>(i));
            }
        }
    }

    Contents& contents_;
    std::vector<SceneObject>& objects_;
    std::deque<Overrides>& overrides_;
    std::deque<Contents> standIns_;
    std::unordered_map<FileId, Copy> copies_;
};

} // namespace

ExpandedScene expandScene(Project& project) {
    PrefabFinder finder(project);
    finder.read(project.scene(), 0);
    ExpandedScene scene;
    for (Contents* contents : finder.inOrder) {
        Expander(*contents, scene.overrides).expand(contents != finder.inOrder.back());
    }
    scene.objects = std::move(finder.inOrder.back()->objects);
    return scene;
}

} // namespace carom::unity
