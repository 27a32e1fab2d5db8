#pragma once

#include "tests/support/test_suite.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace carom::test {

/// Runs the real carom-cli, in a new folder for each test.
class CliSuite : public QObject {
    Q_OBJECT

protected:
    struct Finished {
        /// -1 if it crashed.
        int code = 0;
        QByteArray out;
        QByteArray err;

        QJsonValue json(const char* key) const { return QJsonDocument::fromJson(out).object().value(key); }
    };

    static inline const QString yardPath = QStringLiteral(CAROM_SOURCE_DIR "/maps/yard.json");
    /// Quick to check, since it needs no search for jumps.
    static inline const QString courtyardPath = QStringLiteral(CAROM_SOURCE_DIR "/maps/courtyard.json");
    static inline const QString fixtures = QStringLiteral(CAROM_SOURCE_DIR "/tests/fixtures/");
    static inline const QByteArray unityExport =
        R"({"name": "Level", "gridSize": 1, "terrainWidth": 2, "terrainHeight": 1, "terrainGrid": [0, 1],
    "obstacles": [{"id": -4, "type": "Wall", "bounds": {"min": {"x": -1, "y": 0, "z": 0}, "max": {"x": -0.5, "y": 2, "z": 1}}}]})";
    static inline const QByteArray invertedMap =
        R"({"obstacles": [{"id": 12, "bounds": {"min": {"x": 1}}}]})";

    Finished run(const QStringList& arguments, const QByteArray& input = {},
                 const char* program = CAROM_CLI) const {
        QProcess process;
        process.setWorkingDirectory(folder_->path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().replace("\r\n", "\n"), process.readAllStandardError()};
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QByteArray read(const QString& name) const {
        QFile file(QDir(folder_->path()).filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }
};

} // namespace carom::test
