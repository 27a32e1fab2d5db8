#pragma once

#include "core/base/disjoint_sets.h"
#include "core/sim/step/stages.h"
#include "core/sim/step/substate.h"

namespace carom {

/// The part of the map between two parallel lines, and a margin beyond each.
struct BandLimits {
    double Vec2::* axis = &Vec2::z;
    /// Metres along the axis. The outermost are infinite.
    double low = 0;
    double high = 0;
    double margin = 0;
};

/// A contact, and where it stands in the report of the whole step. See Step::causes.
struct RankedContact {
    std::tuple<std::size_t, double, std::uint64_t> rank;
    Contact contact;

    friend bool operator==(const RankedContact&, const RankedContact&) = default;
};

/// What the step did at one of a band's borders.
struct BorderHistory {
    /// The movers that reached over it or were joined to one that did, as they ended, and their contacts.
    std::vector<Body> bodies;
    std::vector<std::pair<MoverIndex, PlatformState>> platforms;
    std::vector<RankedContact> contacts;

    friend bool operator==(const BorderHistory&, const BorderHistory&) = default;
};

/// What a band adds to the lists of the whole step, in their order and with their numbering.
struct BandShare {
    std::vector<RankedContact> contacts;
    std::vector<SensorEvent> sensorEvents;
    std::vector<CrossingDetail> crossingDetails;
    std::vector<ObjectId> stoppedShort;
    std::vector<WarmStartImpulse> warmStart;
    std::vector<PairKey> insideSensors;
    std::size_t pairsTested = 0;
    PhaseTimes times;
    bool anyReadyToSleep = false;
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

    void step(const State& whole, const World& world, const Inputs& inputs, const StepOptions& options,
              Bookkeeping keeps, Stages& stages);
    /// Writes back its own bodies in one list of members, and their travels if those were kept.
    void storeBodies(std::size_t list, State& whole, std::span<FloatAabb> travels) const;
    /// The same for its platforms, and what its characters remember.
    void storeDrivers(State& whole, std::span<FloatAabb> travels) const;

    /// False when the step needed more than the band holds.
    bool isSound() const { return isSound_; }
    const BorderHistory& atLow() const { return borders_[0]; }
    const BorderHistory& atHigh() const { return borders_[1]; }
    /// Metres: the widest swept bounds of any body along the axis.
    double widestTravel() const { return widestTravel_; }

    const BandShare& share() const { return share_; }

private:
    enum class Home : std::uint8_t { Below, Here, Above };
    /// A bit for the low border and one for the high.
    using Borders = unsigned char;

    Home homeAt(Vec2 position) const;
    void findHomes(const World& world);
    void findReaches(std::span<const FloatAabb> travels);
    void spreadOverJoins(std::span<const ItemPair> joins);
    void recordBorders(std::span<const FloatAabb> travels);
    void sortContacts(const Step& step);
    void addContact(Pair pair, const RankedContact& ranked);
    void listShare(const StepReport& report);

    Substate part_;
    /// These three are for each mover.
    std::vector<Home> homes_;
    std::vector<Borders> reaches_;
    std::vector<FloatAabb> travels_;
    /// The movers that a border concerns.
    std::vector<MoverIndex> atBorders_;
    std::vector<ItemPair> joins_;
    DisjointSets groups_;

    bool isSound_ = false;
    double widestTravel_ = 0;
    std::array<BorderHistory, 2> borders_;
    BandShare share_;
};

} // namespace carom
