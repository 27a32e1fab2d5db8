#include "core/capture/diagnosis.h"

#include "core/capture/capture_limits.h"
#include "core/capture/diagnosis/contact_audit.h"
#include "core/capture/diagnosis/jitter.h"
#include "core/capture/diagnosis/leaps.h"
#include "core/capture/diagnosis/stays.h"
#include "core/capture/diagnosis/tunnelling.h"

#include <utility>

namespace carom {

std::string_view codeOf(FindingKind kind) {
    constexpr auto codes = std::to_array<std::string_view>(
        {"tunnelling", "embedded", "teleport", "jitter", "missed-contact", "false-contact"});
    return codes.at(static_cast<std::size_t>(kind));
}

/// Keeps a track of each mover, and puts each frame through the rules in `diagnosis/`.
class Diagnosis::Examiner {
public:
    explicit Examiner(std::shared_ptr<const Map> map) : map_(std::move(map)) {}

    FrameIndex next() const { return next_; }
    std::size_t crowdedFrames() const { return crowdedFrames_; }
    const diagnosis::FindingLog& log() const { return exam_.log; }

    void examineNext(const Capture& capture) {
        const CaptureFrame& frame = capture.frames[next_];
        exam_.capture = &capture;
        exam_.frame = &frame;
        exam_.now = {next_++, frame.number};
        // Until there is a mover, the units may not be settled, and nothing can go wrong.
        if (!hasBegun_ && frame.movers.empty()) {
            return;
        }
        exam_.log.beginFrame(exam_.now.index, frame.number);
        updateScenery();
        updateTracks();
        contacts_.beginFrame(exam_);
        findPairs();
        forSolidPairs([&](Track& one, Track& other) {
            checkThrowBy(one, other);
            checkThrowBy(other, one);
        });
        for (Track* mover : present_) {
            examineMover(*mover);
        }
        examinePairs();
        contacts_.checkFalse(exam_);
        contacts_.endFrame(exam_);
        riders_.endFrame(exam_.now.index);
        exam_.log.endFrame();
        for (const Track* mover : present_) {
            exam_.roamed = exam_.roamed.merged(mover->bounds.centre());
        }
        for (const Track* mover : absent_) {
            tracks_[mover->key].reset();
        }
    }

private:
    using Track = diagnosis::Track;

    Track* trackOf(ActorIndex actor) const {
        const auto index = static_cast<std::size_t>(actor);
        return index < tracks_.size() ? tracks_[index].get() : nullptr;
    }

    void updateScenery() {
        const Capture& capture = *exam_.capture;
        if (!std::exchange(hasBegun_, true)) {
            exam_.units = unitsOf(capture, map_.get());
            if (map_) {
                exam_.scenery.addMap(*map_, exam_.units, exam_.types);
            }
        }
        if (header_ != exam_.frame->header) {
            header_ = exam_.frame->header;
            exam_.types.setIgnored(*header_);
            exam_.up = {0, header_->yDown.value_or(exam_.units.yDown) ? -1.0 : 1.0};
            exam_.knowsUp = header_->yDown.has_value() || map_ != nullptr;
        }
        for (; staticChanges_ < exam_.frame->staticChanges; ++staticChanges_) {
            exam_.scenery.apply(capture, capture.staticChanges[staticChanges_], exam_.now.index, exam_.types);
            hasRestarted_ = hasRestarted_ || capture.staticChanges[staticChanges_].clears;
        }
    }

    Track& startTrack(const Hitbox& hitbox, bool wasSpawned) {
        const auto key = static_cast<std::uint32_t>(hitbox.actor);
        const Actor& actor = exam_.capture->actor(hitbox.actor);
        tracks_.resize(std::max<std::size_t>(tracks_.size(), key + 1));
        tracks_[key] = std::make_unique<Track>();
        Track& mover = *tracks_[key];
        static_cast<diagnosis::Thing&>(mover) = {
            hitbox.actor, key,          actor.label(), exam_.types.numberOf(actor.type),
            actor.oneWay, actor.sensor, hitbox.bounds};
        mover.wasSpawned = wasSpawned;
        mover.birthplace = hitbox.bounds.centre();
        return mover;
    }

    void updateTracks() {
        const CaptureFrame& frame = *exam_.frame;
        const bool startsAgain = std::exchange(hasRestarted_, false) || frame.number < lastNumber_;
        lastNumber_ = frame.number;
        std::swap(present_, absent_);
        present_.clear();
        if (startsAgain) {
            for (const Track* mover : std::exchange(absent_, {})) {
                tracks_[mover->key].reset();
            }
        }
        for (std::size_t i = 0; i < frame.movers.size(); ++i) {
            const Hitbox hitbox = frame.movers[i];
            Track* known = trackOf(hitbox.actor);
            Track& mover = known != nullptr ? *known : startTrack(hitbox, !startsAgain);
            mover.advance(hitbox, known != nullptr && frame.follows, exam_.units.inPixels ? 1 : 0);
            mover.age += known != nullptr ? 1 : 0;
            mover.seenIn = exam_.now.index;
            settleLeap(exam_, mover);
            present_.push_back(&mover);
        }
        std::erase_if(absent_, [&](const Track* mover) { return mover->seenIn == exam_.now.index; });
    }

    void findPairs() {
        pairs_.clear();
        boxes_.clear();
        for (const Track* mover : present_) {
            boxes_.push_back(mover->sweptBounds().grown(mover->slack));
        }
        if (boxes_.size() > 1) {
            index_->build(boxes_);
            index_->findPairs(pairs_, limits::captureNearPairs);
        }
        if (pairs_.size() > limits::captureNearPairs) {
            pairs_.clear();
            ++crowdedFrames_;
        }
        std::ranges::sort(pairs_);
    }

    /// Visits the pairs of movers that are near each other and can collide.
    template <class Visit>
    void forSolidPairs(const Visit& visit) {
        for (const ItemPair pair : pairs_) {
            Track& one = *present_[pair.low];
            Track& other = *present_[pair.high];
            if (!one.sensor && !other.sensor && exam_.types.collide(one.type, other.type)) {
                visit(one, other);
            }
        }
    }

    void checkThrowBy(Track& mover, const Track& other) {
        if (mover.knownMoves > 1 && !mover.wasThrown && mayHaveLeapt(mover)) {
            checkThrow(exam_, mover, other);
        }
    }

    void examineMover(Track& mover) {
        const bool isMissed = exam_.frame->logsContacts && contacts_.checkMissed(exam_, mover);
        // A lift follows its path, which may well lead through a floor.
        if (mover.sensor || mover.oneWay || mover.isLift) {
            return;
        }
        const bool mayLeap = mover.knownMoves > 0 && mayHaveLeapt(mover);
        exam_.findSolids(mover, mover.sweptBounds().grown(mover.slack), around_);
        noteSlopes(exam_, mover, around_);
        if (mayLeap && !mover.wasThrown) {
            checkThrow(exam_, mover, around_);
        }
        if (mayLeap && !mover.wasThrown && seemsPutBack(exam_, mover)) {
            mover.putBack();
        }
        if (mover.knownMoves > 0 && !mover.wasThrown) {
            examineMove(mover, mayLeap);
        }
        checkStay(exam_, mover, around_, isMissed);
        checkJitter(exam_, mover);
        for (const diagnosis::SolidPiece* piece : around_) {
            mover.rests = mover.rests || standsOn(exam_, mover, piece->bounds, mover.slack);
        }
    }

    void examineMove(Track& mover, bool mayLeap) {
        // What is already in a solid has its own finding, however many tiles it goes on through.
        if (mover.stay && (mover.stay->finding || mover.stay->deepFrames > 0)) {
            return;
        }
        if (!checkTunnelling(exam_, mover, around_) && mayLeap) {
            checkOpenLeap(exam_, mover, around_);
        }
    }

    void examinePairs() {
        forSolidPairs([&](Track& one, Track& other) {
            if (one.knownMoves > 0 && other.knownMoves > 0 && !one.wasThrown && !other.wasThrown &&
                !contacts_.isLogged(one, other)) {
                checkTunnelling(exam_, one, other);
            }
            riders_.check(exam_, one, other);
            riders_.check(exam_, other, one);
        });
        if (exam_.frame->logsContacts) {
            for (const ItemPair pair : pairs_) {
                contacts_.checkMissed(exam_, *present_[pair.low], *present_[pair.high]);
            }
        }
    }

    std::shared_ptr<const Map> map_;
    diagnosis::Examination exam_;
    diagnosis::ContactAudit contacts_{[this](ActorIndex actor) { return trackOf(actor); }};
    diagnosis::RiderWatch riders_;

    FrameIndex next_ = 0;
    std::size_t crowdedFrames_ = 0;
    std::size_t staticChanges_ = 0;
    std::int64_t lastNumber_ = std::numeric_limits<std::int64_t>::min();
    std::shared_ptr<const CaptureHeader> header_;
    bool hasBegun_ = false;
    /// The frame in hand is the first of a run, so nothing in it was spawned.
    bool hasRestarted_ = true;

    /// By actor; null unless it is in this frame or was in the last.
    std::vector<std::unique_ptr<Track>> tracks_;
    std::vector<Track*> present_;
    std::vector<Track*> absent_;

    std::unique_ptr<SpatialIndex> index_ = makeIndex(Broadphase::Grid);
    std::vector<Aabb> boxes_;
    /// Places in present_.
    std::vector<ItemPair> pairs_;
    std::vector<const diagnosis::SolidPiece*> around_;
};

Diagnosis::Diagnosis(std::shared_ptr<const Map> map)
    : examiner_(std::make_unique<Examiner>(std::move(map))) {}
Diagnosis::Diagnosis(Diagnosis&& other) noexcept = default;
Diagnosis& Diagnosis::operator=(Diagnosis&& other) noexcept = default;
Diagnosis::~Diagnosis() = default;

void Diagnosis::advance(const Capture& capture, std::size_t most) {
    for (; most > 0 && examiner_->next() < capture.frames.size(); --most) {
        examiner_->examineNext(capture);
    }
}

std::size_t Diagnosis::framesSeen() const {
    return examiner_->next();
}

std::vector<CaptureFinding> Diagnosis::findings() const {
    return examiner_->log().sorted();
}

std::uint64_t Diagnosis::revision() const {
    return examiner_->log().revision();
}

std::size_t Diagnosis::crowdedFrames() const {
    return examiner_->crowdedFrames();
}

std::size_t Diagnosis::findingsLeftOut() const {
    return examiner_->log().leftOut();
}

} // namespace carom
