#include "core/formats/import_record_json.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/map/import_record.h"
#include "core/map/validation.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace carom {
namespace {

/// In the order of PartUse.
constexpr std::array partUseChoices{Choice{"solid"}, Choice{"sensor"}, Choice{"left-out"}, Choice{"one-way"},
                                    Choice{"ladder"}};
/// In the order of LevelView.
constexpr std::array levelViewChoices{Choice{"side"}, Choice{"top"}};
constexpr std::array guessBasisChoices{Choice{"stated"}, Choice{"unconfirmed"}};

/// A level's size and origin are not themselves on the map, so they may lie beyond its range.
constexpr Range anyLength{-1e18, 1e18};

template <std::size_t Count>
std::array<Digest, Count> readDigests(JsonValue value) {
    constexpr std::size_t digits = 16;
    const std::string_view text = value.asText();
    std::array<Digest, Count> digests{};
    for (std::size_t i = 0; i < Count; ++i) {
        std::uint64_t number = 0;
        const char* first = text.size() == Count * digits ? &text[i * digits] : nullptr;
        if (first == nullptr || std::from_chars(first, first + digits, number, 16).ptr != first + digits) {
            value.fail(Message(phrases::badDigest, Count * digits, value.excerpt()));
        }
        digests.at(i) = Digest{number};
    }
    return digests;
}

/// As text, since other tools round a number past 2^53.
std::string spellDigest(Digest digest) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(digest));
}

Digests readNamedDigests(JsonValue value) {
    Digests digests;
    for (const JsonValue member : value.asObject()) {
        digests[std::string(member.key())] = readDigests<1>(member).front();
    }
    return digests;
}

void writeNamedDigests(JsonWriter& writer, std::string_view key, const Digests& digests) {
    if (digests.empty()) {
        return;
    }
    writer.key(key).beginObject();
    for (const auto& [name, digest] : digests) {
        writer.escapedKey(name).value(spellDigest(digest));
    }
    writer.end();
}

/// The least X and Z, then the greatest.
Aabb readSourceBounds(JsonValue list) {
    std::array<double, 4> sides{};
    std::size_t count = 0;
    for (const JsonValue side : list.asList(sides.size())) {
        sides.at(count++) = readInRange(side, anyLength);
    }
    if (count != sides.size()) {
        list.fail(Message(phrases::expectedBounds, list.excerpt()));
    }
    return Aabb::between({sides[0], sides[1]}, {sides[2], sides[3]});
}

ImportedObject readImportedObject(const FieldReader& reader, JsonValue value) {
    const auto [shape, height, type, labels] = readDigests<4>(value.requiredMember("digest"));
    ImportedObject object{
        ObjectId{value.requiredMember("id").asInteger()}, {}, {shape, height, type, labels}};
    reader.read(value, knownField("id"),
                field("from", [&](JsonValue from) { object.from = from.asTextOrNumber(); }),
                knownField("digest"), field("sensor", [&](JsonValue flag) { object.sensor = flag.asFlag(); }),
                field("oneWay", [&](JsonValue flag) { object.oneWay = flag.asFlag(); }),
                field("ladder", [&](JsonValue flag) { object.ladder = flag.asFlag(); }),
                field("angle", [&](JsonValue angle) { object.angle = readInRange(angle, anyLength); }),
                field("bounds", [&](JsonValue list) { object.bounds = readSourceBounds(list); }),
                field("properties", [&](JsonValue named) { object.properties = readNamedDigests(named); }),
                field("keys", [&](JsonValue named) { object.keys = readNamedDigests(named); }));
    return object;
}

void writeImportedObject(JsonWriter& writer, const ImportedObject& object) {
    const auto& [shape, height, type, labels] = object.digests;
    writer.beginObject();
    writer.key("id").value(toInteger(object.id));
    if (!object.from.empty()) {
        writer.key("from").value(object.from);
    }
    writer.key("digest").value(spellDigest(shape) + spellDigest(height) + spellDigest(type) +
                               spellDigest(labels));
    if (const std::optional<Aabb>& bounds = object.bounds) {
        writer.key("bounds").beginList();
        for (const double side : {bounds->min.x, bounds->min.z, bounds->max.x, bounds->max.z}) {
            writer.value(side);
        }
        writer.end();
    }
    for (const auto& [key, isSet] :
         {std::pair{"sensor", object.sensor}, {"oneWay", object.oneWay}, {"ladder", object.ladder}}) {
        if (isSet) {
            writer.key(key).flag(true);
        }
    }
    if (object.angle != 0) {
        writer.key("angle").value(object.angle);
    }
    writeNamedDigests(writer, "properties", object.properties);
    writeNamedDigests(writer, "keys", object.keys);
    writer.end();
}

ImportedPlay readImportedPlay(const FieldReader& reader, JsonValue value) {
    ImportedPlay play;
    const auto number = [](std::string_view key, double& held) {
        return field(key, [&held](JsonValue given) { held = readInRange(given, anyLength); });
    };
    const auto pair = [&reader](std::string_view key, Vec2& held) {
        return field(key, [&reader, &held](JsonValue given) { reader.readVec2(given, held, anyLength); });
    };
    reader.read(value, pair("gravity", play.gravity), number("pixelsPerMetre", play.pixelsPerMetre),
                field("character", [&](JsonValue id) { play.character = ObjectId{id.asInteger()}; }),
                field("from", [&](JsonValue from) { play.from = from.asTextOrNumber(); }),
                pair("position", play.position), pair("size", play.size), number("speed", play.speed),
                number("jumpSpeed", play.jumpSpeed), number("stepHeight", play.stepHeight));
    return play;
}

void writeImportedPlay(JsonWriter& writer, const ImportedPlay& play) {
    writer.beginObject();
    writer.key("gravity").value(play.gravity);
    writer.key("pixelsPerMetre").value(play.pixelsPerMetre);
    writer.key("character").value(toInteger(play.character));
    writer.key("from").value(play.from);
    writer.key("position").value(play.position);
    writer.key("size").value(play.size);
    writer.key("speed").value(play.speed);
    writer.key("jumpSpeed").value(play.jumpSpeed);
    writer.key("stepHeight").value(play.stepHeight);
    writer.end();
}

/// Each row is a list of a value, how many cells have it, the next value, and so on.
void readRuns(JsonValue rows, Terrain& terrain) {
    terrain.rows.clear();
    std::int64_t cellsLeft = limits::terrainCells;
    for (const JsonValue runs : rows.asList(limits::terrainCells)) {
        std::vector<std::int64_t>& row = terrain.rows.emplace_back();
        std::optional<std::int64_t> value;
        for (const JsonValue number : runs.asList(2 * limits::terrainCells)) {
            if (!value) {
                value = number.asInteger();
                continue;
            }
            readInRange(number, {0, static_cast<double>(cellsLeft)});
            cellsLeft -= number.asInteger();
            row.insert(row.end(), number.asInteger(), *std::exchange(value, std::nullopt));
        }
    }
}

void writeRuns(JsonWriter& writer, const Terrain& terrain) {
    writer.beginList();
    for (const std::vector<std::int64_t>& row : terrain.rows) {
        writer.beginList();
        for (auto first = row.begin(); first != row.end();) {
            const auto last =
                std::find_if(first, row.end(), [&](std::int64_t cell) { return cell != *first; });
            writer.value(*first);
            writer.value(static_cast<std::int64_t>(last - first));
            first = last;
        }
        writer.end();
    }
    writer.end();
}

Terrain readImportedTerrain(const FieldReader& reader, JsonValue value) {
    Terrain terrain;
    reader.read(
        value, field("width", [&](JsonValue width) { terrain.width = width.asInteger(); }),
        field("height", [&](JsonValue height) { terrain.height = height.asInteger(); }),
        field("cellSize", [&](JsonValue size) { terrain.cellSize = readInRange(size, coordinateRange); }),
        listField("runs", [&](JsonValue rows) { readRuns(rows, terrain); }));
    return terrain;
}

void readPartUses(const FieldReader& reader, JsonValue list, ImportChoices& choices) {
    for (const JsonValue part : list.asList(limits::importedParts)) {
        PartName name;
        bool isGuessed = false;
        bool isAbsent = false;
        std::set<PartName>* basis = nullptr;
        reader.read(part, field("layer", [&](JsonValue layer) { name.layer = layer.asTextOrNumber(); }),
                    field("kind", [&](JsonValue kind) { name.kind = kind.asTextOrNumber(); }),
                    knownField("use"), field("guessed", [&](JsonValue flag) { isGuessed = flag.asFlag(); }),
                    field("absent", [&](JsonValue flag) { isAbsent = flag.asFlag(); }),
                    field("basis", [&](JsonValue word) {
                        basis = readChoice(word, guessBasisChoices) == ChoiceIndex{0} ? &choices.stated
                                                                                      : &choices.unconfirmed;
                    }));
        const auto use = static_cast<PartUse>(readChoice(part.requiredMember("use"), partUseChoices));
        if (!isGuessed) {
            choices.uses[name] = use;
        }
        if (!isAbsent) {
            choices.lastUses[name] = use;
        }
        if (basis != nullptr && isGuessed && !isAbsent) {
            basis->insert(name);
        }
    }
}

void writeChoices(JsonWriter& writer, const ImportChoices& choices) {
    if (!choices.level.empty()) {
        writer.key("level").value(choices.level);
    }
    if (choices.pixelsPerMetre) {
        writer.key("pixelsPerMetre").value(*choices.pixelsPerMetre);
    }
    if (!choices.isFromFirstRelease && !(choices.uses.empty() && choices.lastUses.empty())) {
        writer.key("rules").value(std::int64_t{2});
    }
    if (choices.view) {
        writer.key("view").value(levelViewChoices.at(static_cast<std::size_t>(*choices.view)).key);
    }
    writer.key("parts").beginList(JsonWriter::Layout::LinePerItem);
    PartUses all = choices.uses;
    all.insert(choices.lastUses.begin(), choices.lastUses.end());
    for (const auto& [name, use] : all) {
        writer.beginObject();
        writer.key("layer").value(name.layer);
        writer.key("kind").value(name.kind);
        writer.key("use").value(partUseChoices.at(static_cast<std::size_t>(use)).key);
        if (!choices.uses.contains(name)) {
            writer.key("guessed").flag(true);
        }
        if (choices.stated.contains(name) || choices.unconfirmed.contains(name)) {
            writer.key("basis").value(guessBasisChoices.at(choices.stated.contains(name) ? 0 : 1).key);
        }
        if (!choices.lastUses.contains(name)) {
            writer.key("absent").flag(true);
        }
        writer.end();
    }
    writer.end();
}

} // namespace

void readImportRecord(const FieldReader& reader, JsonValue value, MapSettings& settings) {
    const auto record = std::make_shared<ImportRecord>();
    record->format = value.requiredMember("source").asTextOrNumber();
    std::ranges::transform(record->format, record->format.begin(), lowerCase);
    ImportChoices& choices = record->choices;
    reader.read(
        value, knownField("source"), knownField("rules"),
        field("file", [&](JsonValue file) { settings.importedFrom = file.asText(); }),
        field("level", [&](JsonValue level) { choices.level = level.asTextOrNumber(); }),
        field("levelIid", [&](JsonValue iid) { record->levelIid = iid.asTextOrNumber(); }),
        field("pixelsPerMetre",
              [&](JsonValue scale) { choices.pixelsPerMetre = readInRange(scale, pixelsPerMetreRange); }),
        field("view",
              [&](JsonValue view) {
                  choices.view = static_cast<LevelView>(readChoice(view, levelViewChoices));
              }),
        field("play", [&](JsonValue play) { record->play = readImportedPlay(reader, play); }),
        listField("parts", [&](JsonValue list) { readPartUses(reader, list, choices); }),
        field("name", [&](JsonValue name) { record->name = name.asTextOrNumber(); }),
        field("keys", [&](JsonValue named) { record->keys = readNamedDigests(named); }),
        field("start",
              [&](JsonValue point) { reader.readVec2(point, record->start.emplace(), coordinateRange); }),
        field("end",
              [&](JsonValue point) { reader.readVec2(point, record->end.emplace(), coordinateRange); }),
        field("size", [&](JsonValue size) { reader.readVec2(size, record->size, anyLength); }),
        field("origin", [&](JsonValue point) { reader.readVec2(point, record->origin, anyLength); }),
        field("firstOwnId", [&](JsonValue id) { record->firstOwnId = ObjectId{id.asInteger()}; }),
        field("terrain",
              [&](JsonValue terrain) {
                  record->terrain = std::make_shared<Terrain>(readImportedTerrain(reader, terrain));
              }),
        listField("objects", [&](JsonValue list) {
            record->objects.clear();
            for (const JsonValue object : list.asList(limits::importedObjects)) {
                record->objects.push_back(readImportedObject(reader, object));
            }
        }));
    choices.isFromFirstRelease =
        !value.member("rules") && !(choices.uses.empty() && choices.lastUses.empty());
    settings.import = record;
}

void writeImportRecord(JsonWriter& writer, const MapSettings& settings) {
    const ImportRecord& record = *settings.import;
    writer.beginObject(JsonWriter::Layout::LinePerItem);
    writer.key("source").value(record.format);
    writer.key("file").value(settings.importedFrom);
    if (!record.levelIid.empty()) {
        writer.key("levelIid").value(record.levelIid);
    }
    writeChoices(writer, record.choices);
    writer.key("name").value(record.name);
    writeNamedDigests(writer, "keys", record.keys);
    if (record.start) {
        writer.key("start").value(*record.start);
    }
    if (record.end) {
        writer.key("end").value(*record.end);
    }
    writer.key("size").value(record.size);
    writer.key("origin").value(record.origin);
    writer.key("firstOwnId").value(toInteger(record.firstOwnId));
    if (record.play) {
        writeImportedPlay(writer.key("play"), *record.play);
    }
    writer.key("terrain").beginObject();
    writer.key("width").value(record.terrain->width);
    writer.key("height").value(record.terrain->height);
    writer.key("cellSize").value(record.terrain->cellSize);
    writeRuns(writer.key("runs"), *record.terrain);
    writer.end();
    writer.key("objects").beginList(JsonWriter::Layout::LinePerItem);
    for (const ImportedObject& object : record.objects) {
        writeImportedObject(writer, object);
    }
    writer.end();
    writer.end();
}

} // namespace carom
