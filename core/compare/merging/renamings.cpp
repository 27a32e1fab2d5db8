#include "core/compare/merging/merge_state.h"

#include <map>
#include <set>

namespace carom {
namespace {

/// The side whose names count, and the one that takes them.
struct Alignment {
    ObjectPtr Lineage::* leader;
    ObjectPtr Lineage::* follower;
    MapSettings MergeState::* settingsOfFollower;
};

/// `nameOf` gives a reference to the name in an object.
template <class Name, class NameOf>
void renameInObjects(MergeState& state, const Alignment& sides, const std::map<Name, Name>& names,
                     const NameOf& nameOf) {
    for (Lineage& lineage : state.objects) {
        for (ObjectPtr* object : {&lineage.base, &(lineage.*sides.follower)}) {
            if (const auto found = *object ? names.find(nameOf(**object)) : names.end();
                found != names.end()) {
                alterObject(*object, [&](MapObject& copy) { nameOf(copy) = found->second; });
            }
        }
    }
}

void alignInstances(MergeState& state, const Alignment& sides) {
    std::map<ObjectId, ObjectId> numbers;
    for (const Lineage& lineage : state.objects) {
        const ObjectPtr& now = lineage.*sides.leader;
        if (lineage.base && now && lineage.base->link.prefab == now->link.prefab &&
            lineage.base->link.instance != now->link.instance && lineage.base->link.instance != ObjectId{}) {
            numbers.emplace(lineage.base->link.instance, now->link.instance);
        }
    }
    renameInObjects(state, sides, numbers, [](auto& object) -> auto& { return object.link.instance; });
}

/// The groups whose members all went to one other group, and which the follower left alone.
std::map<std::string, std::string> renamedGroups(const MergeState& state, const Alignment& sides) {
    std::map<std::string, std::string> names;
    std::set<std::string> spoilt;
    std::set<std::string> ofFollower;
    for (const Lineage& lineage : state.objects) {
        const ObjectPtr& now = lineage.*sides.leader;
        const ObjectPtr& other = lineage.*sides.follower;
        if (other && !other->group.empty()) {
            ofFollower.insert(other->group);
        }
        if (!lineage.base || lineage.base->group.empty()) {
            continue;
        }
        const std::string& was = lineage.base->group;
        if ((now && names.emplace(was, now->group).first->second != now->group) ||
            (other && other->group != was)) {
            spoilt.insert(was);
        }
    }
    std::erase_if(names, [&](const auto& name) {
        return name.second.empty() || name.second == name.first || spoilt.contains(name.first);
    });
    // Two groups must not become one, unless the name is given up in turn.
    const std::map<std::string, std::string> all = names;
    std::erase_if(names, [&](const auto& name) {
        return ofFollower.contains(name.second) && !all.contains(name.second);
    });
    return names;
}

void alignGroups(MergeState& state, const Alignment& sides) {
    const std::map<std::string, std::string> names = renamedGroups(state, sides);
    renameInObjects(state, sides, names, [](auto& object) -> auto& { return object.group; });
    for (MapSettings* settings : {&state.base, &(state.*sides.settingsOfFollower)}) {
        std::map<std::string, GroupState> moved;
        for (const auto& [was, now] : names) {
            moved[now] = settings->stateOfGroup(was);
            settings->groups.erase(was);
        }
        moved.merge(settings->groups);
        settings->groups = std::move(moved);
    }
}

} // namespace

void alignNames(MergeState& state) {
    for (const Alignment& sides : {Alignment{&Lineage::ours, &Lineage::theirs, &MergeState::theirs},
                                   Alignment{&Lineage::theirs, &Lineage::ours, &MergeState::ours}}) {
        alignInstances(state, sides);
        alignGroups(state, sides);
    }
}

} // namespace carom
