#include "core/checks/find_problems.h"
#include "core/io/files.h"
#include "core/map/import_record.h"
#include "tests/core/compare/branches.h"
#include "tests/support/compare.h"

namespace carom::test {

/// A map that 1.1.0 merged, with a conflict of every kind and a renumbered object.
class ReleasedConflictsTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensWhole() {
        const LoadedMap loaded = readMap(text_).value();
        QVERIFY(loaded.fileProblems.empty());
        QCOMPARE(writeMap(loaded.map), text_);
        const std::vector<Problem> problems = findProblems(loaded.map);
        QCOMPARE(std::ranges::count(problems, "unknown-key", &Problem::code), 0);
        QCOMPARE(std::ranges::count(problems, "merge-conflict", &Problem::code), 8);
        for (const Subject subject : {Subject::Object, Subject::Terrain, Subject::Prefab, Subject::Rule,
                                      Subject::Setting, Subject::Import}) {
            QVERIFY(std::ranges::count(loaded.map.settings.conflicts, subject, &Conflict::subject) > 0);
        }
        QCOMPARE(loaded.map.settings.formerIds,
                 (std::vector<FormerId>{{ObjectId{30}, {8, 8}, ObjectId{31}}}));
    }

    void anEditThatMayBeOfEitherObjectOpensWhole() {
        const std::string text = readFile(CAROM_SOURCE_DIR "/tests/released/doubtful-map-2.json").value();
        const Map map = readMap(text).value().map;
        QCOMPARE(writeMap(map), text);
        QCOMPARE(map.settings.formerIds,
                 (std::vector<FormerId>{{ObjectId{1}, {20.5, 2.5}, ObjectId{2}, Vec2{10.5, 2.5}}}));
        QCOMPARE(std::ranges::count(map.settings.conflicts, true, &Conflict::isDoubtful), 2);
    }

    void eitherSideCanBeKept() {
        for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
            const Map map = savedAndOpened(settledFor(readMap(text_).value().map, side));
            const bool isOurs = side == MergeSide::Ours;
            const auto withId = [&](std::int64_t id) {
                const auto found = std::ranges::find(map.objects, ObjectId{id}, &MapObject::id);
                return found == map.objects.end() ? nullptr : *found;
            };
            QVERIFY(map.settings.conflicts.empty());
            QCOMPARE(withId(20)->angle, isOurs ? 90.0 : 45.0);
            QCOMPARE(withId(21) != nullptr, isOurs);
            QCOMPARE(withId(22) != nullptr, !isOurs);
            QCOMPARE(withId(23)->bounds.max.x, isOurs ? 13.0 : 14.0);
            QCOMPARE(map.terrain->rows.at(1).at(1), isOurs ? 1 : 2);
            QCOMPARE(map.settings.game.rules.at(0).effects.score, isOurs ? 2 : 3);
            QCOMPARE(map.settings.name, isOurs ? "North" : "South");
            QCOMPARE(map.settings.importedFrom, isOurs ? "north.tmx" : "south.tmx");
        }
    }

private:
    const std::string text_ = readFile(CAROM_SOURCE_DIR "/tests/released/conflicts-map-2.json").value();
};

CAROM_TEST_SUITE(ReleasedConflictsTest)

} // namespace carom::test

#include "released_conflicts_test.moc"
