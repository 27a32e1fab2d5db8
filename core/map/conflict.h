#pragma once

#include "core/map/map.h"

namespace carom {

/// What a change or a conflict is about. Conflict is only for a change: one that came or was settled.
enum class Subject { Object, Terrain, Prefab, Rule, Setting, Import, Conflict };

enum class MergeSide { Ours, Theirs };

/// Two edits that a merge could not join. It never changes in place.
struct Conflict {
    Subject subject = Subject::Object;
    /// Each version is a map that holds only the subject, or nothing if that side deleted it. What differs
    /// between the two is in dispute. Their objects are not the map's, so their keys mean nothing there.
    Map ours;
    Map theirs;
    /// One version has an edit that may be meant for another object, which once had the same id.
    bool isDoubtful = false;

    const Map& version(MergeSide side) const { return side == MergeSide::Ours ? ours : theirs; }
};

} // namespace carom
