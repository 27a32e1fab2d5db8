#include "core/import/source/vocabulary.h"

#include "core/base/text.h"

#include <algorithm>

namespace carom {
namespace {

// Each word has a space on either side. A plural counts too.
constexpr std::string_view collisionWords =
    " blocked blocker blocking coll colision hitbox hitboxes impassable solid unwalkable ";
/// Beside one of those, these say that the player does not collide with it.
constexpr std::string_view exemptingWords =
    " background bg camera deco decor decoration enemy enemies light nav no non not passable sensor shadow"
    " trigger ";
constexpr std::string_view wallWords = " barrier obstacle wall ";
constexpr std::string_view platformWords = " block platform ";
constexpr std::string_view boundsWords = " border bound boundary boundaries ";
/// They follow what a thing is, as in "wall_left".
constexpr std::string_view sideWords = " bottom down east left lower north right south top up upper west ";
constexpr std::string_view backdropWords = " background bg overlay parallax shading shadow sky ";
constexpr std::string_view passableWords =
    " air area biome camera checkpoint cloud coin collectible deco decor decoration detail empty enemy "
    "enemies"
    " exit fg foreground goal item ladder lava light nav navmesh no non passable path pickup player portal"
    " region rope sensor spawn start trigger vine walkable water zone ";
/// These count in a class, and not in an object's name.
constexpr std::string_view passableClassWords =
    " damage event hazard hurtbox npc spike teleport teleporter warp ";
constexpr std::string_view heroNames = " hero player ";
constexpr std::string_view playerStartNames =
    " herospawn herostart playerspawn playerspawnpoint playerstart spawnplayer ";
constexpr std::string_view startNames = " start startpoint startposition ";
constexpr std::string_view spawnNames = " spawn spawnpoint ";

using Words = std::vector<std::string>;

bool isLetter(char letter) {
    return lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z';
}

/// In lower case: "SecretWall_2" is "secret" and "wall".
Words wordsOf(std::string_view name) {
    Words words;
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

bool listsExactly(std::string_view list, std::string_view word) {
    for (std::size_t at = word.empty() ? list.size() : list.find(word); at < list.size();
         at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ') {
            return true;
        }
    }
    return false;
}

bool listsWord(std::string_view list, std::string_view word) {
    return listsExactly(list, word) ||
           (word.ends_with('s') && listsExactly(list, word.substr(0, word.size() - 1)));
}

bool listsAny(std::string_view list, std::span<const std::string> words) {
    return std::ranges::any_of(words, [list](const std::string& word) { return listsWord(list, word); });
}

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(
        pieces, [text](std::string_view piece) { return text.find(piece) != std::string_view::npos; });
}

bool spellsCollision(const std::string& word) {
    return word.starts_with("collid") || word.starts_with("collis");
}

bool isCollisionWord(const std::string& word) {
    return spellsCollision(word) || listsWord(collisionWords, word);
}

bool saysOneWay(std::string_view name) {
    return holdsAny(lettersOf(name), {"oneway", "jumpthrough", "jumpthru", "dropthrough", "semisolid"}) ||
           holdsAny(name, {"单向"});
}

bool saysLadder(std::string_view name, const Words& words) {
    return listsAny(" climbable ladder ", words) || holdsAny(name, {"梯子"});
}

/// `heads` are the words that may say what the thing is.
Meaning meaningOfWords(std::string_view name, const Words& words, std::span<const std::string> heads) {
    const bool isExempt = listsAny(exemptingWords, words);
    if (saysLadder(name, words) && !isExempt && !listsAny(" item pickup ", words)) {
        return Meaning::Ladder;
    }
    if (saysOneWay(name) && !isExempt && !listsAny(" door portal teleport warp ", heads)) {
        return Meaning::OneWay;
    }
    if ((std::ranges::any_of(words, isCollisionWord) || holdsAny(name, {"碰撞"})) && !isExempt) {
        return Meaning::Collision;
    }
    // "BackGround" is two words.
    const std::array whole{lettersOf(name)};
    for (const auto& [list, meaning] :
         {std::pair{backdropWords, Meaning::Backdrop}, {passableWords, Meaning::Passable}}) {
        if (listsAny(list, words) || listsAny(list, whole)) {
            return meaning;
        }
    }
    for (const auto& [list, meaning] : {std::pair{wallWords, Meaning::Wall},
                                        {platformWords, Meaning::Platform},
                                        {boundsWords, Meaning::Bounds}}) {
        if (listsAny(list, heads)) {
            return meaning;
        }
    }
    return Meaning::None;
}

std::optional<bool> truthOf(const CustomValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag;
    }
    const auto* text = std::get_if<std::string>(&value);
    const std::optional<double> number = text != nullptr ? parseNumber(*text) : std::get<double>(value);
    if (number) {
        return *number != 0;
    }
    const std::string word = lettersOf(*text);
    if (listsExactly(" on true yes ", word)) {
        return true;
    }
    return listsExactly(" false no none off ", word) ? std::optional(false) : std::nullopt;
}

std::optional<PartUse> useMeantBy(Meaning meaning) {
    switch (meaning) {
    case Meaning::Ladder:
        return PartUse::Ladder;
    case Meaning::OneWay:
        return PartUse::OneWay;
    case Meaning::Collision:
    case Meaning::Wall:
    case Meaning::Platform:
        return PartUse::Solid;
    default:
        return std::nullopt;
    }
}

/// `words` are those of the property's name. A longer name, such as `destroyOnCollision`, says nothing.
std::optional<PartUse> useOfFlag(const std::string& name, const Words& words, bool isTrue) {
    const std::string& last = words.back();
    const bool isAlone = words.size() == 1;
    if (saysOneWay(name) && words.size() <= 3) {
        return isTrue ? std::optional(PartUse::OneWay) : std::nullopt;
    }
    if (isAlone && listsExactly(" climb climbable ladder sensor trigger ", last)) {
        const PartUse use = listsExactly(" sensor trigger ", last) ? PartUse::Sensor : PartUse::Ladder;
        return isTrue ? std::optional(use) : std::nullopt;
    }
    const bool isNegated = words.size() == 2 && listsExactly(" no non not ", words.front());
    if (isAlone && (isCollisionWord(last) || listsExactly(" blocks obstacle wall ", last))) {
        return isTrue ? PartUse::Solid : PartUse::LeftOut;
    }
    if (isAlone && listsExactly(" passable walkable ", last)) {
        return isTrue ? PartUse::LeftOut : PartUse::Solid;
    }
    return isNegated && isTrue && isCollisionWord(last) ? std::optional(PartUse::LeftOut) : std::nullopt;
}

std::optional<SolidityMark> markOfProperty(const std::string& name, const CustomValue& value) {
    Words words = wordsOf(equalsIgnoringCase(name, "issolid") ? "solid" : name);
    // Grid Engine's own property is ge_collide.
    if (words.size() > 1 && listsExactly(" can ge has is ", words.front())) {
        words.erase(words.begin());
    }
    if (words.empty()) {
        return std::nullopt;
    }
    std::optional<PartUse> use;
    if (const std::optional<bool> truth = truthOf(value)) {
        use = useOfFlag(name, words, *truth);
    } else if (const auto& text = std::get<std::string>(value);
               listsExactly(" body bodytype ", lettersOf(name))) {
        const bool isBody = listsExactly(" dynamic kinematic static ", lettersOf(text));
        return isBody ? std::optional(
                            SolidityMark{PartUse::Solid, lettersOf(text), true, lettersOf(text) == "dynamic"})
                      : std::nullopt;
    } else if (isCollisionWord(words.front()) && (words.size() == 1 || words.back() == "type")) {
        use = useMeantBy(meaningOfKind(text));
    }
    return use ? std::optional(SolidityMark{*use, name}) : std::nullopt;
}

/// Of several marks, the highest counts.
int weightOfMark(const SolidityMark& mark) {
    constexpr std::array order{PartUse::LeftOut, PartUse::Solid, PartUse::Sensor, PartUse::OneWay,
                               PartUse::Ladder};
    return mark.isBodyType ? -1 : static_cast<int>(std::ranges::find(order, mark.use) - order.begin());
}

StartRank startRankOfName(std::string_view name) {
    const std::string letters = lettersOf(name);
    for (const auto& [list, rank] : {std::pair{heroNames, StartRank::Hero},
                                     {playerStartNames, StartRank::PlayerStart},
                                     {startNames, StartRank::Start},
                                     {spawnNames, StartRank::Spawn}}) {
        if (listsExactly(list, letters)) {
            return rank;
        }
    }
    return StartRank::None;
}

} // namespace

std::string lettersOf(std::string_view name) {
    std::string letters;
    for (const char letter : name) {
        if (isLetter(letter)) {
            letters += lowerCase(letter);
        }
    }
    return letters;
}

Meaning meaningOfKind(std::string_view name) {
    const Words words = wordsOf(name);
    std::span<const std::string> heads = words;
    while (heads.size() > 1 && (heads.back().size() == 1 || listsWord(sideWords, heads.back()))) {
        heads = heads.first(heads.size() - 1);
    }
    const Meaning meaning = meaningOfWords(name, words, heads.last(std::min<std::size_t>(heads.size(), 1)));
    const bool isHarmless =
        meaning == Meaning::None && (listsAny(passableClassWords, words) || isCalledEnd(name) ||
                                     startRankOfName(name) != StartRank::None);
    return isHarmless ? Meaning::Passable : meaning;
}

Meaning meaningOfLayerName(std::string_view name) {
    const Words words = wordsOf(name);
    const Meaning meaning = meaningOfWords(name, words, words);
    return meaning == Meaning::None && listsAny(passableClassWords, words) ? Meaning::Passable : meaning;
}

bool namesCollisions(std::string_view name) {
    return std::ranges::any_of(wordsOf(name), spellsCollision) &&
           meaningOfLayerName(name) == Meaning::Collision;
}

bool soundsLikeGround(std::string_view name) {
    return listsAny(" ground land terrain ", wordsOf(name));
}

bool soundsLikeForeground(std::string_view name) {
    return listsExactly(" fg foreground ", lettersOf(name));
}

bool soundsTopDown(std::string_view name) {
    return listsAny(" above floor fringe over overhead road roof ", wordsOf(name));
}

bool soundsLikeJumping(std::string_view name) {
    return listsAny(" gravity jump ", wordsOf(name));
}

std::string passableKindNamed(std::string_view name) {
    if (startRankOfName(name) != StartRank::None) {
        return "start";
    }
    // The last word says what a thing is: a gold coin is a coin, but a light pole is no light.
    const Words words = wordsOf(name);
    const bool soundsSolid = std::ranges::any_of(words, isCollisionWord) || listsAny(wallWords, words) ||
                             listsAny(platformWords, words) || listsAny(boundsWords, words);
    if (words.empty() || soundsSolid) {
        return {};
    }
    const std::string& last = words.back();
    if (listsWord(passableWords, last) || listsWord(backdropWords, last)) {
        return last;
    }
    if (!isCalledEnd(name)) {
        return {};
    }
    return isCalledEnd(last) ? last : "end";
}

std::optional<SolidityMark> markIn(const Properties& properties) {
    std::optional<SolidityMark> found;
    bool isDynamic = false;
    for (const auto& [name, value] : properties) {
        std::optional<SolidityMark> mark = markOfProperty(name, value);
        isDynamic = isDynamic || (mark && mark->isDynamic);
        if (mark && (!found || weightOfMark(*mark) > weightOfMark(*found))) {
            found = std::move(mark);
        }
    }
    if (found) {
        found->isDynamic = isDynamic;
    }
    return found;
}

StartRank startRankOf(std::string_view className, std::string_view name) {
    const StartRank byClass = startRankOfName(className);
    const StartRank byName = startRankOfName(name);
    if (byClass == StartRank::Spawn && !name.empty()) {
        // Its name says who appears there, and a rat is not the player.
        const bool isOthers = byName == StartRank::None &&
                              !listsAny(" default entrance hero main p player start ", wordsOf(name));
        return isOthers ? StartRank::None : std::clamp(byName, StartRank::Spawn, StartRank::PlayerStart);
    }
    return std::max(byClass, byName);
}

bool isCalledEnd(std::string_view name) {
    return listsExactly(" end endpoint exit finish goal ", lettersOf(name));
}

} // namespace carom
