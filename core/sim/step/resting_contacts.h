#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// Works out, for all contacts at once, what holds up the bodies that rest on something. Impacts one
/// by one could not: a resting body would need infinitely many.
///
/// It only sets paths. Those are swept afterwards like any other, so nothing here can put a body
/// through a wall.
class RestingContacts {
public:
    /// `meetings` are all the pieces within a skin of each other as the step begins, in order of key.
    void solve(Step& step, std::span<const Meeting> meetings);

private:
    /// A mover; the last one stands for everything fixed.
    struct Node {
        Vec2 velocity;
        double inverseMass = 0;
        /// Metres: a shift out of overlap that leaves no speed behind.
        Vec2 drift = {};
        /// It lies against another body.
        bool crowded = false;
        /// Some contact bears a load; some contact with a body does.
        bool supported = false;
        bool piled = false;
    };

    struct Link {
        MoverIndex a = 0;
        MoverIndex b = 0;
        Vec2 normal;
        /// Kilograms, as the contact feels it.
        double mass = 0;
        /// The least speed, or for a drift the least distance, by which the two must part.
        double least = 0;
        double friction = 0;
        double normalImpulse = 0;
        double tangentImpulse = 0;
        const Meeting* meeting = nullptr;
    };

    void makeNodes(const Step& step, std::span<const Meeting> meetings);
    Link linkFor(const Meeting& meeting) const;
    bool rests(const Step& step, const Meeting& meeting, bool boreLoad) const;
    void makeLinks(const Step& step, std::span<const Meeting> meetings);
    void solveVelocities();
    void storeLoads(Step& step);
    void solveDrifts(const Step& step, std::span<const Meeting> meetings);
    void setPaths(Step& step) const;

    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::vector<Link> driftLinks_;
    std::vector<trace::Responded> records_;
};

} // namespace carom
