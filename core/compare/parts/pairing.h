#pragma once

#include "core/map/import_record.h"

#include <span>
#include <tuple>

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

/// What a former id finds an object by.
using FormerMark = std::tuple<ObjectId, double, double>;

inline FormerMark formerMarkOf(const FormerId& former) {
    return {former.was, former.position.x, former.position.z};
}

/// The same as pairById, but it follows an object that an earlier merge renumbered, whose old id another may
/// now have. It goes by the maps' former ids, or else by the object's type and place, or its part of its
/// instance.
Pairing pairAcrossRenumbering(const Map& old, const Map& now);

/// Objects that are the same but for the numbers and names that were handed out to them: their ids, and the
/// numbers and groups of their instances.
Pairing pairTwins(std::span<const ObjectPtr> old, std::span<const ObjectPtr> now);

/// By their ids in the source, or by Carom's where the source has none.
Pairing pairImported(std::span<const ImportedObject> old, std::span<const ImportedObject> now);

/// By the two types that they are about.
Pairing pairRules(std::span<const Rule> old, std::span<const Rule> now);

} // namespace carom
