#include "core/import/source/guesses.h"

#include "core/base/text.h"

#include <set>

namespace carom {
namespace {

// Each word has a space on either side. A plural counts too.
constexpr std::string_view solidWords =
    " barrier block blocked blocker blocking border bound boundary boundaries collide collider collidable"
    " collision hitbox hitboxes impassable obstacle platform solid wall ";
constexpr std::string_view passableWords =
    " air area background bg biome camera checkpoint cloud coin collectible deco decor decoration detail "
    "empty"
    " enemy enemies exit fg foreground goal item ladder lava light nav navmesh no non overlay parallax "
    "passable"
    " path pickup player portal region rope sensor shading shadow sky spawn start trigger vine walkable water"
    " zone ";
/// Solid in a side view, and walked on from above.
constexpr std::string_view groundWords = " ground land terrain ";
/// Drawn over the player, unless the level has nothing else to stand on.
constexpr std::string_view foregroundWords = " fg foreground ";

constexpr std::string_view solidFlags = " blocked collidable collide collides collision issolid solid ";
constexpr std::string_view startNames =
    " hero player playerspawn playerstart spawn spawnpoint start startpoint ";
constexpr std::string_view endNames = " end endpoint exit finish goal ";

bool isLetter(char letter) {
    return lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z';
}

/// In lower case: "SecretWall_2" is "secret" and "wall".
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char letter : name) {
        const bool isCapital = letter != lowerCase(letter);
        if (isLetter(letter) && (!isLetter(previous) || (isCapital && previous == lowerCase(previous)))) {
            words.emplace_back();
        }
        if (isLetter(letter)) {
            words.back() += lowerCase(letter);
        }
        previous = letter;
    }
    return words;
}

bool listsWord(std::string_view list, std::string_view word) {
    return list.find(std::string(" ").append(word).append(" ")) != std::string_view::npos;
}

/// Whatever its letter case and separators.
bool isOneOf(std::string_view list, std::string_view name) {
    std::string letters;
    for (const std::string& word : wordsOf(name)) {
        letters += word;
    }
    return listsWord(list, letters);
}

bool hasWordOf(std::string_view list, std::string_view name) {
    return std::ranges::any_of(wordsOf(name), [list](const std::string& word) {
        return listsWord(list, word) ||
               (word.ends_with('s') && listsWord(list, word.substr(0, word.size() - 1)));
    });
}

bool anyHasWordOf(std::string_view list, std::span<const std::string> names) {
    return std::ranges::any_of(names, [list](const std::string& name) { return hasWordOf(list, name); });
}

bool soundsLikeGround(std::span<const std::string> names) {
    return anyHasWordOf(groundWords, names) || anyHasWordOf(foregroundWords, names);
}

bool isPassableLayer(const Part& part) {
    return std::ranges::any_of(part.layerAliases, [](const std::string& name) {
        return hasWordOf(passableWords, name) || isOneOf(passableWords, name);
    });
}

/// Whether the part stays passable, whatever its layer is called.
bool isRuledOut(const Part& part) {
    return soundsPassable(part.name.kind) || part.hasParallax || !part.layerFlag.value_or(true);
}

/// Whether the source says that the part is solid, or that it is not.
std::optional<bool> statedSolidity(const Part& part) {
    if (part.content == PartContent::Artwork) {
        return std::nullopt;
    }
    if (isRuledOut(part)) {
        return false;
    }
    if (hasWordOf(solidWords, part.name.kind) || part.layerFlag.value_or(false)) {
        return true;
    }
    if (isPassableLayer(part)) {
        return part.isMarkedSolid && soundsLikeGround(part.layerAliases);
    }
    if (part.isMarkedSolid || part.content == PartContent::IntGrid ||
        anyHasWordOf(solidWords, part.layerAliases)) {
        return true;
    }
    return std::nullopt;
}

/// For a level in which nothing is called solid: the ground, or else every layer that is no decoration, or
/// else the foreground.
void guessCells(SourceLevel& level) {
    std::map<std::string_view, double> cellsInLayer;
    for (const Part& part : level.parts) {
        cellsInLayer[part.name.layer] += static_cast<double>(part.count);
    }
    const auto makeSolid = [&](const auto& soundsRight) {
        bool found = false;
        for (Part& part : level.parts) {
            const bool isFloor = cellsInLayer[part.name.layer] > 0.9 * level.columns * level.rows;
            if (!part.holdsObjects() && !isFloor && !isRuledOut(part) && soundsRight(part)) {
                part.guess = PartUse::Solid;
                part.isGuessFirm = false;
                found = true;
            }
        }
        return found;
    };
    const auto isPlain = [](const Part& part) { return !isPassableLayer(part); };
    const auto isGround = [&](const Part& part) {
        return isPlain(part) && (anyHasWordOf(groundWords, part.layerAliases) ||
                                 std::ranges::any_of(part.layerAliases, soundsSolid));
    };
    if (!makeSolid(isGround) && !makeSolid(isPlain)) {
        makeSolid([](const Part& part) {
            return std::ranges::any_of(
                part.layerAliases, [](const std::string& name) { return isOneOf(foregroundWords, name); });
        });
    }
}

} // namespace

void guessUses(SourceLevel& level) {
    std::set<std::string_view> statedLayers;
    for (Part& part : level.parts) {
        const std::optional<bool> stated = statedSolidity(part);
        if (stated.value_or(false)) {
            statedLayers.insert(part.name.layer);
        }
        const bool isSolid = stated.value_or(
            part.content == PartContent::Shapes ||
            (part.content == PartContent::Pictures && anyHasWordOf(groundWords, part.layerAliases)));
        const PartUse otherwise = part.holdsObjects() ? PartUse::Sensor : PartUse::LeftOut;
        part.guess = isSolid ? PartUse::Solid : otherwise;
        part.isGuessFirm = stated.has_value();
    }
    for (Part& part : level.parts) {
        part.isGuessFirm = part.isGuessFirm || statedLayers.contains(part.name.layer);
    }
    if (statedLayers.empty()) {
        guessCells(level);
    }
}

std::string solidFlagIn(const Properties& properties) {
    const auto found = std::ranges::find_if(properties, [](const auto& property) {
        return property.second == CustomValue(true) && isOneOf(solidFlags, property.first);
    });
    return found != properties.end() ? found->first : std::string();
}

bool isMarkedPassable(const Properties& properties) {
    return solidFlagIn(properties).empty() && std::ranges::any_of(properties, [](const auto& property) {
               return property.second == CustomValue(false) && isOneOf(solidFlags, property.first);
           });
}

bool soundsSolid(std::string_view name) {
    return hasWordOf(solidWords, name) && !hasWordOf(passableWords, name);
}

bool soundsPassable(std::string_view kind) {
    return hasWordOf(passableWords, kind) || isOneOf(startNames, kind) || isOneOf(endNames, kind);
}

std::string passableKindNamed(std::string_view name) {
    if (isOneOf(startNames, name)) {
        return "start";
    }
    // The last word says what a thing is: a gold coin is a coin, but a light pole is no light.
    const std::vector<std::string> words = wordsOf(name);
    const bool isPassable = !words.empty() && !hasWordOf(solidWords, name) &&
                            (hasWordOf(passableWords, words.back()) || isOneOf(endNames, name));
    if (!isPassable) {
        return {};
    }
    return soundsPassable(words.back()) ? words.back() : "end";
}

LevelMark markerOf(const SourceObject& object) {
    if (isOneOf(startNames, object.className) || isOneOf(startNames, object.name)) {
        return LevelMark::Start;
    }
    return isOneOf(endNames, object.className) || isOneOf(endNames, object.name) ? LevelMark::End
                                                                                 : LevelMark::None;
}

} // namespace carom
