#include "core/base/random.h"
#include "core/checks/check_report.h"
#include "core/map/compile/compile.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/pixels.h"
#include "tests/core/import/importing.h"
#include "tests/support/scene.h"

namespace carom::test {
namespace {

constexpr Units screenOf480{.inPixels = true, .perMetre = 32, .origin = {1, 15}, .yDown = true};

Map withSuggestedPixels(Map map) {
    applyPatch(setProperty(map, mapProperty("pixels"), true).value(), map);
    return map;
}

QString refusalInPixels(const Result<Patch>& patch) {
    return patch ? QString() : QString::fromStdString(describe(patch.error(), screenOf480));
}

} // namespace

class PixelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfQuantityIsConvertedInItsOwnWay() {
        const std::vector<std::tuple<Quantity, std::string, std::string>> cases{
            {asLength(0.5), "0.5 m", "16 px"},
            {asPoint({2, 14}), "(2, 14)", "(32, 32) px"},
            {asPoint({1, 15}), "(1, 15)", "(0, 0) px"},
            {asOffset({2, 1}), "(2, 1)", "(64, -32) px"},
            {asSize({2, 1}), "2 × 1 m", "64 × 32 px"},
            {asSpeed(15), "15 m/s", "480 px/s"},
            {asVelocity({0, -3}), "(0, -3)", "(0, 96) px/s"},
            {asDirection({0, 1}), "(0, 1)", "(0, -1)"},
            {asAngle(30.04), "30°", "-30°"},
            {asNumber(1.0 / 6), "0.167", "0.167"},
            {asLength(0.856063), "0.86 m", "27.4 px"},
            {asLength(0.125), "0.125 m", "4 px"},
            {asLength(0.012345), "0.012 m", "0.4 px"},
            {asPoint({2.123456, 14}), "(2.12, 14)", "(36, 32) px"},
            {asLength(0.000002), "0.000002 m", "0.000064 px"},
            {asLength(-1e-12), "0 m", "0 px"},
            {asLength(0.99996, 1), "0.99996 m", "31.999 px"},
            {asLength(1 - 1e-12, 1), "1 m", "32 px"}};
        for (const auto& [quantity, metres, pixels] : cases) {
            QCOMPARE(spell(quantity, {}), metres);
            QCOMPARE(spell(quantity, screenOf480), pixels);
        }
        QCOMPARE(spell(asVelocity({1, 2}), {.inPixels = true}), "(1, 2) px/s");
    }

    void whatIsTypedShowsAgainAtAnyScale() {
        Random random(17);
        for (const double perMetre : {1.0, 3.0, 16.0, 24.0, 48.0, 100.0, 128.0, 700.0}) {
            const Units units{true, perMetre, roundEdited({random.between(-50, 50), random.between(-50, 50)}),
                              true};
            for (int i = 0; i < 500; ++i) {
                const double typed = (random.below(2'000'000) - 1'000'000) / (i % 2 == 0 ? 1.0 : 100.0);
                const double stored = roundEdited(units.fromShown(typed, Unit::Position, Component::Z));
                QVERIFY(std::abs(stored - (units.origin.z - typed / perMetre)) < 0.6e-6);
                QVERIFY(units.toTyped(stored, Unit::Position, Component::Z) == typed);
            }
        }
    }

    void aThousandMovesLeaveFlushEdgesFlush() {
        const Units units{.inPixels = true, .perMetre = 24, .origin = {-0.5, 15}, .yDown = true};
        Scene scene;
        scene.wall({0, 0}, {roundEdited(7.0 / 24), 1});
        scene.solid({3, 3}, Circle{1});
        Map map = scene.map();
        const std::array keys{map.objects[0]->key, map.objects[1]->key};
        for (int i = 0; i < 1000; ++i) {
            applyPatch(settleOnPixels(moveObjects(map, keys, Vec2{1, -1} / 24).value(), units), map);
        }
        QVERIFY(map.objects[0]->bounds.min == roundEdited(Vec2{1000, -1000} / 24));
        QVERIFY(map.objects[0]->bounds.max == roundEdited(Vec2{1007, -976} / 24));
        QVERIFY(map.objects[1]->position == roundEdited(Vec2{1072, -928} / 24));
    }

    void settlingLeavesSnappedEdgesAndFractionsAlone() {
        Scene scene;
        scene.wall({0, 0}, {1.01, 1});
        Map map = scene.map();
        const Patch moved = moveObjects(map, std::array{map.objects[0]->key}, {2.000001, 0}).value();
        const Aabb bounds = moved.objects.at(0).after->bounds;
        QVERIFY(settleOnPixels(moved, screenOf480, bounds).objects.at(0).after->bounds == bounds);
        QVERIFY(settleOnPixels(moved, {}).objects.at(0).after->bounds == bounds);
        QVERIFY((settleOnPixels(moved, screenOf480).objects.at(0).after->bounds == Aabb{{2, 0}, bounds.max}));
    }

    void theKeyIsReadInAnyFormatAndSavedAsFormat2() {
        Map map =
            readMap(R"({"carom": {"format": 1, "Pixels": {"PERMETRE": 24, "origin": {"z": 15}, "team": 1}}})")
                .value()
                .map;
        QVERIFY((map.settings.pixels == MapPixels{24, {0, 15}}));
        const QString saved = QString::fromStdString(writeMap(map));
        CAROM_VERIFY_SAYS(saved, R"("format": 2)");
        CAROM_VERIFY_SAYS(saved, R"("pixels": {"perMetre": 24, "origin": {"x": 0, "z": 15}, "team": 1})");

        const Patch removal = setHasPixels(map, false);
        QVERIFY(!affectsRun(removal));
        applyPatch(removal, map);
        QCOMPARE(writeMap(map), writeMap(Map()));
        QVERIFY(map.settings.unknownKeys.empty());

        QVERIFY(!readMap(R"({"carom": {"pixels": null}})").value().map.settings.pixels);
        QVERIFY(readMap(R"({"carom": {"pixels": {}}})").value().map.settings.pixels == MapPixels());
        CAROM_VERIFY_SAYS(refusalOf(readMap(R"({"carom": {"pixels": {"perMetre": 0}}})")),
                          "carom.pixels.perMetre: 0 is out of range");
        CAROM_VERIFY_SAYS(refusalOf(readMap(R"({"carom": {"pixels": {"origin": {"y": 3}}}})")), "Write z");
        CAROM_VERIFY_SAYS(refusalOf(readMap(R"({"carom": {"pixels": 32}})")), "Expected an object");
    }

    void pixelsStartAtTheTopLeft() {
        Scene scene;
        scene.wall({-2.1, 0}, {4, 7.3});
        Map map = scene.map();
        QVERIFY((withSuggestedPixels(map).settings.pixels == MapPixels{32, {-2.25, 7.5}}));
        map.settings.game.areaCorner = {1, 2};
        map.settings.game.areaSize = {25, 15};
        QVERIFY((withSuggestedPixels(map).settings.pixels->origin == Vec2{1, 17}));
    }

    void anImportedLevelKeepsThePixelsOfItsSource() {
        const QByteArray layer =
            "<objectgroup name='Walls'><object id='1' x='48' y='32' width='16' height='16'/></objectgroup>";
        const auto topLeft = [](const Map& map) {
            const Aabb& bounds = withId(map, 1).bounds;
            return spell(asPoint({bounds.min.x, bounds.max.z}), unitsOf(map.settings));
        };
        const Map map = withSuggestedPixels(
            importSource(sourceOf(tmx(layer)).value(), {.pixelsPerMetre = 16}).value().map);
        QCOMPARE(topLeft(map), "(48, 32) px");
        const ImportChoices choices = map.settings.import->choices;
        QCOMPARE(topLeft(importSource(sourceOf(tmx(layer, 10, 14)).value(), choices, &map).value().map),
                 "(48, 32) px");
    }

    void aRangeIsGivenInTheUnitsOfTheFieldButAFilesInMetres() {
        Scene scene;
        scene.solid({}, Circle{1});
        const Map map = scene.map();
        const std::array keys{map.objects[0]->key};
        QCOMPARE(
            refusalInPixels(carom::setProperty(map, keys, objectProperty("radius", Section::None), -0.5)),
            "-16 is out of range: it must be from 0.0032 to 32000000.");
        QCOMPARE(refusalInPixels(
                     carom::setProperty(map, keys, objectProperty("position", Section::None), Vec2{0, -2e6})),
                 "64000480 is out of range: it must be from -31999520 to 32000480.");
        QCOMPARE(describe(readMap(R"({"carom": {"world": {"playerRadius": -1}}})").error(), screenOf480),
                 "carom.world.playerRadius: -1 is out of range: it must be from 0 to 1000.");
    }

    void theServersHeightIsNeverCalledY() {
        Scene scene;
        scene.wall({2, 2}, {4, 3}).height = {2, 0};
        const Message inverted = checkMap(scene.map()).value().problems.at(0).message;
        CAROM_VERIFY_SAYS(QString::fromStdString(describe(inverted)), "along Y,");
        CAROM_VERIFY_SAYS(QString::fromStdString(describe(inverted, screenOf480)), "along the height,");
    }
};

CAROM_TEST_SUITE(PixelsTest)

} // namespace carom::test

#include "pixels_test.moc"
