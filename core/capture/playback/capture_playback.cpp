#include "core/capture/playback/capture_playback.h"

#include "core/capture/capture_reader.h"
#include "core/capture/diagnosis.h"
#include "core/capture/playback/contact_cursor.h"
#include "core/capture/playback/frame_staging.h"

#include <algorithm>

namespace carom {
namespace {

/// The kind of breakpoint, besides that on any finding, which a finding fires.
BreakOn breakpointFiredBy(FindingKind kind) {
    switch (kind) {
    case FindingKind::Tunnelling:
        return BreakOn::Tunnelling;
    case FindingKind::Embedded:
        return BreakOn::Stuck;
    case FindingKind::Jitter:
        return BreakOn::Jitter;
    default:
        return BreakOn::Finding;
    }
}

ShownFinding showFinding(CaptureFinding finding, const Capture& capture, const Cast& cast,
                         const Units& units) {
    ShownFinding shown{std::move(finding), {}};
    const CaptureFinding& found = shown.finding;
    shown.parties.reserve(found.objects.size());
    for (const CaptureParty& party : found.objects) {
        shown.parties.push_back(cast.partyOf(party));
    }
    const auto* mover = std::get_if<ActorIndex>(&found.objects.front());
    if (mover == nullptr || !found.ghost) {
        return shown;
    }
    if (const std::optional<Hitbox> now = capture.hitboxAt(found.first, *mover)) {
        shown.ghost = placeOnMap(*now, units);
        shown.ghost->offset = shown.ghost->offset + units.fromShown(*found.ghost, Unit::Offset);
    }
    if (const auto before =
            capture.frames[found.first].follows ? capture.hitboxAt(found.first - 1, *mover) : std::nullopt) {
        shown.before = placeOnMap(*before, units);
    }
    return shown;
}

/// The first of the frames in each stretch. They must be in order.
template <class Items, class FrameOf>
std::vector<std::int64_t> firstOfEachStretch(const Items& items, std::int64_t stretch,
                                             const FrameOf& frameOf) {
    std::vector<std::int64_t> frames;
    for (const auto& item : items) {
        if (const std::int64_t frame = frameOf(item);
            frames.empty() || frames.back() / stretch != frame / stretch) {
            frames.push_back(frame);
        }
    }
    return frames;
}

} // namespace

struct CapturePlayback::Reading {
    explicit Reading(const std::shared_ptr<const Map>& under) : diagnosis(under) {}

    CaptureReader reader;
    bool isFinished = false;
    Diagnosis diagnosis;
    std::uint64_t revision = 0;
    std::shared_ptr<const std::vector<ShownFinding>> findings = std::make_shared<std::vector<ShownFinding>>();
    std::map<std::int64_t, BreakHit> findingHits;
    /// The frame of a hit that was passed before its finding was made. Playing goes back to it.
    std::optional<std::int64_t> lateHit;

    /// These follow from the units, which the first frame with an object settles.
    Units units;
    std::optional<CapturedTouchFinder> finder;
    FrameStaging staging;
    ContactCursor playhead;

    ContactCursor scanner;
    /// For each scanned frame, how many contacts began.
    std::vector<std::uint32_t> activity;
    std::map<std::int64_t, BreakHit> contactHits;
    std::deque<LoggedContact> log;
    /// A copy of the log; null when that has changed.
    std::shared_ptr<const std::vector<LoggedContact>> sharedLog;

    /// How many frames the nearest approach covers.
    std::size_t compared = 0;

    void scanAgain() {
        playhead = scanner = {};
        activity.clear();
        contactHits.clear();
        log.clear();
        sharedLog.reset();
    }
};

CapturePlayback::CapturePlayback(std::shared_ptr<const Map> under)
    : under_(std::move(under)), cast_(under_.get()) {
    startAgain();
}

CapturePlayback::~CapturePlayback() = default;

const Capture& CapturePlayback::capture() const {
    return reading_->reader.capture();
}

std::int64_t CapturePlayback::lastFrame() const {
    return std::max<std::int64_t>(static_cast<std::int64_t>(capture().frames.size()) - 1, 0);
}

void CapturePlayback::startAgain() {
    reading_ = std::make_unique<Reading>(under_);
    cast_.forgetActors();
    goTo(0);
    takeInFrames();
}

void CapturePlayback::read(std::string_view bytes) {
    const bool wasAtEnd = target_ == lastFrame();
    const std::map<std::int64_t, BreakHit> known = reading_->findingHits;
    reading_->isFinished = false;
    reading_->reader.read(bytes);
    takeInFrames();
    const auto late = std::ranges::find_if(reading_->findingHits,
                                           [&](const auto& hit) { return !known.contains(hit.first); });
    if (wasAtEnd && late != reading_->findingHits.end() && late->first <= target_) {
        reading_->lateHit = late->first;
    }
}

void CapturePlayback::finish() {
    reading_->isFinished = true;
    reading_->reader.finish();
    takeInFrames();
}

void CapturePlayback::takeInFrames() {
    Reading& reading = *reading_;
    cast_.enrol(capture());
    if (const Units units = unitsOf(capture(), under_.get()); units != reading.units) {
        reading.units = units;
        reading.finder.reset();
    }
    if (!reading.finder && !capture().frames.empty()) {
        reading.finder.emplace(under_.get(), cast_, reading.units);
    }
    reading.diagnosis.advance(capture());
    if (std::exchange(reading.revision, reading.diagnosis.revision()) != reading.diagnosis.revision()) {
        std::vector<CaptureFinding> found = reading.diagnosis.findings();
        std::vector<ShownFinding> shown;
        shown.reserve(found.size());
        for (CaptureFinding& finding : found) {
            shown.push_back(showFinding(std::move(finding), capture(), cast_, reading.units));
        }
        reading.findings = std::make_shared<const std::vector<ShownFinding>>(std::move(shown));
    }
    listFindingHits();
}

void CapturePlayback::listFindingHits() {
    const auto isSet = [this](BreakOn kind) {
        return std::ranges::count(breakpoints_, kind, &Breakpoint::kind) > 0;
    };
    reading_->findingHits.clear();
    for (const ShownFinding& shown : *reading_->findings) {
        const auto frame = static_cast<std::int64_t>(shown.finding.first);
        const BreakOn kind = breakpointFiredBy(shown.finding.kind);
        const auto* mover = std::get_if<ObjectId>(&shown.parties.front());
        // The next frame may withdraw a finding in the last.
        if (mover != nullptr && (frame < lastFrame() || reading_->isFinished) &&
            (isSet(kind) || isSet(BreakOn::Finding))) {
            const auto other = shown.parties.size() > 1 ? std::optional(shown.parties[1]) : std::nullopt;
            reading_->findingHits.try_emplace(frame, BreakHit{frame, kind, *mover, other});
        }
    }
}

void CapturePlayback::compare(const std::optional<std::pair<Party, Party>>& pair) {
    approach_ = pair ? std::optional(PairApproach{*pair}) : std::nullopt;
    reading_->compared = 0;
}

void CapturePlayback::updateApproach() {
    const std::size_t first = std::exchange(reading_->compared, capture().frames.size());
    if (!approach_) {
        return;
    }
    std::optional<NearestApproach>& nearest = approach_->nearest;
    if (first == 0) {
        nearest.reset();
    }
    const std::optional<CaptureParty> a = cast_.sourceOf(approach_->pair.first);
    const std::optional<CaptureParty> b = cast_.sourceOf(approach_->pair.second);
    // In the game's units. Without it, rounding would move a tie to a later frame.
    constexpr double rounding = 1e-6;
    if (a && b && first < capture().frames.size()) {
        std::optional<NearestApproach> later =
            nearestApproach(capture(), under_.get(), *a, *b, first, capture().frames.size() - 1);
        if (later && (!nearest || later->gap < nearest->gap - rounding)) {
            nearest = std::move(later);
        }
    }
}

void CapturePlayback::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    std::vector<Breakpoint> onContacts = breakpoints_;
    std::erase_if(onContacts, [](const Breakpoint& breakpoint) {
        return breakpoint.kind >= BreakOn::Tunnelling && breakpoint.kind != BreakOn::DeepOverlap;
    });
    if (onContacts != contactBreakpoints_) {
        contactBreakpoints_ = std::move(onContacts);
        reading_->scanAgain();
    }
    listFindingHits();
}

void CapturePlayback::setSelection(std::vector<ObjectId> objects) {
    followed_ = std::move(objects);
    std::ranges::sort(followed_);
}

void CapturePlayback::goTo(std::int64_t frame) {
    pause();
    reading_->lateHit.reset();
    target_ = std::clamp<std::int64_t>(frame, 0, lastFrame());
}

void CapturePlayback::play(std::int64_t steps, const Input& /*input*/) {
    search_.reset();
    // A single step goes to the next frame, whatever was found behind it meanwhile.
    if (steps == 1) {
        reading_->lateHit.reset();
    }
    stepsToPlay_ += steps;
}

void CapturePlayback::findContact(Direction direction) {
    pause();
    search_ = Search{direction, target_};
}

void CapturePlayback::findAnyContact(Direction direction) {
    findContact(direction);
    search_->takesAny = true;
}

void CapturePlayback::pause() {
    stepsToPlay_ = 0;
    search_.reset();
}

void CapturePlayback::workOnce() {
    search_ ? searchOnce() : playOnce();
}

std::optional<BreakHit> CapturePlayback::hitAt(std::int64_t frame) {
    if (const auto hit = reading_->findingHits.find(frame); hit != reading_->findingHits.end()) {
        return hit->second;
    }
    if (contactBreakpoints_.empty()) {
        return std::nullopt;
    }
    reading_->playhead.moveTo(static_cast<FrameIndex>(frame), capture(), cast_, *reading_->finder,
                              contactBreakpoints_);
    return reading_->playhead.hit();
}

void CapturePlayback::playOnce() {
    if (reading_->lateHit) {
        goTo(*reading_->lateHit);
        halt_ = Halt::Breakpoint;
    } else if (target_ == lastFrame()) {
        pause();
        halt_ = Halt::EndOfCapture;
    } else if (hitAt(++target_)) {
        pause();
        halt_ = Halt::Breakpoint;
    } else {
        --stepsToPlay_;
    }
}

void CapturePlayback::searchOnce() {
    const std::int64_t frame = search_->at += search_->direction == Direction::Forward ? 1 : -1;
    if (frame < 0 || frame > lastFrame()) {
        pause();
        halt_ = Halt::NoContactFound;
        return;
    }
    const auto index = static_cast<FrameIndex>(frame);
    if (!search_->takesAny && index < reading_->activity.size() && reading_->activity[index] == 0) {
        return;
    }
    ContactCursor& cursor = reading_->playhead;
    cursor.moveTo(index, capture(), cast_, *reading_->finder, contactBreakpoints_);
    const auto concerns = [this](ObjectId a, const Party& b) {
        const auto* other = std::get_if<ObjectId>(&b);
        return followed_.empty() || std::ranges::binary_search(followed_, a) ||
               (other != nullptr && std::ranges::binary_search(followed_, *other));
    };
    const StepReport& report = cursor.report();
    const bool begins =
        std::ranges::any_of(cursor.begun(),
                            [&](std::size_t place) {
                                return concerns(report.contacts[place].a, report.contacts[place].b);
                            }) ||
        std::ranges::any_of(report.sensorEvents,
                            [&](const SensorEvent& event) { return concerns(event.body, event.other); });
    if (search_->takesAny ? !report.contacts.empty() : begins) {
        goTo(frame);
    }
}

bool CapturePlayback::hasScanned() const {
    return reading_->activity.size() == capture().frames.size();
}

void CapturePlayback::scanOnce() {
    Reading& reading = *reading_;
    const std::int64_t frame = std::ssize(reading.activity);
    reading.scanner.moveTo(reading.activity.size(), capture(), cast_, *reading.finder, contactBreakpoints_);
    const StepReport& report = reading.scanner.report();
    for (const std::size_t place : reading.scanner.begun()) {
        const Contact& contact = report.contacts[place];
        reading.log.push_back({frame, static_cast<std::uint32_t>(place), contact.a, contact.b, contact.kind});
    }
    for (const SensorEvent& event : report.sensorEvents) {
        reading.log.push_back({frame, std::nullopt, event.body, event.other, event.crossing});
    }
    while (reading.log.size() > Timeline::longestLog) {
        reading.log.pop_front();
    }
    reading.activity.push_back(
        static_cast<std::uint32_t>(reading.scanner.begun().size() + report.sensorEvents.size()));
    if (reading.activity.back() > 0) {
        reading.sharedLog.reset();
    }
    if (reading.scanner.hit()) {
        reading.contactHits.emplace(frame, *reading.scanner.hit());
    }
}

RunOverview CapturePlayback::overview() {
    constexpr std::int64_t mostStretches = 2048;
    const Reading& reading = *reading_;
    RunOverview overview{.frames = lastFrame(),
                         .recorded = lastFrame(),
                         .goal = target_,
                         .stretch = lastFrame() / mostStretches + 1};
    const std::int64_t scanned = std::ssize(reading.activity);
    for (std::int64_t first = 0; first < scanned; first += overview.stretch) {
        const auto frames = reading.activity.begin();
        overview.activity.push_back(
            *std::max_element(frames + first, frames + std::min(first + overview.stretch, scanned)));
    }
    const auto frameOfHit = [](const auto& hit) { return hit.first; };
    std::ranges::merge(firstOfEachStretch(reading.contactHits, overview.stretch, frameOfHit),
                       firstOfEachStretch(reading.findingHits, overview.stretch, frameOfHit),
                       std::back_inserter(overview.marks));
    overview.findings =
        firstOfEachStretch(*reading.findings, overview.stretch, [](const ShownFinding& shown) {
            return static_cast<std::int64_t>(shown.finding.first);
        });
    return overview;
}

RunView CapturePlayback::view(bool traced) {
    Reading& reading = *reading_;
    // A live game adds a few frames at a time, and their contacts should show with them.
    constexpr std::size_t fewFrames = 16;
    if (capture().frames.size() - reading.activity.size() <= fewFrames) {
        scan();
    }
    updateApproach();
    const auto index = static_cast<FrameIndex>(target_);
    RunView view = reading.staging.stage(capture(), index, cast_, reading.units);
    CaptureView captured{capture(),
                         under_,
                         reading.units,
                         reading.findings,
                         reading.diagnosis.findingsLeftOut(),
                         reading.diagnosis.crowdedFrames(),
                         approach_};
    if (!capture().frames.empty()) {
        reading.playhead.moveTo(index, capture(), cast_, *reading.finder, contactBreakpoints_);
        view.report = reading.playhead.report();
        captured.logged = reading.playhead.logged();
        view.hit = hitAt(target_);
        if (options_.trails) {
            view.trails = capturedTrails(capture(), index, cast_, reading.units, followed_);
        }
    }
    if (traced) {
        view.trace.emplace();
    }
    if (options_.log && !reading.sharedLog) {
        reading.sharedLog =
            std::make_shared<const std::vector<LoggedContact>>(reading.log.begin(), reading.log.end());
    }
    view.log = options_.log ? reading.sharedLog : nullptr;
    view.overview = overview();
    view.capture = std::make_shared<const CaptureView>(std::move(captured));
    view.name = cast_.namer();
    view.number = [shown = view.capture](std::int64_t frame) {
        const GrowingList<CaptureFrame>& frames = shown->capture.frames;
        return frames.empty() ? 0
                              : frames[std::min(static_cast<FrameIndex>(frame), frames.size() - 1)].number;
    };
    return view;
}

} // namespace carom
