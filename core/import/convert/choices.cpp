#include "core/import/convert/choices.h"

#include "core/base/limits.h"
#include "core/base/name_list.h"
#include "core/base/text.h"
#include "core/import/import_phrases.h"
#include "core/import/source/guesses.h"

namespace carom {
namespace {

/// From the loosest way to name a part to the closest.
enum class Naming { None, ByGroup, ByLayer, ByAlias, ByKind, ByBoth };

std::string_view withoutOuterSpaces(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    return name.substr(0, name.find_last_not_of(' ') + 1);
}

bool isSameName(std::string_view a, std::string_view b) {
    return !a.empty() &&
           std::ranges::equal(withoutOuterSpaces(a), withoutOuterSpaces(b), {}, lowerCase, lowerCase);
}

bool listsName(std::span<const std::string> names, std::string_view wanted) {
    return std::ranges::any_of(names, [wanted](const std::string& name) { return isSameName(name, wanted); });
}

Naming namingOf(const Part& part, std::string_view name) {
    const auto isQualified = [&](const std::string& kind) {
        return !kind.empty() && (isSameName(PartName{part.name.layer, kind}.joined(), name) ||
                                 isSameName(PartName{part.layerAliases.front(), kind}.joined(), name));
    };
    if (isQualified(part.name.kind) || std::ranges::any_of(part.kindAliases, isQualified)) {
        return Naming::ByBoth;
    }
    if (isSameName(part.name.kind, name)) {
        return Naming::ByKind;
    }
    if (listsName(part.kindAliases, name)) {
        return Naming::ByAlias;
    }
    if (isSameName(part.name.layer, name) || isSameName(part.layerAliases.front(), name)) {
        return Naming::ByLayer;
    }
    return listsName(part.layerAliases, name) ? Naming::ByGroup : Naming::None;
}

Naming closestNaming(const Part& part, std::span<const std::string> names) {
    Naming closest = Naming::None;
    for (const std::string& name : names) {
        closest = std::max(closest, namingOf(part, name));
    }
    return closest;
}

bool isKnownName(const SourceLevel& level, std::string_view name) {
    return listsName(level.definedNames, name) || std::ranges::any_of(level.parts, [name](const Part& part) {
               return namingOf(part, name) != Naming::None;
           });
}

/// The command line cuts its lists at every comma, so a name that holds one is put together again.
Result<std::vector<std::string>> wholeNames(const SourceLevel& level, std::span<const std::string> pieces) {
    constexpr std::size_t mostPieces = 8;
    std::vector<std::string> names;
    while (!pieces.empty()) {
        std::string joined;
        std::string longest;
        std::size_t used = 0;
        for (std::size_t i = 0; i < std::min(mostPieces, pieces.size()); ++i) {
            joined.append(i == 0 ? "" : ",").append(pieces[i]);
            if (joined.empty() || isKnownName(level, joined)) {
                longest = joined;
                used = i + 1;
            }
        }
        if (used == 0) {
            NameList known(limits::importedParts);
            std::ranges::for_each(level.parts, [&](const Part& part) { known.add(part.name.joined()); });
            return failure(phrases::noSuchPart, pieces.front(), known.text());
        }
        names.push_back(std::move(longest));
        pieces = pieces.subspan(used);
    }
    return names;
}

/// A new ladder is not made solid for lying in a solid layer, nor a new wall a sensor for lying among coins.
bool standsApartFrom(PartUse layerUse, const Part& part) {
    if (layerUse == PartUse::Solid) {
        return part.guess != PartUse::Solid && !part.name.kind.empty() && part.name.kind != plainTileKind;
    }
    return layerUse == PartUse::Sensor && part.guess == PartUse::Solid && soundsSolid(part.name.kind);
}

} // namespace

PartUses usesFor(const SourceLevel& level, const ImportChoices& choices) {
    std::map<std::string_view, std::set<PartUse>> chosenInLayer;
    for (const auto& [name, use] : choices.uses) {
        chosenInLayer[name.layer].insert(use);
    }
    const auto useOf = [&](const Part& part) {
        if (const auto chosen = choices.uses.find(part.name); chosen != choices.uses.end()) {
            return chosen->second;
        }
        const std::set<PartUse>& others = chosenInLayer[part.name.layer];
        if (others.size() == 1 && !standsApartFrom(*others.begin(), part)) {
            return *others.begin();
        }
        const auto last = choices.lastUses.find(part.name);
        return part.isGuessFirm || last == choices.lastUses.end() ? part.guess : last->second;
    };
    PartUses uses;
    for (const Part& part : level.parts) {
        uses[part.name] = useOf(part);
    }
    return uses;
}

ImportChoices choicesToRemember(const SourceLevel& level, const ImportChoices& choices) {
    ImportChoices kept{level.level, choices.pixelsPerMetre, {}, usesFor(level, choices)};
    std::size_t roomForAbsent = limits::importedParts - kept.lastUses.size();
    for (const auto& [name, use] : choices.uses) {
        const bool isAbsent = !kept.lastUses.contains(name);
        if (!isAbsent || roomForAbsent > 0) {
            kept.uses.emplace(name, use);
            roomForAbsent -= isAbsent ? 1 : 0;
        }
    }
    // A guess that was made without a tileset is not worth keeping.
    if (!level.missing.empty()) {
        std::erase_if(kept.lastUses, [&](const auto& entry) { return !kept.uses.contains(entry.first); });
    }
    return kept;
}

Result<PartUses> usesNamed(const SourceLevel& level, std::span<const std::string> solid,
                           std::span<const std::string> sensors) {
    const Result<std::vector<std::string>> solidNames = wholeNames(level, solid);
    const Result<std::vector<std::string>> sensorNames = wholeNames(level, sensors);
    if (!solidNames || !sensorNames) {
        return tl::unexpected(solidNames ? sensorNames.error() : solidNames.error());
    }
    PartUses uses;
    for (const Part& part : level.parts) {
        const Naming asSensor = closestNaming(part, *sensorNames);
        const PartUse otherwise = asSensor == Naming::None ? PartUse::LeftOut : PartUse::Sensor;
        uses[part.name] = closestNaming(part, *solidNames) > asSensor ? PartUse::Solid : otherwise;
    }
    return uses;
}

Result<PartUses> usesWithSensors(const SourceLevel& level, const ImportChoices& earlier,
                                 std::span<const std::string> sensors) {
    return usesNamed(level, {}, sensors).map([&](PartUses uses) {
        const PartUses before = usesFor(level, earlier);
        std::set<std::string> chosenLayers;
        for (auto& [name, use] : uses) {
            use = use == PartUse::LeftOut && before.at(name) == PartUse::Solid ? PartUse::Solid : use;
            if (use == PartUse::Sensor || use != before.at(name) || earlier.uses.contains(name)) {
                chosenLayers.insert(name.layer);
            }
        }
        // The other layers are still only guessed.
        std::erase_if(uses, [&](const auto& entry) { return !chosenLayers.contains(entry.first.layer); });
        uses.insert(earlier.uses.begin(), earlier.uses.end());
        return uses;
    });
}

} // namespace carom
