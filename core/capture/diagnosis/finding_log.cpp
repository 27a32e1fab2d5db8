#include "core/capture/diagnosis/finding_log.h"

#include "core/capture/capture_limits.h"

#include <algorithm>

namespace carom::diagnosis {

void FindingLog::beginFrame(FrameIndex index, std::int64_t number) {
    index_ = index;
    number_ = number;
}

void FindingLog::endFrame() {
    for (const FindingId id : doubted_) {
        const auto found = findings_.find(id);
        if (found != findings_.end() && found->second.first + 1 == index_ && found->second.last < index_) {
            findings_.erase(found);
            ++revision_;
        } else if ((static_cast<std::uint64_t>(id) & leftOutBit) != 0 && leftOut_ > 0) {
            --leftOut_;
        }
    }
    doubted_.clear();
}

FindingId FindingLog::add(CaptureFinding finding) {
    ++revision_;
    if (findings_.size() == limits::captureFindings) {
        ++leftOut_;
        return FindingId{revision_ | leftOutBit};
    }
    finding.last = index_;
    finding.lastNumber = number_;
    findings_.emplace(FindingId{revision_}, std::move(finding));
    return FindingId{revision_};
}

void FindingLog::extend(FindingId id) {
    if (const auto found = findings_.find(id); found != findings_.end() && found->second.last != index_) {
        found->second.last = index_;
        found->second.lastNumber = number_;
        ++revision_;
    }
}

std::vector<CaptureFinding> FindingLog::sorted() const {
    std::vector<CaptureFinding> all;
    all.reserve(findings_.size());
    for (const auto& entry : findings_) {
        all.push_back(entry.second);
    }
    std::ranges::stable_sort(all, {}, &CaptureFinding::first);
    return all;
}

} // namespace carom::diagnosis
