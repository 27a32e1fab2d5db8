#include "core/capture/playback/cast.h"

#include "core/timeline/debugger_phrases.h"

namespace carom {
namespace phrases {

// clang-format off
constexpr Phrase capturedName{"captured-name", CAROM_TEXT("core", "%1")};
// clang-format on

} // namespace phrases

Cast::Cast(const Map* under) {
    if (under == nullptr) {
        return;
    }
    backdrop_.terrain = under->terrain;
    backdrop_.settings = under->settings;
    backdrop_.settings.game = {};
    backdrop_.settings.groups.clear();
    backdrop_.settings.prefabs.clear();
    for (const ObjectPtr& original : under->objects) {
        if (original->isBody() || !original->path.points.empty()) {
            continue;
        }
        MapObject object = *original;
        object.name = original->label();
        object.id = add(object.name);
        object.key = keyOfCaptured(object.id);
        object.group.clear();
        object.link = {};
        sources_.back() = Party(original->id);
        if (original->isObstacle()) {
            ofMapId_.emplace(original->id, object.id);
            ofMapName_.emplace(std::to_string(toInteger(original->id)), object.id);
            ofMapName_.emplace(original->name, object.id);
        }
        backdrop_.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    }
}

ObjectId Cast::add(std::string label) {
    labels_.add(std::move(label));
    sources_.emplace_back();
    return ObjectId{std::ssize(sources_) - 1};
}

void Cast::enrol(const Capture& capture) {
    while (ids_.size() < capture.actors.size()) {
        const Actor& actor = capture.actors[ids_.size()];
        if (const auto solid = ofMapName_.find(actor.id); !actor.hasHitbox && solid != ofMapName_.end()) {
            ids_.push_back(solid->second);
            continue;
        }
        const std::string spelling =
            actor.id + '\n' + actor.type + (actor.idIsNumber ? '#' : '"') + (actor.isStatic ? 's' : 'm');
        const auto [known, isNew] = ofSpelling_.try_emplace(spelling);
        if (isNew) {
            known->second = add(actor.label());
        }
        sources_[static_cast<std::size_t>(toInteger(known->second))] =
            ActorIndex{static_cast<std::uint32_t>(ids_.size())};
        ids_.push_back(known->second);
    }
}

void Cast::forgetActors() {
    ids_.clear();
    std::fill(sources_.begin() + std::ssize(backdrop_.objects), sources_.end(), std::nullopt);
}

Party Cast::partyOf(const CaptureParty& party) const {
    if (const auto* actor = std::get_if<ActorIndex>(&party)) {
        return idOf(*actor);
    }
    const auto& solid = std::get<Party>(party);
    const auto* id = std::get_if<ObjectId>(&solid);
    return id ? Party(ofMapId_.at(*id)) : solid;
}

std::optional<CaptureParty> Cast::sourceOf(const Party& party) const {
    const auto* id = std::get_if<ObjectId>(&party);
    if (id == nullptr) {
        return party;
    }
    const auto place = static_cast<std::size_t>(toInteger(*id));
    return place < sources_.size() ? sources_[place] : std::nullopt;
}

std::function<Message(const Party&)> Cast::namer() const {
    return [labels = std::make_shared<const GrowingList<std::string>>(labels_)](const Party& party) {
        if (const auto* cell = std::get_if<Cell>(&party)) {
            return Message(phrases::terrainCell, cell->column, cell->row);
        }
        const std::int64_t id = toInteger(std::get<ObjectId>(party));
        const auto place = static_cast<std::size_t>(id);
        return place < labels->size() ? Message(phrases::capturedName, (*labels)[place])
                                      : Message(phrases::unnamedObject, id);
    };
}

} // namespace carom
