#include "core/io/files.h"
#include "tests/library/busy_level.h"
#include "tests/support/compare.h"

#include <QFile>
#include <zlib.h>

namespace carom {
namespace {

/// Fills every list of the state.
void playBusyUntil(Simulation& run, std::int64_t last) {
    while (run.frame() < last) {
        if (run.frame() == 3) {
            run.setEnabled(busy::door, false);
            run.spawn(busy::blue, {-10, 4.7});
            run.spawn("Bullet", {0, 2}, {9, 0});
        }
        const Vec2 sky{0, 50};
        run.stepEach({{busy::red, {.move = {run.frame() < 20 ? -1.0 : 0.0, 0}, .shoot = sky}},
                      {busy::blue,
                       {{0.3, 0}, run.frame() > 25, run.frame() > 9 ? std::optional(sky) : std::nullopt}}});
    }
}

Simulation busyRunAt(std::int64_t frame) {
    Simulation run = busy::start();
    playBusyUntil(run, frame);
    return run;
}

/// The code and the sentence; or what went wrong.
std::string refusalOf(Simulation& run, std::span<const std::byte> bytes) {
    const std::uint64_t before = run.hash();
    try {
        run.restore(bytes);
    } catch (const LoadError& error) {
        return run.hash() == before ? error.code() + " " + error.what() : "changed";
    }
    return "accepted";
}

/// Sets a byte, and mends the checksum as docs/compatibility.md describes it.
std::vector<std::byte> withByte(std::vector<std::byte> bytes, std::size_t place, int value) {
    bytes.at(place) = static_cast<std::byte>(value);
    const std::size_t covered = bytes.size() - 4;
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), covered);
    for (std::size_t i = 0; i < 4; ++i) {
        bytes[covered + i] = static_cast<std::byte>(checksum >> (8 * i));
    }
    return bytes;
}

Level busyLevelWith(const QString& before, const QString& after) {
    QString text = QString::fromStdString(readFile(busy::file).value());
    return text.contains(before) ? Level::parse(text.replace(before, after).toStdString())
                                 : throw std::logic_error("The level has no such text.");
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void aRestoredRunIsACopy() {
        Simulation run = busy::start();
        Simulation restored = busyRunAt(9);
        std::size_t crossings = 0;
        while (run.frame() < 70) {
            QVERIFY(!restored.atPoint({0, -0.5}).empty());
            restored.restore(run.snapshot());
            QVERIFY(restored.frame() == run.frame() && restored.bodies() == run.bodies());
            QVERIFY(restored.crossingDetails() == run.crossingDetails());
            QCOMPARE(restored.crossings().size(), run.crossings().size());
            QCOMPARE(restored.collisions().size(), run.collisions().size());
            QCOMPARE(restored.atPoint({4.5, 2.9}), run.atPoint({4.5, 2.9}));
            crossings += restored.crossings().size();
            playBusyUntil(run, run.frame() + 1);
            playBusyUntil(restored, run.frame());
            QVERIFY(restored.snapshot() == run.snapshot());
        }
        QVERIFY(crossings > 0);
    }

    /// These files are also the fuzzer's seeds. CAROM_RECORD=1 writes them again.
    void oneFromAnotherProcessRunsOnAlike() {
        const std::uint64_t later = busyRunAt(200).hash();
        for (const int frame : {6, 40}) {
            const std::vector<std::byte> fresh = busyRunAt(frame).snapshot();
            const QString path =
                QStringLiteral(CAROM_SOURCE_DIR "/tests/fixtures/snapshot/frame-%1.bin").arg(frame);
            if (QFile file(path);
                qEnvironmentVariableIsSet("CAROM_RECORD") && file.open(QIODevice::WriteOnly)) {
                file.write(reinterpret_cast<const char*>(fresh.data()), std::ssize(fresh));
            }
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray kept = file.readAll();
            Simulation run = busy::start();
            QCOMPARE(refusalOf(run, std::as_bytes(std::span(kept.constData(), kept.size()))), "accepted");
            QVERIFY(run.snapshot() == fresh);
            playBusyUntil(run, 200);
            QCOMPARE(run.hash(), later);
        }
    }

    /// Only the restored frame is compared, since a later simulation may run on differently.
    void theReleasedFormatRestoresWhole() {
        Simulation run(Level::load(CAROM_SOURCE_DIR "/tests/released/map-2.json"));
        const std::string kept = readFile(CAROM_SOURCE_DIR "/tests/released/snapshot-1.bin").value();
        QCOMPARE(refusalOf(run, std::as_bytes(std::span(kept))), "accepted");

        QStringList bodies;
        for (const auto& [id, position, velocity, grounded] : run.bodies()) {
            bodies += QString::asprintf("%s at %.2f %.2f moving %.1f %.1f%s, asleep %lld, life %lld",
                                        std::string(run.level().typeOf(id)).c_str(), position.x, position.z,
                                        std::abs(velocity.x), velocity.z, grounded ? " grounded" : "",
                                        qint64{run.asleepSince(id).value_or(0)},
                                        qint64{run.hitPointsOf(id).value_or(0)});
        }
        // The moth was removed, the hero fired a shot, and the game made the last two.
        QCOMPARE(bodies, (QStringList{"player at 3.90 1.00 moving 3.0 0.0 grounded, asleep 0, life 2",
                                      "crate at 7.50 1.00 moving 0.0 0.0 grounded, asleep 30, life 0",
                                      "crate at 7.50 2.00 moving 0.0 0.0 grounded, asleep 30, life 0",
                                      "shot at 3.55 2.09 moving 0.0 4.0, asleep 0, life 0",
                                      "bullet at 6.00 6.00 moving 2.0 0.0, asleep 0, life 0",
                                      "player at 10.00 1.00 moving 0.0 0.0 grounded, asleep 0, life 3"}));
        QVERIFY(run.frame() == 48 && run.score() == 5 && run.status() == GameStatus::Playing);
        QVERIFY(!run.isEnabled(ObjectId{3}) && run.isEnabled(ObjectId{4}));
        QCOMPARE(run.offsetOf(ObjectId{5}).z, 0.8);
        QCOMPARE(run.collisions().size(), 4U);
        const CrossingDetail crossing = run.crossingDetails().at(0);
        QVERIFY(crossing.body == ObjectId{9} && crossing.other == Party(ObjectId{4}) && crossing.entered);
        QCOMPARE(crossing.point, (Vec2{4.125, 0.75}));

        // The hero is known to be on the plate, so it does not enter again.
        run.step();
        QVERIFY(run.crossings().empty());
    }

    void everyCutAndEveryChangedByteIsRefused() {
        const std::vector<std::byte> whole = busyRunAt(40).snapshot();
        Simulation run = busy::start();
        for (std::size_t place = 0; place < whole.size(); ++place) {
            QVERIFY(refusalOf(run, std::span(whole).first(place)).starts_with("cut-off "));
            std::vector<std::byte> changed = whole;
            changed[place] ^= static_cast<std::byte>(1U << (place % 8));
            const std::string refusal = refusalOf(run, changed);
            const bool isInLength = place >= 24 && place < 32;
            QVERIFY2(refusal.starts_with(place < 8 ? "not-a-snapshot " : "damaged ") ||
                         (isInLength && refusal.starts_with("cut-off ")),
                     refusal.c_str());
        }
        std::vector<std::byte> longer = whole;
        longer.push_back({});
        QCOMPARE(refusalOf(run, longer), "damaged The snapshot has extra bytes after its end.");
    }

    void aChangeUnderAGoodChecksumIsRefusedOrSafe() {
        const std::vector<std::byte> whole = busyRunAt(40).snapshot();
        Simulation run = busy::start();
        int refused = 0;
        for (std::size_t place = 32; place + 4 < whole.size(); ++place) {
            if (refusalOf(run, withByte(whole, place, place % 2 == 0 ? 0x7F : 0x42))
                    .starts_with("damaged ")) {
                ++refused;
                continue;
            }
            run.step({.move = {1, 0}, .shoot = Vec2{}});
            run.remove(busy::crate);
            for (const BodyState& body : run.bodies()) {
                QVERIFY(std::isfinite(body.position.x + body.position.z + body.velocity.x + body.velocity.z));
            }
        }
        QVERIFY(refused > 100);
    }

    void anotherVersionIsNamed() {
        Simulation run = busy::start();
        QVERIFY(refusalOf(run, withByte(run.snapshot(), 8, 99))
                    .starts_with("other-version The snapshot has format 99 "));
        QVERIFY(refusalOf(run, withByte(run.snapshot(), 12, 1)).starts_with("other-version "));
    }

    void anEditThatARunWouldFeelMakesAnotherLevel_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("a wall") << R"("x": 19,)" << R"("x": 19.01,)" << "other-level";
        QTest::newRow("gravity") << R"("z": -30)" << R"("z": -31)" << "other-level";
        QTest::newRow("a rule") << R"("score": 5)" << R"("score": 6)" << "other-level";
        QTest::newRow("a prefab") << R"("radius": 0.05)" << R"("radius": 0.06)" << "other-level";
        QTest::newRow("a controller") << R"("coyoteTime": 0.1)" << R"("coyoteTime": 0)" << "other-level";
        QTest::newRow("a name") << R"("name": "door")" << R"("name": "gate")" << "accepted";
        QTest::newRow("line ends") << "\n" << "\r\n" << "accepted";
        QTest::newRow("a marker") << R"("rules")" << R"("markers": [{"id": 19, "position": {}}], "rules")"
                                  << "accepted";
    }

    void anEditThatARunWouldFeelMakesAnotherLevel() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        Simulation run(busyLevelWith(before, after));
        QTEST(QString::fromStdString(refusalOf(run, busyRunAt(5).snapshot())).section(' ', 0, 0), "outcome");
    }
};

CAROM_TEST_SUITE(SnapshotTest)

} // namespace carom

#include "snapshot_test.moc"
