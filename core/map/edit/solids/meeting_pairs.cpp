#include "core/map/edit/solids/meeting_pairs.h"

#include "core/map/edit/solids/region.h"
#include "core/map/edit/solids/solid_limits.h"

#include <algorithm>

namespace carom {

std::optional<std::vector<PiecePair>> meetingPairs(std::span<const Convex> pieces) {
    if (pieces.size() > limits::solidPieces) {
        return std::nullopt;
    }
    std::vector<std::pair<Aabb, std::size_t>> sorted;
    sorted.reserve(pieces.size());
    for (const Convex& piece : pieces) {
        sorted.emplace_back(boundsOf(piece).grown(flushReach / 2), sorted.size());
    }
    std::ranges::sort(sorted, {}, [](const auto& entry) { return entry.first.min.x; });
    std::vector<PiecePair> pairs;
    for (auto one = sorted.begin(); one != sorted.end(); ++one) {
        for (auto other = one + 1; other != sorted.end() && other->first.min.x <= one->first.max.x; ++other) {
            if (one->first.meets(other->first)) {
                pairs.emplace_back(one->second, other->second);
            }
        }
        if (pairs.size() > limits::solidCrossings) {
            return std::nullopt;
        }
    }
    return pairs;
}

} // namespace carom
