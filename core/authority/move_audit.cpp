#include "core/authority/move_audit.h"

#include "core/authority/move_explanation.h"
#include "core/base/server_phrases.h"

namespace carom {
namespace {

/// Where the mover would have touched another player. Empty if that cannot explain the logged end.
std::optional<Vec2> contactPlace(const ReferenceRules& rules, const LoggedMove& move, Vec2 ourEnd) {
    const Vec2 from = move.from.onGround();
    const Vec2 ended = move.ended->onGround();
    if (move.rulesOn(rules) == RuleSet::Swept) {
        const Vec2 way = ourEnd - from;
        const double share = std::clamp(dot(ended - from, way) / lengthSquared(way), 0.0, 1.0);
        return length(from + way * share - ended) <= MoveAudit::tolerance ? std::optional(ended)
                                                                          : std::nullopt;
    }
    const Vec2 stride = (move.to.onGround() - from) / rules.sampleCount(move.from, move.to);
    const double stridesShort = dot(ourEnd - ended, stride) / lengthSquared(stride);
    // Only an end at one of the samples that we pass can be another player's doing.
    if (!(stridesShort > 0.5) ||
        length(ended + stride * std::round(stridesShort) - ourEnd) > MoveAudit::tolerance) {
        return std::nullopt;
    }
    return ended + stride;
}

} // namespace

std::optional<std::uint32_t> MoveAudit::playerInTheWay(const ReferenceRules& rules, const LoggedMove& move,
                                                       Vec2 ourEnd, std::uint32_t mover) const {
    const std::optional<Vec2> place = contactPlace(rules, move, ourEnd);
    if (!place) {
        return std::nullopt;
    }
    for (std::uint32_t other = 0; other < players_.size(); ++other) {
        const double reach = move.radius + players_[other].radius + tolerance;
        if (other != mover && lengthSquared(*place - players_[other].position) < reach * reach) {
            return other;
        }
    }
    return std::nullopt;
}

AuditedMove MoveAudit::judge(const ReferenceRules& rules, const LoggedMove& move) {
    const auto [number, isNew] =
        numbers_.try_emplace(move.player, static_cast<std::uint32_t>(players_.size()));
    if (isNew) {
        players_.push_back({move.player, {}});
    }
    const auto [verdict, ourEnd] = judgeMove(rules, move.rulesOn(rules), move.from, move.to, move.radius);
    AuditedMove audited{verdict.ruling == Ruling::Free ? MoveOutcome::Free : MoveOutcome::Stopped,
                        number->second, 0, move.ended.value_or(ourEnd).onGround()};
    if (length(audited.end - ourEnd.onGround()) > tolerance) {
        const auto other = playerInTheWay(rules, move, ourEnd.onGround(), audited.player);
        audited.outcome = other ? MoveOutcome::MetPlayer : MoveOutcome::Differs;
        audited.otherPlayer = other.value_or(0);
    }
    players_[audited.player].position = audited.end;
    players_[audited.player].radius = move.radius;
    return audited;
}

std::optional<Message> MoveAudit::remarkOn(const ReferenceRules& rules, const LoggedMove& move,
                                           const AuditedMove& audited) const {
    const Quantity end = asPoint(audited.end);
    if (audited.outcome == MoveOutcome::MetPlayer) {
        return Message(move.rulesOn(rules) == RuleSet::Swept ? phrases::logTouchedPlayer
                                                             : phrases::logMetPlayer,
                       end, players_[audited.otherPlayer].name);
    }
    if (audited.outcome == MoveOutcome::Differs) {
        const auto [verdict, ourEnd] = judgeMove(rules, move.rulesOn(rules), move.from, move.to, move.radius);
        const Vec2 beyond = audited.end - ourEnd.onGround();
        const Quantity distance = asLength(length(beyond));
        const bool passes =
            verdict.ruling != Ruling::Free && dot(beyond, move.to.onGround() - move.from.onGround()) > 0;
        return passes ? Message(phrases::logPasses, end, distance, blockerOf(rules, verdict))
                      : Message(phrases::logDiffers, end, distance);
    }
    return std::nullopt;
}

} // namespace carom
