#include "editor/tools/selecting.h"

#include "core/geometry/separation.h"
#include "editor/drawing/marker_sign.h"
#include "editor/run/placement.h"

#include <algorithm>
#include <set>

namespace carom::editor {
namespace {

GroupNumber enteredNumber(const Document& document) {
    return document.index().numberOf(document.enteredGroup());
}

/// Whether it is a zone that holds every corner of the area.
bool isZoneAround(const IndexedObject& entry, const Aabb& area) {
    if (!entry.zone || !entry.extent.contains(area)) {
        return false;
    }
    const std::vector<Convex> pieces = piecesOf(*entry.object);
    return std::ranges::all_of(
        std::array{area.min, area.max, Vec2{area.min.x, area.max.z}, Vec2{area.max.x, area.min.z}},
        [&](Vec2 corner) {
            return std::ranges::any_of(
                pieces, [&](const Convex& piece) { return distance(Disc{}, corner, piece) <= 0; });
        });
}

/// Lower is picked first. `point` is where the click is.
std::pair<int, double> pickingOrderOf(const IndexedObject& entry, Vec2 point, bool inRun) {
    if (entry.isMarker()) {
        return {1, length(entry.extent.min - point)};
    }
    if (entry.dimmed) {
        return {4, 0};
    }
    if (entry.zone) {
        return {3, entry.extent.size().x * entry.extent.size().z};
    }
    // In a run, a click on a character at its spawn point is meant for the character.
    return {inRun && entry.body ? 0 : 2, 0};
}

class RubberBand : public Drag {
public:
    RubberBand(const ToolContext& context, const Pointer& pressed)
        : context_(context), start_(pressed.at),
          kept_(pressed.shift() ? context.document.selection() : Selection()),
          underStart_(objectsAt(context, pressed.at)) {}

    void update(const Pointer& pointer) override {
        band_ = Aabb::between(start_, pointer.at);
        Selection keys = pickObjects(context_.document.index(), context_.runController.frame(), band_);
        for (const ObjectKey key : underStart_) {
            // In a capture that is playing, it may be gone by now.
            if (const IndexedObject* entry = context_.document.index().find(key);
                entry && isZoneAround(*entry, band_)) {
                std::erase(keys, key);
            }
        }
        std::ranges::reverse(keys);
        const ObjectIndex& index = context_.document.index();
        if (const GroupNumber entered = enteredNumber(context_.document);
            !context_.runController.isActive()) {
            if (entered == GroupNumber::None) {
                keys = index.withWholeGroups(std::move(keys));
            } else {
                std::erase_if(keys, [&](ObjectKey key) { return index.find(key)->asOne != entered; });
            }
        }
        keys.insert(keys.end(), kept_.begin(), kept_.end());
        context_.document.select(std::move(keys));
    }

    void paint(Painter& painter) const override {
        painter.fillBox(band_, faded(painter.theme().accent, 0.12));
        painter.strokeBox(band_, {painter.theme().accent});
    }

private:
    const ToolContext& context_;
    Vec2 start_;
    Selection kept_;
    Selection underStart_;
    Aabb band_;
};

/// Many window managers keep Alt+click for themselves, so Ctrl does the same.
bool picksDeeper(const Pointer& pointer) {
    return pointer.alt() || pointer.control();
}

} // namespace

Selection objectsAt(const ToolContext& context, Vec2 point) {
    const auto within = [&](double pixels) {
        return pickObjects(context.document.index(), context.runController.frame(),
                           Aabb{point, point}.grown(context.camera.metres(pixels)));
    };
    const ObjectIndex& index = context.document.index();
    const auto isMarker = [&](ObjectKey key) { return index.find(key)->isMarker(); };
    Selection keys = within(0.25);
    if (std::ranges::all_of(keys, [&](ObjectKey key) { return index.find(key)->zone || isMarker(key); })) {
        keys = within(4);
    }
    std::erase_if(keys, isMarker);
    std::ranges::copy_if(within(markerRadiusPixels + 2), std::back_inserter(keys), isMarker);
    std::vector<std::pair<std::pair<int, double>, ObjectKey>> ranked;
    for (const ObjectKey key : keys) {
        ranked.emplace_back(pickingOrderOf(*index.find(key), point, context.runController.frame() != nullptr),
                            key);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::ranges::transform(ranked, keys.begin(), [](const auto& entry) { return entry.second; });
    if (const GroupNumber entered = enteredNumber(context.document);
        entered != GroupNumber::None && !context.runController.isActive()) {
        std::ranges::stable_partition(keys, [&](ObjectKey key) { return index.find(key)->asOne == entered; });
    }
    return keys;
}

Selection objectsGrabbedAt(const ToolContext& context, Vec2 point) {
    // Logical pixels. A zone can be grabbed within this of its edge, so a small one can be anywhere.
    constexpr double rim = 20;
    const Aabb around = Aabb{point, point}.grown(context.camera.metres(rim));
    Selection keys = objectsAt(context, point);
    const bool isOnOther = !keys.empty() && !context.document.index().find(keys.front())->zone;
    std::erase_if(keys, [&](ObjectKey key) {
        const IndexedObject& entry = *context.document.index().find(key);
        return entry.zone && (isOnOther || (!entry.selected && isZoneAround(entry, around)));
    });
    return keys;
}

void selectByClick(const ToolContext& context, const Pointer& pointer, ClickTakes takes) {
    Document& document = context.document;
    const ObjectIndex& index = document.index();
    const GroupNumber entered = enteredNumber(document);
    const bool singly = takes == ClickTakes::OneObject || context.runController.isActive();
    const auto groupTakenWith = [&](ObjectKey key) {
        const GroupNumber group = index.find(key)->asOne;
        return singly || group == entered ? GroupNumber::None : group;
    };
    Selection stack;
    std::set<GroupNumber> seen;
    for (const ObjectKey key : objectsAt(context, pointer.at)) {
        if (const GroupNumber group = groupTakenWith(key);
            group == GroupNumber::None || seen.insert(group).second) {
            stack.push_back(key);
        }
    }
    const auto isSelected = [&](ObjectKey key) { return index.find(key)->selected; };
    Selection keys = pointer.shift() ? document.selection() : Selection();
    if (!stack.empty()) {
        auto chosen = stack.begin();
        if (const auto current = std::ranges::find_if(stack, isSelected);
            picksDeeper(pointer) && current != stack.end()) {
            chosen = current + 1 == stack.end() ? stack.begin() : current + 1;
        }
        const GroupNumber group = groupTakenWith(*chosen);
        const Selection taken = group == GroupNumber::None ? Selection{*chosen} : index.membersOf(group);
        if (std::erase_if(keys, [&](ObjectKey key) { return std::ranges::binary_search(taken, key); }) == 0) {
            keys.insert(keys.end(), taken.begin(), taken.end());
        }
    } else if (entered != GroupNumber::None && !pointer.shift() &&
               !index.boundsOf(entered).contains(pointer.at)) {
        document.leaveGroup();
    }
    document.select(std::move(keys));
}

bool enterGroupAt(const ToolContext& context, Vec2 point) {
    Document& document = context.document;
    const Selection stack = objectsAt(context, point);
    if (stack.empty() || !document.enteredGroup().empty() || document.selection().size() < 2 ||
        document.index().find(stack.front())->asOne == GroupNumber::None) {
        return false;
    }
    document.select({stack.front()});
    return true;
}

bool explainByClick(const ToolContext& context, const Pointer& pointer) {
    const Frame* frame = context.runController.frame();
    if (!frame || !frame->trace) {
        return false;
    }
    if (const std::vector<Party> chosen = context.explanationModel.chosenParties();
        picksDeeper(pointer) && !chosen.empty()) {
        for (const ObjectKey key : objectsAt(context, pointer.at)) {
            if (const MapObject& other = *context.document.index().find(key)->object;
                !other.isMarker() && Party(other.id) != chosen.front()) {
                context.explanationModel.choose({chosen.front(), other.id});
                return true;
            }
        }
        const Terrain& terrain = *frame->map->terrain;
        if (terrain.hasArea() && terrain.isBlocked(terrain.cellAt(pointer.at))) {
            context.explanationModel.choose({chosen.front(), terrain.cellAt(pointer.at)});
        }
        return true;
    }
    const std::vector<Contact>& contacts = frame->report.contacts;
    const auto away = [&](const Contact& contact) { return length(contact.point - pointer.at); };
    const auto nearest = std::ranges::min_element(contacts, {}, away);
    if (!context.options.hitboxes || !context.options.hitContacts || nearest == contacts.end() ||
        away(*nearest) > context.camera.metres(5) || pointer.shift()) {
        return false;
    }
    context.explanationModel.pickContact(nearest - contacts.begin());
    return true;
}

std::unique_ptr<Drag> startRubberBand(const ToolContext& context, const Pointer& pressed) {
    return std::make_unique<RubberBand>(context, pressed);
}

} // namespace carom::editor
