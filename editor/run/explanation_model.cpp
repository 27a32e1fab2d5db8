#include "editor/run/explanation_model.h"

#include "core/capture/playback/capture_playback.h"
#include "core/capture/playback/captured_explanation.h"
#include "core/explain/sleep_explanation.h"
#include "core/explain/spawned.h"
#include "core/timeline/naming.h"

#include <set>

namespace carom::editor {
namespace {

/// The touch between two objects that ended the game in this frame.
std::optional<RuleMatch> decisiveMatch(const Frame& frame) {
    const GameState& game = frame.state.game;
    const RuleMatch& match = game.cause.match;
    const bool isTouch = game.isOver() && game.cause.kind != EndCause::Kind::LeftArea;
    return isTouch && std::holds_alternative<ObjectId>(match.a) && std::holds_alternative<ObjectId>(match.b)
               ? std::optional(match)
               : std::nullopt;
}

/// A picked contact comes first, then a finding's mover, then any other contact, and then a chosen mover.
std::optional<Vec2> placeInCapture(const Frame& frame, const std::vector<Party>& chosen,
                                   std::optional<std::size_t> contact, bool isPicked) {
    const std::vector<const ShownFinding*> findings = findingsIn(frame, chosen);
    if (contact && (isPicked || findings.empty())) {
        return frame.report.contacts[*contact].point;
    }
    for (const Party& party : findings.empty() ? chosen : findings.front()->parties) {
        const auto* id = std::get_if<ObjectId>(&party);
        if (const Body* body = id ? frame.state.find(*id) : nullptr) {
            return body->position;
        }
    }
    return std::nullopt;
}

} // namespace

ExplanationModel::ExplanationModel(Document& document, RunController& runController)
    : document_(document), runController_(runController) {
    connect(&runController, &RunController::frameChanged, this, &ExplanationModel::update);
    connect(&document, &Document::selectionChanged, this, &ExplanationModel::followSelection);
    connect(&runController, &RunController::statusChanged, this, [this, wasActive = false]() mutable {
        if (runController_.isPlaying()) {
            journey_.reset();
        }
        if (!std::exchange(wasActive, runController_.isActive()) && wasActive) {
            followSelection();
        }
    });
    connect(&runController, &RunController::halted, this, &ExplanationModel::showHalt);
}

void ExplanationModel::showHalt() {
    const Frame& frame = *runController_.frame();
    const std::optional<RuleMatch> match = decisiveMatch(frame);
    if (!frame.hit && !match) {
        return;
    }
    const bool isOwn = haltSelection_ && haltSelection_->after == document_.selection();
    Selection before = isOwn ? haltSelection_->before : document_.selection();
    if (const std::optional<BreakHit> hit = frame.hit) {
        journey_ = Journey();
        choose({hit->body, hit->other.value_or(hit->body)});
    } else {
        choose({match->a, match->b});
    }
    haltSelection_ = {std::move(before), document_.selection()};
}

void ExplanationModel::restoreSelection() {
    if (const auto change = std::exchange(haltSelection_, std::nullopt);
        change && change->after == document_.selection()) {
        document_.select(change->before);
    }
}

std::vector<Party> ExplanationModel::chosenParties() const {
    std::vector<Party> parties;
    for (const ObjectKey key : document_.lastingSelection()) {
        if (document_.index().find(key) == nullptr) {
            parties.emplace_back(idOfCaptured(key));
        }
    }
    for (const ObjectPtr& object : document_.selectedObjects()) {
        if (object->isMarker()) {
            continue;
        }
        // Put a body first, since the explanation describes it hitting the other object.
        parties.insert(object->isBody() && parties.size() == 1 ? parties.begin() : parties.end(), object->id);
    }
    if (cell_) {
        parties.emplace_back(*cell_);
    }
    return parties;
}

void ExplanationModel::comparePair() {
    const std::vector<Party> parties = chosenParties();
    const auto pair = parties.size() == 2 ? std::optional(std::pair(parties[0], parties[1])) : std::nullopt;
    runController_.tell<CapturePlayback>([pair](CapturePlayback& playback) { playback.compare(pair); });
}

void ExplanationModel::followSelection() {
    // A capture's objects come and go with its frames, and that is no new choice.
    if (document_.isCapture() &&
        std::exchange(followed_, document_.lastingSelection()) == document_.lastingSelection()) {
        return;
    }
    picked_.reset();
    cell_.reset();
    if (!runController_.isActive()) {
        return;
    }
    std::vector<ObjectId> ids;
    for (const Party& party : chosenParties()) {
        ids.push_back(std::get<ObjectId>(party));
    }
    runController_.setSelection(std::move(ids));
    if (document_.isCapture()) {
        comparePair();
    }
    update();
}

void ExplanationModel::choose(const std::vector<Party>& parties) {
    Selection keys;
    std::optional<Cell> cell;
    for (const Party& party : parties) {
        std::optional<ObjectKey> key;
        if (const auto* id = std::get_if<ObjectId>(&party); id && document_.isCapture()) {
            key = keyOfCaptured(*id);
        } else if (const MapObject* object = objectBehind(document_.map(), party)) {
            key = object->key;
        }
        if (key && std::ranges::count(keys, *key) == 0) {
            keys.push_back(*key);
        }
        cell = std::holds_alternative<Cell>(party) ? std::get<Cell>(party) : cell;
    }
    document_.select(std::move(keys));
    const std::optional<Cell> hadCell = cell_;
    picked_.reset();
    cell_ = cell;
    if (document_.isCapture() && hadCell != cell) {
        comparePair();
    }
    update();
}

void ExplanationModel::pickContact(std::size_t index) {
    picked_ = {runController_.frame()->state.frame, index};
    update();
}

void ExplanationModel::pickContactIn(std::int64_t frame, std::optional<std::size_t> index) {
    picked_ = index ? std::optional(Picked{frame, *index}) : std::nullopt;
    journey_ = Journey();
    runController_.goTo(frame);
}

void ExplanationModel::stepContact(Direction direction) {
    if (journey_ && journey_->pick) {
        return;
    }
    const Frame* frame = runController_.frame();
    const bool isForward = direction == Direction::Forward;
    if (frame && !runController_.isPlaying()) {
        const std::size_t count = frame->report.contacts.size();
        const std::size_t next = contact_ ? *contact_ + 1 : 0;
        if (const std::size_t now = contact_.value_or(count); isForward ? next < count : now > 0) {
            journey_ = Journey();
            pickContact(isForward ? next : now - 1);
            return;
        }
    }
    runController_.findAnyContact(direction);
    journey_ = {frame ? frame->state.frame : 0, isForward ? 0 : std::numeric_limits<std::size_t>::max()};
}

void ExplanationModel::findContact(Direction direction) {
    runController_.findContact(direction);
    journey_ = Journey{runController_.frame() ? runController_.frame()->state.frame : 0};
}

std::optional<Vec2> ExplanationModel::placeOfInterest(const Frame& frame) const {
    if (explanation_ && explanation_->tunnelling) {
        return explanation_->tunnelling->point;
    }
    const bool isPicked = picked_ && picked_->frame == frame.state.frame;
    if (frame.capture) {
        return placeInCapture(frame, chosenParties(), contact_, isPicked);
    }
    const Contact* contact = contact_ ? &frame.report.contacts[*contact_] : nullptr;
    if (contact && (isPicked || contact->kind != ContactKind::Resting)) {
        return contact->point;
    }
    if (const Body* body = frame.hit ? bodyAtEnd(frame, frame.hit->body) : nullptr) {
        return body->position;
    }
    const std::vector<Party> parties = chosenParties();
    for (const SensorEvent& event : frame.report.sensorEvents) {
        const auto takesPart = [&](const Party& party) {
            return frame.world->standsFor(party, event.body) || frame.world->standsFor(party, event.other);
        };
        if (const Body* body = bodyAtEnd(frame, event.body);
            body && (parties.empty() || std::ranges::any_of(parties, takesPart))) {
            return body->position;
        }
    }
    return contact ? std::optional(contact->point) : std::nullopt;
}

/// Prefers an impact to a resting contact, and that to a sleeper's.
std::optional<std::size_t> ExplanationModel::mostRelevantContact(const Frame& frame,
                                                                 const std::vector<Party>& parties) const {
    const std::set<Party> chosen(parties.begin(), parties.end());
    const auto isChosen = [&](const Party& party) {
        const auto* id = std::get_if<ObjectId>(&party);
        const SpawnerDefinition* spawner = id ? frame.world->spawnerOf(*id) : nullptr;
        return chosen.contains(spawner ? Party(spawner->id) : party);
    };
    std::optional<std::size_t> resting;
    std::optional<std::size_t> sleeping;
    for (std::size_t index = 0; index < frame.report.contacts.size(); ++index) {
        const Contact& contact = frame.report.contacts[index];
        const int involved = static_cast<int>(isChosen(contact.a)) + static_cast<int>(isChosen(contact.b));
        if (!chosen.empty() && involved < (chosen.size() == 2 ? 2 : 1)) {
            continue;
        }
        if (contact.kind != ContactKind::Resting) {
            return index;
        }
        if (sleptSince(frame, contact.a)) {
            sleeping = sleeping.value_or(index);
        } else {
            resting = resting.value_or(index);
        }
    }
    return resting ? resting : sleeping;
}

bool ExplanationModel::endJourney(const Frame* frame) {
    if (!journey_ || runController_.isBehind()) {
        return false;
    }
    const Journey ended = *std::exchange(journey_, std::nullopt);
    if (!frame || runController_.isPlaying() || ended.from == frame->state.frame) {
        return false;
    }
    if (ended.pick) {
        picked_ = {frame->state.frame, *ended.pick};
    }
    return true;
}

void ExplanationModel::explainCapture(const Frame& frame) {
    const std::vector<Contact>& contacts = frame.report.contacts;
    std::vector<Party> parties = chosenParties();
    if (picked_ && picked_->frame == frame.state.frame && !contacts.empty()) {
        contact_ = std::min(picked_->index, contacts.size() - 1);
        parties = {contacts[*contact_].a, contacts[*contact_].b};
    } else if (!parties.empty() || findingsIn(frame, {}).empty()) {
        contact_ = mostRelevantContact(frame, parties);
    }
    if (contact_) {
        pair_ = {contacts[*contact_].a, contacts[*contact_].b};
    }
    explanation_ = explainCaptured(frame, parties, contact_);
}

void ExplanationModel::update() {
    const bool hadExplanation = explanation_.has_value();
    const Frame* frame = runController_.frame();
    const bool hasArrived = endJourney(frame);
    explain(frame);
    if (hadExplanation || !frame || frame->trace || !runController_.isPlaying()) {
        emit changed();
    }
    if (const std::optional<Vec2> place = hasArrived ? placeOfInterest(*frame) : std::nullopt) {
        emit arrivedAt(*place);
    }
}

void ExplanationModel::explain(const Frame* frame) {
    explanation_.reset();
    contact_.reset();
    pair_.reset();
    if (picked_ && (!frame || (frame->state.frame != picked_->frame && !runController_.isBehind()))) {
        picked_.reset();
    }
    if (frame && frame->trace && frame->capture) {
        explainCapture(*frame);
    } else if (frame && frame->trace && frame->state.frame > 0) {
        const std::vector<Contact>& contacts = frame->report.contacts;
        const std::vector<Party> parties = chosenParties();
        const bool hasPick = picked_ && picked_->frame == frame->state.frame && !contacts.empty();
        contact_ =
            hasPick ? std::min(picked_->index, contacts.size() - 1) : mostRelevantContact(*frame, parties);
        if (!hasPick && parties.size() == 2) {
            pair_ = bodiesMeant(*frame, parties[0], parties[1]);
            if (Result<Explanation> explained = explainPair(*frame, pair_->first, pair_->second)) {
                explanation_ = std::move(*explained);
            }
        }
        if (contact_ && !(explanation_ && explanation_->tunnelling)) {
            pair_ = {contacts[*contact_].a, contacts[*contact_].b};
            explanation_ = explainContact(*frame, *contact_);
        }
    }
}

} // namespace carom::editor
