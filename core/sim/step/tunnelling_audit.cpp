#include "core/sim/step/tunnelling_audit.h"

#include "core/sim/step/narrow_phase.h"

namespace carom {

void TunnellingAudit::noteStarts(const Step& step) {
    moves_.resize(step.movers.size());
    for (MoverIndex i = 0; i < step.movers.size(); ++i) {
        moves_[i].start = step.movers.positionOf(i);
    }
}

void TunnellingAudit::inspect(Step& step, double from, double to) {
    boxes_.clear();
    for (MoverIndex i = 0; i < step.movers.size(); ++i) {
        moves_[i].velocity = step.movers.positionOf(i) - moves_[i].start;
        boxes_.push_back(step.movers[i].boundsOver(moves_[i].bounds(1)));
    }
    std::vector<Match> matches;
    step.world->pieceIndex().queryEach(std::span(boxes_).first(step.bodyCount()), matches);
    std::vector<ItemPair> neighbours;
    index_->build(boxes_);
    index_->findPairs(neighbours);

    std::vector<Pair> pairs;
    pairs.reserve(matches.size() + neighbours.size());
    for (const auto [body, piece] : matches) {
        pairs.push_back({body, Other::fixed(piece)});
    }
    for (const auto [low, high] : neighbours) {
        pairs.push_back(Pair::ofMovers(low, high));
    }
    std::ranges::sort(pairs);
    for (const Pair pair : pairs) {
        if (auto found = inspectPair(step, pair)) {
            found->time = (from + (to - from) * found->time) / step.duration;
            step.report.tunnelled.push_back(*found);
            if (step.trace) {
                step.trace->emplace_back(*found);
            }
        }
    }
}

std::optional<Tunnelling> TunnellingAudit::inspectPair(const Step& step, Pair pair) const {
    if (pair.a >= step.bodyCount() || !step.movers.surfaceOf(pair.a).meets(step.surfaceOf(pair.b))) {
        return std::nullopt;
    }
    const Trajectory other = pair.b.isFixed ? Trajectory{} : moves_[pair.b.index];
    const Trajectory path = moves_[pair.a].relativeTo(other);
    const double scale = scaleOf(step, pair);
    std::optional<Tunnelling> first;
    bool wasSeen = false;
    forPiecePairs(step, pair, path.bounds(1), [&](const Convex& a, const Convex& b, std::uint32_t) {
        const Separation before = separation(a, path.start, b);
        const Separation after = separation(a, path.at(1), b);
        const auto entry = sweep(a, path, b, 1, tuning::give * scale);
        if (step.isSensor(pair)) {
            wasSeen = wasSeen || before.gap < 0 || after.gap < 0;
        } else if (entry && after.gap < tuning::skin * scale &&
                   dot(after.normal, entry->contact.normal) > 0) {
            return;
        }
        const bool isLetThrough = entry && step.surfaceOf(pair.b).oneWay && !step.isSensor(pair) &&
                                  !oneWayHolds(before, entry->contact.normal);
        if (entry && !isLetThrough && before.gap > -tuning::tangled * scale) {
            const bool through = (first && first->through) || sweep(a, path, b, 1, 0.9 * scale).has_value();
            if (!first || entry->time < first->time) {
                first = {step.movers[pair.a].id,
                         step.partyOf(pair.b),
                         entry->time,
                         entry->contact.point + other.at(entry->time),
                         entry->contact.normal,
                         length(path.velocity)};
            }
            first->through = through;
        }
    });
    return wasSeen ? std::nullopt : first;
}

} // namespace carom
