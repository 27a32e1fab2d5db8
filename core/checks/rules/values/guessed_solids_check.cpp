#include "core/checks/check_table.h"
#include "core/map/edit/import_guess.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase fixConfirmGuess{"confirm-guess", CAROM_TEXT("core", "Confirm the guess")};
// clang-format on
} // namespace phrases

namespace {

void checkGuessedSolids(const Map& map, Findings& findings) {
    if (std::optional<Message> guess = unconfirmedGuessOf(map)) {
        findings.warn(std::move(*guess), {}, map.extentWithoutMarkers(),
                      {plainFix(phrases::fixConfirmGuess, confirmGuess)});
    }
}

} // namespace

const Check guessedSolidsCheck = checkGuessedSolids;

} // namespace carom
