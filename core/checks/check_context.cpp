#include "core/checks/check_context.h"

#include "core/authority/swept_rules.h"
#include "core/base/limits.h"
#include "core/base/server_phrases.h"

#include <numeric>

namespace carom {
namespace {

/// Metres, or 0 to let the grid choose. Among long thin boxes, the grid would choose cells as large as their
/// length, and put thousands in each.
double cellSizeFor(std::span<const Aabb> boxes) {
    constexpr std::size_t samples = 63;
    constexpr double stripRatio = 16;
    std::vector<double> lengths;
    Aabb spread = Aabb::none();
    for (std::size_t i = 0; i < samples && boxes.size() > samples; ++i) {
        const Aabb& box = boxes[i * boxes.size() / samples];
        const double length = std::max(box.size().x, box.size().z);
        if (length > stripRatio * std::max(std::min(box.size().x, box.size().z), 1.0)) {
            lengths.push_back(length);
            spread = spread.merged(box);
        }
    }
    if (lengths.size() <= samples / 2) {
        return 0;
    }
    // Strips go in long cells, and this is the width at which one of those holds a few.
    const double length = std::reduce(lengths.begin(), lengths.end()) / static_cast<double>(lengths.size());
    const double spacing = spread.size().x * spread.size().z / (length * static_cast<double>(boxes.size()));
    return std::clamp(4 * spacing, 1.0, length);
}

} // namespace

Message::Value Solid::label() const {
    if (obstacle) {
        return obstacle->source->label();
    }
    return Message::valueOf(isBeyondTerrain ? phrases::theTerrainsEdge : phrases::theTerrain);
}

Gap gapBetween(const Aabb& a, const Aabb& b) {
    const Vec2 from{std::min(a.max.x, b.max.x), std::min(a.max.z, b.max.z)};
    const Vec2 to{std::max(a.min.x, b.min.x), std::max(a.min.z, b.min.z)};
    const auto axis = to.x - from.x >= to.z - from.z ? &Vec2::x : &Vec2::z;
    return {Aabb::between(from, to), axis, to.*axis - from.*axis};
}

std::vector<ObjectPtr> objectsOf(const Solid& a, const Solid& b) {
    std::vector<ObjectPtr> objects;
    if (a.obstacle) {
        objects.push_back(a.obstacle->source);
    }
    if (b.obstacle && b.object != a.object) {
        objects.push_back(b.obstacle->source);
    }
    return objects;
}

CheckContext::CheckContext(const Map& checked, const ReferenceRules& exported)
    : map(checked), rules(exported), radius(checked.settings.world.playerRadius),
      level(checked.settings.startPoint.y),
      stride(exported.server().rules == RuleSet::Swept ? 0 : exported.server().stride),
      area_(Aabb::between(checked.settings.startPoint.onGround(), checked.settings.endPoint.onGround())) {
    solids_.reserve(rules.map().obstacles.size());
    for (const ServerObstacle& obstacle : rules.map().obstacles) {
        if (const std::optional<Aabb> keepOut = keepOutOf(obstacle, level, radius)) {
            const MapObject& object = *obstacle.source;
            solids_.push_back({obstacle.bounds, *keepOut, &obstacle, &object, !object.isPlainBox(),
                               !object.path.points.empty()});
            area_ = area_.merged(*keepOut);
        }
    }
    area_ = area_.grown(2);
    addTerrain();
    groupPieces();

    std::vector<Aabb> boxes;
    boxes.reserve(solids_.size());
    for (const Solid& solid : solids_) {
        boxes.push_back(Aabb::between(solid.box.min, solid.box.max));
    }
    index_ = makeIndex(Broadphase::Grid, cellSizeFor(boxes));
    index_->build(boxes);
}

void CheckContext::groupPieces() {
    for (ItemIndex item = 0; item < solids_.size(); ++item) {
        Solid& solid = solids_[item];
        solid.shape = item;
        if (item == 0 || !solid.obstacle) {
            continue;
        }
        Solid& previous = solids_[item - 1];
        if (solid.object == previous.object ||
            (isPieceId(solid.obstacle->id) && solid.object->type == previous.object->type)) {
            solid.shape = previous.shape;
            solid.isPiece = previous.isPiece = true;
        }
    }
}

void CheckContext::addTerrain() {
    const Terrain& terrain = *map.terrain;
    if (terrain.isAbsent()) {
        return;
    }
    hasSoundTerrain_ = terrain.hasArea() && terrain.cellSize >= limits::smallestSize &&
                       std::ssize(terrain.rows) >= terrain.height &&
                       std::all_of(terrain.rows.begin(), terrain.rows.begin() + terrain.height,
                                   [&](const auto& row) { return std::ssize(row) >= terrain.width; });
    if (!hasSoundTerrain_) {
        return;
    }
    for (const CellBlock& block : blockedBlocks(terrain)) {
        const Aabb box = serverBoundsOf(terrain, block);
        if (box.min.x < box.max.x && box.min.z < box.max.z) {
            solids_.push_back({box, box});
        }
    }
    area_ = serverBoundsOf(terrain);
    const Aabb beyond = area_.grown(1);
    for (const Aabb& box :
         {Aabb{beyond.min, {beyond.max.x, area_.min.z}}, Aabb{{beyond.min.x, area_.max.z}, beyond.max},
          Aabb{beyond.min, {area_.min.x, beyond.max.z}}, Aabb{{area_.max.x, beyond.min.z}, beyond.max}}) {
        solids_.push_back({.box = box, .keepOut = box, .isBeyondTerrain = true});
    }
}

bool CheckContext::findNearPairs() {
    std::vector<ItemIndex> near;
    for (ItemIndex item = 0; item < solids_.size(); ++item) {
        // Obstacles come first, so the later solids of a block of cells are all terrain.
        const double reach = std::max(solids_[item].obstacle ? 2 * radius : 0, hairline) + roundingError;
        near.clear();
        index_->query(solids_[item].box.grown(reach), near);
        const auto later = std::ranges::partition(near, [&](ItemIndex other) { return other <= item; });
        std::ranges::sort(later);
        for (const ItemIndex other : later) {
            nearPairs_.push_back({item, other});
        }
        if (nearPairs_.size() > limits::nearPairs) {
            nearPairs_ = std::vector<ItemPair>();
            return false;
        }
    }
    return true;
}

std::span<ItemIndex> CheckContext::itemsAt(const Aabb& place) const {
    thread_local std::vector<ItemIndex> near;
    near.clear();
    if (!isSpent()) {
        index_->query(place, near);
        spend(near.size());
    }
    return near;
}

std::vector<const Solid*> CheckContext::solidsAt(const Aabb& place) const {
    const std::span<ItemIndex> near = itemsAt(place);
    std::ranges::sort(near);
    std::vector<const Solid*> found;
    found.reserve(near.size());
    for (const ItemIndex item : near) {
        found.push_back(&solids_[item]);
    }
    return found;
}

bool CheckContext::isClear(const Aabb& place) const {
    return std::ranges::none_of(itemsAt(place),
                                [&](ItemIndex item) { return sharesArea(solids_[item].box, place); }) &&
           !isSpent();
}

bool CheckContext::canStep(Vec2 from, Vec2 to) const {
    // The rules test the same boxes again for each end of the step.
    return spend(2 * itemsAt(Aabb::between(from, to).grown(radius)).size()) && canStand(from) &&
           judgeMove(rules, rules.server().rules, lifted(from), lifted(to), radius).verdict.ruling ==
               Ruling::Free;
}

} // namespace carom
