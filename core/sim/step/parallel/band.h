#pragma once

#include "core/sim/step/stages.h"

namespace carom {

/// The part of the map between two parallel lines, and a margin beyond each.
struct BandLimits {
    double Vec2::* axis = &Vec2::z;
    /// Metres along the axis. The outermost are infinite.
    double low = 0;
    double high = 0;
    double margin = 0;
};

/// What the step did at one of a band's borders.
struct Crossings {
    /// The bodies that reached over it, as they ended, and their contacts.
    std::vector<Body> bodies;
    std::vector<Contact> contacts;

    friend bool operator==(const Crossings&, const Crossings&) = default;
};

/// The bodies of one band, stepped as if there were no others. The bodies in its margins belong to the next
/// band, and their results may be wrong, because their other neighbours are missing.
class Band {
public:
    BandLimits limits;
    /// The indexes of its bodies, margins included, in ascending order over several lists. One thread fills
    /// each list, so each has its own cache line.
    struct alignas(64) Members : std::vector<MoverIndex> {};
    std::vector<Members> members;

    void step(const State& whole, const World& world, const StepOptions& options, Stages& stages);
    /// Writes its own bodies back.
    void store(State& whole) const;
    const std::vector<PlatformState>& platforms() const { return state_.platforms; }

    /// False when the step needed more than the band holds.
    bool isSound() const { return isSound_; }
    const Crossings& atLow() const { return atLow_; }
    const Crossings& atHigh() const { return atHigh_; }
    /// Metres: the widest swept bounds of any body along the axis.
    double widestTravel() const { return widestTravel_; }

    /// It has the contacts of its own bodies only.
    const StepReport& report() const { return report_; }
    /// See Step::roundEnds.
    std::span<const std::size_t> roundEnds() const { return roundEnds_; }

private:
    void findCrossings(std::span<const FloatAabb> travels);
    void sortContacts(const Step& step);

    State state_;
    std::vector<MoverIndex> places_;
    enum class Home : std::uint8_t { Below, Here, Above };
    std::vector<Home> homes_;
    enum class Border : std::uint8_t { None, Low, High };
    std::vector<Border> crossed_;

    bool isSound_ = false;
    double widestTravel_ = 0;
    Crossings atLow_;
    Crossings atHigh_;
    StepReport report_;
    std::vector<std::size_t> roundEnds_;
};

} // namespace carom
