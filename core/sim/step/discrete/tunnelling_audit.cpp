#include "core/sim/step/discrete/tunnelling_audit.h"

#include "core/base/scratch.h"
#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/one_way.h"

namespace carom {

void TunnellingAudit::noteStarts(const Step& step) {
    moves_.resize(step.movers.size());
    for (MoverIndex i = 0; i < step.movers.size(); ++i) {
        moves_[i].start = step.movers.positionOf(i);
    }
}

void TunnellingAudit::inspect(Step& step, double from, double to) {
    const std::span<FloatAabb> boxes = swept_.reset(step.world->settings(), step.movers.size());
    for (MoverIndex i = 0; i < step.movers.size(); ++i) {
        moves_[i].velocity = step.movers.positionOf(i) - moves_[i].start;
        boxes[i] = FloatAabb::around(step.movers.load(i).boundsOver(moves_[i].bounds(1)));
    }
    swept_.setOvercrowded(step.broadPhase.sweptBounds.overcrowded());
    swept_.index();

    Scratch<ItemIndex> met;
    const auto inspectMet = [&](MoverIndex body, bool areFixed) {
        std::ranges::sort(met);
        for (const ItemIndex other : met) {
            auto found =
                areFixed || other > body ? inspectPair(step, {body, {areFixed, other}}) : std::nullopt;
            if (found) {
                found->time = (from + (to - from) * found->time) / step.duration;
                step.report.tunnelled.push_back(*found);
                if (step.trace) {
                    step.trace->emplace_back(*found);
                }
            }
        }
        met.clear();
    };
    for (MoverIndex body = 0; body < step.movers.bodyCount(); ++body) {
        swept_.query(swept_.of(body), met, body);
        inspectMet(body, false);
        step.world->pieceIndex().query(swept_.of(body), met);
        inspectMet(body, true);
    }
}

std::optional<Tunnelling> TunnellingAudit::inspectPair(const Step& step, Pair pair) const {
    if (!step.movers.meet(pair)) {
        return std::nullopt;
    }
    const Trajectory other = pair.b.isFixed ? Trajectory{} : moves_[pair.b.index];
    const Trajectory path = moves_[pair.a].relativeTo(other);
    const double scale = scaleOf(step.movers, pair);
    std::optional<Tunnelling> first;
    bool wasSeen = false;
    forPiecePairs(
        step.movers, pair, path.bounds(1), [&](const Convex& a, const Convex& b, std::uint32_t part) {
            const Separation before = separation(a, path.start, b);
            const Separation after = separation(a, path.at(1), b);
            const auto entry = sweep(a, path, b, 1, tuning::allowedPenetration * scale);
            if (step.movers.isSensor(pair)) {
                wasSeen = wasSeen || before.gap < 0 || after.gap < 0;
            } else if (entry && after.gap < tuning::skin * scale &&
                       dot(after.normal, entry->contact.normal) > 0) {
                return;
            }
            const bool isLetThrough = entry && !holds(step.movers, {pair, part, path.at(entry->time),
                                                                    entry->contact.normal, before.gap});
            if (entry && !isLetThrough && before.gap > -tuning::tangled * scale) {
                const bool through =
                    (first && first->through) || sweep(a, path, b, 1, 0.9 * scale).has_value();
                if (!first || entry->time < first->time) {
                    first = {step.movers.load(pair.a).id,
                             step.movers.partyOf(pair.b),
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
