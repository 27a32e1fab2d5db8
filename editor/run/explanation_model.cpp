#include "editor/run/explanation_model.h"

#include "core/capture/playback/capture_playback.h"
#include "core/capture/playback/captured_explanation.h"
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

} // namespace

ExplanationModel::ExplanationModel(Document& document, RunController& runController)
    : document_(document), runController_(runController) {
    connect(&runController, &RunController::frameChanged, this, &ExplanationModel::update);
    connect(&document, &Document::selectionChanged, this, &ExplanationModel::followSelection);
    connect(&runController, &RunController::statusChanged, this, [this, wasActive = false]() mutable {
        if (!std::exchange(wasActive, runController_.isActive()) && wasActive) {
            followSelection();
        }
    });
    connect(&runController, &RunController::halted, this, [this] {
        const Frame& frame = *runController_.frame();
        if (const std::optional<BreakHit> hit = frame.hit) {
            choose({hit->body, hit->other.value_or(hit->body)});
        } else if (const std::optional<RuleMatch> match = decisiveMatch(frame)) {
            choose({match->a, match->b});
        }
    });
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
    runController_.follow(std::move(ids));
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

void ExplanationModel::pickContactIn(std::int64_t frame, std::size_t index) {
    picked_ = {frame, index};
    runController_.goTo(frame);
}

void ExplanationModel::stepContact(Direction direction) {
    const Frame* frame = runController_.frame();
    if (!frame || runController_.isPlaying()) {
        runController_.pause();
        return;
    }
    const std::int64_t now = frame->state.frame;
    const std::size_t count = frame->report.contacts.size();
    if (direction == Direction::Forward) {
        const std::size_t next = contact_ ? *contact_ + 1 : 0;
        next < count ? pickContact(next) : pickContactIn(now + 1, 0);
    } else if (const std::size_t index = contact_.value_or(count); index > 0) {
        pickContact(index - 1);
    } else if (now > 0) {
        pickContactIn(now - 1, std::numeric_limits<std::size_t>::max());
    }
}

/// Prefers an impact to a resting contact.
std::optional<std::size_t> ExplanationModel::mostRelevantContact(const Frame& frame,
                                                                 const std::vector<Party>& parties) const {
    const std::set<Party> chosen(parties.begin(), parties.end());
    const auto isChosen = [&](const Party& party) {
        const auto* id = std::get_if<ObjectId>(&party);
        const SpawnerDefinition* spawner = id ? frame.world->spawnerOf(*id) : nullptr;
        return chosen.contains(spawner ? Party(spawner->id) : party);
    };
    std::optional<std::size_t> resting;
    for (std::size_t index = 0; index < frame.report.contacts.size(); ++index) {
        const Contact& contact = frame.report.contacts[index];
        const int involved = static_cast<int>(isChosen(contact.a)) + static_cast<int>(isChosen(contact.b));
        if (!chosen.empty() && involved < (chosen.size() == 2 ? 2 : 1)) {
            continue;
        }
        if (contact.kind != ContactKind::Resting) {
            return index;
        }
        resting = resting.value_or(index);
    }
    return resting;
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
    explanation_.reset();
    contact_.reset();
    pair_.reset();
    const Frame* frame = runController_.frame();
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
    if (hadExplanation || !frame || frame->trace || !runController_.isPlaying()) {
        emit changed();
    }
}

} // namespace carom::editor
