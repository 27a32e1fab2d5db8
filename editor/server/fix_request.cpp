#include "editor/server/fix_request.h"

#include "core/checks/fix_all.h"
#include "core/compare/conflicts.h"

#include <algorithm>

namespace carom::editor {

namespace {

/// A reload hands out the keys afresh, so a key alone may now mean another object.
bool areAboutTheSame(const Problem& a, const Problem& b) {
    return a.code() == b.code() && a.instance == b.instance &&
           std::ranges::equal(a.objects, b.objects, [](const ObjectPtr& one, const ObjectPtr& other) {
               return one->key == other->key && one->id == other->id;
           });
}

/// One pass over the map. Fixing them in turn would take a pass for each, and reach only those that are
/// listed.
Fix settlingAll(const Phrase& label, MergeSide side) {
    return {label, [side](const Map& map) {
                return settleConflicts(map, map.settings.conflicts, side).map([](Patch patch) {
                    return FixResult{std::move(patch)};
                });
            }};
}

} // namespace

bool FixRequest::covers(const Problem& other) const {
    if (scope == Scope::AllOfItsKind) {
        return other.code() == problem.code();
    }
    // Only the sentence tells apart two problems such as two unknown keys of one object.
    return areAboutTheSame(other, problem) && describe(other.message) == describe(problem.message);
}

std::optional<Fix> FixRequest::findIn(std::span<const Problem> problems) const {
    std::optional<Fix> ofEditedObjects;
    for (const Problem& other : problems) {
        const auto fix =
            std::ranges::find(other.fixes, label.code, [](const Fix& offered) { return offered.label.code; });
        if (fix == other.fixes.end()) {
            continue;
        }
        if (scope == Scope::AllOfItsKind && covers(other) && other.code() == conflictCode) {
            return settlingAll(label, fix == other.fixes.begin() ? MergeSide::Ours : MergeSide::Theirs);
        }
        if (covers(other)) {
            return scope == Scope::One ? *fix : fixForAllLike(other, label);
        }
        // An edit of its objects, such as a new name, may have changed the sentence.
        if (!ofEditedObjects && areAboutTheSame(other, problem) && other.objects != problem.objects) {
            ofEditedObjects = *fix;
        }
    }
    return ofEditedObjects;
}

} // namespace carom::editor
