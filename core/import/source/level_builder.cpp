#include "core/import/source/level_builder.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/import_phrases.h"
#include "core/import/source/guesses.h"
#include "core/io/files.h"

namespace carom {

std::size_t LevelBuilder::partOf(const Part& layer, const std::string& kind) {
    budget.takeText(layer.name.layer.size() + kind.size());
    const auto [entry, isNew] = parts_.try_emplace({layer.name.layer, kind}, level.parts.size());
    if (isNew) {
        if (level.parts.size() == limits::importedParts) {
            throw ReadFailure{{Message(phrases::tooManyParts, limits::importedParts)}};
        }
        for (const std::string& alias : layer.layerAliases) {
            budget.takeText(alias.size());
        }
        level.parts.emplace_back(layer).name = entry->first;
    }
    return entry->second;
}

void LevelBuilder::define(const std::string& name) {
    budget.takeDetail(1);
    budget.takeText(name.size());
    level.definedNames.push_back(name);
}

void LevelBuilder::add(SourceObject object) {
    budget.takeObject();
    budget.takeText(object.from.size() + object.name.size());
    if (object.properties.size() > limits::jsonKeysInObject) {
        throw ReadFailure{{Message(phrases::tooManyKeys, limits::jsonKeysInObject)}};
    }
    ++level.parts[object.part].count;
    level.parts[object.part].points += object.isPoint() ? 1 : 0;
    level.objects.push_back(std::move(object));
}

void LevelBuilder::add(CellLayer layer) {
    if (layer.brushes.empty()) {
        return;
    }
    std::vector<std::size_t> counts(layer.brushes.size() + 1);
    for (const std::uint32_t cell : layer.cells) {
        ++counts[cell];
    }
    for (std::size_t number = 0; const Brush& brush : layer.brushes) {
        level.parts[brush.part].count += counts[++number];
        for (const Brush& other : brush.others) {
            level.parts[other.part].count += counts[number];
        }
    }
    level.layers.push_back(std::move(layer));
}

void LevelBuilder::setGrid(Vec2 corner, Vec2 tileSize, double columns, double rows) {
    ImportBudget().takeCells(std::max(columns, 1.0) * std::max(rows, 1.0));
    level.corner = corner;
    level.tileSize = tileSize;
    level.columns = static_cast<int>(columns);
    level.rows = static_cast<int>(rows);
}

void LevelBuilder::setProperty(Properties& properties, const std::string& name, CustomValue value) {
    if (const auto* number = std::get_if<double>(&value); number != nullptr && std::abs(*number) >= 0x1p53) {
        value = formatNumber(*number);
    }
    budget.takeProperty(name, value);
    properties.insert_or_assign(name.empty() ? "unnamed" : name, std::move(value));
}

void LevelBuilder::setProperty(Properties& properties, const std::string& name, JsonValue value) {
    switch (value.kind()) {
    case JsonKind::Null:
        break;
    case JsonKind::Flag:
        setProperty(properties, name, value.asFlag());
        break;
    case JsonKind::Integer:
    case JsonKind::Real:
        setProperty(properties, name,
                    std::abs(value.asNumber()) < 0x1p53 ? CustomValue(value.asNumber()) : value.toJson());
        break;
    case JsonKind::Text:
        setProperty(properties, name, std::string(value.asText()));
        break;
    case JsonKind::List:
        setProperty(properties, name, value.toJson());
        break;
    case JsonKind::Object:
        for (const JsonValue member : value) {
            budget.takeText(name.size());
            setProperty(properties, name + "." + std::string(member.key()), member);
        }
        break;
    }
}

Result<std::string> LevelBuilder::readNamedFile(const std::filesystem::path& path) {
    Result<std::string> bytes = readNamed_(path);
    level.files.push_back(path);
    bytesRead_ += bytes ? bytes->size() : 0;
    if (level.files.size() > limits::importedFiles || bytesRead_ > limits::fileBytes ||
        (!bytes && bytes.error().cause.phrase.code == phrases::fileTooLarge.code)) {
        throw ReadFailure{{Message(phrases::tooManyFiles, limits::importedFiles, limits::fileBytes >> 20U)}};
    }
    return bytes;
}

SourceLevel LevelBuilder::finish() {
    images.report(level.notes, phrases::imagesLeftOut);
    withProperties.report(level.notes, phrases::propertiesLeftOut);
    guessUses(level);
    return std::move(level);
}

std::filesystem::path resolveReference(const std::filesystem::path& file, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    return (file.parent_path() / pathFromUtf8(reference)).lexically_normal();
}

} // namespace carom
