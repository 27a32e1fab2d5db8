#include "core/compare/merging/doubts.h"

#include <algorithm>

namespace carom {
namespace {

/// Whether `object` looks like the one that kept its id, and all the rivals in `later` are strangers to it.
bool isSurelyKeeper(const ObjectPtr& object, const ObjectPtr& keeper, const Map& later,
                    std::span<const std::size_t> rivals) {
    return keeper && areLookalikes(object, keeper) && std::ranges::none_of(rivals, [&](std::size_t rival) {
               return rival == Pairing::none || !areStrangers(*object, *later.objects[rival]);
           });
}

} // namespace

Doubts doubtsAbout(const Map& base, const Map& side, const Pairing& pairing) {
    Rivals inBase = rivalsOf(side, base, pairing.ofOld);
    Rivals inSide = rivalsOf(base, side, pairing.ofNew);
    Doubts doubts;
    for (std::size_t place = 0; place < base.objects.size(); ++place) {
        const ObjectPtr& was = base.objects[place];
        const std::size_t partner = pairing.ofOld[place];
        const ObjectPtr now = partner == Pairing::none ? nullptr : side.objects[partner];
        if (now && (was->id != now->id || was->origin() == now->origin())) {
            continue;
        }
        if (const auto before = inBase.extract(was->id);
            now && !before.empty() && !isSurelyKeeper(now, was, base, before.mapped())) {
            doubts[place] = {};
        } else if (auto since = inSide.extract(was->id);
                   !since.empty() && !isSurelyKeeper(was, now, side, since.mapped())) {
            std::erase(since.mapped(), Pairing::none);
            doubts[place] = {true, std::move(since.mapped())};
        }
    }
    return doubts;
}

} // namespace carom
