#include "core/capture/capture_limits.h"
#include "tests/core/capture/capture_case.h"
#include "tests/core/capture/small_games.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::array captureStyles{test::CaptureStyle{1, true}, test::CaptureStyle{1, false},
                                   test::CaptureStyle{1.0 / 40, false}, test::CaptureStyle{0.001, true}};

std::vector<test::CaptureCase> allCaptureCases() {
    std::vector<test::CaptureCase> all = test::faultyCaptureCases();
    std::ranges::move(test::rightCaptureCases(), std::back_inserter(all));
    return all;
}

std::string textOfCase(std::string_view name, test::CaptureStyle style = {}) {
    const std::vector<test::CaptureCase> all = allCaptureCases();
    return std::ranges::find(all, name, &test::CaptureCase::name)->text(style);
}

std::string firstSentenceOf(std::string_view name, test::CaptureStyle style = {}) {
    const Capture capture = test::readWholeCapture(textOfCase(name, style));
    return describe(test::findingsIn(capture).at(0).message, unitsOf(capture, nullptr));
}

std::string withoutFrame(std::string text, int frame) {
    const std::size_t start = text.find("{\"frame\": " + std::to_string(frame) + ",");
    return text.erase(start, text.find('\n', start) + 1 - start);
}

int seedsOfGames() {
    return qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 24;
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void eachCaseHasItsFindingsAtAnyScale_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("findings");
        for (const test::CaptureCase& one : allCaptureCases()) {
            for (const test::CaptureStyle style : captureStyles) {
                if (style.scale == 1 || !one.needsPixels) {
                    QTest::addRow("%s, scale %g, y %s", one.name, style.scale, style.yDown ? "down" : "up")
                        << QString::fromStdString(one.text(style)) << one.findings;
                }
            }
        }
    }

    void eachCaseHasItsFindingsAtAnyScale() {
        QFETCH(const QString, text);
        QTEST(QString::fromStdString(test::summaryOfDiagnosis(text.toStdString())), "findings");
    }

    void sentencesHaveTheNumbersTheCauseAndTheCure() {
        QCOMPARE(firstSentenceOf("a fast bullet"), "The bullet moved 22 px in a frame; it and the post are "
                                                   "10 px thick together. Sweep it, or use 3 substeps.");
        QVERIFY(firstSentenceOf("a fast bullet", {0.01, false})
                    .starts_with("The bullet moved 0.22 m in a frame"));
        for (const bool yDown : {true, false}) {
            QCOMPARE(firstSentenceOf("on top of a wall", {1, yDown}),
                     "The hero entered the wall 1 px from the side and was pushed out 90 px upward. Resolve "
                     "X and Y separately.");
        }
        QVERIFY(firstSentenceOf("from standing").ends_with("Set its vertical speed to 0 when it lands."));
        QVERIFY(firstSentenceOf("sinking and falling out")
                    .starts_with("The hero stood on the floor, and then sank"));
        QVERIFY(
            firstSentenceOf("from the first frame").starts_with("The hero appeared 22 px deep in the wall"));
        QVERIFY(firstSentenceOf("boxes of two circles").find("5.46 px apart. Only their bounding boxes") !=
                std::string::npos);
    }

    void theGhostIsWhereASweepWouldStop() {
        const auto ghostOf = [](std::string_view name) {
            const Capture capture = test::readWholeCapture(textOfCase(name));
            const CaptureFinding finding = test::findingsIn(capture).at(0);
            return capture.hitboxAt(finding.first, std::get<ActorIndex>(finding.objects[0]))->bounds.min +
                   finding.ghost.value();
        };
        CAROM_COMPARE_POINT(ghostOf("a fast bullet"), 396, 248, 1e-9);
        CAROM_COMPARE_POINT(ghostOf("on top of a wall"), 368, 268, 1e-9);
        CAROM_COMPARE_POINT(ghostOf("walking in"), 68, 120, 1e-9);
        CAROM_COMPARE_POINT(ghostOf("overlapping on the way"), 368, 250, 1e-9);
        CAROM_COMPARE_POINT(ghostOf("from standing"), 50, 268, 1e-9);
        CAROM_COMPARE_POINT(ghostOf("while both move"), 394.125, 248, 1e-9);
    }

    void anEpisodeEndsInItsLastFrame() {
        const std::vector<CaptureFinding> findings =
            test::findingsIn(test::readWholeCapture(textOfCase("twice")));
        QCOMPARE(findings.at(0).lastNumber, 19);
        QCOMPARE(findings.at(1).lastNumber, 59);
    }

    void gapsRaiseNothing() {
        QCOMPARE(test::summaryOfDiagnosis(withoutFrame(textOfCase("a fast bullet"), 7)), "");
        QCOMPARE(test::summaryOfDiagnosis(withoutFrame(textOfCase("a fast bullet"), 5)),
                 "tunnelling 7 bullet post");
        QCOMPARE(test::summaryOfDiagnosis(withoutFrame(textOfCase("walking in"), 20)),
                 "embedded 5 hero wall");
        for (const test::CaptureCase& right : test::rightCaptureCases()) {
            // Frame 7 has the only word that a wall is gone.
            for (int frame = 1; frame < std::min(right.frames, 7); ++frame) {
                const std::string summary = test::summaryOfDiagnosis(withoutFrame(right.text(), frame));
                QVERIFY2(
                    summary.empty(),
                    qPrintable(
                        QString("%1, without frame %2: %3").arg(right.name).arg(frame).arg(summary.c_str())));
            }
        }
    }

    void aGameThatStartsAgainIsJudgedAfresh() {
        const std::string run = textOfCase("a fast bullet");
        const std::string twice = "tunnelling 7 bullet post; tunnelling 7 bullet post";
        QCOMPARE(test::summaryOfDiagnosis(run + run), twice);
        QCOMPARE(test::summaryOfDiagnosis(run + run.substr(run.find('\n'))), twice);
        QCOMPARE(test::summaryOfDiagnosis(run + textOfCase("an ignored solid")), "tunnelling 7 bullet post");
    }

    void frameByFrameGivesWhatOneGoGives() {
        for (const test::CaptureCase& one : allCaptureCases()) {
            const std::string text = one.text();
            CaptureReader reader;
            Diagnosis diagnosis;
            std::string last;
            for (std::size_t at = 0; at < text.size(); at += 97) {
                reader.read(std::string_view(text).substr(at, 97));
                const std::uint64_t revision = diagnosis.revision();
                diagnosis.advance(Capture(reader.capture()));
                const std::string now = test::summaryOf(reader.capture(), diagnosis.findings());
                QVERIFY(now == std::exchange(last, now) || diagnosis.revision() != revision);
            }
            QCOMPARE(last, one.findings);
        }
    }

    void aMapsSolidsArePlacedByItsPixels() {
        test::Scene scene;
        const ObjectId post = scene.wall({13.5, 3.75}, {13.6875, 8.75}).id;
        Map map = scene.map();
        test::CaptureScript script;
        for (int frame = 0; frame < 12; ++frame) {
            test::printFastBullet(script, frame);
            script.endFrame(frame);
        }
        QCOMPARE(test::summaryOfDiagnosis(script.text(), std::make_shared<Map>(map)), "");
        map.settings.pixels = MapPixels{32, {1, 15}};
        QCOMPARE(test::summaryOfDiagnosis(script.text(), std::make_shared<Map>(map)),
                 "tunnelling 7 bullet " + spell(Party(post)));
    }

    void aMapWithoutPixelsIsInTheGamesCoordinates() {
        test::Scene scene;
        const std::string wall = spell(Party(scene.wall({2, 0}, {2.1, 4}).id));
        scene.wall({1, 0}, {1.1, 4}).sensor = true;
        QCOMPARE(test::summaryOfDiagnosis(R"({"frame": 0, "objects": [{"id": 7, "circle": [0.5, 1, 0.1]}]}
            {"frame": 1, "objects": [{"id": 7, "circle": [1.5, 1, 0.1]}]}
            {"frame": 2, "objects": [{"id": 7, "circle": [2.5, 1, 0.1]}]})",
                                          std::make_shared<Map>(scene.map())),
                 "tunnelling 2 7 " + wall);
    }

    void findingsPastTheLimitAreCounted() {
        test::CaptureScript script;
        script.solid("post", {400, 0}, {6, 1e6});
        for (int frame = 0; frame < 2; ++frame) {
            for (std::size_t i = 0; i < limits::captureFindings + 3; ++i) {
                script.circle(std::to_string(i), {392.0 + 22 * frame, 10 + 10 * static_cast<double>(i)}, 2);
            }
            script.endFrame(frame);
        }
        Diagnosis diagnosis;
        diagnosis.advance(test::readWholeCapture(script.text()));
        QCOMPARE(diagnosis.findings().size(), limits::captureFindings);
        QCOMPARE(diagnosis.findingsLeftOut(), 3U);
    }

    void rightGamesHaveNoFindings() {
        for (int seed = 0; seed < seedsOfGames(); ++seed) {
            for (const auto play : {test::playPlatformer, test::playShooter, test::playPinball}) {
                const test::PlayedGame game = play(seed, test::GameFault::None, captureStyles.at(seed % 3));
                const std::string summary = test::summaryOfDiagnosis(game.capture);
                QVERIFY2(summary.empty() && !game.faultFrame,
                         qPrintable(QString("seed %1: %2").arg(seed).arg(summary.c_str())));
            }
        }
    }

    void eachUsualFaultIsFoundAtItsFrame() {
        using enum test::GameFault;
        for (const auto& [play, fault, code] :
             {std::tuple{&test::playPlatformer, NoXResolution, "teleport"},
              std::tuple{&test::playPlatformer, GravityNotReset, "tunnelling"},
              std::tuple{&test::playShooter, FastBullets, "tunnelling"},
              std::tuple{&test::playPinball, BoxForCircle, "false-contact"}}) {
            for (int seed = 0; seed < seedsOfGames(); ++seed) {
                const test::PlayedGame game = play(seed, fault, captureStyles.at(seed % 3));
                const std::string expected =
                    code + (" " + std::to_string(game.faultFrame.value_or(-1))) + " ";
                const std::string summary = test::summaryOfDiagnosis(game.capture);
                QVERIFY2(
                    summary.starts_with(expected),
                    qPrintable(
                        QString("seed %1: %2, not %3").arg(seed).arg(summary.c_str(), expected.c_str())));
            }
        }
    }
};

CAROM_TEST_SUITE(DiagnosisTest)

} // namespace carom

#include "diagnosis_test.moc"
