#include "core/sim/sleep/sleeper_index.h"

namespace carom {

void SleeperIndex::resize(std::size_t bodies) {
    if (bodies < entries_.size()) {
        isStale_ |= std::erase_if(recent_.bodies, [bodies](MoverIndex body) { return body >= bodies; }) > 0;
    }
    entries_.resize(bodies);
}

void SleeperIndex::file(MoverIndex body, const FloatAabb& bounds) {
    Entry& entry = entries_[body];
    if (entry.shelf != Shelf::None && entry.bounds.exact() == bounds.exact()) {
        return;
    }
    if (entry.shelf != Shelf::Recent) {
        recent_.bodies.push_back(body);
    }
    entry = {bounds, Shelf::Recent};
    isStale_ = true;
}

void SleeperIndex::build(Index& index) {
    boxes_.clear();
    index.extent = Aabb::none();
    for (const MoverIndex body : index.bodies) {
        index.extent = index.extent.merged(boxes_.emplace_back(entries_[body].bounds).exact());
    }
    if (!index.boxes) {
        index.boxes = makeIndex(Broadphase::Grid);
    }
    index.boxes->buildFromFloats(boxes_);
}

void SleeperIndex::update(std::span<const Body> bodies) {
    // About where building the small index again and again starts to cost more than building the large one.
    if (recent_.bodies.size() * recent_.bodies.size() > 64 * entries_.size()) {
        main_.bodies.clear();
        recent_.bodies.clear();
        for (MoverIndex body = 0; body < entries_.size(); ++body) {
            entries_[body].shelf = bodies[body].asleep ? Shelf::Main : Shelf::None;
            if (bodies[body].asleep) {
                main_.bodies.push_back(body);
            }
        }
        build(main_);
    }
    build(recent_);
}

void SleeperIndex::query(std::span<const Body> bodies, std::span<const Aabb> areas,
                         std::vector<MoverIndex>& found) {
    if (std::exchange(isStale_, false)) {
        update(bodies);
    }
    for (const auto& [index, shelf] : {std::pair{&main_, Shelf::Main}, {&recent_, Shelf::Recent}}) {
        areas_.clear();
        std::ranges::copy_if(areas, std::back_inserter(areas_),
                             [extent = index->extent](const Aabb& area) { return area.meets(extent); });
        if (areas_.empty()) {
            continue;
        }
        matches_.clear();
        index->boxes->queryEach(areas_, matches_);
        for (const Match match : matches_) {
            const MoverIndex body = index->bodies[match.item];
            if (body < entries_.size() && entries_[body].shelf == shelf && bodies[body].asleep) {
                found.push_back(body);
            }
        }
    }
}

} // namespace carom
