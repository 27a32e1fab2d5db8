#pragma once

#include "core/sim/report.h"
#include "core/sim/state.h"

#include <optional>

namespace carom {

enum class BreakOn {
    AnyContact,
    /// A contact of `a`.
    Object,
    /// A contact between `a` and `b`.
    Pair,
    /// Something enters or leaves the sensor `a`.
    Sensor,
    AnySensor,
    Tunnelling,
    DeepOverlap,
    Jitter,
    Stuck,
    LeavingMap,
    /// Any finding in a capture.
    Finding,
};

/// It fires when its condition begins, and not again while that lasts.
struct Breakpoint {
    BreakOn kind = BreakOn::AnyContact;
    Party a = {};
    Party b = {};
    /// Metres, for DeepOverlap.
    double depth = 0;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

struct BreakHit {
    /// At which the step ends.
    std::int64_t frame = 0;
    BreakOn kind = BreakOn::AnyContact;
    ObjectId body{};
    std::optional<Party> other = {};
    /// For a sensor.
    Crossing crossing = Crossing::Enter;
    /// Metres, for DeepOverlap.
    double depth = 0;

    friend bool operator==(const BreakHit&, const BreakHit&) = default;
};

/// Follows a run step by step, to tell what begins in each.
class BreakpointMonitor {
public:
    /// How many steps it must observe before its hits are reliable, unless it started at frame 0.
    static std::int64_t leadFor(std::span<const Breakpoint> breakpoints);

    /// `area` is the map's. Faults win over contacts when both fire in one step.
    std::optional<BreakHit> observe(const World& world, const State& before, const State& after,
                                    const StepReport& report, std::span<const Breakpoint> breakpoints,
                                    const Aabb& area);

    /// The contacts that began in the last step, as indices into its report.
    std::span<const std::size_t> begun() const { return begun_; }

private:
    /// Two objects in contact. All the terrain's cells that face one way count as one.
    struct Touch {
        ObjectId a{};
        ObjectId b{};
        int terrainSide = 0;
        /// Metres.
        double depth = 0;

        auto key() const { return std::tuple(a, b, terrainSide); }
    };

    /// One bit for each of a body's last steps, the latest lowest.
    struct JitterHistory {
        ObjectId body{};
        Vec2 lastMove = {};
        std::uint32_t reversed = 0;
        std::uint32_t jittering = 0;
    };

    static Touch touchOf(const Contact& contact);
    const Touch* earlier(const Contact& contact) const;
    std::optional<BreakHit> findDeepOverlap(const StepReport& report, double depth) const;
    std::optional<BreakHit> findJitter(const World& world, const State& before, const State& after);

    /// Of the step before, in order of key.
    std::vector<Touch> touches_;
    std::vector<std::size_t> begun_;
    std::vector<JitterHistory> jitter_;
};

} // namespace carom
