#include "core/formats/import/choices.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/import/import_phrases.h"
#include "core/formats/import/name_list.h"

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

Result<void> checkNames(const SourceLevel& level, std::span<const std::string> names) {
    for (const std::string& name : names) {
        const auto isNamed = [&](const Part& part) { return namingOf(part, name) != Naming::None; };
        if (name.empty() || listsName(level.definedNames, name) ||
            std::ranges::any_of(level.parts, isNamed)) {
            continue;
        }
        NameList known(limits::importedParts);
        for (const Part& part : level.parts) {
            known.add(part.name.joined());
        }
        return failure(phrases::noSuchPart, name, known.text());
    }
    return {};
}

} // namespace

PartUses usesFor(const SourceLevel& level, const PartUses& earlier) {
    std::map<std::string_view, std::set<PartUse>> usesInLayer;
    for (const auto& [name, use] : earlier) {
        usesInLayer[name.layer].insert(use);
    }
    PartUses uses;
    for (const Part& part : level.parts) {
        const auto chosen = earlier.find(part.name);
        const std::set<PartUse>& others = usesInLayer[part.name.layer];
        // A new ladder or coin is not made solid for lying in a solid layer.
        const bool standsApart = !part.name.kind.empty() && part.guess != PartUse::Solid;
        const bool follows = others.size() == 1 && (!standsApart || !others.contains(PartUse::Solid));
        const PartUse likely = follows ? *others.begin() : part.guess;
        uses[part.name] = chosen != earlier.end() ? chosen->second : likely;
    }
    return uses;
}

Result<PartUses> usesNamed(const SourceLevel& level, std::span<const std::string> solid,
                           std::span<const std::string> sensors) {
    return checkNames(level, solid).and_then([&] { return checkNames(level, sensors); }).map([&] {
        PartUses uses;
        for (const Part& part : level.parts) {
            const Naming asSensor = closestNaming(part, sensors);
            const PartUse otherwise = asSensor == Naming::None ? PartUse::LeftOut : PartUse::Sensor;
            uses[part.name] = closestNaming(part, solid) > asSensor ? PartUse::Solid : otherwise;
        }
        return uses;
    });
}

} // namespace carom
