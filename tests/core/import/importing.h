#pragma once

#include "core/formats/map_writer.h"
#include "core/import/convert/choices.h"
#include "core/import/importer.h"
#include "core/io/files.h"
#include "core/map/compile/compile.h"
#include "core/sim/queries.h"
#include "tests/support/compare.h"

/// What the tests of the importers share. Their fixtures have tiles of 16 pixels.
namespace carom::test {

inline std::filesystem::path fixturePath(const char* name) {
    return std::filesystem::path(CAROM_SOURCE_DIR "/tests/fixtures") / name;
}

inline QByteArray fixtureText(const char* name) {
    return QByteArray::fromStdString(readFile(fixturePath(name)).value());
}

/// Reads a text as if it were that fixture, so that it finds the files beside it.
inline Result<Source> sourceOf(const QByteArray& text, const char* fixture = "tiled/level.tmx",
                               const char* level = "") {
    return readSource(text.toStdString(), fixturePath(fixture), {level});
}

inline Result<Imported> importText(const QByteArray& text, const char* fixture = "tiled/level.tmx",
                                   const Map* current = nullptr) {
    return sourceOf(text, fixture).and_then([&](const Source& source) {
        return importSource(source, {}, current);
    });
}

inline Imported importFixture(const char* name) {
    return importText(fixtureText(name), name).value();
}

inline Result<Imported> importNamed(const Source& source, const std::vector<std::string>& solid,
                                    const std::vector<std::string>& sensors = {}) {
    return withUsesNamed(std::get<SourceLevel>(source), {solid, sensors})
        .and_then([&](const ImportChoices& choices) { return importSource(source, choices); });
}

/// A Tiled map of this many tiles, with these tilesets and layers.
inline QByteArray tmx(const QByteArray& contents, qint64 width = 10, qint64 height = 10) {
    return "<map tilewidth='16' tileheight='16' width='" + QByteArray::number(width) + "' height='" +
           QByteArray::number(height) + "'>" + contents + "</map>";
}

inline QByteArray tmxObjects(const QByteArray& objects) {
    return tmx("<objectgroup name='Walls'>" + objects + "</objectgroup>");
}

inline QByteArray csvLayer(const QByteArray& csv, const QByteArray& attributes = "name='Walls'") {
    return "<layer " + attributes + "><data encoding='csv'>" + csv + "</data></layer>";
}

/// Of a tile, a layer or an object.
inline QByteArray collides(bool value) {
    return QByteArray("<properties><property name='collides' type='bool' value='") +
           (value ? "true" : "false") + "'/></properties>";
}

/// A property of Tiled; a text unless a type is given.
inline QByteArray tmxProperty(const QByteArray& name, const QByteArray& value,
                              const QByteArray& type = "string") {
    return "<properties><property name='" + name + "' type='" + type + "' value='" + value +
           "'/></properties>";
}

inline QByteArray tmxGroup(const QByteArray& name, const QByteArray& objects) {
    return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
}

/// A box of one tile.
inline QByteArray tmxBox(int id, const QByteArray& attributes = {}, const QByteArray& contents = {}) {
    return "<object id='" + QByteArray::number(id) + "' width='16' height='16' " + attributes + ">" +
           contents + "</object>";
}

/// By way of the saved file, with the choices that the map remembers.
inline Result<Imported> importAsRemembered(const Map& map, const QByteArray& source) {
    const Map reopened = readMap(writeMap(map)).value().map;
    return importSource(sourceOf(source).value(), reopened.settings.import->choices, &reopened);
}

inline QByteArray tilesetOf(const QByteArray& tiles) {
    return "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'>" + tiles + "</tileset>";
}

/// It throws if there is none.
inline const MapObject& withId(const Map& map, std::int64_t id) {
    const auto found = std::ranges::find(map.objects, ObjectId{id}, &MapObject::id);
    return *map.objects.at(found - map.objects.begin());
}

inline std::vector<ObjectPtr> ofType(const Map& map, std::string_view type) {
    std::vector<ObjectPtr> found;
    std::ranges::copy_if(map.objects, std::back_inserter(found),
                         [type](const ObjectPtr& object) { return object->type == type; });
    return found;
}

/// As on the screen: the top row first, with an "X" for a blocked cell.
inline QString pictureOf(const Terrain& terrain) {
    QStringList rows;
    for (const std::vector<std::int64_t>& cells : terrain.rows) {
        rows.prepend({});
        for (const std::int64_t cell : cells) {
            rows.front() += cell == Terrain::blocked ? 'X' : '.';
        }
    }
    return rows.join(' ');
}

inline QString reportOf(std::span<const Message> notes) {
    QString report;
    for (const Message& note : notes) {
        report += QString::fromStdString(describe(note)) + '\n';
    }
    return report;
}

template <class T>
QString refusalOf(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(describe(result.error()));
}

/// Whether the sandbox finds something solid at a point.
inline bool isSolidAt(const Map& map, Vec2 point) {
    const World world = compileWorld(map);
    return !Queries(world).atPoint(point).empty();
}

} // namespace carom::test
