#include "core/map/edit/import_guess.h"

#include "core/base/name_list.h"
#include "core/map/import_record.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase solidsGuessed{"solids-guessed", CAROM_TEXT("core", "The level does not say what collides, so it is only a guess that these are solid: %1.")};
constexpr Phrase noSolidsGuessed{"solids-guessed", CAROM_TEXT("core", "The level does not say what collides, so it is only a guess that nothing is solid.")};
// clang-format on
} // namespace phrases

std::optional<Message> unconfirmedGuessOf(const Map& map) {
    const ImportRecord* record = map.settings.import.get();
    if (record == nullptr || record->choices.unconfirmed.empty()) {
        return std::nullopt;
    }
    const ImportChoices& choices = record->choices;
    NameList guessed;
    bool hasSolid = false;
    for (const auto& [name, use] : choices.lastUses) {
        hasSolid = hasSolid || use == PartUse::Solid;
        if (stopsThings(use) && choices.unconfirmed.contains(name)) {
            guessed.add(name.joined());
        }
    }
    if (!guessed.isEmpty()) {
        return Message(phrases::solidsGuessed, guessed.text());
    }
    return hasSolid ? std::nullopt : std::optional(Message(phrases::noSolidsGuessed));
}

Patch confirmGuess(const Map& map) {
    Patch patch;
    if (map.settings.import && !map.settings.import->choices.unconfirmed.empty()) {
        const auto record = std::make_shared<ImportRecord>(*map.settings.import);
        record->choices.unconfirmed.clear();
        MapSettings settings = map.settings;
        settings.import = record;
        patch.settings = {map.settings, std::move(settings)};
    }
    return patch;
}

} // namespace carom
