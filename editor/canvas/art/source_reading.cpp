#include "editor/canvas/art/source_reading.h"

#include "core/import/art/art_reader.h"
#include "core/import/importer.h"
#include "core/import/importer_table.h"
#include "core/import/reimport/earlier_import.h"
#include "core/import/reimport/staleness.h"
#include "core/io/files.h"

#include <unordered_map>

namespace carom::editor {
namespace {

void findHomes(const SourceLevel& level, const Map& fresh, SourceReading& reading) {
    const ImportRecord& record = *fresh.settings.import;
    std::unordered_map<ObjectId, ObjectPtr> byId;
    for (const ObjectPtr& object : fresh.objects) {
        byId.emplace(object->id, object);
    }
    std::unordered_map<std::string_view, ObjectPtr> bySourceId;
    if (record.play) {
        bySourceId.emplace(record.play->from, byId[record.play->character]);
        const auto hero = std::ranges::find(level.objects, record.play->from, &SourceObject::from);
        if (hero != level.objects.end() && hero->figures) {
            const Vec2 middle =
                hero->place.then(artToMetres(record, reading.tileWidth))(middleOf(*hero->figures));
            reading.heroNudge = record.play->position - middle;
        }
    }
    for (const ImportedObject& object : record.objects) {
        bySourceId.emplace(object.from, byId[object.id]);
    }
    reading.origin = record.origin;
    reading.homes.reserve(1 + reading.art->level().owners.size());
    reading.homes.emplace_back();
    for (const std::string& from : reading.art->level().owners) {
        reading.homes.push_back(bySourceId[from]);
    }
}

class SourceReader {
public:
    explicit SourceReader(const MapSettings& settings)
        : settings_(settings), path_(pathFromUtf8(settings.importedFrom)),
          selector_(rememberedLevel(*settings.import, !settings.import->choices.level.empty())) {}

    SourceReading read() {
        const Result<void> outcome = readNamed_(path_).and_then([&](const std::string& text) {
            return readSource(text, path_, selector_, readNamed_).map([&](Source source) {
                if (const auto* level = std::get_if<SourceLevel>(&source)) {
                    readArt(text, *level);
                }
                compare(std::move(source));
            });
        });
        if (!outcome) {
            reading_.failure = outcome.error();
        }
        return std::move(reading_);
    }

private:
    void noteFile(const std::filesystem::path& file) {
        const QString name = QString::fromStdString(toUtf8(file));
        reading_.files.try_emplace(name, stampOfFile(name));
    }

    void readArt(const std::string& text, const SourceLevel& level) {
        reading_.tileWidth = level.tileSize.x;
        for (const Message& missing : level.missing) {
            reading_.undrawn.emplace_back(missing);
        }
        const auto measure = [this](const std::filesystem::path& image) {
            noteFile(image);
            const QSizeF size = measureArtImage(image).value_or(QSize(0, 0)).expandedTo({0, 0});
            return Vec2{size.width(), size.height()};
        };
        Result<LevelArt> art = readLevelArt(text, path_, selector_, measure, readNamed_);
        if (!art) {
            reading_.undrawn.push_back(art.error());
            return;
        }
        reading_.lacksBuiltInIcons = art->lacksBuiltInIcons;
        auto drawable = std::make_shared<const DrawableArt>(std::move(*art), reading_.undrawn);
        reading_.art = drawable->level().layers.empty() ? nullptr : std::move(drawable);
    }

    void compare(Source source) {
        const ImportRecord& last = *settings_.import;
        const auto* level = std::get_if<SourceLevel>(&source);
        const Result<Imported> fresh = level != nullptr ? convertLevel(*level, last.choices, settings_.server)
                                                        : importSource(source, last.choices);
        if (!fresh) {
            reading_.undrawn.push_back(fresh.error());
            return;
        }
        if (!fresh->map.settings.import) {
            return;
        }
        if (level != nullptr && reading_.art) {
            findHomes(*level, fresh->map, reading_);
        }
        // With a tileset missing, the level only seems to have changed.
        if ((level == nullptr || level->missing.empty()) &&
            differsFromLast(last, *fresh->map.settings.import)) {
            reading_.report = fresh->notes;
            reading_.changed = std::make_shared<const Source>(std::move(source));
        }
    }

    const MapSettings& settings_;
    std::filesystem::path path_;
    LevelSelector selector_;
    SourceReading reading_;
    FileReader readNamed_ = [this](const std::filesystem::path& file) {
        noteFile(file);
        return readPlainFile(file);
    };
};

} // namespace

Affine artToMetres(const ImportRecord& record, double tileWidth) {
    return Affine::scaling(Vec2{1, -1} / record.choices.pixelsPerMetre.value_or(tileWidth))
        .then(Affine::moving(record.origin));
}

bool mayHaveArt(const MapSettings& settings) {
    return settings.import && !settings.importedFrom.empty() &&
           std::ranges::any_of(importers(), [&](const Importer* importer) {
               return importer->key == settings.import->format && importer->readArt != nullptr;
           });
}

SourceReading readSourceOf(const MapSettings& settings) {
    return SourceReader(settings).read();
}

} // namespace carom::editor
