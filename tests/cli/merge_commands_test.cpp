#include "tests/support/test_suite.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace carom {
namespace {

/// A plain server map with a box of 1 m for each pair of an id and an x.
QByteArray mapOfBoxes(const std::vector<std::pair<int, double>>& boxes) {
    QJsonArray obstacles;
    for (const auto& [id, x] : boxes) {
        const QJsonObject bounds{{"min", QJsonObject{{"x", x}, {"y", 0}, {"z", 5}}},
                                 {"max", QJsonObject{{"x", x + 1}, {"y", 2}, {"z", 6}}}};
        obstacles.append(QJsonObject{{"id", id}, {"type", "wall"}, {"bounds", bounds}});
    }
    return QJsonDocument(QJsonObject{{"name", "Yard"}, {"team", "red"}, {"obstacles", obstacles}}).toJson();
}

} // namespace

/// diff, merge and settle, alone and under git.
class MergeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        save("base", mapOfBoxes({{1, 0}}));
        save("ours", mapOfBoxes({{1, 3}}));
        save("theirs", mapOfBoxes({{1, 6}}));
    }

    void diffPrintsEachChangeAsJson() {
        QCOMPARE(shell("carom-cli diff base base --json"), 0);
        QCOMPARE(said_.trimmed(), "{\"changes\": []}");
        QCOMPARE(shell("carom-cli diff base ours --json"), 1);
        const QJsonArray changes = QJsonDocument::fromJson(said_.toUtf8())["changes"].toArray();
        QCOMPARE(changes, QJsonArray({QJsonObject{{"change", "changed"},
                                                  {"about", "object"},
                                                  {"id", 1},
                                                  {"keys", QJsonArray{"bounds"}},
                                                  {"message", "wall 1 moved 3 m east."}}}));
        QCOMPARE(shell("carom-cli diff base missing"), 2);
    }

    void diffNamesAPrefabBeforeItsInstances() {
        const QByteArray map = R"({"carom": {"prefabs": [{"id": "a", "markers": [{"id": 1, "angle": 10}]}],
            "markers": [{"id": 1, "angle": 10, "prefab": {"id": "a"}}]}})";
        save("base", map);
        save("ours", QByteArray(map).replace("10", "20"));
        QCOMPARE(shell("carom-cli diff base ours"), 1);
        QVERIFY2(said_.startsWith("the prefab") && said_.count("Facing") == 2, qPrintable(said_));
    }

    void diffTellsOfProblemsThatCameAndWent() {
        save("ours", mapOfBoxes({{1, 0}, {2, 0}}));
        QCOMPARE(shell("carom-cli diff base ours"), 1);
        CAROM_VERIFY_SAYS(said_, "new: warning: ");
        QCOMPARE(shell("carom-cli diff ours base --json"), 1);
        const QJsonValue problem = QJsonDocument::fromJson(said_.toUtf8())["problems"][0];
        QCOMPARE(problem["change"], "removed");
        QCOMPARE(problem["code"], "duplicate-obstacle");
    }

    void gitMergesTwoBranchesThatEachDrawABox() {
        commitBranches(mapOfBoxes({{1, 0}}), mapOfBoxes({{1, 0}, {2, 3}}), mapOfBoxes({{1, 0}, {2, 6}}));
        QCOMPARE(shell(setUpLines()), 0);
        QCOMPARE(shell("git merge --no-edit other"), 0);
        CAROM_VERIFY_SAYS(said_, "2 → 3");
        const QJsonObject merged = QJsonDocument::fromJson(load("maps/yard.json")).object();
        QCOMPARE(merged["obstacles"],
                 QJsonDocument::fromJson(mapOfBoxes({{1, 0}, {2, 3}, {3, 6}}))["obstacles"]);
        QCOMPARE(merged["team"], "red");
        CAROM_VERIFY_SAYS(said_, R"(now has a "carom" key)");
    }

    void plainMapsStayPlainIfNothingIsRenumbered() {
        save("theirs", mapOfBoxes({{1, 0}, {2, 6}}));
        QCOMPARE(shell("carom-cli merge base ours theirs -o ours"), 0);
        QCOMPARE(said_, "");
        const QJsonObject merged = QJsonDocument::fromJson(load("ours")).object();
        QCOMPARE(merged["obstacles"], QJsonDocument::fromJson(mapOfBoxes({{1, 3}, {2, 6}}))["obstacles"]);
        QVERIFY(!merged.contains("carom"));
    }

    void aPlainBranchThatGoesOnAfterItsMergeEditsItsOwnBox() {
        const QByteArray branch = mapOfBoxes({{2, 6}});
        commitBranches(mapOfBoxes({}), mapOfBoxes({{2, 3}}), branch);
        QCOMPARE(shell(setUpLines() + "git merge --no-edit other"), 0);
        save("maps/yard.json", load("maps/yard.json")
                                   .replace(R"("min": {"x": 6,)", R"("min": {"x": 16,)")
                                   .replace(R"("max": {"x": 7,)", R"("max": {"x": 17,)"));
        QCOMPARE(shell("git commit -qam moved && git switch -q other"), 0);
        save("maps/yard.json", QByteArray(branch).replace("wall", "gate"));
        QCOMPARE(shell("git commit -qam gate && git switch -q mine && git merge --no-edit other"), 0);
        const QJsonValue boxes = QJsonDocument::fromJson(load("maps/yard.json"))["obstacles"];
        QCOMPARE(boxes[0]["type"], "wall");
        QCOMPARE(boxes[1]["type"], "gate");
        QCOMPARE(boxes[1]["bounds"]["min"]["x"], 16);
    }

    void gitMergesAFileThatBothBranchesAdd() {
        commitBranches({}, mapOfBoxes({{1, 0}, {2, 3}}), mapOfBoxes({{1, 0}, {2, 6}}));
        QCOMPARE(shell(setUpLines()), 0);
        QCOMPARE(shell("git merge --no-edit other"), 0);
        QCOMPARE(QJsonDocument::fromJson(load("maps/yard.json"))["obstacles"].toArray().size(), 3);
    }

    void theCureForGitsMarkersWorks() {
        commitBranches(load("base"), load("ours"), load("theirs"));
        QCOMPARE(shell("git merge --no-edit other"), 1);
        QCOMPARE(shell("carom-cli check maps/yard.json"), 2);
        CAROM_VERIFY_SAYS(said_, "git's conflict markers");
        CAROM_VERIFY_SAYS(said_, "git checkout --merge");
        QCOMPARE(shell(setUpLines()), 0);
        QCOMPARE(shell("git checkout --merge maps/yard.json"), 0);

        QCOMPARE(shell("carom-cli check maps/yard.json"), 1);
        CAROM_VERIFY_SAYS(said_, "[merge-conflict]");
        QCOMPARE(shell("'" CAROM_JSONSCHEMA "' -i maps/yard.json '" CAROM_SOURCE_DIR
                       "/resources/map.schema.json'"),
                 0);
        QCOMPARE(shell("carom-cli export maps/yard.json -o level.tmx --target tiled"), 1);
        QCOMPARE(shell("carom-cli settle maps/yard.json --keep theirs --id 2"), 2);
        QCOMPARE(shell("carom-cli settle maps/yard.json --keep theirs --id 1"), 0);
        QCOMPARE(shell("carom-cli diff theirs maps/yard.json && git commit -qam merged"), 0);
    }

    void aMapOfTheFirstReleaseStaysInItsFormat() {
        const QByteArray released = load(CAROM_SOURCE_DIR "/tests/released/imported-map-1.json");
        QJsonObject map = QJsonDocument::fromJson(released).object();
        save("base", released);
        map["name"] = "Renamed";
        save("ours", QJsonDocument(map).toJson());
        map["version"] = "next";
        save("both", QJsonDocument(map).toJson());
        map["name"] = QJsonDocument::fromJson(released)["name"];
        save("theirs", QJsonDocument(map).toJson());
        QCOMPARE(shell("carom-cli merge base ours theirs -o ours && carom-cli diff both ours"), 0);
        QCOMPARE(QJsonDocument::fromJson(load("ours"))["carom"]["format"], 1);
    }

    void aFailedMergeLosesNothing() {
        save("empty", "");
        save("marked", "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> theirs\n");
        save("recording", load(CAROM_SOURCE_DIR "/tests/released/recording-1.json"));
        save("other", mapOfBoxes({{9, 9}}));
        const QByteArray files = load("base") + load("ours") + load("theirs") + load("other");
        for (const char* arguments : {"base ours empty -o ours", "missing ours theirs -o ours",
                                      "base ours recording -o ours", "base ours theirs -o other",
                                      "base ours theirs -o theirs --replace", "base ours marked -o ours"}) {
            QVERIFY2(shell(QString("carom-cli merge %1").arg(arguments)) == 2, arguments);
            QCOMPARE(load("base") + load("ours") + load("theirs") + load("other"), files);
        }
        CAROM_VERIFY_SAYS(said_, "git's conflict markers");
        QCOMPARE(shell("carom-cli merge base ours theirs -o other --replace"), 1);
        CAROM_VERIFY_SAYS(said_, "conflict: Both sides of a merge changed wall 1");
    }

private:
    /// The manual's first block of commands.
    QString setUpLines() const {
        return QString::fromUtf8(load(CAROM_SOURCE_DIR "/docs/merging.md"))
            .section("```sh", 1)
            .section("```", 0, 0);
    }

    /// Leaves our branch checked out. With an empty base, the first commit lacks the map.
    void commitBranches(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs) {
        QCOMPARE(
            shell("git init -q -b mine && git config user.name A && git config user.email a@example.com"), 0);
        const auto commit = [this](const QByteArray& map, const char* then) {
            QVERIFY(QDir(folder_->path()).mkpath("maps"));
            if (!map.isEmpty()) {
                save("maps/yard.json", map);
            }
            QCOMPARE(shell(QString("git add maps && git commit -q --allow-empty -m edit && %1").arg(then)),
                     0);
        };
        commit(base, "git switch -qc other");
        commit(theirs, "git switch -q mine");
        commit(ours, "true");
    }

    /// Gives the exit code, and keeps both streams in `said_`.
    int shell(const QString& script) {
        QProcessEnvironment environment;
        environment.insert("PATH", QFileInfo(CAROM_CLI).path() + QDir::listSeparator() +
                                       qEnvironmentVariable("PATH"));
        environment.insert("HOME", folder_->path());
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-ec", script});
        const bool hasEnded = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        said_ = QString::fromUtf8(process.readAll());
        return hasEnded ? process.exitCode() : -1;
    }

    void save(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QByteArray load(const QString& name) const {
        QFile file(QDir(folder_->path()).filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::optional<QTemporaryDir> folder_;
    QString said_;
};

CAROM_TEST_SUITE(MergeCommandsTest)

} // namespace carom

#include "merge_commands_test.moc"
