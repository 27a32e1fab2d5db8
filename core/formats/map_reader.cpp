#include "core/formats/map_reader.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/conflict_json.h"
#include "core/formats/exports/export_choice_json.h"
#include "core/formats/exports/extended_reader.h"
#include "core/formats/former_ids_json.h"
#include "core/formats/import_record_json.h"
#include "core/formats/object_reader.h"
#include "core/formats/prefabs/prefab_json.h"
#include "core/formats/rule_json.h"
#include "core/formats/runs/recording_json.h"
#include "core/formats/terrain_reader.h"

#include <algorithm>
#include <unordered_map>

namespace carom {
namespace {

/// Comes before all else, because a newer format may change the meaning of anything.
void refuseNewerFormat(JsonValue root) {
    const auto carom = root.member("carom");
    const auto format = carom ? carom->member("format") : std::nullopt;
    if (format && format->asInteger() > mapFormat) {
        format->fail(Message(phrases::newerFormat, format->asInteger(), mapFormat));
    }
}

class MapReader {
public:
    MapReader(const JsonDocument& document, JsonValue root, Progress progress)
        : document_(document), progress_(std::move(progress)), root_(root),
          reader_(root_, loaded_.map.settings.unknownKeys) {}

    LoadedMap read() {
        if (!looksLikeMap(root_)) {
            root_.fail(Message(phrases::notAMap));
        }
        refuseNewerFormat(root_);
        loaded_.origin = originOf(root_);
        readRoot();
        addObjects();
        keepComments();
        if (loaded_.origin == MapOrigin::Extended) {
            readExtendedKeys(root_, loaded_.map);
        }
        checkLimits();
        reportSyntax();
        return std::move(loaded_);
    }

    /// Comments and faults of spelling are left to the map that holds it.
    Map readAsExcerpt() {
        readRoot();
        addObjects();
        // No merge disputes these.
        loaded_.map.settings.conflicts.clear();
        loaded_.map.settings.formerIds.clear();
        loaded_.map.settings.groups.clear();
        return std::move(loaded_.map);
    }

private:
    void readRoot() {
        MapSettings& settings = loaded_.map.settings;
        const bool fromUnity = loaded_.origin == MapOrigin::Unity;
        std::vector<JsonValue> terrains;
        const auto unityFields = [&](JsonValue member) {
            const bool isUnitys =
                std::ranges::any_of(unityKeys, [&](std::string_view key) { return member.hasKey(key); });
            return std::string_view(fromUnity && isUnitys ? "terrain" : "");
        };
        reader_.read(
            root_, field("name", [&](JsonValue name) { settings.name = server_.text(name); }),
            field("version", [&](JsonValue version) { settings.version = fullType_.text(version); }),
            field("startPoint",
                  [&](JsonValue point) { fullType_.point(reader_, point, settings.startPoint); }),
            field("endPoint", [&](JsonValue point) { fullType_.point(reader_, point, settings.endPoint); }),
            field("terrain", [&](JsonValue value) { terrains.push_back(value); }),
            listField("obstacles",
                      [&](JsonValue list) { obstacles_.push_back(list.asList(limits::objects)); }),
            field("carom", [&](JsonValue value) { readCaromSection(value); }), unityFields);
        Terrain terrain = fromUnity ? readUnityTerrain(root_) : readTerrain(reader_, terrains, server_);
        if (fromUnity && !terrain.isAbsent()) {
            loaded_.fileProblems.push_back(
                {Severity::Error, Message(phrases::unityTerrain, terrain.width, terrain.height)});
        }
        loaded_.map.terrain = std::make_shared<Terrain>(std::move(terrain));
    }

    void readCaromSection(JsonValue value) {
        const auto section = [&](Section name) {
            return propertyFields(reader_, mapProperties(), name, loaded_.map.settings);
        };
        reader_.read(
            value, knownField("format"), section(Section::Own),
            field("nextId",
                  [&](JsonValue id) {
                      loaded_.map.counters.nextId =
                          std::clamp(ObjectId{id.asInteger()}, ObjectId{1}, Counters::idCeiling);
                  }),
            field("world", [&](JsonValue world) { reader_.read(world, section(Section::World)); }),
            field("server", [&](JsonValue server) { reader_.read(server, section(Section::Server)); }),
            field("properties", [&](JsonValue own) { reader_.readCustom(own, loaded_.map.settings.custom); }),
            field("pixels",
                  [&](JsonValue pixels) {
                      mapProperty("pixels").set(loaded_.map.settings, true);
                      reader_.read(pixels, section(Section::Pixels));
                  }),
            listField("dismissed",
                      [&](JsonValue codes) {
                          loaded_.map.settings.dismissed = readNames(codes, limits::dismissals);
                      }),
            field("import",
                  [&](JsonValue record) { readImportRecord(reader_, record, loaded_.map.settings); }),
            field("export",
                  [&](JsonValue choice) {
                      readExportChoice(reader_, choice, loaded_.map.settings.lastExport);
                  }),
            listField("groups", [&](JsonValue list) { readGroups(list); }),
            listField("rules", [&](JsonValue list) { loaded_.map.settings.game.rules = readRules(list); }),
            listField("prefabs", [&](JsonValue list) { loaded_.map.settings.prefabs = readPrefabs(list); }),
            listField("formerIds",
                      [&](JsonValue list) { loaded_.map.settings.formerIds = readFormerIds(reader_, list); }),
            listField("conflicts",
                      [&](JsonValue list) {
                          loaded_.map.settings.conflicts = readConflicts(document_, reader_, list);
                      }),
            listField("bodies", [&](JsonValue list) { bodies_ = list.asList(limits::objects); }),
            listField("markers", [&](JsonValue list) { markers_ = list.asList(limits::objects); }));
    }

    void readGroups(JsonValue list) {
        for (const JsonValue group : list.asList(limits::objects)) {
            GroupState state;
            reader_.read(group, knownField("name"),
                         field("hidden", [&](JsonValue flag) { state.hidden = flag.asFlag(); }),
                         field("locked", [&](JsonValue flag) { state.locked = flag.asFlag(); }),
                         field("asOne", [&](JsonValue flag) { state.asOne = flag.asFlag(); }));
            if (const std::string name = group.requiredMember("name").asTextOrNumber(); !name.empty()) {
                loaded_.map.settings.groups[name] = state;
            }
        }
    }

    void addObjects() {
        Map& map = loaded_.map;
        expectedObjects_ = (obstacles_.empty() ? 0 : obstacles_.back().count()) +
                           (bodies_ ? bodies_->count() : 0) + (markers_ ? markers_->count() : 0);
        // An empty list starts afresh, but Go refuses the file for a fault in any list.
        for (auto first = obstacles_.begin(); first != obstacles_.end();) {
            const auto empty = std::find_if(first, obstacles_.end(),
                                            [](JsonValue list) { return list.begin() == list.end(); });
            const bool isLast = empty == obstacles_.end();
            addObstacles({first, empty}, isLast ? obstacles_.back().count() : 0);
            first = isLast ? empty : empty + 1;
        }
        if (bodies_) {
            for (const JsonValue body : *bodies_) {
                add(readBody(body), {&body, 1});
            }
        }
        if (markers_) {
            for (const JsonValue marker : *markers_) {
                add(readMarker(marker), {&marker, 1});
            }
        }
        for (const auto& object : lackingId_) {
            object->id = map.counters.takeId();
        }
    }

    void checkLimits() const {
        const Map& map = loaded_.map;
        if (map.objects.size() > limits::objects) {
            root_.fail(Message(phrases::tooManyObjects, limits::objects));
        }
        if (map.layerNames().size() > limits::layers) {
            root_.fail(Message(phrases::tooManyLayers, limits::layers));
        }
    }

    /// Go reads each repeated list over the elements of those before it. Only the first `kept` stay.
    void addObstacles(std::span<const JsonValue> lists, std::size_t kept) {
        std::vector<std::pair<JsonValue::Iterator, JsonValue::Iterator>> unread;
        for (const JsonValue list : lists) {
            unread.emplace_back(list.begin(), list.end());
        }
        std::vector<JsonValue> values;
        for (std::size_t place = 0; !unread.empty(); ++place) {
            values.clear();
            for (auto& [next, end] : unread) {
                values.push_back(*next);
                ++next;
            }
            std::erase_if(unread, [](const auto& rest) { return rest.first == rest.second; });
            if (ReadObject obstacle = readObstacle(values, server_); place < kept) {
                add(std::move(obstacle), values);
            }
        }
    }

    void add(ReadObject read, std::span<const JsonValue> values) {
        Map& map = loaded_.map;
        if (!progress_.reach(map.objects.size(), expectedObjects_)) {
            root_.fail(Message(phrases::cancelled));
        }
        const auto object = std::make_shared<MapObject>(std::move(read.object));
        object->key = map.counters.takeKey();
        map.counters.pass(object->id);
        map.counters.pass(object->link.instance);
        map.objects.push_back(object);
        if (!document_.comments.empty()) {
            for (const JsonValue value : values) {
                notes_[value.index()] = &object->note;
            }
        }
        if (read.lacksId) {
            lackingId_.push_back(object);
        }
        if (read.hadStaleBounds) {
            loaded_.fileProblems.push_back({Severity::Warning,
                                            Message(phrases::staleBounds, toInteger(object->id)),
                                            {object},
                                            object->extent()});
        }
    }

    void keepComments() {
        notes_[0] = &loaded_.map.settings.note;
        for (const JsonComment& comment : document_.comments) {
            std::uint32_t node = comment.node;
            while (!notes_.contains(node)) {
                node = document_.nodes[node].parent;
            }
            std::string& note = *notes_[node];
            note.append(note.empty() ? "" : "\n").append(comment.text);
        }
    }

    void reportSyntax() {
        std::vector<Problem>& problems = loaded_.fileProblems;
        if (document_.hasByteOrderMark) {
            problems.push_back({Severity::Error, Message(phrases::serverRefusesBom)});
        }
        if (document_.hasComment) {
            problems.push_back({Severity::Error, Message(phrases::serverRefusesComment)});
        }
        server_.report(problems);
        fullType_.report(problems);
    }

    const JsonDocument& document_;
    Progress progress_;
    std::size_t expectedObjects_ = 0;
    JsonValue root_;
    LoadedMap loaded_;
    FieldReader reader_;
    ServerValues server_{ServerValues::ReadBy::EveryLoader};
    ServerValues fullType_{ServerValues::ReadBy::FullType};
    /// By node, where the comments on it and its contents go.
    std::unordered_map<std::uint32_t, std::string*> notes_;
    std::vector<JsonValue> obstacles_;
    std::optional<JsonValue> bodies_;
    std::optional<JsonValue> markers_;
    std::vector<std::shared_ptr<MapObject>> lackingId_;
};

} // namespace

Map readExcerpt(const JsonDocument& document, JsonValue value) {
    return MapReader(document, value, {}).readAsExcerpt();
}

bool looksLikeMap(JsonValue root) {
    if (root.kind() != JsonKind::Object) {
        return false;
    }
    for (const JsonValue member : root) {
        for (const char* key : {"obstacles", "terrain", "startPoint", "endPoint", "carom", "terrainGrid"}) {
            if (member.hasKey(key)) {
                return true;
            }
        }
    }
    return false;
}

MapOrigin originOf(JsonValue root) {
    if (!root.member("terrain") &&
        std::ranges::any_of(unityKeys, [&](std::string_view key) { return root.member(key).has_value(); })) {
        return MapOrigin::Unity;
    }
    if (root.member("carom")) {
        return MapOrigin::Carom;
    }
    return hasExtendedKeys(root) ? MapOrigin::Extended : MapOrigin::Server;
}

LoadedMap readMap(const JsonDocument& document, const Progress& progress) {
    const JsonValue root(document);
    const auto run =
        root.kind() != JsonKind::Object || looksLikeMap(root) ? std::nullopt : root.member("recording");
    std::optional<Recording> recording = run ? std::optional(readRecording(*run)) : std::nullopt;
    LoadedMap loaded = MapReader(document, run ? root.requiredMember("map") : root, progress).read();
    loaded.recording = std::move(recording);
    return loaded;
}

Result<LoadedMap> readMap(std::string_view text, const Progress& progress) {
    return readJson(
        text,
        [&](const JsonDocument& document) { return readMap(document, progress.part(mapParsingShare, 1)); },
        progress.part(0, mapParsingShare));
}

} // namespace carom
