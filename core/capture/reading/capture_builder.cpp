#include "core/capture/reading/capture_builder.h"

#include "core/base/phrases.h"
#include "core/capture/capture_limits.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase captureNoShape{"bad-shape", CAROM_TEXT("core", "An object needs a \"rect\", a \"circle\" or a \"polygon\".")};
constexpr Phrase captureIdTwice{"duplicate-id", CAROM_TEXT("core", "The frame has two objects with the id %1.")};
// clang-format on
} // namespace phrases

namespace {

/// The first letter of an id's key, which keeps 7 and "7" apart.
constexpr char numberKey = '#';
constexpr char textKey = '"';

bool isSameHitbox(const Hitbox& a, const Hitbox& b) {
    return a.kind == b.kind && a.bounds == b.bounds && std::ranges::equal(a.points, b.points);
}

/// Things in a game of metres are about 1 thick, and in a game of pixels several.
bool seemsInPixels(std::span<const HitboxList* const> lists, std::optional<bool> yDown) {
    std::vector<double> thicknesses;
    double furthest = 0;
    for (const HitboxList* list : lists) {
        for (std::size_t i = 0; i < list->size(); ++i) {
            const Aabb bounds = (*list)[i].bounds;
            furthest = std::max({furthest, std::abs(bounds.max.x), std::abs(bounds.max.z)});
            if (const double thickness = std::min(bounds.size().x, bounds.size().z); thickness > 0) {
                thicknesses.push_back(thickness);
            }
        }
    }
    std::ranges::sort(thicknesses);
    const double usual = thicknesses.empty() ? 1 : thicknesses[(thicknesses.size() - 1) / 2];
    return usual >= 3 || (usual >= 1 && yDown.value_or(true) && furthest >= 100);
}

} // namespace

void CaptureBuilder::setHeader(CaptureHeader header) {
    header_ = std::make_shared<const CaptureHeader>(std::move(header));
    if (!capture.frames.empty()) {
        startAgain();
    }
    if (!hasUnits_) {
        capture.tickRate = header_->tickRate;
        capture.inPixels = header_->inPixels.value_or(true);
        capture.yDown = header_->yDown.value_or(capture.inPixels);
    }
}

void CaptureBuilder::addFrame(JsonValue frame, std::size_t line) {
    ++attempt_;
    movers_.clear();
    CaptureFrame read;
    read.number = frame.requiredMember("frame").asInteger();
    read.line = line;
    if (const std::optional<JsonValue> objects = frame.member("objects")) {
        const JsonValue list = objects->asList(limits::captureFrameItems);
        if (lastNumber_ && read.number < *lastNumber_ && givesStatics(list)) {
            startAgain();
        }
        addObjects(list);
    }
    readContacts(frame, read);
    commit(std::move(read));
}

const std::string& CaptureBuilder::keyOf(JsonValue id) {
    key_.clear();
    key_ += id.isNumber() ? numberKey : textKey;
    if (id.kind() == JsonKind::Integer) {
        key_ += std::to_string(id.asInteger());
    } else if (id.isNumber()) {
        // 7.0 is the same id as 7. A double cannot tell larger ones apart.
        key_ += std::abs(id.asNumber()) < 1e15 ? formatNumber(id.asNumber()) : id.toJson();
    } else {
        key_ += id.asText();
    }
    if (key_.size() > limits::captureNameBytes) {
        readCaptureName(id);
    }
    return key_;
}

CaptureBuilder::Identity& CaptureBuilder::identityAt(std::size_t place, JsonValue id) {
    const std::string& key = keyOf(id);
    lastOrder_.resize(std::max(lastOrder_.size(), place + 1));
    Entry*& entry = lastOrder_[place];
    if (entry == nullptr || entry->first != key) {
        entry = &*identities_.try_emplace(key).first;
    }
    return entry->second;
}

ActorIndex CaptureBuilder::addActor(Actor actor) {
    capture.actors.add(std::move(actor));
    return static_cast<ActorIndex>(capture.actors.size() - 1);
}

ActorIndex CaptureBuilder::actorFor(const GivenObject& object, Identity& identity) {
    const Actor* known = identity.actor ? &capture.actor(*identity.actor) : nullptr;
    known = known != nullptr && known->hasHitbox ? known : nullptr;
    if (known != nullptr &&
        (known->isStatic ? identity.run == run_ : identity.givenIn + 1 == attempt_ && !object.isStatic)) {
        return *identity.actor;
    }
    // An id that comes back may be another object's, as in a pool. Without a type it is taken for the same.
    Actor actor{
        readCaptureName(object.id), object.id.isNumber(), {}, object.isStatic, object.oneWay, object.sensor};
    actor.type = object.type ? readCaptureName(*object.type) : std::string();
    if (known != nullptr && (!object.type || actor.type == known->type)) {
        actor.type = known->type;
        actor.oneWay = actor.oneWay || known->oneWay;
        actor.sensor = actor.sensor || known->sensor;
        if (actor.isStatic == known->isStatic && actor.oneWay == known->oneWay &&
            actor.sensor == known->sensor) {
            return *identity.actor;
        }
    }
    identity.actor = addActor(std::move(actor));
    return *identity.actor;
}

ActorIndex CaptureBuilder::actorNamed(JsonValue id) {
    auto found = identities_.find(keyOf(id));
    if (found == identities_.end()) {
        // A game may write 7 in one place and "7" in another.
        key_.front() = id.isNumber() ? textKey : numberKey;
        found = identities_.find(key_);
    }
    Identity& identity = found == identities_.end() ? identities_[keyOf(id)] : found->second;
    if (!identity.actor) {
        identity.actor = addActor(
            {.id = readCaptureName(id), .idIsNumber = id.isNumber(), .type = {}, .hasHitbox = false});
    }
    return *identity.actor;
}

void CaptureBuilder::addObject(JsonValue entry, std::size_t place) {
    GivenObject object = readGivenObject(entry, points_);
    if (object.gone) {
        if (const auto found = identities_.find(keyOf(object.id)); found != identities_.end()) {
            removeStatic(found->second);
        }
        return;
    }
    if (!object.hitbox) {
        entry.fail(Message(phrases::captureNoShape));
    }
    Identity& identity = identityAt(place, object.id);
    if (identity.givenIn == attempt_) {
        object.id.fail(Message(phrases::captureIdTwice, object.id.excerpt()));
    }
    object.hitbox->actor = actorFor(object, identity);
    identity.givenIn = attempt_;
    if (capture.actor(object.hitbox->actor).isStatic) {
        placeStatic(*object.hitbox, identity);
    } else {
        movers_.add(*object.hitbox);
    }
}

void CaptureBuilder::addObjects(JsonValue list) {
    constexpr std::size_t mostFailures = 16;
    std::vector<ReadFailure> failures;
    std::size_t place = 0;
    for (auto entry = list.begin(); entry != list.end() && failures.size() < mostFailures; ++entry) {
        try {
            addObject(*entry, place++);
        } catch (const ReadFailure& failed) {
            failures.push_back(failed);
        }
    }
    if (!failures.empty()) {
        throw ReadFailure(failures.front());
    }
}

void CaptureBuilder::placeStatic(const Hitbox& hitbox, Identity& identity) {
    const std::size_t pending = capture.staticChanges.size();
    if (identity.run == run_) {
        const StaticChange& given =
            identity.change == pending ? change_ : capture.staticChanges[identity.change];
        if (isSameHitbox(given.placed[identity.place], hitbox)) {
            return;
        }
    }
    identity.run = run_;
    identity.change = pending;
    identity.place = change_.placed.size();
    change_.placed.add(hitbox);
}

void CaptureBuilder::removeStatic(Identity& identity) {
    if (identity.run != run_) {
        return;
    }
    // Within one change removals come first, so one that follows the placing needs the next change.
    if (identity.change == capture.staticChanges.size()) {
        bytesAdded_ += change_.placed.bytes();
        capture.staticChanges.add(std::exchange(change_, {}));
    }
    identity.run = 0;
    change_.removed.push_back(*identity.actor);
}

void CaptureBuilder::startAgain() {
    ++run_;
    // Skipping an attempt makes each mover one that comes back.
    ++attempt_;
    lastNumber_.reset();
    change_ = {};
    change_.clears = true;
}

bool CaptureBuilder::givesStatics(JsonValue objects) {
    auto entry = objects.begin();
    while (entry != objects.end() && !readGivenObject(*entry, points_).isStatic) {
        ++entry;
    }
    return entry != objects.end();
}

void CaptureBuilder::readContacts(JsonValue frame, CaptureFrame& read) {
    // A game that has never written an empty list leaves the key out when it finds nothing.
    read.logsContacts = hasLoggedContacts_ && !hasLoggedNoContacts_;
    for (const JsonValue member : frame) {
        if (!member.hasKey("contacts")) {
            continue;
        }
        read.contacts.clear();
        read.contacts.reserve(member.asList(limits::captureFrameItems).count());
        for (const JsonValue pair : member) {
            const auto [one, other] = readPair(pair);
            read.contacts.push_back({actorNamed(one), actorNamed(other)});
        }
        // Go writes null for an empty list, and also for a field that the game never fills.
        hasLoggedContacts_ = hasLoggedContacts_ || !member.isNull();
        hasLoggedNoContacts_ = hasLoggedNoContacts_ || (!member.isNull() && read.contacts.empty());
        read.logsContacts = hasLoggedContacts_;
    }
}

void CaptureBuilder::settleUnits() {
    const std::array<const HitboxList*, 2> lists{&movers_, &change_.placed};
    for (const HitboxList* list : lists) {
        for (std::size_t i = 0; i < list->size(); ++i) {
            capture.extent = capture.extent.merged((*list)[i].bounds);
        }
    }
    if (!hasUnits_ && !capture.extent.isNone()) {
        hasUnits_ = true;
        capture.inPixels = header_->inPixels.value_or(seemsInPixels(lists, header_->yDown));
        capture.yDown = header_->yDown.value_or(capture.inPixels);
    }
}

void CaptureBuilder::commit(CaptureFrame frame) {
    settleUnits();
    bytesAdded_ += movers_.bytes() + change_.placed.bytes() + std::span(frame.contacts).size_bytes();
    if (change_.clears || !change_.removed.empty() || !change_.placed.empty()) {
        capture.staticChanges.add(std::exchange(change_, {}));
    }
    frame.follows = lastNumber_ && *lastNumber_ < frame.number && *lastNumber_ + 1 == frame.number;
    frame.staticChanges = capture.staticChanges.size();
    // A copy takes no more room than it needs.
    frame.movers = movers_;
    frame.header = header_;
    lastNumber_ = frame.number;
    capture.frames.add(std::move(frame));
}

} // namespace carom
