#pragma once

#include "core/checks/find_problems.h"
#include "tests/core/import/importing.h"

#include <QTemporaryDir>

/// Writes Unity's text form for the tests. A game object with the id N has its transform at N + 1, and its
/// components from N + 2.
namespace carom::test {

struct UnityComponent {
    int classId = 0;
    /// Lines of YAML, not yet indented.
    QString fields;
};

struct UnityObject {
    qint64 id = 10;
    QString name = "Thing";
    /// More fields of the transform, and of the game object.
    QString transform = {};
    std::vector<UnityComponent> components = {};
    QString fields = {};
};

inline QString unityRecord(int classId, qint64 id, QString fields, const QString& suffix = {}) {
    return QString("--- !u!%1 &%2%3\nClass:\n  ").arg(classId).arg(id).arg(suffix) +
           fields.replace("\n", "\n  ") + '\n';
}

inline QString unityText(const UnityObject& object) {
    const QString owner = QString("m_GameObject: {fileID: %1}\n").arg(object.id);
    QString text = unityRecord(1, object.id, "m_Name: " + object.name + '\n' + object.fields) +
                   unityRecord(4, object.id + 1, owner + object.transform);
    for (qint64 id = object.id + 2; const UnityComponent& component : object.components) {
        text += unityRecord(component.classId, id++, owner + component.fields);
    }
    return text;
}

inline QString unityVector(const char* key, double x, double y, double z = 0) {
    return QString("%1: {x: %2, y: %3, z: %4}\n")
        .arg(key)
        .arg(x, 0, 'g', 9)
        .arg(y, 0, 'g', 9)
        .arg(z, 0, 'g', 9);
}

inline QString unityAt(double x, double y, double z = 0) {
    return unityVector("m_LocalPosition", x, y, z);
}

inline QString unityChildOf(qint64 transform) {
    return QString("m_Father: {fileID: %1}\n").arg(transform);
}

inline UnityComponent unityBox(double x = 1, double y = 1, double z = 1, const QString& more = {}) {
    return {65, unityVector("m_Size", x, y, z) + more};
}

inline QString unityChange(qint64 target, const QString& path, const QString& value) {
    return QString("  - {target: {fileID: %1}, propertyPath: '%2', value: %3}\n")
        .arg(target)
        .arg(path, value);
}

/// `more` are further fields of its m_Modification.
inline QString unityInstance(qint64 id, const QString& guid, const QString& changes = {},
                             const QString& more = {}) {
    return unityRecord(1001, id,
                       "m_SourcePrefab: {guid: " + guid + "}\nm_Modification:\n  m_Modifications:\n" +
                           changes + "  " + more);
}

inline QString unityStripped(int classId, qint64 id, qint64 instance, qint64 source) {
    return unityRecord(classId, id,
                       QString("m_CorrespondingSourceObject: {fileID: %1}\nm_PrefabInstance: {fileID: %2}")
                           .arg(source)
                           .arg(instance),
                       " stripped");
}

/// A project in a temporary folder.
class UnityProject {
public:
    std::filesystem::path pathOf(const QString& name) const {
        return QDir(folder_.filePath(name)).filesystemPath();
    }

    void put(const QString& name, const QString& text) const {
        std::filesystem::create_directories(pathOf(name).parent_path());
        QFile file(pathOf(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0);
    }

    void addPrefab(const QString& guid, const QString& objects,
                   const QString& folder = "Assets/Prefabs") const {
        put(folder + '/' + guid + ".prefab", header_ + objects);
        put(folder + '/' + guid + ".prefab.meta", "fileFormatVersion: 2\nguid: " + guid + '\n');
    }

    Result<Source> read(const QString& objects) const {
        return readSource((header_ + objects).toStdString(), pathOf("Assets/Scenes/Level.unity"));
    }

    Result<Imported> tryImport(const QString& objects, const Map* current = nullptr) const {
        return read(objects).and_then(
            [&](const Source& source) { return importSource(source, {}, current); });
    }

    Map mapOf(const QString& objects, const Map* current = nullptr) const {
        const Result<Imported> imported = tryImport(objects, current);
        if (!imported) {
            qWarning("%s", describe(imported.error()).c_str());
        }
        return imported.value().map;
    }

private:
    QTemporaryDir folder_;
    QString header_ = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
};

/// It throws if there is none.
inline const MapObject& calledInUnity(const Map& map, std::string_view name) {
    const auto found = std::ranges::find(map.objects, name, &MapObject::name);
    return *map.objects.at(static_cast<std::size_t>(found - map.objects.begin()));
}

/// "name: reason" for each object that the checks doubt, in order of name.
inline QString unityDoubtsIn(const Map& map) {
    QStringList doubts;
    for (const Problem& problem : findProblems(map)) {
        if (problem.code() == "unread-collider" || problem.code() == "rough-collider") {
            const MapObject& object = *problem.objects.front();
            const auto reason = std::ranges::find(object.custom, "importDoubt", &CustomProperty::name);
            doubts << QString::fromStdString(object.name + ": " + std::get<std::string>(reason->value));
        }
    }
    doubts.sort();
    return doubts.join(", ");
}

} // namespace carom::test
