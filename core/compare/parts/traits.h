#pragma once

#include "core/map/prefabs/prefab.h"

#include <set>

/// The smallest parts in which objects, settings, rules and prefabs are compared and merged.
namespace carom {

template <class Owner>
struct Trait {
    /// Unique among the owner's traits.
    std::string id;
    /// As the file spells it, such as "controller.speed".
    std::string key;
    Message::Value label;
    /// Gives the target the source's value.
    std::function<void(Owner& target, const Owner& source)> take;
    /// Its value for a sentence. Not set if it is too intricate for one.
    std::function<Message::Value(const Owner&)> show = {};
    /// Set if it has parts of its own. It joins two different edits, or else returns false and leaves `ours`.
    std::function<bool(Owner& ours, const Owner& base, const Owner& theirs)> blend = {};
    /// Set if a change has words of its own, in place of "changed its … from … to …".
    std::function<Message(const Owner& was, const Owner& now)> tell = {};
};

template <class Owner>
using Traits = std::vector<Trait<Owner>>;

/// The ids of the traits that get special treatment.
namespace trait {
inline constexpr std::string_view role = "role";
inline constexpr std::string_view position = "position";
inline constexpr std::string_view shape = "shape";
inline constexpr std::string_view import = "import";
} // namespace trait

/// The key and the id do not count. If the roles differ, that is the only trait, and it takes everything.
Traits<MapObject> differingTraits(const MapObject& a, const MapObject& b);
/// Leaves out the groups, the rules, the prefabs and the conflicts.
Traits<MapSettings> differingTraits(const MapSettings& a, const MapSettings& b);
Traits<Rule> differingTraits(const Rule& a, const Rule& b);
/// Leaves out the parts and the rules.
Traits<Prefab> differingTraits(const Prefab& a, const Prefab& b);

/// One entry of objectProperties(), which must apply to `owner`.
Trait<MapObject> traitOf(const ObjectProperty& property, const MapObject& owner);

/// Gives `target` the values of `chosen` wherever that differs from `other`.
template <class Owner>
void takeDifferences(Owner& target, const Owner& chosen, const Owner& other) {
    for (const Trait<Owner>& one : differingTraits(chosen, other)) {
        one.take(target, chosen);
    }
}

/// Takes their edits into `ours`, and returns the traits that both sides changed differently.
template <class Owner>
Traits<Owner> mergeTraits(Owner& ours, const Owner& base, const Owner& theirs) {
    const auto changedBy = [&base](const Owner& side) {
        std::set<std::string> ids;
        for (Trait<Owner>& one : differingTraits(base, side)) {
            ids.insert(std::move(one.id));
        }
        return ids;
    };
    const std::set<std::string> byUs = changedBy(ours);
    const std::set<std::string> byThem = changedBy(theirs);
    Traits<Owner> disputed;
    for (Trait<Owner>& one : differingTraits(ours, theirs)) {
        if (!byUs.contains(one.id)) {
            one.take(ours, theirs);
        } else if (byThem.contains(one.id) && !(one.blend && one.blend(ours, base, theirs))) {
            disputed.push_back(std::move(one));
        }
    }
    return disputed;
}

} // namespace carom
