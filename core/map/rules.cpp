#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/member_property.h"

namespace carom {
namespace {

constexpr std::array removalChoices{
    Choice{"none", CAROM_TEXT("core", "Neither")}, Choice{"a", CAROM_TEXT("core", "A")},
    Choice{"b", CAROM_TEXT("core", "B")}, Choice{"both", CAROM_TEXT("core", "Both")}};
constexpr std::array endingChoices{Choice{"none", CAROM_TEXT("core", "Goes on")},
                                   Choice{"win", CAROM_TEXT("core", "Is won")},
                                   Choice{"lose", CAROM_TEXT("core", "Is lost")}};

bool anyRule(const Rule& /*rule*/) {
    return true;
}

} // namespace

std::span<const RuleProperty> ruleProperties() {
    constexpr Range points{-limits::points, limits::points};
    // clang-format off
    static const std::vector<RuleProperty> table{
        memberProperty({"a", CAROM_TEXT("core", "When type A"), CAROM_TEXT("core", "The type of the object that the rule happens to."), Section::Own},
                       anyRule, &Rule::a),
        memberProperty({"b", CAROM_TEXT("core", "Touches type B"), CAROM_TEXT("core", "The type of a body or an obstacle, or terrain."), Section::Own},
                       anyRule, &Rule::b),
        memberProperty({"crushed", CAROM_TEXT("core", "Only if crushed"), CAROM_TEXT("core", "The rule fires only when B is a moving platform that pins A against something."), Section::Own},
                       anyRule, &Rule::crushed),
        memberProperty({"remove", CAROM_TEXT("core", "Remove"), CAROM_TEXT("core", "At the end of the frame. Only bodies can be removed."), Section::Own, Unit::None, {}, removalChoices},
                       anyRule, &Rule::effects, &Effects::remove),
        memberProperty({"damage", CAROM_TEXT("core", "Damage to A"), CAROM_TEXT("core", "Hit points that A loses. Below 0 it heals, with no upper limit."), Section::Own, Unit::None, points},
                       anyRule, &Rule::effects, &Effects::damage),
        memberProperty({"score", CAROM_TEXT("core", "Score"), CAROM_TEXT("core", "Added to the score."), Section::Own, Unit::None, points},
                       anyRule, &Rule::effects, &Effects::score),
        memberProperty({"invulnerable", CAROM_TEXT("core", "A is safe for"), CAROM_TEXT("core", "Frames in which A is invulnerable: rules that would damage it, remove it or lose the game wait."), Section::Own, Unit::Frames, {0, limits::points}},
                       anyRule, &Rule::effects, &Effects::invulnerable),
        memberProperty({"end", CAROM_TEXT("core", "The game"), CAROM_TEXT("core", "Whether this ends the game."), Section::Own, Unit::None, {}, endingChoices},
                       anyRule, &Rule::effects, &Effects::ending),
    };
    // clang-format on
    return table;
}

std::string plainType(std::string_view type) {
    type.remove_prefix(std::min(type.find_first_not_of(' '), type.size()));
    std::string plain(type.substr(0, type.find_last_not_of(' ') + 1));
    std::ranges::transform(plain, plain.begin(), lowerCase);
    return plain;
}

} // namespace carom
