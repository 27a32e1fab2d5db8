#include "core/explain/spawned.h"

#include "core/timeline/naming.h"

namespace carom {
namespace {

Vec2 placeOfParty(const RunView& view, const Party& party) {
    if (const auto* cell = std::get_if<Cell>(&party)) {
        return view.map->terrain->boundsOf(*cell).centre();
    }
    if (const Body* body = view.before.find(std::get<ObjectId>(party))) {
        return body->position;
    }
    const MapObject* object = objectBehind(*view.map, party);
    return object ? object->origin() : Vec2{};
}

Party nearestMadeBy(const RunView& view, const Party& spawner, const Party& other) {
    const Vec2 place = placeOfParty(view, other);
    Party nearest = spawner;
    double least = std::numeric_limits<double>::infinity();
    for (const Body& body : view.before.bodies) {
        if (const double apart = lengthSquared(body.position - place);
            apart < least && Party(body.id) != other && view.world->standsFor(spawner, body.id)) {
            least = apart;
            nearest = body.id;
        }
    }
    return nearest;
}

} // namespace

const Body* bodyAtEnd(const RunView& view, ObjectId id) {
    const auto removed = std::ranges::find(view.report.removed, id, &Body::id);
    return removed == view.report.removed.end() ? view.state.find(id) : &*removed;
}

std::pair<Party, Party> bodiesMeant(const RunView& view, const Party& a, const Party& b) {
    const World& world = *view.world;
    if (!world.game()) {
        return {a, b};
    }
    std::vector<std::pair<Party, Party>> met;
    met.reserve(view.report.sensorEvents.size() + view.report.contacts.size());
    for (const SensorEvent& event : view.report.sensorEvents) {
        met.emplace_back(event.body, event.other);
    }
    for (const Contact& contact : view.report.contacts) {
        met.emplace_back(contact.a, contact.b);
    }
    for (const auto& [one, other] : met) {
        if (world.standsFor(a, one) && world.standsFor(b, other)) {
            return {one, other};
        }
        if (world.standsFor(a, other) && world.standsFor(b, one)) {
            return {other, one};
        }
    }
    const Party first = nearestMadeBy(view, a, b);
    return {first, nearestMadeBy(view, b, first)};
}

} // namespace carom
