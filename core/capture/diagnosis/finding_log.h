#pragma once

#include "core/capture/finding.h"

#include <map>

namespace carom::diagnosis {

enum class FindingId : std::uint64_t {};

/// The findings so far. Those past the limit are only counted.
class FindingLog {
public:
    void beginFrame(FrameIndex index, std::int64_t number);
    /// Withdraws the doubted findings that this frame did not extend.
    void endFrame();

    /// The finding ends in the frame in hand.
    FindingId add(CaptureFinding finding);
    /// The episode goes on in the frame in hand.
    void extend(FindingId id);
    /// The frame in hand has explained a finding that began in the one before.
    void doubt(FindingId id) { doubted_.push_back(id); }

    std::vector<CaptureFinding> sorted() const;
    std::uint64_t revision() const { return revision_; }
    std::size_t leftOut() const { return leftOut_; }

private:
    /// Set in the id of a finding that was left out.
    static constexpr std::uint64_t leftOutBit = std::uint64_t{1} << 63U;

    std::map<FindingId, CaptureFinding> findings_;
    std::vector<FindingId> doubted_;
    FrameIndex index_ = 0;
    std::int64_t number_ = 0;
    std::uint64_t revision_ = 0;
    std::size_t leftOut_ = 0;
};

} // namespace carom::diagnosis
