#include "core/base/overloaded.h"
#include "core/formats/clipboard.h"
#include "core/formats/format_needed.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/io/files.h"
#include "core/map/edit/clippings.h"
#include "core/map/edit/compound.h"
#include "core/map/prefabs/prefab_exchange.h"
#include "tests/core/checks/checked_map.h"
#include "tests/core/map/prefabs/prefab_rig.h"
#include "tests/support/compare.h"

namespace carom::test {
namespace {

PrefabRig::Keys pasteInto(PrefabRig& rig, const PrefabRig& from, const PrefabRig::Keys& keys) {
    return rig.apply(
        pasteObjects(rig.map, readClipping(writeMap(clippingOf(from.map, keys))).value(), {0, 20}));
}

/// A player at the origin, on a floor if there is gravity.
PrefabRig rigWithPlayer(bool isSideView) {
    Scene scene(isSideView ? 45 : 0);
    if (isSideView) {
        scene.wall({-1, -1}, {17, 0});
    }
    scene.character({0, 0.5}, isSideView ? ControllerKind::Platformer : ControllerKind::TopDown).type =
        "player";
    return {CheckedMap::withEndpoints(scene.map(), {0, 0.6}, {2, 0.6})};
}

} // namespace

class PrefabsTest : public QObject {
    Q_OBJECT

private slots:
    void makingAPrefabMovesNothing() {
        PrefabRig rig;
        const auto keys = rig.makeCart();
        QVERIFY(rig[keys[0]].bounds == (Aabb{{-2, -0.5}, {0, 0.5}}));
        QCOMPARE(rig.overrides(keys), "");
        const auto second = rig.place(rig.lastPrefab(), {10, 0});
        QVERIFY(rig[second[0]].bounds == (Aabb{{8, -0.5}, {10, 0.5}}));
        QVERIFY(rig[second[0]].link.instance != rig[keys[0]].link.instance);
        QCOMPARE(rig[keys[2]].group, "cart 1");
        QCOMPARE(rig[second[2]].group, "cart 2");
    }

    void aScaledInstanceGrowsInProportionAndAnOverrideStays() {
        PrefabRig rig;
        const ObjectKey small = rig.place("tree", {0, 0}, {.scale = 0.8})[0];
        const ObjectKey large = rig.place("tree", {5, 0}, {30, true, 2})[0];
        const ObjectKey own = rig.place("tree", {9, 0})[0];
        rig.apply(rig.setting(own, "radius", 0.7));
        rig.apply(rig.carried(small, rig.setting(small, "radius", 0.48)));
        QCOMPARE(rig.radiusOf(large), 1.2);
        QCOMPARE(rig.radiusOf(own), 0.7);
        QCOMPARE(rig.overrides({small, large}), "");
        QCOMPARE(rig.overrides({own}), "radius");
        QCOMPARE(rig.radiusOf(rig.place("tree", {})[0]), 0.6);
    }

    void everyPropertyCanBeOverriddenRevertedAndApplied() {
        for (const ObjectProperty& property : objectProperties()) {
            if (property.key == "id" || property.key == "group" || property.key == "position") {
                continue;
            }
            for (const PrefabPtr& starter : starterPrefabs()) {
                // A box is compared as a shape, by its size and its centre.
                MapObject shaped = *starter->parts[0];
                giveShape(shaped);
                if (!property.appliesTo(shaped)) {
                    continue;
                }
                PrefabRig rig;
                const auto first = rig.place(starter->id, {3, 4});
                const auto second = rig.place(starter->id, {8, 4});
                const std::string before = writeMap(rig.map);
                const PropertyValue value = anotherThan(property.get(rig[first[0]]));
                const auto makeOverride = [&] {
                    rig.apply(changeObjects(rig.map, first, [&](MapObject& object) {
                        const Vec2 origin = object.origin();
                        property.set(object, value);
                        translate(object, origin - object.origin());
                    }));
                };
                makeOverride();
                QCOMPARE(rig.overrides(first), std::string(property.key));
                rig.apply(revertOverrides(rig.map, first));
                QCOMPARE(writeMap(rig.map), before);
                makeOverride();
                rig.apply(applyOverrides(rig.map, first));
                QVERIFY2(property.get(rig[second[0]]) == value, property.label);
                QCOMPARE(rig[second[0]].origin(), (Vec2{8, 4}));
                QCOMPARE(rig.overrides({first[0], second[0]}), "");
            }
        }
    }

    void shapesPathsRolesAndCustomPropertiesAreOverridesToo() {
        PrefabRig rig;
        const auto first = rig.place("lift", {});
        const auto turned = rig.place("lift", {9, 0}, {.angle = 90});
        rig.apply(changeObjects(rig.map, first, [](MapObject& object) {
            object.shapes = {{Circle{2}}};
            object.path.points = {{4, 0}};
            object.custom = {{"floor", 2.0}};
        }));
        QCOMPARE(rig.overrides(first), "shape path floor");
        rig.apply(applyOverrides(rig.map, first, Aspect{Aspect::Kind::PathPoints}));
        QCOMPARE(rig[turned[0]].path.points.at(0), (Vec2{0, 4}));
        QVERIFY(rig[turned[0]].shapes.empty());
        rig.apply(revertOverrides(rig.map, first, Aspect{Aspect::Kind::Shapes}));
        QVERIFY(rig[first[0]].bounds == (Aabb{{-1, -0.25}, {1, 0.25}}));
        QCOMPARE(rig.overrides(first), "floor");
        rig.apply(changeRole(rig.map, first, Role::Body));
        rig.apply(applyOverrides(rig.map, first));
        QVERIFY(rig[turned[0]].isBody());
        QCOMPARE(rig[turned[0]].custom.size(), 1U);
        QCOMPARE(rig[turned[0]].extent().size(), (Vec2{0.5, 2}));
        QCOMPARE(rig.overrides({first[0], turned[0]}), "");
    }

    void aBoxKeepsItsOwnAngleWhileItsSizeFollows() {
        PrefabRig rig;
        const ObjectKey plain = rig.place("ledge", {})[0];
        const ObjectKey slanted = rig.place("ledge", {9, 0}, {.angle = 90})[0];
        rig.apply(rig.setting(slanted, "angle", 80.0));
        QCOMPARE(rig.overrides({slanted}), "angle");
        rig.apply(rig.carried(plain, rig.setting(plain, "size", Vec2{5, 1})));
        QVERIFY(std::get<Box>(rig[slanted].shapes.at(0).shape) == (Box{{1, 5}, 80}));
    }

    void partsAreAddedAndRemoved() {
        PrefabRig rig;
        auto first = rig.place("crate", {});
        const auto second = rig.place("crate", {10, 0}, {.angle = 90});
        first.push_back(rig.apply(addObjects(rig.map, {makeMarker("loot", {2, 0})}))[0]);
        const auto grown = rig.apply(addToPrefab(rig.map, first));
        QCOMPARE(grown.size(), 1U);
        QCOMPARE(rig[grown[0]].origin(), (Vec2{10, 2}));
        QCOMPARE(rig[grown[0]].angle, 90.0);
        QCOMPARE(rig[grown[0]].group, rig[second[0]].group);
        QVERIFY(!rig[first[1]].group.empty() && rig[first[1]].group != rig[grown[0]].group);

        rig.apply(removeObjects(rig.map, grown));
        QCOMPARE(rig.overrides(second), "parts");
        QCOMPARE(rig[rig.apply(revertOverrides(rig.map, second)).at(0)].origin(), (Vec2{10, 2}));
        rig.apply(rig.carried(first[0], removeObjects(rig.map, {first.data(), 1})));
        QCOMPARE(rig.map.objects.size(), 2U);
        QVERIFY(std::ranges::all_of(rig.map.objects, &MapObject::isMarker));
    }

    void theMovedOneOfTwoPartsIsTheOverride() {
        PrefabRig rig;
        const auto first = rig.apply(addObjects(rig.map, {makeMarker("a", {0, 0}), makeMarker("b", {2, 0})}));
        rig.apply(makePrefab(rig.map, first, "pair"));
        const auto second = rig.place(rig.lastPrefab(), {11, 0});
        rig.apply(moveObjects(rig.map, {first.data(), 1}, {0, 3}));
        QCOMPARE(rig.overrides({first[0]}), "position");
        rig.apply(applyOverrides(rig.map, {first.data(), 1}));
        QCOMPARE(rig[first[0]].origin(), (Vec2{0, 3}));
        QCOMPARE(rig[second[0]].origin(), (Vec2{10, 3}));
        QCOMPARE(rig[second[1]].origin(), (Vec2{12, 0}));
    }

    void movingOrDeletingAWholeInstanceLeavesTheEditedPrefabAlone() {
        PrefabRig rig;
        const auto keys = rig.makeCart();
        QVERIFY(!rig.carried(keys[0], moveObjects(rig.map, keys, {3, 1}))->settings);
        QVERIFY(!rig.carried(keys[0], removeObjects(rig.map, keys))->settings);
    }

    void splittingAnEditedPrefabSplitsEveryInstance() {
        PrefabRig rig;
        const auto keys = rig.makeCart();
        rig.place(rig.lastPrefab(), {10, 0}, {.mirrored = true});
        rig.apply(rig.carried(keys[0], combineObjects(rig.map, keys)));
        QCOMPARE(rig.map.objects.size(), 2U);
        QCOMPARE(rig.map.objects[1]->shapes.size(), 3U);
        rig.apply(rig.carried(keys[0], splitObjects(rig.map, {keys.data(), 1})));
        QCOMPARE(rig.map.objects.size(), 6U);
        QCOMPARE(rig.map.objects[4]->origin(), (Vec2{9, 0.5}));
        QCOMPARE(rig.overrides(objectsLinkedTo(rig.map, std::array{rig.lastPrefab()})), "");
    }

    void copiesAddedTogetherAreSeparateInstancesAndALonePartIsNone() {
        PrefabRig rig;
        const auto keys = rig.makeCart();
        std::vector<MapObject> copies;
        copies.reserve(6);
        for (std::size_t i = 0; i < 6; ++i) {
            copies.push_back(rig[keys[i % 3]]);
        }
        rig.apply(addObjects(rig.map, copies));
        const auto instances = instancesOf(rig.map, rig.map.settings.prefabs[0]);
        QCOMPARE(instances.size(), 3U);
        QVERIFY(std::ranges::all_of(instances, [](const Instance& one) { return one.objects.size() == 3; }));
        QVERIFY(!rig[rig.apply(duplicateObjects(rig.map, {keys.data(), 1}, {1, 1}))[0]].link);
    }

    void unlinkingAndDeletingKeepTheObjects() {
        PrefabRig rig;
        const auto keys = rig.makeCart();
        const auto second = rig.place(rig.lastPrefab(), {10, 0});
        rig.apply(unlinkInstances(rig.map, {keys.data(), 1}));
        QVERIFY(objectsLinkedTo(rig.map, std::array{rig.lastPrefab()}) == second);
        rig.apply(deletePrefab(rig.map, rig.lastPrefab()));
        QCOMPARE(rig.map.objects.size(), 6U);
        QVERIFY(rig.map.settings.prefabs.empty() && !rig[second[0]].link);
    }

    void aMapIsFormat2OnlyWhileItHasPrefabs() {
        PrefabRig rig;
        QCOMPARE(paletteOf(rig.map.settings).size(), 8U);
        QCOMPARE(formatNeededBy(rig.map), 1);
        rig.place("crate", {});
        QCOMPARE(paletteOf(rig.map.settings).size(), 8U);
        QCOMPARE(formatNeededBy(rig.map), 2);
        rig.apply(deletePrefab(rig.map, "crate"));
        QCOMPARE(formatNeededBy(rig.map), 1);
    }

    void startersWorkInBothViews() {
        for (const bool isSideView : {false, true}) {
            for (const PrefabPtr& starter : starterPrefabs()) {
                PrefabRig rig = rigWithPlayer(isSideView);
                const double height = -starter->parts[0]->extent().min.z + (starter->id == "spawn" ? 0.6 : 0);
                rig.place(starter->id, {6, height});
                rig.place(starter->id, {12, height});
                QCOMPARE(CheckedMap(rig.map).codes(), "");
                QCOMPARE(rig.map.settings.game.rules.size(), starter->rules.size());
                Run run(rig.map);
                run.step(180, walkRight);
                const std::map<std::string, Ending> endings{{"hazard", Ending::Lost}, {"goal", Ending::Won}};
                QVERIFY(run.state.game.ending ==
                        (endings.contains(starter->id) ? endings.at(starter->id) : Ending::None));
                QCOMPARE(run.state.game.score, starter->id == "coin" ? 2 : 0);
            }
        }
    }

    void aRuleThatTheUserHasChangedIsNotAddedAgain() {
        PrefabRig rig;
        rig.place("coin", {});
        rig.map.settings.game.rules[0].a = "hero";
        rig.place("coin", {1, 0});
        QCOMPARE(rig.map.settings.game.rules.size(), 1U);
    }

    void theClipboardCarriesPrefabsAndTheirRules() {
        PrefabRig from;
        auto keys = from.makeCart();
        keys.push_back(from.place("coin", {5, 5})[0]);
        from.place("tree", {9, 9});
        from.map.settings.game.rules[0].effects.score = 50;
        PrefabRig to;
        pasteInto(to, from, keys);
        const auto again = pasteInto(to, from, keys);
        QCOMPARE(to.map.settings.prefabs.size(), 2U);
        QCOMPARE(to.map.settings.game.rules.size(), 1U);
        QCOMPARE(to.map.settings.game.rules[0].effects.score, 50);
        QCOMPARE(instancesOf(to.map, to.map.settings.prefabs[0]).size(), 2U);
        QCOMPARE(to.overrides(again), "");
    }

    void aPasteChangesNeitherTheObjectsNorTheMapsOwnPrefab() {
        PrefabRig from;
        const auto tree = from.place("tree", {});
        from.apply(from.carried(tree[0], from.setting(tree[0], "radius", 2.0)));
        PrefabRig to;
        const auto own = to.place("tree", {});
        const auto pasted = pasteInto(to, from, tree);
        QCOMPARE(to.radiusOf(pasted[0]), 2.0);
        QCOMPARE(to.overrides(pasted), "radius");
        QCOMPARE(to.overrides(own), "");
    }

    void prefabsAreBroughtInAndUpdated() {
        PrefabRig library;
        const ObjectKey model = library.place("tree", {})[0];
        library.apply(library.carried(model, library.setting(model, "radius", 2.0)));
        PrefabRig rig;
        const ObjectKey own = rig.place("tree", {})[0];
        rig.apply(bringInPrefabs(rig.map, library.map, "library.json"));
        QCOMPARE(rig.map.settings.prefabs.at(1)->name, "Tree 2");
        const ObjectKey brought = rig.place(rig.lastPrefab(), {9, 0}, {.scale = 0.5})[0];
        rig.apply(rig.setting(brought, "name", std::string("oak")));
        rig.apply(renamePrefab(rig.map, *rig.map.settings.prefabs[1], "Oak"));
        QVERIFY(updatePrefabs(rig.map, library.map, "library.json")->isEmpty());

        library.apply(library.carried(model, library.setting(model, "radius", 3.0)));
        library.makeCart();
        rig.map = readMap(writeMap(rig.map)).value().map;
        QVERIFY(updatePrefabs(rig.map, library.map, "other.json")->isEmpty());
        rig.apply(updatePrefabs(rig.map, library.map, "library.json"));
        QCOMPARE(rig.radiusOf(brought), 1.5);
        QCOMPARE(rig[brought].name, "oak");
        QCOMPARE(rig.radiusOf(own), 0.5);
        QCOMPARE(rig.map.settings.prefabs.back()->name, "Oak");
        rig.apply(bringInPrefabs(rig.map, library.map, "library.json"));
        QCOMPARE(rig.map.settings.prefabs.size(), 3U);
    }

    void aFileKeepsUnknownKeysAndLinksToMissingPrefabs() {
        const std::string text = readFile(CAROM_SOURCE_DIR "/tests/fixtures/map/prefabs.json").value();
        PrefabRig rig{readMap(text).value().map};
        QCOMPARE(writeMap(rig.map), text);
        const PrefabRig::Keys lost = objectsLinkedTo(rig.map, std::array{std::string("gone")});
        QCOMPARE(lost.size(), 1U);
        QVERIFY(revertOverrides(rig.map, lost)->isEmpty());
        QCOMPARE(rig[rig.apply(duplicateObjects(rig.map, lost, {1, 1}))[0]].link.prefab, "gone");
        QVERIFY(imagesOf(rig.map).contains("lamp.png"));
        renameFiles(rig.map, [](const std::string& file) { return "art/" + file; });
        QCOMPARE(rig.map.settings.prefabs[0]->source, "art/props.json");
        QCOMPARE(rig.map.settings.prefabs[0]->parts[0]->sprite.image, "art/lamp.png");
    }

    void aFaultyPrefabIsRefused() {
        const auto codeOf = [](std::string keys) {
            std::ranges::replace(keys, '`', '\x22');
            const auto loaded = readMap("{\"carom\": {" + keys + "}}");
            return loaded ? std::string() : std::string(loaded.error().cause.phrase.code);
        };
        QCOMPARE(codeOf("`prefabs`: [{`ID`: `a`, `markers`: [{`id`: 1}], `bodies`: null}]"), "");
        QCOMPARE(codeOf("`prefabs`: [{`id`: `a`}]"), "empty-prefab");
        QCOMPARE(codeOf("`prefabs`: [{`id`: ``, `markers`: [{`id`: 1}]}]"), "missing-key");
        QCOMPARE(codeOf("`prefabs`: [{`id`: `a`, `markers`: [{}]}]"), "missing-key");
        QCOMPARE(codeOf("`prefabs`: [{`id`: `a`, `markers`: [{`id`: 1}], `obstacles`: [{`id`: 1}]}]"),
                 "id-taken");
        QCOMPARE(
            codeOf("`prefabs`: [{`id`: `a`, `markers`: [{`id`: 1}]}, {`id`: `a`, `markers`: [{`id`: 1}]}]"),
            "prefab-id-taken");
        QCOMPARE(codeOf("`markers`: [{`prefab`: {`id`: `a`, `scale`: 0}}]"), "out-of-range");
    }

private:
    static PropertyValue anotherThan(const PropertyValue& value) {
        return std::visit<PropertyValue>(
            Overloaded{
                [](bool flag) { return !flag; }, [](std::int64_t number) { return number + 1; },
                [](double number) { return number + 0.25; }, [](Vec2 vector) { return vector + Vec2{1, 2}; },
                [](const std::string& text) { return text + "x"; },
                [](ChoiceIndex choice) { return ChoiceIndex{choice == ChoiceIndex{0} ? 1 : 0}; },
                [](const LayerList& /*layers*/) { return LayerList(std::in_place); },
                [](const std::optional<Colour>& /*colour*/) { return std::optional(Colour{0x123456}); }},
            value);
    }
};

CAROM_TEST_SUITE(PrefabsTest)

} // namespace carom::test

#include "prefabs_test.moc"
