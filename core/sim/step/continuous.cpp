#include "core/sim/step/continuous.h"

#include "core/sim/step/way_out.h"

namespace carom {
namespace {

/// Whether a rounded contact is with a corner that lies in or behind a face that the body also meets:
/// a seam.
bool isSeam(const Meeting& corner, std::span<const Meeting> ofSameBody) {
    return std::ranges::any_of(ofSameBody, [&](const Meeting& face) {
        return face.separation.footing >= 0 && face.separation.gap <= corner.separation.gap + tuning::slop &&
               std::abs(dot(corner.separation.point - face.separation.point, face.separation.normal)) <=
                   tuning::slop;
    });
}

} // namespace

void ContinuousMotion::move(Step& step) {
    survey(step);
    if (freeEmbeddedBodies(step)) {
        survey(step);
    }
    dropFalseMeetings(step);
    riders_.carry(step, meetings_);
    resting_.solve(step, meetings_);
    impacts_.run(step, candidates_, resting_.movers());
}

void ContinuousMotion::survey(Step& step) {
    step.indexReaches(step.duration);
    step.findCandidates(candidates_);
    meetings_.clear();
    const double widestSkin = step.state->loads.empty() ? tuning::skin : tuning::pileSkin;
    for (const Pair pair : candidates_) {
        if (step.isSensor(pair)) {
            continue;
        }
        if (step.trace || mayBeNear(step, pair, widestSkin)) {
            findMeetings(step, pair,
                         (step.isInPile(pair) ? tuning::pileSkin : tuning::skin) * scaleOf(step, pair),
                         meetings_);
        } else {
            ++step.report.pairsTested;
        }
    }
    meetingSort_.sort(
        meetings_, step.bodyCount(), [](const Meeting& meeting) { return meeting.pair.a; }, &Meeting::key);
    step.lap(&PhaseTimes::narrow);
}

bool ContinuousMotion::freeEmbeddedBodies(Step& step) const {
    bool anyMoved = false;
    MoverIndex done = noMover;
    for (const Meeting& meeting : meetings_) {
        const auto [body, solid] = meeting.pair;
        if (meeting.separation.gap >= -tuning::embedded || body == done || !isImpenetrable(step, solid)) {
            continue;
        }
        done = body;
        Mover& mover = step.movers[body];
        const trace::Pose before = step.poseOf(Other::mover(body));
        const auto shift = findWayOut(step, body);
        Meeting resolved = meeting;
        if (shift) {
            mover.path.start += *shift;
            anyMoved = true;
            resolved.separation.gap = -length(*shift);
            resolved.separation.normal = *shift / length(*shift);
        } else {
            mover.hold();
            mover.velocity = {};
            mover.inverseMass = 0;
            step.noteStuck(meeting.pair);
        }
        // What rounding and grazing leave behind is put right without a word.
        if (meeting.separation.gap < -10 * tuning::slop) {
            step.addContact(resolved, ContactKind::Overlap, 0,
                            shift ? trace::Outcome::PushOut : trace::Outcome::Stop, before,
                            step.poseOf(solid));
        }
    }
    return anyMoved;
}

/// Pieces that are near each other need not be in each other's way.
void ContinuousMotion::dropFalseMeetings(const Step& step) {
    kept_.clear();
    for (auto first = meetings_.begin(); first != meetings_.end();) {
        const auto last = std::find_if(first, meetings_.end(),
                                       [&](const Meeting& next) { return next.pair.a != first->pair.a; });
        for (const Meeting& meeting : std::span(first, last)) {
            const Separation& found = meeting.separation;
            const bool isCornerToCorner = found.footing != noFooting && found.footing < tuning::slop &&
                                          step.movers[meeting.pair.a].ballRadius == 0;
            const bool isAtSeam = found.footing == noFooting && isSeam(meeting, {first, last});
            if (!isCornerToCorner && !isAtSeam && holdsFrom(step, meeting.pair, found, found.normal)) {
                kept_.push_back(meeting);
            }
        }
        first = last;
    }
    meetings_.swap(kept_);
}

} // namespace carom
