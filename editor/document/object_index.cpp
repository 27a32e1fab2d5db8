#include "editor/document/object_index.h"

#include <algorithm>
#include <array>

namespace carom::editor {
namespace {

QRgb colourOfType(std::string_view type) {
    static constexpr std::array<std::pair<std::string_view, QRgb>, 14> familiar{{
        {"wall", 0x56627a},
        {"floor", 0x56627a},
        {"ground", 0x56627a},
        {"platform", 0x5e81ac},
        {"rock", 0x8d6b55},
        {"ramp", 0x77638c},
        {"tree", 0x4f9468},
        {"water", 0x3f8fb5},
        {"crate", 0xb58b4c},
        {"ball", 0xff8a65},
        {"player", 0x7bd97b},
        {"coin", 0xffd54f},
        {"spawn", 0xb48cf2},
        {"zone", 0x45b5c9},
    }};
    static constexpr std::array<QRgb, 10> others{0x6a8caf, 0x9c7a97, 0x7d9c6b, 0xb08968, 0x5f9ea0,
                                                 0xa9715f, 0x8878b8, 0x9a9a5c, 0xb0708a, 0x5c9483};
    // Only the first word counts, in any case, so that Unity's "Wall (3)" is a wall.
    std::string word(type.substr(0, type.find_first_of(" (_-.0123456789", 1)));
    std::uint32_t hash = 0;
    for (char& letter : word) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    const auto* known = std::ranges::find(familiar, word, &std::pair<std::string_view, QRgb>::first);
    return known == familiar.end() ? others[hash % others.size()] : known->second;
}

IndexedObject::Form formOf(const MapObject& object) {
    if (object.shapes.empty()) {
        return object.isMarker() ? IndexedObject::Form::Point : IndexedObject::Form::PlainBox;
    }
    const bool circle = object.shapes.size() == 1 && std::holds_alternative<Circle>(object.shapes[0].shape);
    return circle ? IndexedObject::Form::Circle : IndexedObject::Form::Other;
}

IndexedObject entryFor(const Map& map, const MapObject& object, ObjectIndex::Group group) {
    const bool dimmed = !map.isAtPlayerHeight(object);
    const bool hasPath = !object.path.points.empty();
    const bool drawsBeyondBounds = hasPath || !object.sprite.image.empty();
    const bool sensor = object.isBody() ? object.response == Response::Sensor : object.sensor;
    return {.extent = object.extent(),
            .object = &object,
            .key = object.key,
            .colour = colourOf(object),
            .asOne = group.number,
            .form = formOf(object),
            .hidden = group.state.hidden,
            .locked = group.state.locked,
            .body = object.isBody(),
            .zone = object.isZone(),
            .spawns = object.isSpawner(),
            .grouped = !object.group.empty(),
            .compound = object.shapes.size() > 1,
            .dimmed = dimmed,
            .moves = object.isBody() || (hasPath && !dimmed),
            .drawsBeyondBounds = drawsBeyondBounds,
            .decorated = drawsBeyondBounds || sensor || object.oneWay ||
                         object.controller.kind != ControllerKind::None,
            .showsHitbox = object.showsHitbox};
}

/// Whether it changes any of the settings that entryFor reads.
bool changesEveryEntry(const Change<MapSettings>& change) {
    const auto& [before, after] = change;
    return before.groups != after.groups || before.startPoint.y != after.startPoint.y ||
           before.world.playerRadius != after.world.playerRadius;
}

} // namespace

QRgb colourOf(const MapObject& object) {
    return 0xff000000U | (object.colour ? static_cast<QRgb>(*object.colour) : colourOfType(object.type));
}

const IndexedObject* ObjectIndex::find(ObjectKey key) const {
    const auto found = std::ranges::lower_bound(entries_, key, {}, &IndexedObject::key);
    return found != entries_.end() && found->key == key ? &*found : nullptr;
}

void ObjectIndex::rebuild(const Map& map) {
    groups_.clear();
    for (std::uint32_t count = 0; const auto& [name, state] : map.settings.groups) {
        groups_[name] = {state, state.asOne ? GroupNumber{++count} : GroupNumber::None};
    }
    entries_.clear();
    entries_.reserve(map.objects.size());
    for (const ObjectPtr& object : map.objects) {
        entries_.push_back(entryFor(map, *object, groupNamed(object->group)));
    }
}

void ObjectIndex::update(const Map& map, const Patch& patch) {
    if (patch.settings && changesEveryEntry(*patch.settings)) {
        rebuild(map);
        return;
    }
    const auto inPlace = [](const ObjectChange& change) { return change.before && change.after; };
    if (!std::ranges::all_of(patch.objects, inPlace)) {
        // The other entries are copied, since making them again would fetch each object from memory.
        std::vector<IndexedObject> merged;
        merged.reserve(map.objects.size());
        auto kept = entries_.begin();
        for (const ObjectChange& change : patch.objects) {
            for (; kept != entries_.end() && kept->key < change.key(); ++kept) {
                merged.push_back(*kept);
            }
            kept += change.before ? 1 : 0;
            if (change.after) {
                merged.push_back(entryFor(map, *change.after, groupNamed(change.after->group)));
            }
        }
        merged.insert(merged.end(), kept, entries_.end());
        entries_ = std::move(merged);
        return;
    }
    auto entry = entries_.begin();
    for (const ObjectChange& change : patch.objects) {
        entry = std::ranges::find(entry, entries_.end(), change.before.get(), &IndexedObject::object);
        *entry = entryFor(map, *change.after, groupNamed(change.after->group));
    }
}

Aabb ObjectIndex::markSelected(std::vector<ObjectKey>& keys) {
    std::vector<ObjectKey> kept;
    Aabb bounds = Aabb::none();
    auto key = keys.begin();
    for (IndexedObject& entry : entries_) {
        while (key != keys.end() && *key < entry.key) {
            ++key;
        }
        entry.selected = key != keys.end() && *key == entry.key && entry.isSelectable();
        if (entry.selected) {
            kept.push_back(entry.key);
            bounds = bounds.merged(entry.extent);
        }
    }
    keys = std::move(kept);
    return bounds;
}

ObjectIndex::Group ObjectIndex::groupNamed(const std::string& name) const {
    const auto found = name.empty() ? groups_.end() : groups_.find(name);
    return found == groups_.end() ? Group() : found->second;
}

GroupNumber ObjectIndex::numberOf(const std::string& group) const {
    return groupNamed(group).number;
}

std::vector<ObjectKey> ObjectIndex::membersOf(GroupNumber group) const {
    std::vector<ObjectKey> keys;
    for (const IndexedObject& entry : entries_) {
        if (entry.asOne == group && entry.isSelectable()) {
            keys.push_back(entry.key);
        }
    }
    return keys;
}

Aabb ObjectIndex::boundsOf(GroupNumber group) const {
    Aabb bounds = Aabb::none();
    for (const IndexedObject& entry : entries_) {
        if (entry.asOne == group) {
            bounds = bounds.merged(entry.extent);
        }
    }
    return bounds;
}

std::vector<ObjectKey> ObjectIndex::withWholeGroups(std::vector<ObjectKey> keys) const {
    if (!std::ranges::is_sorted(keys)) {
        std::ranges::sort(keys);
    }
    if (groups_.empty()) {
        return keys;
    }
    std::vector<bool> taken(groups_.size() + 1);
    std::vector<bool> given(entries_.size());
    auto key = keys.begin();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        while (key != keys.end() && *key < entries_[i].key) {
            ++key;
        }
        if (key != keys.end() && *key == entries_[i].key) {
            given[i] = true;
            taken[static_cast<std::size_t>(entries_[i].asOne)] = entries_[i].asOne != GroupNumber::None;
        }
    }
    keys.clear();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (given[i] || taken[static_cast<std::size_t>(entries_[i].asOne)]) {
            keys.push_back(entries_[i].key);
        }
    }
    return keys;
}

GroupNumber ObjectIndex::commonGroup(std::span<const ObjectKey> keys) const {
    const GroupNumber group = keys.empty() ? GroupNumber::None : find(keys.front())->asOne;
    const auto isMember = [&](ObjectKey key) { return find(key)->asOne == group; };
    return group != GroupNumber::None && std::ranges::all_of(keys, isMember) ? group : GroupNumber::None;
}

} // namespace carom::editor
