#pragma once

#include "core/map/rules.h"

#include <span>

/// Finds which item of one list each item of another stands for.
namespace carom {

struct Pairing {
    static constexpr std::size_t none = SIZE_MAX;

    /// For each item of one list, its partner's place in the other, or `none`.
    std::vector<std::size_t> ofOld;
    std::vector<std::size_t> ofNew;
};

/// By id. Objects that share an id are told apart by their place and type, and then by their order.
Pairing pairById(std::span<const ObjectPtr> old, std::span<const ObjectPtr> now);

/// The same, but an object that now has a new id, and the same type and place, is still that object. An
/// earlier merge may have given its old id to another. So is one that stands for the same part of the same
/// instance.
Pairing pairAcrossRenumbering(std::span<const ObjectPtr> old, std::span<const ObjectPtr> now);

/// Objects that are the same but for the numbers and names that were handed out to them: their ids, and the
/// numbers and groups of their instances.
Pairing pairTwins(std::span<const ObjectPtr> old, std::span<const ObjectPtr> now);

/// By the two types that they are about.
Pairing pairRules(std::span<const Rule> old, std::span<const Rule> now);

} // namespace carom
