#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/io/files.h"
#include "core/map/properties.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

std::string savedAgain(std::string_view text) {
    const auto loaded = readMap(text);
    return loaded ? writeMap(loaded->map) : describe(loaded.error());
}

/// Some other valid value of the same type.
PropertyValue anotherValue(const PropertyInfo& property, PropertyValue value) {
    const double number = std::clamp(0.75, property.range.min, property.range.max) + 0.125;
    std::visit(
        [&]<class T>(T& held) {
            if constexpr (std::is_same_v<T, bool>) {
                held = !held;
            } else if constexpr (std::is_same_v<T, std::int64_t>) {
                held += 1;
            } else if constexpr (std::is_same_v<T, double>) {
                held = number;
            } else if constexpr (std::is_same_v<T, Vec2>) {
                held = {number, number};
            } else if constexpr (std::is_same_v<T, std::string>) {
                held = "地图 \"é\"\n";
            } else if constexpr (std::is_same_v<T, ChoiceIndex>) {
                held = ChoiceIndex{held == ChoiceIndex{1} ? 2 : 1};
            } else if constexpr (std::is_same_v<T, LayerList>) {
                held = std::vector<std::string>{"a", "b"};
            } else if constexpr (std::is_same_v<T, std::optional<Colour>>) {
                held = Colour{0x0A0B0C};
            }
        },
        value);
    return value;
}

} // namespace

class MapWriterTest : public QObject {
    Q_OBJECT

private slots:
    void samplesAreSavedAsTheyAre() {
        for (const auto& entry : std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/maps")) {
            if (entry.path().extension() == ".json") {
                const std::string text = *readFile(entry.path());
                QVERIFY2(savedAgain(text) == text, entry.path().string().c_str());
            }
        }
    }

    void everyPropertySurvivesSaving() {
        test::Scene scene;
        MapObject& platform = scene.solid({1, 2}, Box{{2, 1}});
        platform.path.points = {{0, 3}, {1, 1}};
        for (MapObject* object : {&platform, &scene.ball({3, 4}, 1), &scene.character({5, 6})}) {
            for (const ObjectProperty& property : objectProperties()) {
                if (property.appliesTo(*object)) {
                    property.set(*object, anotherValue(property, property.get(*object)));
                }
            }
        }
        Map map = scene.map();
        for (const MapProperty& property : mapProperties()) {
            property.set(map.settings, anotherValue(property, property.get(map.settings)));
        }

        const auto loaded = readMap(writeMap(map));
        CAROM_VERIFY_RESULT(loaded);
        QCOMPARE(loaded->map.settings, map.settings);
        for (std::size_t i = 0; i < map.objects.size(); ++i) {
            QCOMPARE(*loaded->map.objects.at(i), *map.objects[i]);
        }
    }

    void everyShapeSurvivesSaving() {
        Random random(1);
        test::Scene scene;
        for (int i = 0; i < 200; ++i) {
            MapObject& object = scene.solid(test::randomPoint(random, 100), test::randomShape(random, 3));
            for (int more = random.below(3); more > 0; --more) {
                object.shapes.push_back({test::randomShape(random, 2), test::randomPoint(random, 2)});
            }
        }
        const Map map = scene.map();
        const auto loaded = readMap(writeMap(map));
        QVERIFY(loaded->fileProblems.empty());
        for (std::size_t i = 0; i < map.objects.size(); ++i) {
            QCOMPARE(*loaded->map.objects.at(i), *map.objects[i]);
        }
    }

    void anUnknownKeyStaysInAValueThatHasNoEffect() {
        const std::string saved =
            savedAgain(R"({"obstacles": [{"id": 1, "carom": {"spriteSize": {"x": 1, "w": 7}}}]})");
        QVERIFY(saved.find(R"("carom": {"spriteSize": {"x": 1, "w": 7, "z": 1}})") != std::string::npos);
        QCOMPARE(savedAgain(saved), saved);
    }

    void unknownKeysStayInPlace() {
        const std::string saved = savedAgain(
            R"({"$schema": "s", "name": "n", "author": {"tags": [1.50, null, 12345678901234567890]},
            "terrain": {"width": 0, "note": true},
            "obstacles": [{"id": 1, "hp": 3, "type": "t", "Bounds": {"min": {"x": 0, "w": 9}}, "carom": {"later": []}}],
            "carom": {"world": {"wind": 2}, "bodies": [{"id": 2, "shapes": [{"kind": "polygon", "tag": "p",
                "points": [{}, {"x": 1, "smooth": true}, {"z": 1}]}]}]}})");
        for (const char* expected :
             {"{\n  \"$schema\": \"s\",\n  \"name\": \"n\",\n  \"author\": {",
              R"("author": {"tags": [1.50, null, 12345678901234567890]},)",
              "\"width\": 0,\n    \"note\": true,", R"({"id": 1, "hp": 3, "type": "t")",
              R"("min": {"x": 0, "w": 9, "y")", R"("carom": {"later": []})",
              R"("world": {"wind": 2, "gravity")", R"("kind": "polygon", "tag": "p")",
              R"({"x": 1, "smooth": true, "z": 0})"}) {
            QVERIFY2(saved.find(expected) != std::string::npos, expected);
        }
        QCOMPARE(savedAgain(saved), saved);

        const std::string exported = writeServerMap(*compileServerMap(readMap(saved)->map));
        for (const char* gone : {"carom", "schema", "author", "note", "hp", "\"w\""}) {
            QVERIFY2(exported.find(gone) == std::string::npos, gone);
        }
    }

    void numbersKeepTheirValueAndZeroHasNoSign() {
        const std::string saved =
            savedAgain(R"({"startPoint": {"x": -0.0, "y": 0.30000000000000004, "z": 1e-7}})");
        QVERIFY(saved.find(R"("startPoint": {"x": 0, "y": 0.30000000000000004, "z": 1e-07})") !=
                std::string::npos);
    }
};

CAROM_TEST_SUITE(MapWriterTest)

} // namespace carom

#include "map_writer_test.moc"
