#include "core/import/reimport/update.h"

#include "core/base/name_list.h"
#include "core/import/convert/digests.h"
#include "core/import/convert/own_keys.h"
#include "core/import/convert/scene_placing.h"
#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "core/import/reimport/earlier_import.h"
#include "core/import/reimport/level_shift.h"
#include "core/import/reimport/matching.h"
#include "core/import/reimport/play_update.h"
#include "core/import/reimport/terrain_update.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/standing_place.h"
#include "core/map/platforming/platformers.h"
#include "core/map/validation.h"

#include <unordered_set>

namespace carom {
namespace {

void takeChangedProperties(MapObject& mine, const ImportedObject& was, const Candidate& now) {
    const auto isUnchanged = [&](const std::string& name) {
        return !differ(was.properties, now.record->properties, name);
    };
    std::erase_if(mine.custom, [&](const CustomProperty& property) {
        return !isUnchanged(property.name) && !now.record->properties.contains(property.name);
    });
    for (const auto& [name, value] : now.object->custom) {
        if (!isUnchanged(name)) {
            setCustom(mine, name, value);
        }
    }
}

/// A three-way merge: each field that the source has changed replaces Carom's.
MapObject withSourceChanges(const Candidate& old, const Candidate& now) {
    MapObject mine = *old.object;
    const MapObject& theirs = *now.object;
    const ObjectDigests& was = old.record->digests;
    if (old.shape != now.shape && mine.role != theirs.role) {
        MapObject recast = theirs;
        std::tie(recast.key, recast.id, recast.note) = std::tie(mine.key, mine.id, mine.note);
        return recast;
    }
    if (old.shape != now.shape) {
        std::tie(mine.shapes, mine.position, mine.bounds) =
            std::tie(theirs.shapes, theirs.position, theirs.bounds);
    }
    if (was.height != now.record->digests.height && mine.isBody()) {
        std::tie(mine.mass, mine.gravityScale, mine.collidesWith) =
            std::tie(theirs.mass, theirs.gravityScale, theirs.collidesWith);
    } else if (was.height != now.record->digests.height) {
        mine.height = theirs.height;
        mine.overhead = mine.overhead || theirs.overhead;
    }
    if (was.type != now.record->digests.type) {
        mine.type = theirs.type;
    }
    if (was.labels != now.record->digests.labels) {
        std::tie(mine.name, mine.group) = std::tie(theirs.name, theirs.group);
    }
    if (old.record->sensor != now.record->sensor) {
        mine.sensor = theirs.sensor;
    }
    if (old.record->oneWay != now.record->oneWay) {
        mine.oneWay = theirs.oneWay;
    }
    if (old.record->ladder != now.record->ladder) {
        std::tie(mine.ladder, mine.colour) = std::tie(theirs.ladder, theirs.colour);
    }
    if (old.record->angle != now.record->angle) {
        mine.angle = theirs.angle;
    }
    takeChangedProperties(mine, *old.record, now);
    takeChangedKeys(mine, old.record->keys, theirs);
    return mine;
}

Digest shapeDigestBefore(Vec2 shift, const MapObject& object) {
    if (shift == Vec2{}) {
        return shapeDigestOf(object);
    }
    MapObject unshifted = object;
    translate(unshifted, -shift);
    return shapeDigestOf(unshifted);
}

/// Whether it differs from its record, or has a field set that no importer sets.
bool isEditedInCarom(const Candidate& old, Vec2 shift) {
    const MapObject& mine = *old.object;
    ImportedObject now = recordOf(mine, {});
    now.digests.shape = shapeDigestBefore(shift, mine);
    MapObject plain = mine.ladder ? makeLadder({}) : blankObject(mine.role);
    plain.type = mine.type;
    plain.colour = mine.colour == sceneFloorColour ? mine.colour : plain.colour;
    if (mine.isBody()) {
        std::tie(plain.response, plain.friction, plain.mass, plain.gravityScale, plain.collidesWith) =
            std::tie(mine.response, mine.friction, mine.mass, mine.gravityScale, mine.collidesWith);
    }
    const auto givenBySource = [](auto& object) {
        return std::tie(object.key, object.id, object.shapes, object.position, object.bounds, object.height,
                        object.name, object.note, object.group, object.sensor, object.custom,
                        object.unknownKeys, object.oneWay, object.angle, object.overhead);
    };
    givenBySource(plain) = givenBySource(mine);
    return plain != mine || now.digests != old.record->digests || now.sensor != old.record->sensor ||
           now.oneWay != old.record->oneWay || now.ladder != old.record->ladder ||
           now.angle != old.record->angle || now.properties != old.record->properties ||
           now.keys != old.record->keys;
}

void updateMarker(Vec3& point, const std::optional<Vec2>& was, const std::optional<Vec2>& now, Vec2 shift) {
    const Vec2 shifted = shift == Vec2{} ? point.onGround() : roundEdited(point.onGround() + shift);
    const bool hasMoved = now && (!was || roundEdited(*was + shift) != roundEdited(*now));
    const Vec2 place = hasMoved ? *now : shifted;
    point = {place.x, point.y, place.z};
}

class Updater {
public:
    Updater(const Map& current, Imported fresh)
        : last_(current.settings.import), fresh_(std::move(fresh.map)),
          result_{current, std::move(fresh.notes)}, shift_(shiftSince(current, fresh_)) {}

    Result<Imported> update() {
        Map& map = result_.map;
        const auto record = std::make_shared<ImportRecord>(*fresh_.settings.import);
        record->firstOwnId = last_->firstOwnId;
        std::vector<ObjectKey> riders = charactersOnStart(map);
        // The import's own character follows the hero instead.
        std::erase_if(riders, [&](ObjectKey key) {
            return last_->play && map.find(key)->id == last_->play->character;
        });
        const Vec2 shiftedStart = map.settings.startPoint.onGround() + shift_;
        if (shift_ != Vec2{}) {
            shiftContents();
        }
        if (std::optional<MapPixels>& pixels = map.settings.pixels) {
            // Pixels that counted from the source's origin go on doing so, wherever that is now.
            pixels->origin =
                pixels->origin == last_->origin ? record->origin : roundEdited(pixels->origin + shift_);
        }
        // A hero's zone and its character have one id, so whichever is to go must go first.
        if (!record->play) {
            updatePlay(map, *last_, *record, fresh_, shift_);
        }
        updateObstacles(record->objects);
        if (record->play) {
            updatePlay(map, *last_, *record, fresh_, shift_);
        }
        map.terrain = updatedTerrain(*last_->terrain, map.terrain, fresh_.terrain, shift_, result_.notes);
        updateMarker(map.settings.startPoint, last_->start, record->start, shift_);
        updateMarker(map.settings.endPoint, last_->end, record->end, shift_);
        if (isSameLevel(*last_, *record)) {
            reportSolidLayersGone(record->choices.lastUses);
            reportChangedGuesses(record->choices);
        } else {
            result_.notes.emplace_back(phrases::anotherLevel, last_->name, record->name);
            map.settings.startPoint = fresh_.settings.startPoint;
            map.settings.endPoint = fresh_.settings.endPoint;
        }
        map.settings.name = last_->name != record->name ? record->name : map.settings.name;
        if (record->format == unityExportImporter.key) {
            takeChangedKeys(map.settings, last_->keys, fresh_.settings);
        }
        if (record->format == unitySceneImporter.key) {
            followFloor(map, *last_, fresh_);
        }
        map.settings.import = record;
        const Vec2 startMove = roundEdited(map.settings.startPoint.onGround() - shiftedStart);
        if (const Result<Patch> carried = moveObjects(map, riders, startMove)) {
            applyPatch(*carried, map);
        }
        return checkLimits().map([&] { return std::move(result_); });
    }

private:
    void reportSolidLayersGone(const PartUses& now) {
        NameList gone;
        for (const auto& [name, use] : last_->choices.lastUses) {
            const auto next = now.lower_bound({name.layer, ""});
            if (stopsThings(use) && (next == now.end() || next->first.layer != name.layer)) {
                gone.add(name.layer);
            }
        }
        gone.report(result_.notes, phrases::solidLayersGone);
    }

    void reportChangedGuesses(const ImportChoices& now) {
        NameList changed;
        for (const auto& [name, use] : last_->choices.lastUses) {
            const auto found = now.lastUses.find(name);
            if (found != now.lastUses.end() && found->second != use && !now.uses.contains(name)) {
                changed.add(name.joined());
            }
        }
        changed.report(result_.notes, phrases::guessesChanged);
    }

    void reportEditsRemoved(std::span<const Candidate> old,
                            const std::map<ObjectKey, ObjectPtr>& replacements) {
        NameList edited;
        for (const Candidate& one : old) {
            if (one.object && !replacements.at(one.object->key) && isEditedInCarom(one, shift_)) {
                edited.add(one.object->label());
            }
        }
        edited.report(result_.notes, phrases::editedAndRemoved);
    }

    void shiftContents() {
        for (ObjectPtr& object : result_.map.objects) {
            MapObject moved = *object;
            translate(moved, shift_);
            object = std::make_shared<const MapObject>(std::move(moved));
        }
        MapSettings& settings = result_.map.settings;
        if (settings.game.hasArea()) {
            settings.game.areaCorner = roundEdited(settings.game.areaCorner + shift_);
        }
        if (!settings.reference.image.empty()) {
            settings.reference.position = roundEdited(settings.reference.position + shift_);
        }
        result_.notes.emplace_back(phrases::levelShifted, asOffset(shift_));
    }

    bool holdsOnlyObstacles() const { return fresh_.settings.import->format == unityExportImporter.key; }

    std::vector<Candidate> lastObstacles() const {
        // Unity may use one id twice; those are paired in order.
        std::multimap<ObjectId, ObjectPtr> byId;
        for (const ObjectPtr& object : result_.map.objects) {
            if (object->isObstacle() || !holdsOnlyObstacles()) {
                byId.emplace(object->id, object);
            }
        }
        std::vector<Candidate> old;
        for (const ImportedObject& record : last_->objects) {
            const auto found = byId.lower_bound(record.id);
            const bool isThere = found != byId.end() && found->first == record.id;
            Candidate one{&record, record.digests.shape, isThere ? byId.extract(found).mapped() : nullptr};
            if (record.bounds) {
                one.bounds = record.bounds->moved(shift_);
            } else if (one.object) {
                one.bounds = one.object->extent();
            }
            old.push_back(std::move(one));
        }
        return old;
    }

    std::vector<Candidate> freshObstacles() const {
        std::vector<Candidate> fresh;
        for (const ObjectPtr& object : fresh_.objects) {
            if ((object->isObstacle() || !holdsOnlyObstacles()) &&
                fresh.size() < fresh_.settings.import->objects.size()) {
                const ImportedObject& record = fresh_.settings.import->objects[fresh.size()];
                fresh.push_back({&record, shapeDigestBefore(shift_, *object), object, record.bounds});
            }
        }
        return fresh;
    }

    /// `records` are those of the new import, and are given the ids that their obstacles have in the map.
    void updateObstacles(std::vector<ImportedObject>& records) {
        const std::vector<Candidate> old = lastObstacles();
        const std::vector<Candidate> fresh = freshObstacles();
        const auto matches =
            matchObstacles(old, fresh,
                           fresh_.settings.import->format == unityExportImporter.key ? Unnamed::Objects
                                                                                     : Unnamed::CellBoxes);
        std::unordered_set<ObjectId> taken;
        for (const ObjectPtr& object : result_.map.objects) {
            taken.insert(object->id);
        }
        // Until it finds its match, an imported obstacle is one that the source no longer has.
        std::map<ObjectKey, ObjectPtr> replacements;
        for (const Candidate& one : old) {
            taken.insert(one.record->id);
            if (one.object) {
                replacements[one.object->key] = nullptr;
            }
        }
        std::vector<std::size_t> added;
        std::size_t deleted = 0;
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            if (!matches[i]) {
                added.push_back(i);
                continue;
            }
            const Candidate& was = old[*matches[i]];
            records[i].id = was.record->id;
            if (was.object) {
                replacements[was.object->key] = updatedObstacle(was, fresh[i]);
            } else {
                ++deleted;
            }
        }
        const auto own = std::ranges::count_if(result_.map.objects, [&](const ObjectPtr& object) {
            return !replacements.contains(object->key) &&
                   (!last_->play || last_->play->character != object->id);
        });
        const std::size_t removed = replaceObstacles(replacements);
        addNewObstacles(added, fresh, taken, records);
        std::vector<Message>& notes = result_.notes;
        notes.emplace(notes.begin(), phrases::updated, changed_, added.size(), removed, own);
        if (deleted > 0) {
            notes.emplace_back(phrases::stillDeleted, deleted);
        }
        reportEditsRemoved(old, replacements);
        overruled_.report(notes, phrases::sourceWon);
        renumbered_.report(notes, phrases::renumbered);
    }

    ObjectPtr updatedObstacle(const Candidate& was, const Candidate& now) {
        MapObject object = withSourceChanges(was, now);
        if (object == *was.object) {
            return was.object;
        }
        if (was.shape != now.shape && was.shape != shapeDigestBefore(shift_, *was.object)) {
            overruled_.add(object.label());
        }
        ++changed_;
        return std::make_shared<const MapObject>(std::move(object));
    }

    /// Returns the number that were removed.
    std::size_t replaceObstacles(const std::map<ObjectKey, ObjectPtr>& replacements) {
        for (ObjectPtr& object : result_.map.objects) {
            if (const auto found = replacements.find(object->key); found != replacements.end()) {
                object = found->second;
            }
        }
        return std::erase(result_.map.objects, nullptr);
    }

    /// A new obstacle keeps its source id, unless that is in use or Carom may once have assigned it.
    void addNewObstacles(std::span<const std::size_t> added, std::span<const Candidate> fresh,
                         std::unordered_set<ObjectId>& taken, std::vector<ImportedObject>& records) {
        Counters& counters = result_.map.counters;
        const ObjectId firstUnused = counters.nextId;
        const auto isSourcesOwn = [&](ObjectId id) {
            return id < fresh_.settings.import->firstOwnId ||
                   fresh_.settings.import->format == unityExportImporter.key;
        };
        for (const std::size_t place : added) {
            counters.pass(isSourcesOwn(records[place].id) ? records[place].id : ObjectId{});
        }
        for (const std::size_t place : added) {
            MapObject object = *fresh[place].object;
            const bool hadOwnId = isSourcesOwn(object.id);
            const bool isFree = object.id < last_->firstOwnId || object.id >= firstUnused;
            if (!hadOwnId || !isFree || !taken.insert(object.id).second) {
                records[place].id = object.id = counters.takeId();
                if (hadOwnId) {
                    renumbered_.add(object.label());
                }
            }
            object.key = counters.takeKey();
            result_.map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
        }
    }

    Result<void> checkLimits() const {
        const Map& map = result_.map;
        if (map.objects.size() > limits::objects) {
            return failure(phrases::tooManyObjects, limits::objects);
        }
        const Aabb all = map.extent().merged(map.settings.reference.position);
        return shift_ == Vec2{} ? Result<void>{}
                                : checkPoint(all.min).and_then([&] { return checkPoint(all.max); });
    }

    std::shared_ptr<const ImportRecord> last_;
    Map fresh_;
    Imported result_;
    Vec2 shift_;
    std::size_t changed_ = 0;
    NameList overruled_;
    NameList renumbered_;
};

} // namespace

Result<Imported> updateFromImport(const Map& current, Imported fresh) {
    if (!fresh.map.settings.import) {
        return failure(phrases::tooManyImported, limits::importedObjects);
    }
    return checkPaintSurvives(*current.settings.import->terrain, *current.terrain, fresh).and_then([&] {
        return Updater(current, std::move(fresh)).update();
    });
}

} // namespace carom
