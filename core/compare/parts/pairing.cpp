#include "core/compare/parts/pairing.h"

#include "core/compare/parts/traits.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace carom {
namespace {

/// Pairs in passes, each of which looks only at what the earlier ones left.
template <class Item>
class PairFinder {
public:
    PairFinder(std::span<const Item> old, std::span<const Item> now)
        : pairing{std::vector(old.size(), Pairing::none), std::vector(now.size(), Pairing::none)}, old_(old),
          now_(now) {}

    /// Items with the same key are offered to `accepts` in their order.
    template <class KeyOf, class Accepts>
    void pass(const KeyOf& keyOf, const Accepts& accepts) {
        const auto olds = unpaired(old_, pairing.ofOld, keyOf);
        auto old = olds.begin();
        for (const auto& [key, place] : unpaired(now_, pairing.ofNew, keyOf)) {
            while (old != olds.end() && old->first < key) {
                ++old;
            }
            if (old != olds.end() && old->first == key && accepts(old_[old->second], now_[place])) {
                pairing.ofOld[old->second] = place;
                pairing.ofNew[place] = old->second;
                ++old;
            }
        }
    }

    template <class KeyOf>
    void pass(const KeyOf& keyOf) {
        pass(keyOf, [](const Item&, const Item&) { return true; });
    }

    Pairing pairing;

private:
    template <class KeyOf>
    static auto unpaired(std::span<const Item> items, const std::vector<std::size_t>& partners,
                         const KeyOf& keyOf) {
        std::vector<std::pair<std::invoke_result_t<KeyOf, const Item&>, std::size_t>> keyed;
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (partners[place] == Pairing::none) {
                keyed.emplace_back(keyOf(items[place]), place);
            }
        }
        if (!std::is_sorted(keyed.begin(), keyed.end())) {
            std::sort(keyed.begin(), keyed.end());
        }
        return keyed;
    }

    std::span<const Item> old_;
    std::span<const Item> now_;
};

/// An id, a role, a type, a name, and the four sides. A pass leaves blank what it does not go by.
using ObjectMark = std::tuple<ObjectId, Role, std::string_view, std::string_view, std::array<double, 4>>;

enum MarkPart : unsigned { ById = 1, ByType = 2, ByName = 4, ByPlace = 8 };

auto markedBy(unsigned parts) {
    return [parts](const ObjectPtr& object) {
        ObjectMark mark;
        auto& [id, role, type, name, sides] = mark;
        if ((parts & ById) != 0) {
            id = object->id;
        }
        if ((parts & ByType) != 0) {
            role = object->role;
            type = object->type;
        }
        if ((parts & ByName) != 0) {
            name = object->name;
        }
        if ((parts & ByPlace) != 0) {
            sides = {object->bounds.min.x, object->bounds.min.z, object->bounds.max.x, object->bounds.max.z};
        }
        return mark;
    };
}

/// A renumbered object has kept its type and place. It has an id that is new, or that another renumbered
/// object gave up. That tells it from a row of tiles which has moved on by one.
void pairRenumbered(PairFinder<ObjectPtr>& finder, std::span<const ObjectPtr> old,
                    std::span<const ObjectPtr> now) {
    PairFinder<ObjectPtr> likely = finder;
    likely.pass(markedBy(ByType | ByPlace));
    std::unordered_set<ObjectId> oldIds(old.size());
    for (const ObjectPtr& object : old) {
        oldIds.insert(object->id);
    }
    std::vector<std::size_t> sure;
    std::unordered_map<ObjectId, std::size_t> waiting;
    for (std::size_t place = 0; place < now.size(); ++place) {
        if (likely.pairing.ofNew[place] == finder.pairing.ofNew[place]) {
            continue;
        }
        if (oldIds.contains(now[place]->id)) {
            waiting.emplace(now[place]->id, place);
        } else {
            sure.push_back(place);
        }
    }
    while (!sure.empty()) {
        const std::size_t was = finder.pairing.ofNew[sure.back()] = likely.pairing.ofNew[sure.back()];
        finder.pairing.ofOld[was] = sure.back();
        sure.pop_back();
        if (const auto heir = waiting.extract(old[was]->id); !heir.empty()) {
            sure.push_back(heir.mapped());
        }
    }
}

/// Stands in for the partner of an object that is known to be deleted, so that no later pass pairs it.
constexpr std::size_t deletedPartner = Pairing::none - 1;

/// One of two maps, and its half of their pairing.
struct PairedMap {
    const Map& map;
    std::vector<std::size_t>& partners;
};

std::unordered_map<ObjectId, std::size_t> placesById(const Map& map) {
    std::unordered_map<ObjectId, std::size_t> places;
    for (std::size_t place = 0; place < map.objects.size(); ++place) {
        places.emplace(map.objects[place]->id, place);
    }
    return places;
}

/// Follows the renumberings that `later` knows of and `earlier` does not.
void pairByFormerIds(const PairedMap& earlier, const PairedMap& later) {
    if (later.map.settings.formerIds == earlier.map.settings.formerIds) {
        return;
    }
    std::map<FormerMark, std::size_t> unpaired;
    for (std::size_t place = 0; place < earlier.partners.size(); ++place) {
        if (const MapObject& object = *earlier.map.objects[place]; earlier.partners[place] == Pairing::none) {
            unpaired.emplace(formerMarkOf({object.id, object.origin()}), place);
        }
    }
    for (const FormerId& former : earlier.map.settings.formerIds) {
        unpaired.erase(formerMarkOf(former));
    }
    const auto byId = placesById(later.map);
    for (const FormerId& former : later.map.settings.formerIds) {
        const auto was = unpaired.extract(formerMarkOf(former));
        if (was.empty()) {
            continue;
        }
        if (const auto now = byId.find(former.now); now == byId.end()) {
            earlier.partners[was.mapped()] = deletedPartner;
        } else if (later.partners[now->second] == Pairing::none) {
            earlier.partners[was.mapped()] = now->second;
            later.partners[now->second] = was.mapped();
        }
    }
}

bool areTwins(const ObjectPtr& a, const ObjectPtr& b) {
    MapObject like = *a;
    if (like.link && b->link) {
        like.link.instance = b->link.instance;
        like.group = b->group;
    }
    return differingTraits(like, *b).empty();
}

/// Of the objects that once had its id, an object that has moved is the one that looks like it, if all the
/// others are strangers.
void pairByLooks(const PairedMap& earlier, const PairedMap& later) {
    Rivals rivals = rivalsOf(earlier.map, later.map, later.partners);
    if (rivals.empty()) {
        return;
    }
    const auto byId = placesById(later.map);
    for (std::size_t place = 0; place < earlier.partners.size(); ++place) {
        const ObjectPtr& object = earlier.map.objects[place];
        auto found =
            earlier.partners[place] == Pairing::none ? rivals.extract(object->id) : Rivals::node_type();
        const auto keeper = byId.find(object->id);
        if (found.empty() || keeper == byId.end() ||
            !areStrangers(*object, *later.map.objects[keeper->second])) {
            continue;
        }
        std::vector<std::size_t>& likely = found.mapped();
        std::erase_if(likely, [&](std::size_t rival) {
            return rival != Pairing::none && areStrangers(*object, *later.map.objects[rival]);
        });
        if (likely.size() == 1 && likely.front() != Pairing::none &&
            later.partners[likely.front()] == Pairing::none &&
            areLookalikes(object, later.map.objects[likely.front()])) {
            earlier.partners[place] = likely.front();
            later.partners[likely.front()] = place;
        }
    }
}

} // namespace

Rivals rivalsOf(const Map& earlier, const Map& later, std::span<const std::size_t> partners) {
    if (later.settings.formerIds.empty() || later.settings.formerIds == earlier.settings.formerIds) {
        return {};
    }
    std::set<FormerMark> known;
    std::ranges::transform(earlier.settings.formerIds, std::inserter(known, known.end()), formerMarkOf);
    const auto byId = placesById(later);
    std::set<std::pair<ObjectId, std::size_t>> renumbered;
    // An object that stands at one of these is in no doubt.
    std::set<FormerMark> marks;
    for (const FormerId& former : later.settings.formerIds) {
        if (former.keptAt) {
            marks.insert(formerMarkOf({former.was, *former.keptAt}));
        }
        if (known.contains(formerMarkOf(former)) || former.now == former.was) {
            continue;
        }
        marks.insert(formerMarkOf(former));
        if (const auto now = byId.find(former.now); now == byId.end()) {
            renumbered.emplace(former.was, Pairing::none);
        } else if (partners[now->second] == Pairing::none) {
            renumbered.emplace(former.was, now->second);
        }
    }
    Rivals rivals;
    for (const auto& [id, place] : renumbered) {
        rivals[id].push_back(place);
    }
    for (const ObjectPtr& object : earlier.objects) {
        if (rivals.contains(object->id) && marks.contains(formerMarkOf({object->id, object->origin()}))) {
            rivals.erase(object->id);
        }
    }
    return rivals;
}

bool areLookalikes(const ObjectPtr& a, const ObjectPtr& b) {
    auto moved = std::make_shared<MapObject>(*a);
    translate(*moved, b->origin() - a->origin());
    return areTwins(moved, b);
}

bool areStrangers(const MapObject& a, const MapObject& b) {
    return a.type != b.type && roundEdited(a.bounds.size()) != roundEdited(b.bounds.size());
}

Pairing pairById(std::span<const ObjectPtr> old, std::span<const ObjectPtr> now) {
    PairFinder finder(old, now);
    finder.pass(markedBy(ById | ByType | ByName | ByPlace));
    finder.pass(markedBy(ById | ByPlace));
    finder.pass(markedBy(ById | ByType));
    finder.pass(markedBy(ById));
    return std::move(finder.pairing);
}

Pairing pairAcrossRenumbering(const Map& old, const Map& now) {
    PairFinder<ObjectPtr> finder(old.objects, now.objects);
    auto& [ofOld, ofNew] = finder.pairing;
    finder.pass(markedBy(ById | ByType | ByName | ByPlace));
    pairByFormerIds({old, ofOld}, {now, ofNew});
    // A cherry-pick may start from a later version than the one that it is applied to.
    pairByFormerIds({now, ofNew}, {old, ofOld});
    finder.pass(markedBy(ById | ByPlace));
    pairRenumbered(finder, old.objects, now.objects);
    pairByLooks({old, ofOld}, {now, ofNew});
    pairByLooks({now, ofNew}, {old, ofOld});
    finder.pass(markedBy(ById | ByType));
    finder.pass(markedBy(ById));
    finder.pass(
        [](const ObjectPtr& object) {
            return std::tuple(std::string_view(object->link.prefab), object->link.instance,
                              object->link.part);
        },
        [](const ObjectPtr& object, const ObjectPtr&) { return object->link.instance != ObjectId{}; });
    std::ranges::replace(ofOld, deletedPartner, Pairing::none);
    std::ranges::replace(ofNew, deletedPartner, Pairing::none);
    return std::move(finder.pairing);
}

Pairing pairImported(std::span<const ImportedObject> old, std::span<const ImportedObject> now) {
    PairFinder finder(old, now);
    finder.pass(
        [](const ImportedObject& object) { return std::pair(std::string_view(object.from), object.id); });
    finder.pass([](const ImportedObject& object) { return std::string_view(object.from); },
                [](const ImportedObject& object, const ImportedObject&) { return !object.from.empty(); });
    return std::move(finder.pairing);
}

Pairing pairTwins(std::span<const ObjectPtr> old, std::span<const ObjectPtr> now) {
    PairFinder finder(old, now);
    finder.pass(markedBy(ById | ByPlace), areTwins);
    finder.pass(markedBy(ByType | ByName | ByPlace), areTwins);
    return std::move(finder.pairing);
}

Pairing pairRules(std::span<const Rule> old, std::span<const Rule> now) {
    const auto types = [](const Rule& rule) { return std::pair(plainType(rule.a), plainType(rule.b)); };
    PairFinder finder(old, now);
    finder.pass([&](const Rule& rule) {
        const Effects& effects = rule.effects;
        return std::tuple(types(rule), rule.crushed, effects.remove, effects.damage, effects.score,
                          effects.invulnerable, effects.ending);
    });
    finder.pass([&](const Rule& rule) { return std::pair(types(rule), rule.crushed); });
    finder.pass(types);
    return std::move(finder.pairing);
}

} // namespace carom
