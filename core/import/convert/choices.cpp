#include "core/import/convert/choices.h"

#include "core/base/limits.h"
#include "core/base/name_list.h"
#include "core/base/text.h"
#include "core/import/convert/property_choices.h"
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

bool namesItsKind(const Part& part, std::span<const std::string> names) {
    return listsName(names, part.name.kind) || listsName(names, part.name.joined());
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

/// Where a part's use comes from.
enum class UseBasis { Chosen, Settled, Stated, Unconfirmed };

class UseFinder {
public:
    explicit UseFinder(const ImportChoices& choices) : choices_(choices), byProperty_(choices.uses) {
        for (const auto& [name, use] : choices.uses) {
            // Choosing a property in every layer says nothing of a layer's other tiles.
            if (byProperty_.useOf({"", name.kind}) != use) {
                chosenInLayer_[name.layer].insert(use);
            }
        }
    }

    std::pair<PartUse, UseBasis> find(const Part& part) const {
        if (const auto kept = remembered(part.name)) {
            return *kept;
        }
        const auto last = choices_.lastUses.find(part.name);
        const bool isNew = last == choices_.lastUses.end();
        if (isNew && choices_.isFromFirstRelease && part.formerKind) {
            if (const auto kept = remembered({part.name.layer, *part.formerKind})) {
                return *kept;
            }
        }
        if (const auto use =
                isNew && part.isNamedByProperties ? byProperty_.useOf(part.name) : std::nullopt) {
            return {*use, UseBasis::Chosen};
        }
        if (const auto others = chosenInLayer_.find(part.name.layer);
            isNew && others != chosenInLayer_.end() && others->second.size() == 1 &&
            !standsApartFrom(*others->second.begin(), part)) {
            return {*others->second.begin(), UseBasis::Settled};
        }
        if (part.isGuessFirm) {
            return {part.guess, UseBasis::Stated};
        }
        return {isNew ? part.guess : last->second, UseBasis::Unconfirmed};
    }

private:
    std::optional<std::pair<PartUse, UseBasis>> remembered(const PartName& name) const {
        if (const auto chosen = choices_.uses.find(name); chosen != choices_.uses.end()) {
            return std::pair{chosen->second, UseBasis::Chosen};
        }
        const auto last = choices_.lastUses.find(name);
        if (last == choices_.lastUses.end() || choices_.stated.contains(name) ||
            choices_.unconfirmed.contains(name)) {
            return std::nullopt;
        }
        return std::pair{last->second, UseBasis::Settled};
    }

    const ImportChoices& choices_;
    PropertyChoices byProperty_;
    std::map<std::string_view, std::set<PartUse>> chosenInLayer_;
};

/// Notes the properties by which the names pick a part, for the kinds that later imports find.
void noteNamedProperties(const Part& part, std::span<const std::string> names, PartUse use, PartUses& uses) {
    for (const std::string& property : part.kindAliases) {
        if (listsName(names, property)) {
            uses[{"", property}] = use;
        } else if (listsName(names, PartName{part.name.layer, property}.joined())) {
            uses.try_emplace({part.name.layer, property}, use);
        }
    }
}

/// Of two lists that name a part equally closely, the later counts.
Result<PartUses> usesOfNamedParts(const SourceLevel& level, const NamedUses& names) {
    PartUses uses;
    std::vector<Naming> closest(level.parts.size(), Naming::ByGroup);
    for (const auto& [list, use] : {std::pair{&names.solid, PartUse::Solid},
                                    {&names.sensors, PartUse::Sensor},
                                    {&names.oneWay, PartUse::OneWay},
                                    {&names.ladders, PartUse::Ladder}}) {
        const Result<std::vector<std::string>> whole =
            wholeNames(level, list->value_or(std::vector<std::string>()));
        if (!whole) {
            return tl::unexpected(whole.error());
        }
        for (std::size_t i = 0; i < closest.size(); ++i) {
            if (const Naming naming = closestNaming(level.parts[i], *whole); naming >= closest[i]) {
                closest[i] = naming;
                const Part& part = level.parts[i];
                const bool keepsUse =
                    use == PartUse::Solid && part.isSolidOnlyByKind && !namesItsKind(part, *whole);
                uses[part.name] = keepsUse ? part.guess : use;
                if (part.isNamedByProperties) {
                    noteNamedProperties(part, *whole, use, uses);
                }
            }
        }
    }
    return uses;
}

} // namespace

PartUses usesFor(const SourceLevel& level, const ImportChoices& choices) {
    const UseFinder finder(choices);
    PartUses uses;
    for (const Part& part : level.parts) {
        uses[part.name] = finder.find(part).first;
    }
    return uses;
}

ImportChoices choicesToRemember(const SourceLevel& level, const ImportChoices& choices) {
    ImportChoices kept{.level = level.level,
                       .pixelsPerMetre = choices.pixelsPerMetre,
                       .view = choices.view,
                       .isFromFirstRelease = choices.isFromFirstRelease && !choices.view};
    const UseFinder finder(choices);
    for (const Part& part : level.parts) {
        const auto [use, basis] = finder.find(part);
        kept.lastUses[part.name] = use;
        if (basis == UseBasis::Chosen) {
            kept.uses[part.name] = use;
        } else if (basis != UseBasis::Settled) {
            (basis == UseBasis::Stated ? kept.stated : kept.unconfirmed).insert(part.name);
        }
    }
    for (std::size_t room = limits::importedParts - kept.lastUses.size();
         const auto& [name, use] : choices.uses) {
        if (room > 0 && !kept.lastUses.contains(name)) {
            kept.uses.emplace(name, use);
            --room;
        }
    }
    return kept;
}

ImportChoices withGuessConfirmed(const SourceLevel& level, const ImportChoices& choices) {
    ImportChoices confirmed = choices;
    const ImportChoices now = choicesToRemember(level, choices);
    for (const PartName& name : now.unconfirmed) {
        confirmed.lastUses[name] = now.lastUses.at(name);
        confirmed.stated.erase(name);
        confirmed.unconfirmed.erase(name);
    }
    return confirmed;
}

std::vector<PartName> partsKeptAgainstEvidence(const SourceLevel& level, const ImportChoices& choices) {
    const UseFinder finder(choices);
    std::vector<PartName> names;
    for (const Part& part : level.parts) {
        const auto [use, basis] = finder.find(part);
        const bool matters =
            use != part.guess && (stopsThings(use) || stopsThings(part.guess)) && part.count > part.points;
        const auto chosen = choices.uses.lower_bound({part.name.layer, ""});
        const bool isLayerChosen = chosen != choices.uses.end() && chosen->first.layer == part.name.layer;
        if (basis == UseBasis::Settled && part.isGuessFirm && matters && !isLayerChosen) {
            names.push_back(part.name);
        }
    }
    return names;
}

Result<ImportChoices> withUsesNamed(const SourceLevel& level, const NamedUses& names,
                                    const ImportChoices& earlier) {
    return usesOfNamedParts(level, names).map([&](PartUses uses) {
        ImportChoices choices = earlier;
        const ImportChoices unchanged = choicesToRemember(level, earlier);
        std::set<std::string> chosenLayers{""};
        for (const auto& [name, before] : unchanged.lastUses) {
            if (!names.solid && stopsThings(before) && unchanged.unconfirmed.contains(name) &&
                !uses.contains(name)) {
                choices.lastUses[name] = before;
                choices.stated.erase(name);
                choices.unconfirmed.insert(name);
                continue;
            }
            const bool stays = !names.solid && (!names.sensors || stopsThings(before));
            const auto [entry, isUnnamed] = uses.try_emplace(name, stays ? before : PartUse::LeftOut);
            if (names.solid || !isUnnamed || entry->second != before || earlier.uses.contains(name)) {
                chosenLayers.insert(name.layer);
            }
        }
        // The other layers are still only guessed.
        std::erase_if(uses, [&](const auto& entry) { return !chosenLayers.contains(entry.first.layer); });
        if (!names.solid) {
            uses.insert(earlier.uses.begin(), earlier.uses.end());
        }
        choices.uses = std::move(uses);
        return choices;
    });
}

} // namespace carom
