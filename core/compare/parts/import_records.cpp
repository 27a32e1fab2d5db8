#include "core/compare/parts/import_records.h"

#include "core/compare/parts/grids.h"
#include "core/compare/parts/pairing.h"

#include <algorithm>

namespace carom {
namespace {

/// Whatever was chosen for it, and in whatever order.
bool holdsSameLevel(ImportRecord a, ImportRecord b) {
    a.choices = b.choices;
    std::ranges::stable_sort(a.objects, {}, &ImportedObject::id);
    std::ranges::stable_sort(b.objects, {}, &ImportedObject::id);
    if (*a.terrain == *b.terrain) {
        a.terrain = b.terrain;
    }
    return a == b;
}

/// Whether a place in one level is the same place in the other.
bool haveSameFrame(const ImportRecord& a, const ImportRecord& b) {
    const auto frameOf = [](const ImportRecord& record) {
        return std::tie(record.format, record.levelIid, record.size, record.origin, record.choices.level,
                        record.choices.pixelsPerMetre);
    };
    return frameOf(a) == frameOf(b);
}

/// Merges every one of the members, also after a clash.
template <class Owner, class... Members>
bool mergeMembers(Owner& own, const Owner& base, const Owner& other, Members... members) {
    return (static_cast<int>(!mergeValue(own.*members, base.*members, other.*members)) + ...) == 0;
}

bool mergeUses(PartUses& own, const PartUses& base, const PartUses& other) {
    PartUses parts = base;
    parts.insert(other.begin(), other.end());
    bool fits = true;
    for (const auto& part : parts) {
        const auto useIn = [&](const PartUses& uses) {
            return uses.contains(part.first) ? std::optional(uses.at(part.first)) : std::nullopt;
        };
        std::optional<PartUse> use = useIn(own);
        fits = mergeValue(use, useIn(base), useIn(other)) && fits;
        own.erase(part.first);
        if (use) {
            own.emplace(part.first, *use);
        }
    }
    return fits;
}

bool mergeChoices(ImportChoices& own, const ImportChoices& base, const ImportChoices& other) {
    using Choices = ImportChoices;
    for (const auto parts : {&Choices::stated, &Choices::unconfirmed}) {
        std::erase_if(own.*parts, [&](const PartName& part) {
            return (base.*parts).contains(part) && !(other.*parts).contains(part);
        });
        std::ranges::set_difference(other.*parts, base.*parts, std::inserter(own.*parts, (own.*parts).end()));
    }
    bool fits = mergeMembers(own, base, other, &Choices::level, &Choices::pixelsPerMetre, &Choices::view,
                             &Choices::isFromFirstRelease);
    for (const auto uses : {&Choices::uses, &Choices::lastUses}) {
        fits = mergeUses(own.*uses, base.*uses, other.*uses) && fits;
    }
    return fits;
}

bool mergeImportedObjects(std::vector<ImportedObject>& own, std::span<const ImportedObject> base,
                          std::span<const ImportedObject> other) {
    const auto entryAt = [](std::span<const ImportedObject> objects, std::size_t place) {
        return place == Pairing::none ? std::nullopt : std::optional(objects[place]);
    };
    const Pairing ownWithBase = pairImported(base, own);
    const Pairing otherWithBase = pairImported(base, other);
    const Pairing sides = pairImported(own, other);
    std::vector<ImportedObject> merged;
    bool fits = true;
    const auto mergeEntry = [&](std::size_t inOwn, std::size_t inBase, std::size_t inOther) {
        std::optional<ImportedObject> entry = entryAt(own, inOwn);
        fits = mergeValue(entry, entryAt(base, inBase), entryAt(other, inOther)) && fits;
        if (entry) {
            merged.push_back(std::move(*entry));
        }
    };
    for (std::size_t place = 0; place < own.size(); ++place) {
        mergeEntry(place, ownWithBase.ofNew[place], sides.ofOld[place]);
    }
    for (std::size_t place = 0; place < other.size(); ++place) {
        if (sides.ofNew[place] == Pairing::none) {
            mergeEntry(Pairing::none, otherWithBase.ofNew[place], place);
        }
    }
    own = std::move(merged);
    return fits;
}

bool mergeLevel(ImportRecord& own, const ImportRecord& base, const ImportRecord& other) {
    if (holdsSameLevel(other, base)) {
        return true;
    }
    if (holdsSameLevel(own, base)) {
        const ImportChoices choices = own.choices;
        own = other;
        own.choices = choices;
        return true;
    }
    if (!haveSameFrame(own, other)) {
        return false;
    }
    using Record = ImportRecord;
    const Versions<Terrain> terrain = mergeTerrain(base.terrain, {own.terrain, other.terrain});
    own.terrain = terrain.ours;
    const bool objectsFit = mergeImportedObjects(own.objects, base.objects, other.objects);
    return mergeMembers(own, base, other, &Record::name, &Record::keys, &Record::start, &Record::end,
                        &Record::firstOwnId, &Record::play) &&
           objectsFit && !terrain.clash();
}

} // namespace

bool isSameRecord(const ImportRecord& a, const ImportRecord& b) {
    return a.choices == b.choices && holdsSameLevel(a, b);
}

bool mergeRecord(ImportRecord& own, const ImportRecord& base, const ImportRecord& other) {
    const bool levelFits = mergeLevel(own, base, other);
    return mergeChoices(own.choices, base.choices, other.choices) && levelFits;
}

} // namespace carom
