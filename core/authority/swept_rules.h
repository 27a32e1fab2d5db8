#pragma once

#include "core/authority/reference_rules.h"

namespace carom {

/// The reference rules' geometry, tested along the whole way. It also bars the way between blocked cells
/// that share a corner. A stopped move ends where standing is free, unless it starts where that is not.
/// core/go does the same to the bit, so change both together.
MoveVerdict sweptMove(const ReferenceRules& rules, const Vec3& from, const Vec3& to, double radius);

inline MoveVerdict judgeMove(const ReferenceRules& rules, RuleSet set, const Vec3& from, const Vec3& to,
                             double radius) {
    return set == RuleSet::Swept ? sweptMove(rules, from, to, radius) : rules.move(from, to, radius);
}

} // namespace carom
