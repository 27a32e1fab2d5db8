#pragma once

#include "core/compare/changes.h"
#include "core/compare/conflicts.h"
#include "core/compare/merge.h"
#include "tests/core/map/prefabs/prefab_rig.h"

#include <QStringList>

namespace carom::test {

inline Map mapFromText(const QString& text) {
    const Result<LoadedMap> loaded = readMap(text.toStdString());
    if (!loaded) {
        throw std::runtime_error(describe(loaded.error()));
    }
    return loaded->map;
}

inline Map savedAndOpened(const Map& map) {
    return mapFromText(QString::fromStdString(writeMap(map)));
}

/// The lines of its file in any order, without the next id. It owes nothing to the code that compares maps.
inline QString contentsOfMap(const Map& map) {
    QStringList lines;
    for (const QString& line : QString::fromStdString(writeMap(map)).split('\n')) {
        if (!line.contains("nextId")) {
            // The rows of the terrain are the only lines whose order matters.
            lines.append(QString::number(line.trimmed().startsWith('[') ? lines.size() : 0) +
                         line.chopped(line.endsWith(',') ? 1 : 0));
        }
    }
    lines.sort();
    return lines.join('\n');
}

inline QString sentencesOfChanges(const Map& before, const Map& after) {
    QStringList sentences;
    for (const MapChange& change : changesBetween(before, after)) {
        sentences.append(QString::fromStdString(describe(change.message)));
    }
    return sentences.join('\n');
}

inline QString sentencesOfConflicts(const Map& map) {
    QStringList sentences;
    for (const ConflictPtr& conflict : map.settings.conflicts) {
        sentences.append(QString::fromStdString(describe(messageOf(*conflict))));
    }
    return sentences.join('\n');
}

inline Map settledFor(Map map, MergeSide side) {
    applyPatch(settleConflicts(map, map.settings.conflicts, side).value(), map);
    return map;
}

/// Two copies of a map to edit. All three go through their files, as they do in git.
struct Branches {
    explicit Branches(const Map& start) : base(savedAndOpened(start)), ours{base}, theirs{base} {}

    Map merged() const {
        return savedAndOpened(
            mergeMaps(base, savedAndOpened(ours.map), savedAndOpened(theirs.map)).value().map);
    }

    Map base;
    PrefabRig ours;
    PrefabRig theirs;
};

} // namespace carom::test
