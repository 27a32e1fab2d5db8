#include "editor/tools/selecting.h"

#include "editor/run/placement.h"

#include <algorithm>
#include <set>

namespace carom::editor {
namespace {

GroupNumber enteredNumber(const Document& document) {
    return document.index().numberOf(document.enteredGroup());
}

class RubberBand : public Drag {
public:
    RubberBand(const ToolContext& context, const Pointer& pressed)
        : context_(context), start_(pressed.at),
          kept_(pressed.shift() ? context.document.selection() : Selection()) {}

    void update(const Pointer& pointer) override {
        band_ = Aabb::between(start_, pointer.at);
        Selection keys = pickObjects(context_.document.index(), context_.runController.frame(), band_);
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
    const Selection under = within(0.25);
    Selection solid;
    Selection dimmed;
    for (const ObjectKey key : under.empty() ? within(4) : under) {
        (context.document.index().find(key)->dimmed ? dimmed : solid).push_back(key);
    }
    solid.insert(solid.end(), dimmed.begin(), dimmed.end());
    if (const GroupNumber entered = enteredNumber(context.document);
        entered != GroupNumber::None && !context.runController.isActive()) {
        std::ranges::stable_partition(
            solid, [&](ObjectKey key) { return context.document.index().find(key)->asOne == entered; });
    }
    return solid;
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
            if (const ObjectId id = context.document.index().find(key)->object->id;
                Party(id) != chosen.front()) {
                context.explanationModel.choose({chosen.front(), id});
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
