#include "core/explain/explanation.h"

#include "core/base/listing.h"
#include "core/explain/controller_explanation.h"
#include "core/explain/explanation_stages.h"
#include "core/explain/game_explanation.h"
#include "core/explain/sleep_explanation.h"
#include "core/explain/spawned.h"
#include "core/map/properties.h"
#include "core/timeline/debugger_phrases.h"
#include "core/timeline/naming.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase markerInNoRun{"no-such-object", CAROM_TEXT("core", "The object with the id %1 is a marker, which collides with nothing.")};
// clang-format on
} // namespace phrases

namespace {

/// In English, as --motion spells them; in a translation, as the editor's list does.
constexpr std::array motionNames{CAROM_TEXT("core", "discrete"), CAROM_TEXT("core", "clamped"),
                                 CAROM_TEXT("core", "substeps"), CAROM_TEXT("core", "split-axis"),
                                 CAROM_TEXT("core", "continuous")};

/// Metres. Shapes this close count as touching; it is ten times the step's slop.
constexpr double touchingGap = 1e-6;

class Explainer {
public:
    Explainer(const RunView& view, const Party& a, const Party& b)
        : view_(view), map_(*view.map), a_(a), b_(b),
          pair_(*view.trace, a, b, view.world->settings().secondsPerFrame()) {
        if (std::optional<Stage> stage = sleepStage(view, a, b)) {
            stages_.push_back(std::move(*stage));
        }
    }

    Explanation explain() {
        if (arePassedBy(view_, a_, b_)) {
            const auto resting = std::ranges::find_if(view_.report.contacts, [this](const Contact& contact) {
                return std::minmax<Party>({contact.a, contact.b}) == std::minmax({a_, b_});
            });
            return resting == view_.report.contacts.end() ? passedBy() : restingAsleep(*resting);
        }
        const auto* tunnelling = pair_.first<Tunnelling>();
        if (const auto* response = pair_.first<trace::Responded>();
            response && !(tunnelling && tunnelling->through)) {
            return collided(*response);
        }
        if (auto absence = explainAbsence()) {
            return {false, std::move(*absence)};
        }
        if (const auto* stuck = pair_.first<trace::Stuck>(); stuck && stuck->isPinned) {
            return crushedFromAfar(*stuck);
        }
        stages_.push_back(stages::broadPhase(pair_.first<trace::Candidate>()));
        if (pair_.first<trace::Candidate>()) {
            addFilter();
        }
        return tunnelling ? tunnelled(*tunnelling) : explainCandidates();
    }

    Explanation collided(const trace::Responded& response) {
        const Contact& contact = response.contact;
        const auto* probed = pair_.first<trace::Probed>();
        const bool isFromProbe =
            probed != nullptr && contact.kind == ContactKind::Resting && contact.time == 1;
        if (const auto* candidate = pair_.first<trace::Candidate>()) {
            stages_.push_back(stages::broadPhase(candidate));
        }
        stages_.push_back(layersStage());
        if (isFromProbe) {
            stages_.push_back(stages::probe(*probed));
        } else if (const trace::Tested* test = pair_.testBehind(response)) {
            stages_.push_back(stages::test(*test));
        }
        stages_.push_back(stages::response(map_, response, pair_));
        addController();
        addRules();
        stages_.push_back(stages::server(map_, a_, b_));

        constexpr std::array reasons{phrases::whyImpact, phrases::whyOverlap, phrases::whyResting,
                                     phrases::whyTouchCounts};
        const Message reason(
            reasons.at(static_cast<std::size_t>(contact.kind)), name(contact.a), name(contact.b),
            contact.kind == ContactKind::Impact ? asNumber(contact.time) : asLength(contact.depth));
        return {true, reason, facingA(contact), std::move(stages_)};
    }

    Explanation restingAsleep(const Contact& contact) {
        addRules();
        stages_.push_back(stages::server(map_, a_, b_));
        return {true,
                Message(phrases::whyRestingAsleep, name(contact.a), name(contact.b),
                        sleptSince(view_, contact.a).value_or(0)),
                facingA(contact), std::move(stages_)};
    }

private:
    Explanation passedBy() {
        if (auto absence = explainAbsence()) {
            return {false, std::move(*absence)};
        }
        const auto [sleeper, other] = sleptSince(view_, a_) ? std::pair(a_, b_) : std::pair(b_, a_);
        const double apart = distanceAtEnd();
        const auto [refusing, refused] = refuser();
        if (apart == 0 && (refuses(a_, b_) || refuses(b_, a_))) {
            return verdict(Message(phrases::whyLayers, name(a_), name(b_), name(refusing), layerOf(refused)));
        }
        if (isInsideSensor(view_, a_, b_)) {
            stages_.push_back({Message(phrases::stageSensor)});
            addRules();
            return {true, Message(phrases::whyInside, name(a_), name(b_)), {}, std::move(stages_)};
        }
        return verdict(Message(phrases::whyAsleep, name(sleeper), name(other),
                               sleptSince(view_, sleeper).value_or(0), asLength(apart)));
    }

    Message name(const Party& party) const { return nameOf(map_, party); }

    Contact facingA(Contact contact) const {
        contact.normal = Party(contact.a) == a_ ? contact.normal : -contact.normal;
        return contact;
    }

    Explanation verdict(Message reason) {
        addController();
        return {false, std::move(reason), {}, std::move(stages_)};
    }

    void addController() {
        if (std::optional<Stage> stage = controllerStage(map_, pair_)) {
            stages_.push_back(std::move(*stage));
        }
    }

    std::string layerOf(const Party& party) const {
        const MapObject* object = objectBehind(map_, party);
        return object ? object->layer : std::string(worldLayer);
    }

    /// Whether the first's filter lacks the second's layer.
    bool refuses(const Party& one, const Party& other) const {
        const MapObject* object = objectBehind(map_, one);
        return object != nullptr && object->collidesWith &&
               std::ranges::count(*object->collidesWith, layerOf(other)) == 0;
    }

    /// The pair, ordered so that the first refuses the second.
    std::pair<Party, Party> refuser() const {
        return refuses(a_, b_) ? std::pair(a_, b_) : std::pair(b_, a_);
    }

    Stage layersStage() const {
        return {Message(phrases::stageFilter), {Message(phrases::layersMeet, layerOf(a_), layerOf(b_))}};
    }

    bool isFiltered(trace::FilterReason reason) const {
        return pair_.first<trace::Filtered>(
                   [reason](const trace::Filtered& event) { return event.reason == reason; }) != nullptr;
    }

    void addFilter() {
        const auto [refusing, refused] = refuser();
        stages_.push_back(isFiltered(trace::FilterReason::Layers)
                              ? Stage{Message(phrases::stageFilter),
                                      {Message(phrases::layersRefuse, name(refusing), layerOf(refused))},
                                      Stage::Result::Ended}
                              : layersStage());
    }

    void addRules() {
        if (std::vector<Message> lines = explainRules(view_, a_, b_); !lines.empty()) {
            stages_.push_back({Message(phrases::stageRules), std::move(lines)});
        }
    }

    std::optional<Message> explainAbsence() const {
        if (view_.before.game.isOver()) {
            return Message(phrases::whyGameOver, view_.before.game.lastFrame,
                           whyGameEnded(map_, view_.before.game));
        }
        bool hasBody = false;
        for (const Party& party : {a_, b_}) {
            const MapObject* object = objectBehind(map_, party);
            if (const auto* cell = std::get_if<Cell>(&party); cell && !map_.terrain->isBlocked(*cell)) {
                return Message(phrases::whyFreeCell, name(party));
            }
            if (object && !map_.isAtPlayerHeight(*object)) {
                return Message(phrases::whyOutOfHeight, name(party));
            }
            if (object && object->isBody() && !view_.before.find(std::get<ObjectId>(party))) {
                return Message(phrases::whyNotAlive, name(party));
            }
            hasBody = hasBody || (object != nullptr && object->isBody());
        }
        return hasBody ? std::nullopt : std::optional(Message(phrases::whyNoBody, name(a_), name(b_)));
    }

    Explanation explainCandidates() {
        if (!pair_.first<trace::Candidate>()) {
            return verdict(
                Message(phrases::whyNeverCandidates, name(a_), name(b_), asLength(distanceAtEnd())));
        }
        if (isFiltered(trace::FilterReason::Layers)) {
            const auto [refusing, refused] = refuser();
            return verdict(Message(phrases::whyLayers, name(a_), name(b_), name(refusing), layerOf(refused)));
        }
        const std::optional<Approach> closest = pair_.closest();
        if (!closest) {
            return verdict(Message(phrases::whyMissed, name(a_), name(b_), asLength(distanceAtEnd())));
        }
        const auto* foreseen =
            pair_.first<trace::Tested>([](const trace::Tested& test) { return test.impactTime.has_value(); });
        const bool entered = pair_.first<SensorEvent>([](const SensorEvent& event) {
            return event.crossing == Crossing::Enter;
        }) != nullptr;
        if (entered || (closest->gap < 0 && hasSensor())) {
            return sensed(entered && foreseen ? *foreseen : *closest->test, entered);
        }
        if (std::optional<Message> passed = controllerVerdict(map_, pair_)) {
            stages_.push_back(stages::test(foreseen ? *foreseen : *closest->test));
            return verdict(std::move(*passed));
        }
        if (isFiltered(trace::FilterReason::OneWay)) {
            const trace::Tested& test = foreseen ? *foreseen : *closest->test;
            stages_.push_back(stages::test(test));
            stages_.push_back(
                {Message(phrases::stageFilter), {Message(phrases::oneWayLets)}, Stage::Result::Ended});
            return verdict(Message(phrases::whyOneWay, name(test.a), name(test.b)));
        }
        if (auto prevented = foreseen ? explainPrevention(*foreseen) : std::nullopt) {
            return std::move(*prevented);
        }
        stages_.push_back(stages::miss(*closest));
        const Phrase& unlessApart = closest->gap < -touchingGap ? phrases::whyParting : phrases::whyTouching;
        return verdict(Message(closest->gap > touchingGap ? phrases::whyMissed : unlessApart, name(a_),
                               name(b_), asLength(std::abs(closest->gap))));
    }

    bool hasSensor() const {
        return std::ranges::any_of(std::array{a_, b_}, [this](const Party& party) {
            const MapObject* object = objectBehind(map_, party);
            return object != nullptr &&
                   (object->sensor || (object->isBody() && object->response == Response::Sensor));
        });
    }

    Explanation crushedFromAfar(const trace::Stuck& stuck) {
        if (const auto* stop = pair_.first<trace::StoppedShort>()) {
            stages_.push_back({Message(phrases::stageStop), {stages::stopLine(map_, *stop)}});
        }
        addRules();
        return verdict(Message(phrases::whyCrushed, name(stuck.body), name(stuck.in)));
    }

    Explanation sensed(const trace::Tested& test, bool entered) {
        stages_.push_back(stages::test(test));
        stages_.push_back({Message(phrases::stageSensor)});
        addController();
        addRules();
        const Contact contact{test.a,
                              test.b,
                              ContactKind::Overlap,
                              test.impactTime.value_or(test.time),
                              test.found.point,
                              test.found.normal,
                              std::max(-test.found.gap, 0.0)};
        const Message reason(entered ? phrases::whyEntered : phrases::whyInside, name(a_), name(b_));
        return {true, controllerVerdict(map_, pair_).value_or(reason), facingA(contact), std::move(stages_)};
    }

    std::optional<Explanation> explainPrevention(const trace::Tested& test) {
        const double time = *test.impactTime;
        // Allow for rounding, by which a seam in a floor can be hit just before the floor.
        const trace::Responded* earlier = pair_.interruption(test, time + 1e-6);
        const auto* stop = pair_.first<trace::StoppedShort>();
        if (!earlier && !stop) {
            return std::nullopt;
        }
        stages_.push_back(stages::test(test));
        stages_.back().result = Stage::Result::Ended;
        if (earlier) {
            return verdict(Message(phrases::whyForestalled, name(test.a), name(test.b), asNumber(time),
                                   name(earlier->contact.a), name(earlier->contact.b)));
        }
        stages_.back().lines.push_back(stages::stopLine(map_, *stop));
        return verdict(
            Message(phrases::whyStoppedShort, name(test.a), name(test.b), asNumber(time), name(stop->body)));
    }

    /// Runs the step again in each motion mode, and lists those in which the two collide without tunnelling.
    std::vector<Motion> modesThatCatch() const {
        std::vector<Motion> modes;
        Stepper stepper;
        for (const Motion motion :
             {Motion::Continuous, Motion::Substeps, Motion::Clamped, Motion::SplitAxis, Motion::Discrete}) {
            State state = view_.before;
            Trace trace;
            stepper.step(state, *view_.world, view_.input, {.trace = &trace, .motion = motion});
            const PairTrace again(trace, a_, b_, 0);
            if (!again.first<Tunnelling>() && (again.first<trace::Responded>() ||
                                               again.first<SensorEvent>() || again.first<trace::Clamped>())) {
                modes.push_back(motion);
            }
        }
        return modes;
    }

    Explanation tunnelled(const Tunnelling& tunnelling) {
        if (const auto closest = pair_.closest()) {
            stages_.push_back(stages::miss(*closest));
        }
        stages_.push_back(stages::audit(tunnelling));
        const std::vector<Motion> modes = modesThatCatch();
        std::vector<Message::Value> names;
        names.reserve(modes.size());
        for (const Motion motion : modes) {
            names.push_back(
                Message::valueOf(Phrase{"motion", motionNames.at(static_cast<std::size_t>(motion))}));
        }
        constexpr std::array cures{phrases::caughtByNone, phrases::caughtByOne, phrases::caughtBySeveral};
        Explanation explanation =
            verdict(Message(tunnelling.through ? phrases::whyTunnelled : phrases::whyCutCorner,
                            name(tunnelling.a), name(tunnelling.b), asLength(tunnelling.leap),
                            Message(cures.at(std::min<std::size_t>(modes.size(), 2)), listOf(names))));
        explanation.tunnelling = tunnelling;
        explanation.caughtBy = modes;
        return explanation;
    }

    /// A party's pieces, and where they lie at the end of the step.
    std::pair<std::vector<Convex>, Vec2> placed(const Party& party) const {
        if (const auto* cell = std::get_if<Cell>(&party)) {
            return {{map_.terrain->boundsOf(*cell)}, {}};
        }
        const ObjectId id = std::get<ObjectId>(party);
        if (const Body* body = bodyAtEnd(view_, id)) {
            const std::span pieces = view_.world->bodies()[body->definition].collider.pieces();
            return {{pieces.begin(), pieces.end()}, body->position};
        }
        const std::span platforms = view_.world->platforms();
        const auto platform = std::ranges::find(platforms, id, &PlatformDefinition::id);
        return {piecesOf(*objectBehind(map_, party)),
                platform == platforms.end() ? Vec2{} : offsetOf(*platform, view_.state, *view_.world)};
    }

    double distanceAtEnd() const {
        const auto [piecesA, originA] = placed(a_);
        const auto [piecesB, originB] = placed(b_);
        const Collider colliderB(piecesB);
        const Vec2 offset = originA - originB;
        double least = distance(piecesA.front(), offset, piecesB.front());
        for (const Convex& piece : piecesA) {
            colliderB.forPiecesNear(boundsOf(piece).moved(offset).grown(least), [&](ItemIndex near) {
                least = std::min(least, distance(piece, offset, colliderB.pieces()[near]));
            });
        }
        return least;
    }

    const RunView& view_;
    const Map& map_;
    Party a_;
    Party b_;
    PairTrace pair_;
    std::vector<Stage> stages_;
};

Result<void> checkParty(const Map& map, const Party& party) {
    if (const auto* cell = std::get_if<Cell>(&party)) {
        return map.terrain->hasArea() && map.terrain->valueAt(*cell)
                   ? Result<void>()
                   : failure(phrases::noSuchCell, cell->column, cell->row);
    }
    if (objectBehind(map, party)) {
        return {};
    }
    const ObjectId id = std::get<ObjectId>(party);
    const bool isMarker = std::ranges::count(map.objects, id, &MapObject::id) > 0;
    return failure(isMarker ? phrases::markerInNoRun : phrases::noSuchObject, toInteger(id));
}

} // namespace

Result<Explanation> explainPair(const RunView& view, const Party& a, const Party& b) {
    if (a == b) {
        return failure(phrases::sameParty);
    }
    return checkParty(*view.map, a).and_then([&] { return checkParty(*view.map, b); }).map([&] {
        const auto [first, second] = bodiesMeant(view, a, b);
        return Explainer(view, first, second).explain();
    });
}

const trace::Responded* responseAt(const RunView& view, std::size_t place) {
    const Contact& contact = view.report.contacts[place];
    if (arePassedBy(view, contact.a, contact.b)) {
        return nullptr;
    }
    for (const trace::Event& event : *view.trace) {
        if (const auto* response = std::get_if<trace::Responded>(&event);
            response && response->contact == contact) {
            return response;
        }
    }
    return nullptr;
}

Explanation explainContact(const RunView& view, std::size_t place) {
    const Contact& contact = view.report.contacts[place];
    const trace::Responded* response = responseAt(view, place);
    Explainer explainer(view, contact.a, contact.b);
    return response ? explainer.collided(*response) : explainer.restingAsleep(contact);
}

std::vector<std::string> linesOf(const Explanation& explanation, const Units& units,
                                 const Translator& translate) {
    std::vector lines{describe(explanation.reason, units, translate)};
    for (const Stage& stage : explanation.stages) {
        lines.push_back(describe(stage.title, units, translate));
        for (const Message& line : stage.lines) {
            lines.push_back("  " + describe(line, units, translate));
        }
    }
    return lines;
}

} // namespace carom
