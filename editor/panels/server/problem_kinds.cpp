#include "editor/panels/server/problem_kinds.h"

#include "core/base/message.h"
#include "editor/base/text.h"

#include <algorithm>
#include <array>

namespace carom::editor {

QString headingOfProblems(std::string_view code) {
    static constexpr auto headings = std::to_array<Phrase>({
        {"merge-conflict", CAROM_TEXT("core", "Merge conflicts")},
        {"inverted-bounds", CAROM_TEXT("core", "Inverted bounds")},
        {"server-syntax", CAROM_TEXT("core", "JSON that the server refuses")},
        {"floor-in-the-way", CAROM_TEXT("core", "Floors that the server takes for walls")},
        {"marker-blocked", CAROM_TEXT("core", "Blocked markers")},
        {"marker-unreachable", CAROM_TEXT("core", "Unreachable markers")},
        {"platform-unreachable", CAROM_TEXT("core", "Unreachable platforms")},
        {"pickup-unreachable", CAROM_TEXT("core", "Unreachable pickups")},
        {"diagonal-leak", CAROM_TEXT("core", "Leaks between corners")},
        {"thin-wall", CAROM_TEXT("core", "Thin walls")},
        {"out-of-height", CAROM_TEXT("core", "Obstacles above or below the player")},
        {"narrow-doorway", CAROM_TEXT("core", "Narrow doorways")},
        {"narrow-gap", CAROM_TEXT("core", "Narrow gaps")},
        {"hairline-gap", CAROM_TEXT("core", "Hairline gaps")},
        {"tiny-step", CAROM_TEXT("core", "Tiny steps")},
        {"duplicate-obstacle", CAROM_TEXT("core", "Duplicate obstacles")},
        {"buried-obstacle", CAROM_TEXT("core", "Buried obstacles")},
        {"outside-terrain", CAROM_TEXT("core", "Objects outside the terrain")},
        {"coarse-export", CAROM_TEXT("core", "Coarse exports")},
        {"solid-ladder", CAROM_TEXT("core", "Ladders that are solid")},
        {"unread-collider", CAROM_TEXT("core", "Colliders that could not be read")},
        {"rough-collider", CAROM_TEXT("core", "Colliders that were read only roughly")},
        {"body-in-solid", CAROM_TEXT("core", "Bodies inside solids")},
        {"bodies-on-one-point", CAROM_TEXT("core", "Bodies on one point")},
        {"tunnelling", CAROM_TEXT("core", "Bodies that can tunnel")},
        {"duplicate-id", CAROM_TEXT("core", "Duplicate ids")},
        {"unknown-key", CAROM_TEXT("core", "Unknown keys")},
        {"stale-bounds", CAROM_TEXT("core", "Stale bounds")},
        {"idle-rule", CAROM_TEXT("core", "Rules that do nothing")},
        {"no-hit-points", CAROM_TEXT("core", "Damage to types with no hit points")},
        {"removes-obstacle", CAROM_TEXT("core", "Rules that remove obstacles")},
        {"protects-obstacle", CAROM_TEXT("core", "Rules that protect obstacles")},
        {"still-shots", CAROM_TEXT("core", "Shots with no speed")},
        {"idle-spawner", CAROM_TEXT("core", "Spawners that make nothing")},
        {"spawner-on-character", CAROM_TEXT("core", "Spawners on the character")},
        {"outside-play-area", CAROM_TEXT("core", "Objects outside the play area")},
    });
    const auto found = std::ranges::find(headings, code, &Phrase::code) - headings.begin();
    return found == std::ssize(headings) ? QString::fromUtf8(code) : coreText(headings.at(found).english);
}

} // namespace carom::editor
