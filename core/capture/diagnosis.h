#pragma once

#include "core/capture/finding.h"

#include <limits>
#include <memory>

namespace carom {

/// Finds the faults in a capture, frame by frame. The findings depend only on the frames seen so far, and
/// not on how many came at a time. Use it from one thread at a time.
class Diagnosis {
public:
    /// The solids of `map`, if there is one, are static objects too.
    explicit Diagnosis(std::shared_ptr<const Map> map = nullptr);
    Diagnosis(Diagnosis&& other) noexcept;
    Diagnosis& operator=(Diagnosis&& other) noexcept;
    ~Diagnosis();

    /// Looks at up to `most` frames that it has not seen. Each call must pass the same capture, or a later
    /// snapshot of it.
    void advance(const Capture& capture, std::size_t most = std::numeric_limits<std::size_t>::max());
    std::size_t framesSeen() const;

    /// In order of their first frames. The next frame may lengthen a finding, and may withdraw one that
    /// began in the last frame, as when a leap turns out to be the start of a dash.
    std::vector<CaptureFinding> findings() const;
    /// It changes whenever findings() does.
    std::uint64_t revision() const;
    /// How many more there were, past the limit.
    std::size_t findingsLeftOut() const;
    /// The frames in which so many movers were near each other that they were tested only against solids.
    std::size_t crowdedFrames() const;

private:
    class Examiner;
    std::unique_ptr<Examiner> examiner_;
};

} // namespace carom
