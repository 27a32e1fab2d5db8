#include "core/sim/world.h"

#include <algorithm>

namespace carom {
namespace {

bool areSameBallOrBox(const Collider& one, const Collider& other) {
    return one.isBallOrBox() && other.isBallOrBox() && one.ballRadius() == other.ballRadius() &&
           one.bounds() == other.bounds();
}

} // namespace

Collider::Collider(std::vector<Convex> pieces) : pieces_(std::move(pieces)) {
    for (const Convex& piece : pieces_) {
        bounds_ = bounds_.merged(boundsOf(piece));
    }
    if (const auto* disc = pieces_.size() == 1 ? std::get_if<Disc>(pieces_.data()) : nullptr;
        disc && disc->centre == Vec2{}) {
        ballRadius_ = disc->radius;
    }
    constexpr std::size_t fewPieces = 8;
    if (pieces_.size() > fewPieces) {
        std::vector<Aabb> boxes;
        boxes.reserve(pieces_.size());
        for (const Convex& piece : pieces_) {
            boxes.push_back(boundsOf(piece));
        }
        std::unique_ptr<SpatialIndex> index = makeIndex(Broadphase::Quadtree);
        index->build(boxes);
        index_ = std::move(index);
    }
}

Scratch<ItemIndex> Collider::piecesNear(const Aabb& area) const {
    Scratch<ItemIndex> found;
    index_->query(area, found);
    std::ranges::sort(found);
    return found;
}

void WorldDefinition::addFixture(const Party& party, std::span<const Convex> parts, const Surface& surface) {
    for (const Convex& part : parts) {
        pieces.push_back({part, static_cast<std::uint32_t>(fixtures.size())});
    }
    fixtures.push_back({party, surface});
}

World::World(WorldDefinition definition)
    : definition_(std::move(definition)),
      pieceIndex_(makeIndex(settings().broadphase, settings().gridCellSize)) {
    std::ranges::stable_sort(definition_.bodies, {}, &BodyDefinition::id);
    std::ranges::stable_sort(definition_.platforms, {}, &PlatformDefinition::id);
    drawnBodies_ = definition_.bodies.size();
    std::ranges::move(definition_.patterns, std::back_inserter(definition_.bodies));
    definition_.patterns.clear();
    firstPrefab_ = static_cast<std::uint32_t>(definition_.bodies.size());
    std::ranges::move(definition_.prefabs, std::back_inserter(definition_.bodies));
    definition_.prefabs.clear();

    std::vector<Aabb> boxes;
    boxes.reserve(pieces().size());
    for (const FixedPiece& piece : pieces()) {
        boxes.push_back(boundsOf(piece.convex));
        if (!fixtures()[piece.fixture].surface.sensor) {
            thinnestObstacle_ = std::min(thinnestObstacle_, thicknessOf(piece.convex));
        }
    }
    pieceIndex_->build(boxes);
    for (const Fixture& fixture : fixtures()) {
        note(fixture.surface);
    }

    for (const PlatformDefinition& platform : platforms()) {
        note(platform.surface);
        for (const Convex& piece : platform.collider.pieces()) {
            thinnestObstacle_ = std::min(thinnestObstacle_, thicknessOf(piece));
        }
    }
    for (BodyDefinition& body : definition_.bodies) {
        const bool isFree = body.controller.kind == ControllerKind::None;
        body.surface.sensor = body.surface.sensor || (isFree && body.response == Response::Sensor);
        if (briefOfBody_.size() < firstPrefab_) {
            thinnestBody_ = std::min(thinnestBody_, body.collider.thickness());
            note(body.surface);
        } else {
            hasSensorPrefabs_ = hasSensorPrefabs_ || body.surface.sensor;
        }
        addBrief(body);
    }
}

void World::addBrief(const BodyDefinition& body) {
    const bool isFree = body.controller.kind == ControllerKind::None;
    const bool isAlike = !briefs_.empty() && *briefs_.back().surface == body.surface;
    const bool isShapedAlike = !briefs_.empty() && areSameBallOrBox(*briefs_.back().collider, body.collider);
    const BodyBrief brief{body.collider.ballRadius(),
                          isFree ? 1 / body.mass : 0,
                          body.gravityScale,
                          isAlike ? briefs_.back().surface : &body.surface,
                          isShapedAlike ? briefs_.back().collider : &body.collider,
                          body.response,
                          isFree && body.collider.ballRadius() > 0 && body.response == Response::Bounce &&
                              !body.surface.oneWay};
    if (briefs_.empty() || briefs_.back() != brief) {
        briefs_.push_back(brief);
    }
    briefOfBody_.push_back(static_cast<std::uint32_t>(briefs_.size() - 1));
}

void World::note(const Surface& surface) {
    hasSensors_ = hasSensors_ || surface.sensor;
    hasOneWays_ = hasOneWays_ || surface.oneWay;
    hasLadders_ = hasLadders_ || surface.ladder;
    hasLayers_ = hasLayers_ || surface.collidesWith != allLayers || surface.layer == 0;
}

const SpawnerDefinition* World::spawnerOf(ObjectId body) const {
    const auto spawner = game() ? game()->ids.spawnerOf(body) : std::nullopt;
    return spawner ? &game()->spawners[*spawner] : nullptr;
}

bool World::standsFor(const Party& named, const Party& party) const {
    const auto* id = std::get_if<ObjectId>(&party);
    const SpawnerDefinition* spawner = id ? spawnerOf(*id) : nullptr;
    return named == party || (spawner != nullptr && named == Party(spawner->id));
}

Vec2 World::offsetAfter(const PlatformDefinition& platform, std::int64_t frames) const {
    return platform.path.offsetAt(static_cast<double>(frames) / settings().tickRate);
}

} // namespace carom
