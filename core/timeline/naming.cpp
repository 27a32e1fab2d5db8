#include "core/timeline/naming.h"

#include "core/timeline/debugger_phrases.h"

#include <algorithm>

namespace carom {

namespace {

Message nameWith(const MapObject* object, const Party& party) {
    if (const auto* cell = std::get_if<Cell>(&party)) {
        return Message(phrases::terrainCell, cell->column, cell->row);
    }
    const std::int64_t id = toInteger(std::get<ObjectId>(party));
    if (!object || (object->name.empty() && object->type.empty())) {
        return Message(phrases::unnamedObject, id);
    }
    return Message(phrases::namedObject, object->name.empty() ? object->type : object->name, id);
}

Message describeNamedHit(const BreakHit& hit, const Message& body, const Message& other) {
    switch (hit.kind) {
    case BreakOn::Sensor:
    case BreakOn::AnySensor:
        return Message(hit.crossing == Crossing::Enter ? phrases::hitEnter : phrases::hitLeave, body, other);
    case BreakOn::Tunnelling:
        return Message(phrases::hitTunnelling, body, other);
    case BreakOn::DeepOverlap:
        return Message(phrases::hitDeepOverlap, body, other, asLength(hit.depth));
    case BreakOn::Jitter:
        return Message(phrases::hitJitter, body);
    case BreakOn::Stuck:
        return Message(phrases::hitStuck, body);
    case BreakOn::LeavingMap:
        return Message(phrases::hitLeftMap, body);
    case BreakOn::Finding:
        return Message(phrases::hitFinding, body);
    default:
        return Message(phrases::hitContact, body, other);
    }
}

} // namespace

const MapObject* objectBehind(const Map& map, const Party& party) {
    const auto found = std::ranges::find_if(map.objects, [&](const ObjectPtr& object) {
        return Party(object->id) == party && !object->isMarker();
    });
    if (found != map.objects.end()) {
        return found->get();
    }
    const auto* id = std::get_if<ObjectId>(&party);
    return id ? Spawners(map).behind(*id) : nullptr;
}

Message nameOf(const Map& map, const Party& party) {
    return nameWith(objectBehind(map, party), party);
}

Message nameOf(const RunView& view, const Party& party) {
    return view.name ? view.name(party) : nameOf(*view.map, party);
}

Names::Names(const Map& map) : spawners_(map) {
    for (const ObjectPtr& object : map.objects) {
        if (!object->isMarker()) {
            objects_.emplace(object->id, object.get());
        }
    }
}

const MapObject* Names::behind(const Party& party) const {
    if (const auto found = objects_.find(party); found != objects_.end()) {
        return found->second;
    }
    const auto* id = std::get_if<ObjectId>(&party);
    return id ? spawners_.behind(*id) : nullptr;
}

Message Names::of(const Party& party) const {
    return nameWith(behind(party), party);
}

Message describeHit(const Map& map, const BreakHit& hit) {
    return describeNamedHit(hit, nameOf(map, hit.body), nameOf(map, hit.other.value_or(hit.body)));
}

Message describeHit(const RunView& view) {
    const BreakHit& hit = *view.hit;
    return describeNamedHit(hit, nameOf(view, hit.body), nameOf(view, hit.other.value_or(hit.body)));
}

} // namespace carom
