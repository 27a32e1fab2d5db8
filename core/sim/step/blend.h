#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// The restitution and friction of a contact.
struct Blend {
    double restitution = 0;
    double friction = 0;

    /// Whether a contact ends in rest rather than in a bounce: a hop that `pull` (m/s²) would end
    /// within two steps is not worth making. A perfectly elastic one may be far shorter, so that such
    /// bodies keep their energy.
    bool settles(double approach, double pull, double secondsPerStep) const {
        const double shortestHop = restitution < 1 ? secondsPerStep : secondsPerStep / 32;
        return restitution == 0 || restitution * approach < pull * shortestHop;
    }
};

inline Blend blendOf(const Step& step, Pair pair) {
    const Surface& a = *step.movers[pair.a].surface;
    const Surface& b = step.surfaceOf(pair.b);
    Blend blend{std::max(a.restitution, b.restitution), std::min(a.friction, b.friction)};
    const auto either = [&](Response response) {
        const auto has = [&](MoverIndex mover) {
            return step.movers[mover].isFree() && step.movers[mover].response == response;
        };
        return has(pair.a) || (!pair.b.isFixed && has(pair.b.index));
    };
    if (either(Response::Stop)) {
        constexpr double neverSlips = 1e9;
        blend = {0, neverSlips};
    } else if (either(Response::Slide)) {
        blend = {0, 0};
    } else if (blend.restitution < 1 && step.isInPile(pair)) {
        // A heap swallows a knock, where its bodies one by one would pass it to and fro for ever.
        blend.restitution = 0;
    }
    return blend;
}

} // namespace carom
