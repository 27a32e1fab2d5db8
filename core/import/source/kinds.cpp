#include "core/import/source/kinds.h"

#include "core/import/source/vocabulary.h"

#include <ranges>

namespace carom {
namespace {

/// The kind of the tiles without a class that have collision shapes.
constexpr auto shapedKind = "shaped";

constexpr std::string_view withWord = "with ";
constexpr std::string_view andWord = " and ";

std::string withTrait(const std::string& className, const std::string& trait) {
    return className.empty() ? trait : className + "-" + trait;
}

/// For an object without a class.
std::string kindFromName(const std::string& name) {
    switch (meaningOfKind(name)) {
    case Meaning::OneWay:
        return "one-way";
    case Meaning::Collision:
        return "collision";
    case Meaning::Wall:
        return "wall";
    default:
        return passableKindNamed(name);
    }
}

struct Sorting {
    std::string kind;
    /// By a property or by collision shapes.
    std::optional<PartUse> marked = {};
    /// By a property that its author set for this purpose.
    bool isOutright = false;
};

Sorting sortByMark(const LevelThing& thing, const SolidityMark& mark, Meaning ofClass) {
    const auto unlessMeant = [&](Meaning meant, const char* trait) {
        return ofClass == meant ? thing.className : withTrait(thing.className, trait);
    };
    switch (mark.use) {
    case PartUse::Ladder:
        return {unlessMeant(Meaning::Ladder, "ladder"), mark.use, true};
    case PartUse::OneWay:
        return {unlessMeant(Meaning::OneWay, "one-way"), mark.use, true};
    case PartUse::Solid:
        break;
    case PartUse::Sensor:
        return {withTrait(thing.className, "sensor"), mark.use, true};
    case PartUse::LeftOut:
        return {withTrait(thing.className, "passable"), mark.use, true};
    }
    if (ofClass == Meaning::OneWay) {
        return {thing.className, PartUse::OneWay, true};
    }
    const std::string trait = mark.isDynamic ? "dynamic" : "solid";
    if (thing.className.empty()) {
        const bool isTelling = !mark.isDynamic && !isPassable(meaningOfKind(mark.property));
        return {isTelling ? mark.property : trait, mark.use, true};
    }
    const bool needsNoTrait = ofClass == Meaning::Collision && !mark.isDynamic;
    return {needsNoTrait ? thing.className : withTrait(thing.className, trait), mark.use, true};
}

Sorting sortingOf(const LevelThing& thing) {
    const std::string kind = thing.className.empty() ? kindFromName(thing.name) : thing.className;
    const Meaning meaning = meaningOfKind(kind);
    const bool letsPass = isPassable(meaning) || meaning == Meaning::Ladder;
    // The start and the end are kept apart from others of their class, which the user may make solid.
    const std::string apart =
        letsPass && !passableKindNamed(kind).empty() ? kind : withTrait(kind, "passable");
    if (startRankOf(thing.className, thing.name) != StartRank::None) {
        return {apart};
    }
    // A coin's body and its shapes only say where it is picked up.
    if (const auto mark = markIn(*thing.properties); mark && !(mark->isBodyType && letsPass)) {
        const bool isNamedOneWay =
            thing.className.empty() && meaning == Meaning::OneWay && mark->use == PartUse::Solid;
        return isNamedOneWay ? Sorting{kind, PartUse::OneWay, true}
                             : sortByMark(thing, *mark, meaningOfKind(thing.className));
    }
    if (thing.hasOnlyPassableShapes) {
        return {withTrait(thing.className, "passable")};
    }
    if (isCalledEnd(thing.name) && (meaning == Meaning::None || isPassable(meaning))) {
        return {apart};
    }
    if (letsPass || meaning == Meaning::OneWay) {
        return {kind};
    }
    if (thing.hasShapes) {
        const bool needsNoTrait = meaning == Meaning::Collision;
        return {needsNoTrait ? kind : withTrait(kind, shapedKind), PartUse::Solid};
    }
    return {kind.empty() && thing.isTileObject ? plainTileKind : kind};
}

} // namespace

std::size_t partOfThing(LevelBuilder& builder, const Part& layer, const LevelThing& thing,
                        const std::string& formerKind) {
    const Sorting sorting = sortingOf(thing);
    const std::size_t place = builder.partOf(layer, sorting.kind);
    Part& part = builder.level.parts[place];
    if (part.kindAliases.empty() && !thing.className.empty() && thing.className != sorting.kind) {
        part.kindAliases.push_back(thing.className);
    }
    if (formerKind != sorting.kind && !part.formerKind) {
        builder.budget.takeText(formerKind.size());
        part.formerKind = formerKind;
    }
    part.hasClass = part.hasClass || !thing.className.empty() || !kindFromName(thing.name).empty();
    part.isMarkedSolid = part.isMarkedSolid || (sorting.marked && stopsThings(*sorting.marked));
    // An object's property counts before its layer's name. A tile's does not, since backgrounds reuse tiles.
    const bool isOwn = sorting.isOutright && layer.holdsObjects() && !layer.hasParallax;
    if (sorting.marked == PartUse::Sensor || (isOwn && sorting.marked != PartUse::LeftOut)) {
        part.statedUse = sorting.marked;
    }
    return place;
}

std::size_t partOfPlainTile(LevelBuilder& builder, const Part& layer, const Properties& properties,
                            const std::string& formerKind) {
    std::string kind;
    for (const auto& [name, value] : properties) {
        if (value != CustomValue(false)) {
            kind.append(kind.empty() ? withWord : andWord)
                .append(value == CustomValue(std::string()) ? "empty " : "")
                .append(name);
        }
    }
    if (kind.empty() || markIn(properties)) {
        return partOfThing(builder, layer, {{}, {}, &properties}, formerKind);
    }
    const std::size_t place = builder.partOf(layer, kind);
    if (Part& part = builder.level.parts[place]; !part.formerKind) {
        builder.budget.takeText(kind.size());
        part.kindAliases = propertyKindsIn(kind);
        part.isNamedByProperties = true;
        part.formerKind = formerKind;
    }
    return place;
}

std::vector<std::string> propertyKindsIn(std::string_view kind) {
    std::vector<std::string> kinds;
    if (kind.starts_with(withWord)) {
        for (const auto name : std::views::split(kind.substr(withWord.size()), andWord)) {
            kinds.push_back(std::string(withWord).append(name.begin(), name.end()));
        }
    }
    return kinds;
}

std::string formerKindOf(const LevelThing& thing, const std::set<std::string>& unread) {
    constexpr auto flags = std::to_array<std::string_view>(
        {"blocked", "collidable", "collide", "collides", "collision", "issolid", "solid"});
    std::string flag;
    bool isRefused = thing.hasOnlyPassableShapes;
    for (const auto& [name, value] : *thing.properties) {
        const auto* isSet = std::get_if<bool>(&value);
        if (isSet != nullptr && flag.empty() && std::ranges::count(flags, lettersOf(name)) > 0 &&
            !unread.contains(name)) {
            flag = *isSet ? name : "";
            isRefused = !*isSet;
        }
    }
    if (isRefused) {
        return withTrait(thing.className, "passable");
    }
    if (!thing.className.empty() || !flag.empty()) {
        return thing.className.empty() ? flag : thing.className;
    }
    if (std::string named = passableKindNamed(thing.name); !named.empty()) {
        return named;
    }
    if (thing.hasShapes) {
        return shapedKind;
    }
    return thing.isTileObject ? plainTileKind : "";
}

} // namespace carom
