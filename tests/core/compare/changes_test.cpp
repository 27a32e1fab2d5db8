#include "tests/core/compare/sketches.h"
#include "tests/support/compare.h"

namespace carom::test {

/// The sentences of a diff.
class MapChangesTest : public QObject {
    Q_OBJECT

private slots:
    void changesSpeakOfObjects_data() {
        for (const char* column : {"before", "after", "says"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* name, const QString& before, const QString& after,
                            const QString& says) { QTest::newRow(name) << before << after << says; };
        const QString wall = wallSketch("'type': 'wall', BOX(0, 2)");
        row("a move", wall, wallSketch("'type': 'wall', BOX(0.5, 2)"), "wall 1 moved 0.5 m east.");
        row("a tiny move", wall, wallSketch("'type': 'wall', BOX(-0.00001, 2)"),
            "wall 1 moved 0.00001 m west.");
        row("two things", wall, wallSketch("'type': 'wall', BOX(-1, 4), 'carom': {'oneWay': true}"),
            "wall 1 changed its Size from 2 × 1 m to 4 × 1 m, had One-way switched on.");
        const auto own = [](const QString& members) {
            return wallSketch(QString("'type': 'wall', BOX(0, 2), 'carom': {%1}").arg(members));
        };
        row("no layer", wall, own("'collidesWith': []"),
            "wall 1 now collides with no layer instead of every layer.");
        row("some layers", own("'collidesWith': ['a']"), own("'collidesWith': ['a', 'b', 'c']"),
            R"(wall 1 now collides with "a", "b" and "c" instead of "a".)");
        row("many layers", wall, own("'collidesWith': ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i']"),
            R"(wall 1 now collides with "a", "b", "c", "d", "e", "f", "g" and 2 more layers instead of every layer.)");
        row("a switch", own("'sensor': true"), wall, "wall 1 had Sensor switched off.");
        row("no text", wall, own("'name': 'gate'"), R"(wall 1 changed its Name from none to "gate".)");
        row("a dismissal", wall, own("'dismissed': ['thin-wall']"),
            R"(wall 1 had the warning "thin-wall" dismissed.)");
        row("a label that is no noun", ruleSketch("'invulnerable': 1"), ruleSketch("'invulnerable': 2"),
            R"(the rule for "player" and "coin" changed its number of safe frames from 1 to 2.)");
        const auto prefab = [](const QString& parts) {
            return QString("'carom': {'prefabs': [{'id': 'p', 'name': 'P', 'obstacles': [%1]}]}").arg(parts);
        };
        row("parts", prefab("{'id': 1, 'type': 'wall', BOX(0, 2)}"),
            prefab("{'id': 2, 'type': 'door', BOX(0, 2)}"),
            R"(the prefab "P" lost its part wall 1, gained the part door 2.)");
        row("an addition", "", wall, "wall 1 was added at (1, 0.5).");
        row("cells", gridSketch(3, "0, 0, 1"), gridSketch(3, "1, 1, 0"),
            "2 cells blocked.\ncell (2, 0) freed.");
        row("a grid", gridSketch(3, "0, 0, 1"), gridSketch(2, "1, 0"),
            "the terrain changed from 3 × 1 cells of 1 m to 2 × 1 cells of 1 m.\ncell (0, 0) blocked.");
        row("a rule", ruleSketch("'score': 1"), ruleSketch("'score': 2"),
            R"(the rule for "player" and "coin" changed its Score from 1 to 2.)");
        row("an unknown key", "'level': 1", "'level': 2", "the map changed its key \"level\" from 1 to 2.");
        row("a long id", "'uid': 18446744073709551614", "'uid': 18446744073709551615",
            "the map changed its key \"uid\" from 18446744073709551614 to 18446744073709551615.");
        row("order and spelling",
            "'m': {'a': 1, 'b': 2}, 'obstacles': [{'id': 1, BOX(0, 1)}, {'id': 2, 'carom': {'collidesWith': "
            "['a', 'b'], 'properties': {'a': 1, 'b': 2}}}]",
            "'Obstacles': [{'ID': 2.0, 'carom': {'properties': {'b': 2, 'a': 1.0}, 'collidesWith': ['b', "
            "'a']}}, {'id': 1, BOX(0, 1), "
            "'carom': {'position': {'x': 0.5, 'z': 0.5}, 'shape': {'kind': 'box', 'size': {'x': 1, 'z': "
            "1}}}}], 'm': {'b': 2e0, 'a': 1}, 'carom': {'nextId': 90}",
            "");
    }

    void changesSpeakOfObjects() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, says);
        QCOMPARE(sentencesOfChanges(mapFromSketch(before), mapFromSketch(after)), says);
    }
};

CAROM_TEST_SUITE(MapChangesTest)

} // namespace carom::test

#include "changes_test.moc"
