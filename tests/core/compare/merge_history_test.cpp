#include "tests/core/compare/branches.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

Map mergedThroughFiles(const Map& base, const Map& ours, const Map& theirs) {
    return savedAndOpened(
        mergeMaps(savedAndOpened(base), savedAndOpened(ours), savedAndOpened(theirs)).value().map);
}

Map withPostAt(const Map& map, double x) {
    PrefabRig rig{map};
    rig.apply(addObjects(map, {makeObstacle("post", {x, 0}, Circle{0.5})}));
    return rig.map;
}

ObjectKey keyOfPostAt(const Map& map, double x) {
    const auto isThere = [x](const ObjectPtr& object) { return object->origin().x == x; };
    return map.objects
        .at(static_cast<std::size_t>(std::ranges::find_if(map.objects, isThere) - map.objects.begin()))
        ->key;
}

Map withPostMoved(const Map& map, double x, double to) {
    PrefabRig rig{map};
    rig.apply(moveObjects(map, std::array{keyOfPostAt(map, x)}, {to - x, 0}));
    return rig.map;
}

Map withPostNamed(const Map& map, double x) {
    PrefabRig rig{map};
    rig.apply(rig.setting(keyOfPostAt(map, x), "name", std::string("named")));
    return rig.map;
}

Map withPostSized(const Map& map, double x, double radius) {
    PrefabRig rig{map};
    rig.apply(rig.setting(keyOfPostAt(map, x), "radius", radius));
    return rig.map;
}

Map withoutPostAt(const Map& map, double x) {
    PrefabRig rig{map};
    rig.apply(removeObjects(map, std::array{keyOfPostAt(map, x)}));
    return rig.map;
}

/// Keeps `side` for the object with this id, and the other side for the rest.
Map settledOnlyFor(Map map, std::int64_t id, MergeSide side) {
    std::vector<ConflictPtr> chosen = map.settings.conflicts;
    std::erase_if(chosen, [id](const ConflictPtr& conflict) { return idOf(*conflict) != ObjectId{id}; });
    applyPatch(settleConflicts(map, chosen, side).value(), map);
    return settledFor(map, side == MergeSide::Ours ? MergeSide::Theirs : MergeSide::Ours);
}

/// Each object as id:name@x, sorted.
QString postsOf(const Map& map) {
    QStringList posts;
    for (const ObjectPtr& object : map.objects) {
        posts.append(QString("%1:%2@%3")
                         .arg(toInteger(object->id))
                         .arg(QString::fromStdString(object->name))
                         .arg(object->origin().x));
    }
    posts.sort();
    return posts.join(' ');
}

Map importedBoxes(const QByteArray& boxes, const Map* current = nullptr) {
    return savedAndOpened(importText(tmxObjects(boxes), "tiled/level.tmx", current).value().map);
}

} // namespace

/// Merges whose sides have a past: an earlier merge, or an import.
class MergeHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anEditFindsARenumberedObjectThatHasMoved() {
        const Map moved = withPostMoved(merged_, 20, 25);
        const Map named = withPostNamed(branch_, 20);
        QCOMPARE(postsOf(mergedThroughFiles(branch_, moved, named)), "1:@10 2:named@25");
        QCOMPARE(postsOf(mergedThroughFiles(branch_, named, moved)), "1:@10 2:named@25");
    }

    void anOlderBranchOfTheTrunkStillMeansItsOwnObject() {
        QCOMPARE(
            postsOf(mergedThroughFiles(trunk_, withPostMoved(merged_, 10, 15), withPostNamed(trunk_, 10))),
            "1:named@15 2:@20");
    }

    void aRebaseFollowsAnObjectFromCommitToCommit() {
        const Map second = withPostMoved(branch_, 20, 30);
        const Map rebased = withPostMoved(mergedThroughFiles(branch_, merged_, second), 30, 35);
        QCOMPARE(postsOf(mergedThroughFiles(second, rebased, withPostNamed(second, 30))), "1:@10 2:named@35");
    }

    void anEditOfARenumberedObjectThatWasDeletedIsAConflict() {
        PrefabRig deleted{merged_};
        deleted.apply(removeObjects(merged_, std::array{keyOfPostAt(merged_, 20)}));
        const Map named = withPostNamed(branch_, 20);
        const Map merged = mergedThroughFiles(branch_, deleted.map, named);
        CAROM_VERIFY_SAYS(sentencesOfConflicts(merged), "our side deleted named 3");
        QCOMPARE(postsOf(settledFor(merged, MergeSide::Ours)), "1:@10");
        QCOMPARE(postsOf(settledFor(mergedThroughFiles(branch_, named, deleted.map), MergeSide::Ours)),
                 "1:named@20 3:@10");
    }

    void aRevertAndACherryPickReachTheRightObject() {
        const Map reverted = mergedThroughFiles(branch_, withPostMoved(merged_, 20, 25), {});
        QCOMPARE(postsOf(settledFor(reverted, MergeSide::Theirs)), "1:@10");
        QCOMPARE(postsOf(mergedThroughFiles(merged_, branch_, withPostNamed(merged_, 20))), "1:named@20");
    }

    void aCherryPickOntoAnObjectThatMayBeAnotherIsAConflict() {
        const Map named = withPostNamed(merged_, 10);
        const Map picked = mergedThroughFiles(merged_, withPostMoved(branch_, 20, 30), named);
        QCOMPARE(postsOf(picked), "1:@30");
        CAROM_VERIFY_SAYS(sentencesOfConflicts(picked), R"(its Name is none in ours and "named" in theirs)");
        QCOMPARE(postsOf(settledFor(picked, MergeSide::Ours)), "1:@30");
        QCOMPARE(postsOf(settledFor(picked, MergeSide::Theirs)), "1:named@30");

        const Map moved = withPostMoved(branch_, 20, 30);
        QCOMPARE(mergedThroughFiles(merged_, named, moved).settings.conflicts.size(), 1U);
        QCOMPARE(mergedThroughFiles(merged_, moved, withPostNamed(merged_, 20)).settings.conflicts.size(),
                 1U);
        QCOMPARE(sentencesOfConflicts(mergedThroughFiles(merged_, moved, withPostAt(merged_, 40))), "");
        const Map ontoTrunk = mergedThroughFiles(merged_, trunk_, named);
        QCOMPARE(sentencesOfConflicts(ontoTrunk), "");
        QCOMPARE(postsOf(ontoTrunk), "1:named@10");
    }

    void aCherryPickFromTheOldBranchOntoAnotherTypeIsAConflict() {
        PrefabRig gate{withPostMoved(branch_, 20, 30)};
        gate.apply(gate.setting(keyOfPostAt(gate.map, 30), "type", std::string("gate")));
        const Map picked = mergedThroughFiles(gate.map, merged_, withPostNamed(gate.map, 30));
        QCOMPARE(postsOf(picked), "1:@10 2:@20");
        QCOMPARE(picked.settings.conflicts.size(), 2U);
    }

    void anEditThatMayBeOfEitherObjectIsOfferedForBoth() {
        const Map moved = withPostMoved(branch_, 20, 30);
        const Map named = withPostNamed(moved, 30);
        for (const auto& [merged, editor] :
             {std::pair{mergedThroughFiles(moved, merged_, named), MergeSide::Theirs},
              {mergedThroughFiles(moved, named, merged_), MergeSide::Ours}}) {
            QCOMPARE(merged.settings.conflicts.size(), 2U);
            CAROM_VERIFY_SAYS(sentencesOfConflicts(merged),
                              "or for another object that once had the same id");
            QCOMPARE(postsOf(settledOnlyFor(merged, 1, editor)), "1:named@10 2:@20");
            QCOMPARE(postsOf(settledOnlyFor(merged, 2, editor)), "1:@10 2:named@20");
        }
    }

    void anEditIsNotLostBecauseTheOtherObjectHasItAlready() {
        const Map moved = withPostMoved(branch_, 20, 30);
        const Map named = mergedThroughFiles(moved, withPostNamed(merged_, 10), withPostNamed(moved, 30));
        QCOMPARE(postsOf(settledOnlyFor(named, 2, MergeSide::Theirs)), "1:named@10 2:named@20");
        const Map deleted = mergedThroughFiles(moved, withoutPostAt(merged_, 10), withoutPostAt(moved, 30));
        CAROM_VERIFY_SAYS(sentencesOfConflicts(deleted), "it is deleted in theirs");
        QCOMPARE(postsOf(settledFor(deleted, MergeSide::Ours)), "2:@20");
        QCOMPARE(postsOf(settledFor(deleted, MergeSide::Theirs)), "");
    }

    void aLookalikeDoesNotTakeTheEditOfAnObjectThatWasResized() {
        const Map merged =
            mergedThroughFiles({}, withPostSized(withPostMoved(trunk_, 10, 12), 12, 2), branch_);
        const Map later = mergedThroughFiles(trunk_, merged, withPostNamed(trunk_, 10));
        QCOMPARE(postsOf(later), "1:@12 2:@20");
        QCOMPARE(postsOf(settledOnlyFor(later, 1, MergeSide::Theirs)), "1:named@12 2:@20");
    }

    void objectsOfAnotherTypeAndSizeAreToldApartAnywhere() {
        PrefabRig tower{withPostSized(branch_, 20, 2)};
        tower.apply(tower.setting(keyOfPostAt(tower.map, 20), "type", std::string("tower")));
        const Map& wide = tower.map;
        const Map merged = mergedThroughFiles({}, withPostMoved(trunk_, 10, 12), withPostMoved(wide, 20, 22));
        const Map ofBranch = mergedThroughFiles(wide, merged, withPostNamed(wide, 20));
        QCOMPARE(postsOf(ofBranch) + sentencesOfConflicts(ofBranch), "1:@12 2:named@22");
        const Map ofTrunk = mergedThroughFiles(trunk_, merged, withPostNamed(trunk_, 10));
        QCOMPARE(postsOf(ofTrunk) + sentencesOfConflicts(ofTrunk), "1:named@12 2:@22");
        const Map back = mergedThroughFiles(merged, wide, withPostNamed(merged, 22));
        QCOMPARE(postsOf(back) + sentencesOfConflicts(back), "1:named@20");
    }

    void theIdOfAnObjectThatWeDeletedIsNotHandedOutAgain() {
        const Map merged = mergedThroughFiles({}, withoutPostAt(trunk_, 10), branch_);
        QCOMPARE(postsOf(merged), "2:@20");
        const Map later = mergedThroughFiles(trunk_, merged, withPostNamed(trunk_, 10));
        QVERIFY(!later.settings.conflicts.empty());
        QCOMPARE(postsOf(settledFor(later, MergeSide::Ours)), "2:@20");
    }

    void aBranchThatLeftTheObjectAloneHasNoDoubts() {
        const Map moved = withPostMoved(branch_, 20, 30);
        const Map other = withPostAt(moved, 40);
        QCOMPARE(sentencesOfConflicts(mergedThroughFiles(moved, merged_, other)), "");
        QCOMPARE(sentencesOfConflicts(mergedThroughFiles(moved, other, merged_)), "");
    }

    void aCherryPickOntoTheTrunkFindsTheObjectThatKeptItsId() {
        const Map moved = withPostMoved(merged_, 10, 15);
        const Map picked = mergedThroughFiles(moved, trunk_, withPostNamed(moved, 15));
        QCOMPARE(sentencesOfConflicts(picked), "");
        QCOMPARE(postsOf(picked), "1:named@10");
    }

    void conflictsThatTheSidesSettledInOppositeWaysComeBack() {
        const Map open = mapFromText(QString::fromStdString(
            readFile(CAROM_SOURCE_DIR "/tests/released/conflicts-map-2.json").value()));
        const Map first = settledFor(open, MergeSide::Ours);
        const Map second = settledFor(open, MergeSide::Theirs);
        QCOMPARE(sentencesOfConflicts(mergedThroughFiles(open, second, second)), "");
        for (const auto& [ours, theirs] : {std::pair{&first, &second}, {&second, &first}}) {
            const Map merged = mergedThroughFiles(open, *ours, *theirs);
            QCOMPARE(merged.settings.conflicts.size(), open.settings.conflicts.size());
            QCOMPARE(contentsOfMap(settledFor(merged, MergeSide::Ours)), contentsOfMap(*ours));
            QCOMPARE(contentsOfMap(settledFor(merged, MergeSide::Theirs)), contentsOfMap(*theirs));
        }
    }

    void aPropertyThatMayHoldARenumberedIdIsNamed() {
        PrefabRig door{withPostAt(branch_, 30)};
        door.apply(setCustomProperty(door.map, std::array{keyOfPostAt(door.map, 30)}, "opens", 1.0));
        CAROM_VERIFY_SAYS(QString::fromStdString(describe(mergeMaps({}, trunk_, door.map)->notes.back())),
                          "post 2 \"opens\" 1 → 3");
    }

    void anImportedObjectKeepsTheIdThatItsSourceRefersTo() {
        const Map base = importedBoxes(tmxBox(1));
        const Map drawn = withPostAt(base, 50);
        const ObjectId id = drawn.objects.back()->id;
        const Map imported =
            importedBoxes(tmxBox(1) + tmxBox(static_cast<int>(id), "name='gate' x='64'"), &base);
        for (const Map& merged :
             {mergedThroughFiles(base, drawn, imported), mergedThroughFiles(base, imported, drawn)}) {
            QCOMPARE(std::ranges::count(merged.objects, id, &MapObject::id), 1);
            QCOMPARE((*std::ranges::find(merged.objects, id, &MapObject::id))->name, "gate");
            QCOMPARE(merged.objects.size(), base.objects.size() + 2);
        }
    }

    void importsOfDifferentEditsToOneLevelAreJoined() {
        const Map base = importedBoxes(tmxBox(1) + tmxBox(2, "x='32'"));
        const QByteArray ours = tmxBox(1, "y='32'") + tmxBox(7, "x='64'");
        const QByteArray theirs = tmxBox(2, "x='32' y='64'") + tmxBox(8, "x='96'");
        const Map merged = mergedThroughFiles(base, importedBoxes(ours + tmxBox(2, "x='32'"), &base),
                                              importedBoxes(tmxBox(1) + theirs, &base));
        QCOMPARE(sentencesOfConflicts(merged), "");
        QCOMPARE(postsOf(merged), postsOf(importedBoxes(ours + theirs)));
        QCOMPARE(postsOf(importedBoxes(ours + theirs, &merged)), postsOf(merged));
    }

    void anObjectThatBothSidesImportedIsNeverDoubled() {
        const Map base = importedBoxes(tmxBox(1));
        const Map imported = importedBoxes(tmxBox(1) + tmxBox(7, "x='64'"), &base);
        const double x = imported.objects.back()->origin().x;
        const Map merged = mergedThroughFiles(base, imported, withPostMoved(imported, x, 9));
        QCOMPARE(merged.settings.conflicts.size(), 1U);
        QCOMPARE(postsOf(settledFor(merged, MergeSide::Theirs)), postsOf(withPostMoved(imported, x, 9)));
    }

private:
    /// Each has drawn a post with the id 1, and the merge has given the branch's the id 2.
    const Map trunk_ = withPostAt({}, 10);
    const Map branch_ = withPostAt({}, 20);
    const Map merged_ = mergedThroughFiles({}, trunk_, branch_);
};

CAROM_TEST_SUITE(MergeHistoryTest)

} // namespace carom::test

#include "merge_history_test.moc"
