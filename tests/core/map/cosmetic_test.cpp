#include "core/base/overloaded.h"
#include "core/map/compile/compile.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/walls.h"
#include "core/map/properties.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Each property of an object applies to at least one of these.
Map mapWithEveryProperty() {
    test::Scene scene(10);
    scene.floor().sprite.image = "floor.png";
    scene.solid({3, 0}, Circle{1});
    scene.wall({-4, 0}, {-3, 1}).path.points = {{2, 0}};
    const auto pixel = std::make_shared<Bitmap>(1, 1);
    pixel->setSolid(0, 0, true);
    scene.solid({8, 1}, Mask{pixel, 1});
    std::get<WallShape>(scene.add(makeRing({20, 8}, 3, 0.5)).shapes[0].shape).openings = {{2, 2}};
    scene.ball({3.2, 2}, 0.5, {1, 0}, 0.5);
    scene.character({0, 0.5});
    scene.ball({0, 5}, 0.25).spawner.kind = SpawnerKind::Timed;
    scene.wall({12, 0}, {13, 3}).sensor = true;
    Map map = scene.map();
    applyPatch(addObjects(map, {makeMarker("spawn", {1, 1})}).value(), map);
    return map;
}

PropertyValue anotherValue(const PropertyValue& value) {
    return std::visit<PropertyValue>(
        Overloaded{[](bool flag) { return !flag; }, [](std::int64_t number) { return number + 1; },
                   [](double number) { return number + 0.25; },
                   [](Vec2 vector) { return vector + Vec2{1, 1}; },
                   [](const std::string& text) { return text + "x"; },
                   [](ChoiceIndex choice) { return ChoiceIndex{choice == ChoiceIndex{0} ? 1 : 0}; },
                   [](const LayerList& /*layers*/) { return LayerList(std::in_place); },
                   [](const std::optional<Colour>& /*colour*/) { return std::optional(Colour{0x123456}); }},
        value);
}

template <class Edit>
Patch patchOfObject(const ObjectPtr& object, const Edit& edit) {
    auto edited = std::make_shared<MapObject>(*object);
    edit(*edited);
    Patch patch;
    patch.objects.push_back({object, std::move(edited)});
    return patch;
}

std::uint64_t hashOfRunAfter(Map map, const Patch& patch) {
    applyPatch(patch, map);
    test::Run run(map);
    run.step(60, test::walkRight);
    return run.hash();
}

} // namespace

class CosmeticTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheCosmeticPropertiesOfAnObjectLeaveARunAlone() {
        const Map map = mapWithEveryProperty();
        const std::uint64_t hash = hashOfRunAfter(map, {});
        for (const ObjectProperty& property : objectProperties()) {
            int tried = 0;
            for (const ObjectPtr& object : map.objects) {
                if (!property.appliesTo(*object)) {
                    continue;
                }
                const Patch patch = patchOfObject(object, [&](MapObject& edited) {
                    property.set(edited, anotherValue(property.get(edited)));
                });
                const bool isCosmetic = property.isCosmetic || object->isMarker();
                QVERIFY2(affectsRun(patch) != isCosmetic, property.label);
                QVERIFY2(!isCosmetic || hashOfRunAfter(map, patch) == hash, property.label);
                ++tried;
            }
            QVERIFY2(tried > 0, property.label);
        }
    }

    void onlyTheCosmeticPropertiesOfAMapLeaveARunAlone() {
        const Map map = mapWithEveryProperty();
        const std::uint64_t hash = hashOfRunAfter(map, {});
        for (const MapProperty& property : mapProperties()) {
            Patch patch;
            patch.settings = {map.settings, map.settings};
            property.set(patch.settings->after, anotherValue(property.get(map.settings)));
            QVERIFY2(affectsRun(patch) != property.isCosmetic, property.label);
            QVERIFY2(!property.isCosmetic || hashOfRunAfter(map, patch) == hash, property.label);
        }
    }

    void annotationsLeaveARunAlone() {
        const Map map = mapWithEveryProperty();
        for (const ObjectPtr& object : map.objects) {
            const Patch patch = patchOfObject(object, [](MapObject& edited) {
                edited.dismissed.emplace_back("thin-wall");
                edited.custom.push_back({"team", 1.0});
                edited.unknownKeys.push_back({"", "", "owner", "1"});
            });
            QVERIFY(!affectsRun(patch));
            QCOMPARE(hashOfRunAfter(map, patch), hashOfRunAfter(map, {}));
        }
    }

    void aCosmeticChangeDoesNotHideAnother() {
        const Map map = mapWithEveryProperty();
        const Patch patch = patchOfObject(map.objects.at(1), [](MapObject& edited) {
            edited.name = "boulder";
            translate(edited, {0.5, 0});
        });
        QVERIFY(affectsRun(patch));
        QVERIFY(hashOfRunAfter(map, patch) != hashOfRunAfter(map, {}));
    }
};

CAROM_TEST_SUITE(CosmeticTest)

} // namespace carom

#include "cosmetic_test.moc"
