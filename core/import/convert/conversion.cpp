#include "core/import/convert/conversion.h"

#include "core/base/limits.h"
#include "core/import/convert/cell_conversion.h"
#include "core/import/convert/choices.h"
#include "core/import/convert/digests.h"
#include "core/import/convert/scene_placing.h"
#include "core/import/import_phrases.h"
#include "core/import/play/playable.h"
#include "core/import/source/guesses.h"
#include "core/io/json_value.h"
#include "core/map/collider_doubts.h"

#include <unordered_set>

namespace carom {
namespace {

/// The grid's lower left cell is centred on 0, 0, as the server has it, and Z runs up.
Affine pixelsToMetres(const SourceLevel& level, double pixelsPerMetre) {
    if (level.scene) {
        return {};
    }
    const Vec2 firstCentre = level.corner + Vec2{level.tileSize.x / 2, level.tileSize.z * (level.rows - 0.5)};
    return Affine::moving(-firstCentre).then(Affine::scaling(Vec2{1, -1} / pixelsPerMetre));
}

std::string labelOf(const SourceLevel& level, const SourceObject& object) {
    const std::string& word = object.name.empty() ? object.className : object.name;
    const std::string label = word.empty() ? level.parts[object.part].name.layer : word;
    return object.id ? label + " " + std::to_string(toInteger(*object.id)) : label;
}

void reportParts(const SourceLevel& level, std::span<const PartUse> uses, const ImportChoices& choices,
                 std::vector<Message>& notes) {
    // In the order of PartUse, and then the points.
    std::vector byUse(6, NameList(limits::importedParts));
    const auto count = [&](std::size_t list, const Part& part, std::size_t number) {
        if (number > 0) {
            byUse.at(list).add(part.name.joined() + " (" + std::to_string(number) + ")");
        }
    };
    const SourceObject* hero = choices.view ? heroOf(level) : nullptr;
    NameList hidden;
    NameList withParallax;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const Part& part = level.parts[i];
        const std::size_t points = uses[i] != PartUse::LeftOut ? part.points : 0;
        count(static_cast<std::size_t>(uses[i]), part,
              part.count - points - (hero != nullptr && hero->part == i ? 1 : 0));
        count(byUse.size() - 1, part, points);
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
    const auto listFor = [&](PartUse use) -> const NameList& {
        return byUse.at(static_cast<std::size_t>(use));
    };
    const NameList& solid = listFor(PartUse::Solid);
    notes.push_back(solid.isEmpty() ? Message(phrases::nothingSolid)
                                    : Message(phrases::madeSolid, solid.text()));
    listFor(PartUse::OneWay).report(notes, phrases::madeOneWay);
    listFor(PartUse::Ladder).report(notes, phrases::madeLadders);
    listFor(PartUse::Sensor).report(notes, phrases::madeSensors);
    byUse.back().report(notes, choices.isFromFirstRelease ? phrases::pointsLeftOut : phrases::madeMarkers);
    listFor(PartUse::LeftOut).report(notes, phrases::partsLeftOut);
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
                const Brush& brush = layer.brushes[cell - 1];
                take(brush.part, brush.figures);
                std::ranges::for_each(brush.others,
                                      [&](const Brush& other) { take(other.part, other.figures); });
            }
        }
    }
}

MadeObstacle patternOf(const SourceLevel& level, const SourceObject& source, PartUse use) {
    MadeObstacle pattern{obstacleIn(level.parts[source.part], use, source.className), source.from, source.id};
    pattern.object.name = source.name;
    for (const auto& [name, value] : source.properties) {
        pattern.object.custom.push_back({name, value});
    }
    return pattern;
}

/// What it holds may be on any layer, so no choice of layers leaves its marker out.
bool isMissingPrefab(const SourceObject& source) {
    const auto doubt = source.properties.find(std::string(doubtProperty));
    const auto* key = doubt != source.properties.end() ? std::get_if<std::string>(&doubt->second) : nullptr;
    return key != nullptr &&
           *key == colliderDoubtKeys[static_cast<std::size_t>(ColliderDoubt::MissingPrefab)];
}

/// With a view, the hero is left to become the character.
void addSourceObjects(const SourceLevel& level, std::span<const PartUse> uses, const ImportChoices& choices,
                      const Affine& toMetres, ObstacleMaker& maker, Imported& imported) {
    const SourceObject* hero = choices.view ? heroOf(level) : nullptr;
    NameList bodies;
    for (const SourceObject& source : level.objects) {
        const PartUse use = level.scene && isMissingPrefab(source) ? PartUse::Solid : uses[source.part];
        if (use == PartUse::LeftOut || &source == hero || (source.isPoint() && choices.isFromFirstRelease)) {
            continue;
        }
        MadeObstacle pattern = patternOf(level, source, use);
        const std::string label = labelOf(level, source);
        if (source.isPoint()) {
            maker.addMarker(std::move(pattern), source.place.then(toMetres), label);
            continue;
        }
        pattern.isDynamic = source.isDynamic && use == PartUse::Solid && !choices.isFromFirstRelease;
        if (level.scene) {
            takeSceneTraits(source, imported.map, pattern);
        }
        if (pattern.isDynamic) {
            bodies.add(label);
        }
        maker.add(pattern, source.figures ? *source.figures : std::span<const Figure>(),
                  source.place.then(toMetres), label);
    }
    bodies.report(imported.notes, phrases::madeBodies);
}

/// The middle of the object that marks the start or the end, if there is one.
std::optional<Vec2> placeOfMark(const SourceLevel& level, const SourceObject* object, const Phrase& note,
                                const Affine& toMetres, std::vector<Message>& notes) {
    if (object == nullptr) {
        return std::nullopt;
    }
    const Vec2 place =
        roundEdited(toMetres(object->place(object->figures ? middleOf(*object->figures) : Vec2{})));
    if (std::max(std::abs(place.x), std::abs(place.z)) > limits::coordinate) {
        return std::nullopt;
    }
    notes.emplace_back(note, labelOf(level, *object));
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
        if (object->isObstacle() && !object->sensor) {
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
        auto& [object, from, id, isDynamic, middle] = made.front();
        object.id = id && taken.insert(*id).second ? *id : map.counters.takeId();
        object.key = map.counters.takeKey();
        record.objects.push_back(recordOf(object, std::move(from)));
        map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    }
}

/// Records those that the level marks, and returns the start.
Vec2 findStartAndEnd(const SourceLevel& level, const Affine& toMetres, Vec2 cellSize, ImportRecord& record,
                     Imported& imported) {
    if (level.scene) {
        recordSceneMarks(*level.scene, record, imported.notes);
        return roundEdited(level.scene->place);
    }
    record.start = placeOfMark(level, startOf(level), phrases::startMarked, toMetres, imported.notes);
    record.end = placeOfMark(level, endOf(level), phrases::endMarked, toMetres, imported.notes);
    return record.start ? *record.start : freePlaceIn(imported.map, level, cellSize);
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
    const double pixelsPerMetre = level.scene ? 1 : choices.pixelsPerMetre.value_or(level.tileSize.x);
    const Affine toMetres = pixelsToMetres(level, pixelsPerMetre);
    const Vec2 cellSize = level.tileSize / pixelsPerMetre;
    record->size = roundEdited(Vec2{cellSize.x * level.columns, cellSize.z * level.rows});
    record->origin = roundEdited(toMetres.origin);

    Imported imported;
    auto& [map, notes] = imported;
    reportParts(level, uses, record->choices, notes);
    NameList kept;
    for (const PartName& name : partsKeptAgainstEvidence(level, choices)) {
        kept.add(name.joined());
    }
    kept.report(notes, phrases::keptAgainstEvidence);
    checkPointCount(level, uses);
    if (level.scene) {
        standOnFloor(*level.scene, map, *record);
    }
    ObstacleMaker maker;
    addSourceObjects(level, uses, record->choices, toMetres, maker, imported);
    map.terrain = record->terrain =
        std::make_shared<Terrain>(convertCells(level, uses, toMetres, server, maker, notes));
    maker.report(notes);
    notes.insert(notes.end(), level.notes.begin(), level.notes.end());
    if (level.scene) {
        setApartRaisedBodies(maker.made, map);
        sortFromTheFloorUp(maker.made, map);
    }
    addNumbered(level, maker.made, map, *record);

    Vec2 start = findStartAndEnd(level, toMetres, cellSize, *record, imported);
    if (choices.view) {
        const SourceObject* hero = heroOf(level);
        const PlayRequest request{
            .view = *choices.view,
            .pixels = level.scene ? std::nullopt : std::optional(MapPixels{pixelsPerMetre, record->origin}),
            .area = level.scene ? Aabb{start, start}.grown(limits::coordinate)
                                : Aabb{-cellSize / 2, record->size - cellSize / 2},
            .tile = cellSize.z,
            .start = start,
            .isStartMarked = record->start.has_value(),
            .hero = hero != nullptr ? std::optional(patternOf(level, *hero, PartUse::Sensor)) : std::nullopt,
            .heroSize = hero != nullptr ? boundsOfFigures(*hero->figures, hero->place.then(toMetres)).size()
                                        : Vec2{}};
        record->play = makePlayable(map, request, notes);
        start = record->start.value_or(record->play->position);
    }
    const Vec2 end = record->end.value_or(start);
    map.settings.name = level.name;
    map.settings.version = std::string("1");
    map.settings.startPoint = {start.x, map.settings.startPoint.y, start.z};
    map.settings.endPoint = {end.x, map.settings.endPoint.y, end.z};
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
