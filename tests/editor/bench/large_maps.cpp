#include "tests/editor/bench/large_maps.h"

#include "core/base/random.h"
#include "core/import/importer.h"
#include "core/io/files.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/walls.h"
#include "editor/document/map_file.h"

#include <array>
#include <cstdlib>
#include <numbers>

namespace carom::editor {

Map largeMap(int balls) {
    constexpr double side = fieldSide;
    std::vector<MapObject> objects;
    for (const Aabb& wall : {Aabb{{-1, -1}, {side + 1, 0}},
                             {{-1, side}, {side + 1, side + 1}},
                             {{-1, 0}, {0, side}},
                             {{side, 0}, {side + 1, side}}}) {
        objects.push_back(makeObstacle("wall", wall));
    }
    Random random(1);
    std::vector<bool> taken(std::size_t{fieldSide} * fieldSide);
    const auto freeCell = [&] {
        int cell = 0;
        do {
            cell = random.below(fieldSide * fieldSide);
        } while (taken[cell]);
        taken[cell] = true;
        const std::div_t place = std::div(cell, fieldSide);
        return Vec2{1.0 * place.rem, 1.0 * place.quot};
    };
    for (int i = 0; i < 100'000; ++i) {
        const Vec2 corner = freeCell();
        objects.push_back(makeObstacle("rock", {corner, corner + Vec2{1, 1}}));
    }
    for (int i = 0; i < balls; ++i) {
        MapObject& ball = objects.emplace_back(makeBody("ball", freeCell() + Vec2{0.5, 0.5}, Circle{0.25}));
        ball.velocity = directionAt(random.between(0, 360)) * 10;
        ball.restitution = 1;
    }
    Map map;
    applyPatch(*addObjects(map, std::move(objects)), map);
    return map;
}

Map roomsMap() {
    constexpr int count = 100'000;
    std::vector<MapObject> rooms;
    rooms.reserve(count);
    for (int i = 0; i < count; ++i) {
        const std::div_t place = std::div(i, 316);
        const Vec2 corner{9.0 * place.rem, 9.0 * place.quot};
        MapObject& room = rooms.emplace_back(makeRoom({corner, corner + Vec2{5 + i % 50 * 0.02, 5}}, 0.5));
        std::get<WallShape>(room.shapes[0].shape).openings = {{2.5, 2}};
    }
    Map map;
    applyPatch(*addObjects(map, std::move(rooms)), map);
    return map;
}

Map shapesMap() {
    const Map boxes = largeMap(0);
    const std::array<Shape, 3> shapes{Circle{0.5}, Box{{0.7, 0.7}, 30},
                                      Polygon{{{-0.5, -0.5}, {0.5, -0.5}, {0, 0.5}}}};
    std::vector<MapObject> objects;
    objects.reserve(boxes.objects.size());
    for (const ObjectPtr& box : boxes.objects) {
        objects.push_back(box->type == "wall"
                              ? *box
                              : makeObstacle("rock", box->origin(), shapes[objects.size() % shapes.size()]));
    }
    Map map;
    applyPatch(*addObjects(map, std::move(objects)), map);
    return map;
}

Map markersMap() {
    const Map boxes = largeMap(0);
    std::vector<MapObject> objects;
    objects.reserve(boxes.objects.size());
    for (const ObjectPtr& box : boxes.objects) {
        objects.push_back(
            box->type == "wall" || objects.size() % 2 == 0 ? *box : makeMarker("spawn", box->origin()));
    }
    Map map;
    applyPatch(*addObjects(map, std::move(objects)), map);
    return map;
}

Map gasMap() {
    constexpr int perSide = 100;
    const double side = perSide * std::sqrt(std::numbers::pi * 0.25 * 0.25 / 0.2);
    std::vector<MapObject> objects;
    for (const double edge : {-1.0, side}) {
        objects.push_back(makeObstacle("wall", {{edge, -1}, {edge + 1, side + 1}}));
        objects.push_back(makeObstacle("wall", {{0, edge}, {side, edge + 1}}));
    }
    Random random(1);
    for (int row = 0; row < perSide; ++row) {
        for (int column = 0; column < perSide; ++column) {
            MapObject& ball = objects.emplace_back(
                makeBody("ball", Vec2{column + 0.5, row + 0.5} * side / perSide, Circle{0.25}));
            ball.velocity = directionAt(random.between(0, 360)) * 5;
            ball.restitution = 1;
        }
    }
    Map map;
    applyPatch(*addObjects(map, std::move(objects)), map);
    return map;
}

bool writeLevelWithArt(const QDir& folder) {
    Random random(1);
    std::string text =
        "<map width='1000' height='1000' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='16' tileheight='16' margin='1' spacing='2'><image source='tiles.png'/></tileset>";
    // Each has a range of the sheet's tiles. Most of those above the first have clear pixels.
    for (const auto& [name, first, count] :
         {std::tuple{"Back", 1, 18}, {"Plants", 19, 6}, {"Things", 25, 6}, {"Front", 19, 12}}) {
        text.append("<layer name='").append(name).append("'><data encoding='csv'>");
        for (int cell = 0; cell < fieldSide * fieldSide; ++cell) {
            const auto flips = static_cast<std::uint32_t>(random.below(8)) << 29U;
            text.append(cell == 0 ? "" : ",")
                .append(std::to_string(flips | static_cast<std::uint32_t>(first + random.below(count))));
        }
        text.append("</data></layer>");
    }
    text.append("<objectgroup name='Collision'>");
    for (int i = 0; i < 20'000; ++i) {
        text.append("<object width='48' height='32' x='")
            .append(std::to_string(16 * random.below(fieldSide - 3)))
            .append("' y='")
            .append(std::to_string(16 * random.below(fieldSide - 2)))
            .append("'/>");
    }
    text.append("</objectgroup></map>");
    const QString level = folder.filePath("art.tmx");
    Result<Imported> imported = writeFile(toPath(level), text)
                                    .and_then([&] { return readSource(text, toPath(level)); })
                                    .and_then([](const Source& source) { return importSource(source, {}); });
    if (!imported) {
        return false;
    }
    imported->map.settings.importedFrom = level.toStdString();
    return QFile::copy(CAROM_SOURCE_DIR "/tests/fixtures/art/tiles.png", folder.filePath("tiles.png")) &&
           saveMapFile({toPath(folder.filePath("art.json"))}, imported->map);
}

} // namespace carom::editor
