#include "core/import/stamped/stamped_import.h"

#include "core/base/phrases.h"
#include "core/formats/named_files.h"
#include "core/import/convert/obstacle_maker.h"
#include "core/import/stamped/piece_changes.h"
#include "core/map/edit/compound.h"
#include "core/map/validation.h"

#include <algorithm>
#include <unordered_map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase editedInTiled{"edited-in-tiled", CAROM_TEXT("core", "Edits made in Tiled since Carom exported this file: %1 changed, %2 added, %3 removed.")};
constexpr Phrase copyMissing{"no-copy", CAROM_TEXT("core", "The layer \"carom\" is gone, so the map was made from the file's objects and properties. Walls and masks are now compounds, and there are no prefabs, groups or colours.")};
constexpr Phrase notOnCaromLayers{"parts-left-out", CAROM_TEXT("core", "Left out, since only the shapes on Carom's own layers are read from its export: %1.")};
constexpr Phrase cellsMadeObstacles{"off-the-grid", CAROM_TEXT("core", "Shapes on the terrain layer that are not whole cells, and became obstacles: %1.")};
// clang-format on
} // namespace phrases

namespace {

Role roleOnLayer(const DrawnPiece& piece) {
    if (piece.layer == ExportLayer::Markers || (!piece.object.kind && !piece.object.tile)) {
        return Role::Marker;
    }
    return piece.layer == ExportLayer::Bodies ? Role::Body : Role::Obstacle;
}

/// Pieces stay one object while these are the same.
auto labelsOfPiece(const DrawnPiece& piece) {
    const std::int64_t alone = roleOnLayer(piece) == Role::Marker ? piece.id : 0;
    return std::tuple(piece.layer, alone, piece.object.className, piece.object.name, piece.object.properties);
}

/// In the order of their first pieces. Those of a group have the same labels and the same owner.
template <class OwnerOf>
std::vector<std::vector<MatchedPiece>> groupedByLabels(std::span<const MatchedPiece> pieces,
                                                       const OwnerOf& ownerOf) {
    std::vector<std::vector<MatchedPiece>> groups;
    std::map<std::pair<ObjectId, decltype(labelsOfPiece(DrawnPiece()))>, std::size_t> places;
    for (const MatchedPiece& piece : pieces) {
        const std::size_t place =
            places.emplace(std::pair{ownerOf(*piece.drawn), labelsOfPiece(*piece.drawn)}, places.size())
                .first->second;
        groups.resize(places.size());
        groups[place].push_back(piece);
    }
    return groups;
}

bool showsObjects(ExportLayer layer) {
    return layer >= ExportLayer::Solids && layer <= ExportLayer::Bodies;
}

template <class T>
T valueOrThrow(Result<T> result) {
    if (!result) {
        throw ReadFailure{result.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Compares the file's objects with those that were exported, and makes the same changes to the map.
class TiledEdits {
public:
    TiledEdits(StampedFile& file, ImportBudget& budget)
        : file_(file), map_(file.map), budget_(budget),
          layout_(valueOrThrow(layOutForTiled(map_, file.pixels))),
          toMetres_(
              Affine::scaling(Vec2{1, -1} / file.pixels.perMetre).then(Affine::moving(file.pixels.origin))) {}

    /// Returns the report, which is empty if nothing was edited.
    std::vector<Message> take() {
        match();
        file_.values.erase(stamp::settings);
        layout_.values.erase(stamp::settings);
        undoTiledRounding(file_.values, layout_.values);
        changed_ += file_.values == layout_.values ? 0 : 1;
        takeTiledValues(map_.settings, layout_.values, file_.values);
        for (std::size_t i = 0; i < layout_.entries.size(); ++i) {
            takeEntry(layout_.entries[i], matches_[i]);
        }
        takeNewPieces();
        collectObjects();

        std::vector<Message> notes;
        if (!file_.hasCopy) {
            notes.emplace_back(phrases::copyMissing);
        } else if (changed_ + added_.size() + removed_ > 0) {
            notes.emplace_back(phrases::editedInTiled, changed_, added_.size(), removed_);
        }
        offGrid_.report(notes, phrases::cellsMadeObstacles);
        maker_.report(notes);
        file_.leftOut.report(notes, phrases::notOnCaromLayers);
        return notes;
    }

private:
    void match() {
        std::unordered_map<std::int64_t, std::pair<std::size_t, const ExportPiece*>> exported;
        for (std::size_t i = 0; file_.hasCopy && i < layout_.entries.size(); ++i) {
            for (const ExportPiece& piece : layout_.entries[i].pieces) {
                exported[piece.id] = {i, &piece};
            }
        }
        matches_.resize(layout_.entries.size());
        for (DrawnPiece& drawn : file_.pieces) {
            const auto found = exported.extract(drawn.id);
            const ExportEntry* entry = found ? &layout_.entries[found.mapped().first] : nullptr;
            if (entry != nullptr &&
                (entry->layer == drawn.layer || (showsObjects(entry->layer) && showsObjects(drawn.layer)))) {
                const auto [place, was] = found.mapped();
                undoTiledRounding(drawn.object.properties, entry->values);
                matches_[place].push_back({&drawn, was, restorePiece(drawn.object, *was)});
            } else if (drawn.layer == ExportLayer::Terrain) {
                // The terrain's entry is the first.
                matches_.front().push_back({&drawn});
            } else {
                unmatched_.push_back(&drawn);
            }
        }
    }

    void takeEntry(const ExportEntry& entry, std::span<const MatchedPiece> pieces) {
        const auto isAsExported = [&](const MatchedPiece& piece) {
            const TiledObject& now = piece.drawn->object;
            return piece.change == PieceChange::None && piece.drawn->layer == entry.layer &&
                   now.name == entry.name && now.className == entry.type && now.properties == entry.values;
        };
        if (pieces.size() == entry.pieces.size() && std::ranges::all_of(pieces, isAsExported)) {
            return;
        }
        ++(pieces.empty() ? removed_ : changed_);
        if (entry.layer == ExportLayer::Terrain) {
            takeTerrain(pieces);
        } else if (showsObjects(entry.layer)) {
            takeObject(entry, pieces);
        } else if (entry.layer == ExportLayer::Endpoints) {
            for (const MatchedPiece& piece : pieces) {
                takeEndpoint(entry.type, *piece.drawn);
            }
        } else {
            change(entry.source->key, [](MapObject& platform) { platform.path.points.clear(); });
            for (const MatchedPiece& piece : pieces) {
                paths_.push_back(piece.drawn);
            }
        }
    }

    void takeObject(const ExportEntry& entry, std::span<const MatchedPiece> pieces) {
        ObjectPtr& replacement = replacements_[entry.source->key];
        const auto owner = [&entry](const DrawnPiece& /*piece*/) { return entry.source->id; };
        for (const std::vector<MatchedPiece>& group : groupedByLabels(pieces, owner)) {
            for (MapObject& object : objectsOf(group, entry)) {
                if (replacement) {
                    object.link = {};
                    add(std::move(object), map_.counters.nextId);
                } else {
                    replacement = std::make_shared<const MapObject>(std::move(object));
                }
            }
        }
    }

    /// There are several only if the shapes are more than one object can hold.
    std::vector<MapObject> objectsOf(std::span<const MatchedPiece> pieces, const ExportEntry& entry) {
        const DrawnPiece& first = *pieces.front().drawn;
        const bool keepsRole = entry.source && entry.source->role == roleOnLayer(first);
        MapObject object = keepsRole ? *entry.source : blankObject(roleOnLayer(first));
        object.id = entry.source ? entry.source->id : ObjectId{first.id};
        object.key = entry.source ? entry.source->key : ObjectKey{};
        object.type =
            keepsRole && first.object.className == entry.type ? object.type : first.object.className;
        object.name = keepsRole && first.object.name == entry.name ? object.name : first.object.name;
        object.sensor = object.isObstacle() ? first.layer == ExportLayer::Zones : object.sensor;
        TiledValues values = first.object.properties;
        if (!keepsRole) {
            // A copy of a piece is an object of its own.
            values.erase(ownerNameAmong(values));
        }
        valueOrThrow(
            takeTiledValues(object, keepsRole ? entry.values : TiledValues(), values, layout_.units));

        const std::optional<Vec2> shift =
            keepsRole && pieces.size() == entry.pieces.size() ? commonShiftOf(pieces) : std::nullopt;
        if (shift) {
            translate(object, toMetres_.vector(*shift));
        } else if (object.isMarker()) {
            const Vec2 middle = middleOfPiece(first);
            object.bounds = {middle, middle};
            object.angle = 0 - std::fmod(first.object.rotation, 360.0);
        } else {
            return withShapesOf(pieces, std::move(object));
        }
        valueOrThrow(checkGeometry(object));
        return {std::move(object)};
    }

    std::vector<MapObject> withShapesOf(std::span<const MatchedPiece> pieces, MapObject pattern) {
        std::vector<Figure> figures;
        for (const MatchedPiece& piece : pieces) {
            std::ranges::move(figuresOfPiece(*piece.drawn, budget_), std::back_inserter(figures));
        }
        // The maker takes only obstacles for plain boxes.
        const Role role = std::exchange(pattern.role, Role::Obstacle);
        pattern.shapes.clear();
        maker_.add({pattern}, figures, toMetres_, pattern.label());
        std::vector<MapObject> objects;
        objects.reserve(maker_.made.size());
        for (MadeObstacle& made : std::exchange(maker_.made, {})) {
            role == Role::Body ? centreAsBody(made.object) : dropNeedlessShape(made.object);
            made.object.role = role;
            objects.push_back(std::move(made.object));
        }
        return objects;
    }

    Vec2 middleOfPiece(const DrawnPiece& piece) {
        const std::vector<Figure> figures = figuresOfPiece(piece, budget_);
        const Vec2 middle =
            roundEdited(toMetres_(figures.empty() ? piece.object.position : middleOf(figures)));
        valueOrThrow(checkPoint(middle));
        return middle;
    }

    /// Its first and last cell, if it is a rectangle of the terrain's own cells.
    std::optional<std::pair<Cell, Cell>> cellsOfPiece(const DrawnPiece& piece) {
        const Terrain& terrain = *map_.terrain;
        const std::optional<Aabb> box = plainBoxOf(figuresOfPiece(piece, budget_), toMetres_);
        if (!box || !terrain.hasArea()) {
            return std::nullopt;
        }
        const Aabb centres = box->grown(-terrain.cellSize / 2);
        const Cell first = terrain.cellAt(centres.min);
        const Cell last = terrain.cellAt(centres.max);
        const double slack = 1e-5 + 2 * savingError(piece.object.position) / file_.pixels.perMetre;
        const bool fits = length(terrain.boundsOf(first).min - box->min) <= slack &&
                          length(terrain.boundsOf(last).max - box->max) <= slack;
        return fits && terrain.valueAt(first) && terrain.valueAt(last) ? std::optional(std::pair{first, last})
                                                                       : std::nullopt;
    }

    void takeTerrain(std::span<const MatchedPiece> pieces) {
        auto terrain = std::make_shared<Terrain>(*map_.terrain);
        const auto paint = [&terrain](Cell cell, std::int64_t value) {
            if (terrain->hasArea() && terrain->valueAt(cell)) {
                terrain->rows[cell.row][cell.column] = value;
            }
        };
        map_.terrain->forBlockedCells([&](Cell cell) { paint(cell, 0); });
        for (const MatchedPiece& piece : pieces) {
            const auto cells = cellsOfPiece(*piece.drawn);
            if (!cells) {
                offGrid_.add(std::to_string(piece.drawn->id));
                addPiece(*piece.drawn);
                continue;
            }
            const auto [first, last] = *cells;
            budget_.takeCells((last.column - first.column + 1.0) * (last.row - first.row + 1.0));
            for (std::int32_t row = first.row; row <= last.row; ++row) {
                for (std::int32_t column = first.column; column <= last.column; ++column) {
                    paint({column, row}, Terrain::blocked);
                }
            }
        }
        map_.terrain = std::move(terrain);
    }

    void takeEndpoint(std::string_view which, const DrawnPiece& piece) {
        Vec3& point = which == "start" ? map_.settings.startPoint : map_.settings.endPoint;
        const Vec2 place = middleOfPiece(piece);
        point = {place.x, point.y, place.z};
    }

    void takeNewPieces() {
        std::vector<MatchedPiece> loose;
        for (DrawnPiece* piece : unmatched_) {
            const std::string& type = piece->object.className;
            if (piece->layer == ExportLayer::Paths) {
                ++changed_;
                paths_.push_back(piece);
            } else if (piece->layer == ExportLayer::Endpoints && (type == "start" || type == "end")) {
                ++changed_;
                takeEndpoint(type, *piece);
            } else if (file_.hasCopy) {
                addPiece(*piece);
            } else {
                loose.push_back({piece});
            }
        }
        for (const std::vector<MatchedPiece>& group : groupedByLabels(loose, ownerOfPiece)) {
            rebuildObject(group);
        }
    }

    /// It gets the id that it had in Carom.
    void rebuildObject(std::span<const MatchedPiece> pieces) {
        std::optional<ObjectId> id = ownerOfPiece(*pieces.front().drawn);
        for (MapObject& object : objectsOf(pieces, {})) {
            add(std::move(object), std::exchange(id, std::nullopt).value_or(map_.counters.nextId));
        }
    }

    void addPiece(DrawnPiece& piece) {
        for (MapObject& object : objectsOf(std::array{MatchedPiece{&piece}}, {})) {
            // It keeps its id in Tiled, unless Carom may once have handed that out.
            add(std::move(object), std::max(ObjectId{piece.id}, map_.counters.nextId));
        }
    }

    void add(MapObject object, ObjectId id) {
        object.id = id;
        object.key = map_.counters.takeKey();
        map_.counters.pass(object.id);
        added_.push_back(std::make_shared<const MapObject>(std::move(object)));
    }

    template <class Edit>
    void change(ObjectKey key, const Edit& edit) {
        ObjectPtr& object = replacements_.try_emplace(key, map_.find(key)).first->second;
        if (object) {
            auto copy = std::make_shared<MapObject>(*object);
            edit(*copy);
            valueOrThrow(checkGeometry(*copy));
            object = std::move(copy);
        }
    }

    /// A path starts where its platform is drawn, wherever its line lies.
    void takePaths() {
        std::map<CustomValue, ObjectKey> platforms;
        for (const ObjectPtr& object : paths_.empty() ? std::span<const ObjectPtr>() : map_.objects) {
            if (object->isObstacle()) {
                platforms.emplace(idForTiled(object->id), object->key);
            }
        }
        for (const DrawnPiece* piece : paths_) {
            const TiledObject& line = piece->object;
            const auto owner = line.properties.find(stamp::owner);
            const auto platform =
                owner == line.properties.end() ? platforms.end() : platforms.find(owner->second);
            if (platform == platforms.end() || line.points.empty()) {
                file_.leftOut.add("paths " + std::to_string(piece->id));
                continue;
            }
            change(platform->second, [&](MapObject& object) {
                object.path.points.resize(line.points.size() - 1);
                std::ranges::transform(
                    std::span(line.points).subspan(1), object.path.points.begin(), [&](Vec2 point) {
                        return roundEdited(line.place().then(toMetres_).vector(point - line.points.front()));
                    });
            });
        }
    }

    void collectObjects() {
        map_.objects.insert(map_.objects.end(), added_.begin(), added_.end());
        takePaths();
        for (ObjectPtr& object : map_.objects) {
            const auto found = replacements_.find(object->key);
            object = found == replacements_.end() ? object : found->second;
        }
        std::erase(map_.objects, nullptr);
        if (map_.objects.size() > limits::objects) {
            throw ReadFailure{{Message(phrases::tooManyObjects, limits::objects)}};
        }
        if (map_.layerNames().size() > limits::layers) {
            throw ReadFailure{{Message(phrases::tooManyLayers, limits::layers)}};
        }
    }

    StampedFile& file_;
    Map& map_;
    ImportBudget& budget_;
    TiledLayout layout_;
    Affine toMetres_;
    ObstacleMaker maker_;
    /// For each entry of the layout, what is left of its pieces.
    std::vector<std::vector<MatchedPiece>> matches_;
    std::vector<DrawnPiece*> unmatched_;
    /// The lines that were added or changed.
    std::vector<const DrawnPiece*> paths_;
    /// Null for an object that was removed.
    std::map<ObjectKey, ObjectPtr> replacements_;
    std::vector<ObjectPtr> added_;
    NameList offGrid_;
    std::size_t changed_ = 0;
    std::size_t removed_ = 0;
};

} // namespace

std::optional<StampedImport> importStamped(const TiledElement& root, const std::filesystem::path& path,
                                           LevelBuilder& builder) {
    std::optional<StampedFile> file = readStampedFile(root, path, builder);
    if (!file) {
        return std::nullopt;
    }
    std::vector<Message> notes = TiledEdits(*file, builder.budget).take();
    notes.insert(notes.end(), builder.level.missing.begin(), builder.level.missing.end());
    renameFiles(file->map, [&](const std::string& name) {
        std::error_code failed;
        return toUtf8(std::filesystem::absolute(resolveReference(path, name), failed).lexically_normal());
    });
    const bool isEdited = !notes.empty() || file->hasTilesets;
    return StampedImport{{std::move(file->map), MapOrigin::Tiled, {}, {}, std::move(notes)}, isEdited};
}

} // namespace carom
