#pragma once

#include "core/map/import_record.h"

#include <span>
#include <tuple>
#include <unordered_map>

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

/// For each id by which an object of `earlier` may be any of several in `later`: the places there of those
/// that a merge has renumbered, or `none` for a deleted one. `partners` pairs the objects of `later` with
/// those of `earlier`.
using Rivals = std::unordered_map<ObjectId, std::vector<std::size_t>>;
Rivals rivalsOf(const Map& earlier, const Map& later, std::span<const std::size_t> partners);

/// Whether they differ in nothing but their places, and the numbers and names that were handed out to them.
bool areLookalikes(const ObjectPtr& a, const ObjectPtr& b);

/// Whether they differ in both type and size. One such difference may well be an edit.
bool areStrangers(const MapObject& a, const MapObject& b);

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
