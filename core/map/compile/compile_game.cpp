#include "core/map/compile/compile_game.h"

namespace carom {
namespace {

/// Numbers the types that rules name.
class NamedTypes {
public:
    TypeIndex add(const std::string& type) {
        return known_.try_emplace(plainType(type), TypeIndex{static_cast<std::uint32_t>(known_.size())})
            .first->second;
    }
    TypeIndex find(std::string_view type) const {
        const auto found = known_.empty() ? known_.end() : known_.find(plainType(type));
        return found == known_.end() ? TypeIndex::Unnamed : found->second;
    }

private:
    std::map<std::string, TypeIndex> known_;
};

NamedTypes addRules(const Map& map, GameDefinition& game) {
    NamedTypes types;
    std::uint32_t place = 0;
    for (const Rule& rule : map.settings.game.rules) {
        if (!plainType(rule.a).empty() && !plainType(rule.b).empty()) {
            game.rules.push_back({types.add(rule.a), types.add(rule.b), rule.effects, rule.crushed, place});
        }
        ++place;
    }
    std::ranges::sort(game.rules, {},
                      [](const RuleDefinition& rule) { return std::tuple(rule.a, rule.b, rule.place); });
    game.terrainType = types.find(terrainType);
    for (const ObjectPtr& object : map.objects) {
        if (const TypeIndex type = types.find(object->type);
            type != TypeIndex::Unnamed && object->isObstacle()) {
            game.obstacleTypes.emplace_back(object->id, type);
        }
    }
    std::ranges::sort(game.obstacleTypes);
    return types;
}

/// The world is immutable, so a spawner's range of sizes is made ahead, in even steps.
void addSpawner(const MapObject& object, const BodyDefinition& pattern, std::size_t spawners,
                WorldDefinition& world) {
    constexpr std::size_t mostSizes = 256;
    constexpr std::size_t piecesForAll = 65'536;
    const Spawner& settings = object.spawner;
    const auto sizes = static_cast<std::uint32_t>(
        settings.minScale == settings.maxScale
            ? 1
            : std::clamp<std::size_t>(piecesForAll / spawners / pattern.collider.pieces().size(), 2,
                                      mostSizes));
    world.game->spawners.push_back({object.id, settings, pattern.collider.bounds().moved(pattern.position),
                                    static_cast<std::uint32_t>(world.patterns.size()), sizes});
    for (std::uint32_t size = 0; size < sizes; ++size) {
        BodyDefinition& sized = world.patterns.emplace_back(pattern);
        sized.scale =
            settings.minScale + (settings.maxScale - settings.minScale) * size / std::max(sizes - 1, 1U);
        std::vector<Convex> pieces;
        for (const ShapePart& part : object.shapes) {
            appendConvexPieces(enlarged(part.shape, sized.scale), part.offset * sized.scale, pieces);
        }
        sized.collider = Collider(std::move(pieces));
    }
}

Aabb playAreaOf(const Map& map) {
    constexpr double margin = 10;
    if (map.settings.game.hasArea()) {
        return map.settings.game.area();
    }
    Aabb area = map.terrain->hasArea() ? map.terrain->bounds() : Aabb::none();
    for (const ObjectPtr& object : map.objects) {
        if (object->isMarker()) {
            continue;
        }
        area = area.merged(object->isSpawner() ? object->spawnArea().merged(object->extent())
                                               : object->extent());
        for (const Vec2 point : object->path.points) {
            area = area.merged(object->extent().moved(point));
        }
    }
    return area.grown(margin);
}

} // namespace

Spawners::Spawners(const Map& map) {
    // A round number, so that drawing one more object does not renumber a run's bodies.
    constexpr std::int64_t highest = 1'000'000'000'000'000'000;
    std::int64_t first = 1000;
    for (const ObjectPtr& object : map.objects) {
        while (first <= toInteger(object->id) && first < highest && !object->isMarker()) {
            first *= 10;
        }
        if (object->isSpawner()) {
            all_.push_back(object.get());
        }
    }
    ids_ = {ObjectId{first}, std::ssize(all_)};
}

const MapObject* Spawners::behind(ObjectId id) const {
    const auto spawner = ids_.spawnerOf(id);
    return spawner ? all_[*spawner] : nullptr;
}

bool isPlayable(const Map& map) {
    const GameSettings& game = map.settings.game;
    return !game.rules.empty() || game.hasArea() || std::ranges::any_of(map.objects, &MapObject::isSpawner);
}

void addGame(const Map& map, std::span<const ObjectPtr> prefabs, WorldDefinition& world) {
    if (!isPlayable(map)) {
        return;
    }
    const GameSettings& settings = map.settings.game;
    const Spawners spawners(map);
    world.game = GameDefinition{.area = playAreaOf(map),
                                .bodyLimit = static_cast<std::size_t>(settings.bodyLimit),
                                .ids = spawners.ids()};
    const NamedTypes types = addRules(map, *world.game);
    for (std::size_t i = 0; i < prefabs.size(); ++i) {
        world.prefabs[i].type = types.find(prefabs[i]->type);
    }
    std::vector<BodyDefinition> all = std::exchange(world.bodies, {});
    auto next = all.begin();
    for (const ObjectPtr& object : map.objects) {
        if (!object->isBody()) {
            continue;
        }
        BodyDefinition& body = *next++;
        body.type = types.find(object->type);
        if (object->isSpawner()) {
            addSpawner(*object, body, spawners.all().size(), world);
        } else {
            world.bodies.push_back(std::move(body));
        }
    }
}

} // namespace carom
