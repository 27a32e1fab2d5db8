#include "core/import/convert/conversion.h"

#include "core/base/limits.h"
#include "core/import/convert/cell_conversion.h"
#include "core/import/convert/choices.h"
#include "core/import/convert/digests.h"
#include "core/import/import_phrases.h"
#include "core/import/source/guesses.h"
#include "core/io/json_value.h"

#include <unordered_set>

namespace carom {
namespace {

/// The grid's lower left cell is centred on 0, 0, as the server has it, and Z runs up.
Affine pixelsToMetres(const SourceLevel& level, double pixelsPerMetre) {
    const Vec2 firstCentre = level.corner + Vec2{level.tileSize.x / 2, level.tileSize.z * (level.rows - 0.5)};
    return Affine::moving(-firstCentre).then(Affine::scaling(Vec2{1, -1} / pixelsPerMetre));
}

std::string labelOf(const SourceLevel& level, const SourceObject& object) {
    const std::string& word = object.name.empty() ? object.className : object.name;
    const std::string label = word.empty() ? level.parts[object.part].name.layer : word;
    return object.id ? label + " " + std::to_string(toInteger(*object.id)) : label;
}

void reportParts(const SourceLevel& level, std::span<const PartUse> uses, std::vector<Message>& notes) {
    std::array byUse{NameList(limits::importedParts), NameList(limits::importedParts),
                     NameList(limits::importedParts)};
    NameList hidden;
    NameList withParallax;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const Part& part = level.parts[i];
        byUse.at(static_cast<std::size_t>(uses[i]))
            .add(part.name.joined() + " (" + std::to_string(part.count) + ")");
        if (uses[i] != PartUse::LeftOut && part.isHidden) {
            hidden.add(part.name.layer);
        }
        if (uses[i] != PartUse::LeftOut && part.hasParallax) {
            withParallax.add(part.name.layer);
        }
    }
    for (const SourceObject& object : level.objects) {
        if (object.isHidden && object.figures && uses[object.part] != PartUse::LeftOut) {
            hidden.add(labelOf(level, object));
        }
    }
    const auto& [solid, sensors, leftOut] = byUse;
    notes.push_back(solid.isEmpty() ? Message(phrases::nothingSolid)
                                    : Message(phrases::madeSolid, solid.text()));
    sensors.report(notes, phrases::madeSensors);
    leftOut.report(notes, phrases::partsLeftOut);
    hidden.report(notes, phrases::hiddenLayers);
    withParallax.report(notes, phrases::parallaxIgnored);
}

/// Polygons are slow to check, and tiles multiply them, so their points are counted before any is made.
void checkPointCount(const SourceLevel& level, std::span<const PartUse> uses) {
    ImportBudget budget;
    const auto take = [&](std::size_t part, const Figures& figures) {
        for (const Figure& figure :
             figures&& uses[part] != PartUse::LeftOut ? *figures : std::span<const Figure>()) {
            budget.takeDetail(figures->size() > 1 || !figure.points.empty() ? 1 + figure.points.size() : 0);
        }
    };
    for (const SourceObject& object : level.objects) {
        take(object.part, object.figures);
    }
    for (const CellLayer& layer : level.layers) {
        for (const std::uint32_t cell : layer.cells) {
            if (cell != 0) {
                take(layer.brushes[cell - 1].part, layer.brushes[cell - 1].figures);
            }
        }
    }
}

void addObjects(const SourceLevel& level, std::span<const PartUse> uses, const Affine& toMetres,
                ObstacleMaker& maker) {
    for (const SourceObject& source : level.objects) {
        if (uses[source.part] == PartUse::LeftOut) {
            continue;
        }
        MadeObstacle pattern{obstacleIn(level.parts[source.part], uses[source.part], source.className),
                             source.from, source.id};
        pattern.object.name = source.name;
        for (const auto& [name, value] : source.properties) {
            pattern.object.custom.push_back({name, value});
        }
        maker.add(pattern, source.figures ? *source.figures : std::span<const Figure>(),
                  source.place.then(toMetres), labelOf(level, source));
    }
}

/// The middle of the first object that is called the start, or the end.
std::optional<Vec2> findMarker(const SourceLevel& level, LevelMark marker, const Affine& toMetres,
                               std::vector<Message>& notes) {
    const auto object = std::ranges::find(level.objects, marker, markerOf);
    if (object == level.objects.end()) {
        return std::nullopt;
    }
    const Vec2 place =
        roundEdited(toMetres(object->place(object->figures ? middleOf(*object->figures) : Vec2{})));
    if (std::max(std::abs(place.x), std::abs(place.z)) > limits::coordinate) {
        return std::nullopt;
    }
    notes.emplace_back(marker == LevelMark::Start ? phrases::startMarked : phrases::endMarked,
                       labelOf(level, *object));
    return place;
}

/// For a level that marks no start: the middle of a free cell near its own.
Vec2 freePlaceIn(const Map& map, const SourceLevel& level, Vec2 cellSize) {
    constexpr int mostAlongASide = 32;
    std::vector<Vec2> places;
    for (int row = 0; row < level.rows; row += 1 + level.rows / mostAlongASide) {
        for (int column = 0; column < level.columns; column += 1 + level.columns / mostAlongASide) {
            places.push_back(roundEdited(Vec2{cellSize.x * column, cellSize.z * row}));
        }
    }
    const Vec2 middle = places.empty() ? Vec2{} : places.back() / 2;
    std::ranges::stable_sort(places, {}, [middle](Vec2 place) { return lengthSquared(place - middle); });
    std::vector<Aabb> keptOut;
    for (const ObjectPtr& object : map.objects) {
        if (!object->sensor) {
            keptOut.push_back(object->bounds.grown(map.settings.world.playerRadius - limits::smallestSize));
        }
    }
    const auto found = std::ranges::find_if(places, [&](Vec2 place) {
        return std::max(place.x, place.z) <= limits::coordinate &&
               !map.terrain->isBlocked(map.terrain->cellAt(place)) &&
               std::ranges::none_of(keptOut, [place](const Aabb& box) { return box.contains(place); });
    });
    return found != places.end() ? *found : Vec2{};
}

/// An obstacle keeps its id from the source, unless an earlier one has it.
void addNumbered(const SourceLevel& level, std::deque<MadeObstacle>& made, Map& map, ImportRecord& record) {
    for (const SourceObject& object : level.objects) {
        map.counters.pass(object.id.value_or(ObjectId{}));
    }
    record.firstOwnId = map.counters.nextId;
    std::unordered_set<ObjectId> taken;
    for (; !made.empty(); made.pop_front()) {
        auto& [object, from, id] = made.front();
        object.id = id && taken.insert(*id).second ? *id : map.counters.takeId();
        object.key = map.counters.takeKey();
        record.objects.push_back(recordOf(object, std::move(from)));
        map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    }
}

Imported convertOrThrow(const SourceLevel& level, const ImportChoices& choices,
                        const ServerSettings& server) {
    const auto record = std::make_shared<ImportRecord>();
    record->format = level.format;
    record->choices = choicesToRemember(level, choices);
    record->levelIid = level.levelIid;
    record->name = level.name;
    const PartUses byName = usesFor(level, choices);
    std::vector<PartUse> uses;
    uses.reserve(level.parts.size());
    for (const Part& part : level.parts) {
        uses.push_back(byName.at(part.name));
    }
    const double pixelsPerMetre = choices.pixelsPerMetre.value_or(level.tileSize.x);
    const Affine toMetres = pixelsToMetres(level, pixelsPerMetre);
    const Vec2 cellSize = level.tileSize / pixelsPerMetre;
    record->size = roundEdited(Vec2{cellSize.x * level.columns, cellSize.z * level.rows});
    record->origin = roundEdited(toMetres.origin);

    Imported imported;
    auto& [map, notes] = imported;
    reportParts(level, uses, notes);
    checkPointCount(level, uses);
    ObstacleMaker maker;
    addObjects(level, uses, toMetres, maker);
    map.terrain = record->terrain =
        std::make_shared<Terrain>(convertCells(level, uses, toMetres, server, maker, notes));
    maker.report(notes);
    notes.insert(notes.end(), level.notes.begin(), level.notes.end());
    addNumbered(level, maker.made, map, *record);

    record->start = findMarker(level, LevelMark::Start, toMetres, notes);
    record->end = findMarker(level, LevelMark::End, toMetres, notes);
    const Vec2 start = record->start ? *record->start : freePlaceIn(map, level, cellSize);
    const Vec2 end = record->end.value_or(start);
    map.settings.name = level.name;
    map.settings.version = std::string("1");
    map.settings.startPoint = {start.x, 0, start.z};
    map.settings.endPoint = {end.x, 0, end.z};
    map.settings.import = record;
    return imported;
}

} // namespace

Result<Imported> convertLevel(const SourceLevel& level, const ImportChoices& choices,
                              const ServerSettings& server) {
    try {
        return convertOrThrow(level, choices, server);
    } catch (const ReadFailure& failed) {
        return tl::unexpected(failed.error);
    }
}

} // namespace carom
