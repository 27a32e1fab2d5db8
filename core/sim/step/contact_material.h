#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// The restitution and friction of a contact.
struct ContactMaterial {
    double restitution = 0;
    double friction = 0;

    static ContactMaterial of(const Surface& a, const Surface& b) {
        return {std::max(a.restitution, b.restitution), std::min(a.friction, b.friction)};
    }

    /// Whether a contact ends in rest rather than in a bounce: a hop that `pull` (m/s²) would end
    /// within two steps is not worth making. A perfectly elastic one may be far shorter, so that such
    /// bodies keep their energy.
    bool settles(double approach, double pull, double secondsPerStep) const {
        const double shortestHop = restitution < 1 ? secondsPerStep : secondsPerStep / 32;
        return restitution == 0 || restitution * approach < pull * shortestHop;
    }

    /// The opposite, for a contact that is to be resolved. An overlap is found after the move, when a resting
    /// body has gained a step's worth of speed.
    bool bounces(ContactKind kind, double approach, double pull, double secondsPerStep) const {
        const bool wasResting = kind == ContactKind::Overlap && approach <= 1.001 * pull * secondsPerStep;
        return !wasResting && !settles(approach, pull, secondsPerStep);
    }

    /// The acceleration that presses two free bodies together. In a pile that is gravity, even though both
    /// fall alike.
    double pullBetweenBodies(const Step& step, double pressing) const {
        return restitution < 1 ? step.gravity : pressing;
    }

    /// The change in relative velocity that the contact makes, by Newton's and Coulomb's laws.
    Vec2 velocityChange(Vec2 relative, Vec2 normal) const {
        const double along = (1 + restitution) * std::max(-dot(relative, normal), 0.0);
        const Vec2 tangent = perpendicular(normal);
        const double grip = friction * along;
        return normal * along + tangent * std::min(std::max(-dot(relative, tangent), -grip), grip);
    }
};

inline ContactMaterial materialOf(const Movers& movers, Pair pair) {
    const Mover& a = movers.load(pair.a);
    const Mover* b = pair.b.isFixed ? nullptr : &movers.load(pair.b.index);
    ContactMaterial material = ContactMaterial::of(*a.surface, b ? *b->surface : movers.surfaceOf(pair.b));
    const auto either = [&](Response response) {
        return (a.response == response && a.isFree()) ||
               (b != nullptr && b->response == response && b->isFree());
    };
    if (either(Response::Stop)) {
        constexpr double neverSlips = 1e9;
        material = {0, neverSlips};
    } else if (either(Response::Slide)) {
        material = {0, 0};
    } else if (material.restitution < 1 && b != nullptr && a.piled && b->piled) {
        // No restitution inside a pile, or its impulses never settle.
        material.restitution = 0;
    }
    return material;
}

/// Adds the material that was used to the trace of the contact that has just been reported.
inline void traceMaterial(const Step& step, Pair pair, const ContactMaterial& used) {
    const auto sideOf = [&](ColliderRef side) {
        const Surface& surface = step.movers.surfaceOf(side);
        const bool isFree = !side.isFixed && step.movers.load(side.index).isFree();
        return trace::Material::Side{surface.restitution, surface.friction,
                                     isFree ? step.movers.load(side.index).response : Response::Bounce};
    };
    std::get<trace::Responded>(step.trace->back()).material =
        trace::Material{used.restitution, used.friction, sideOf(ColliderRef::mover(pair.a)), sideOf(pair.b),
                        step.movers.isInPile(pair)};
}

} // namespace carom
