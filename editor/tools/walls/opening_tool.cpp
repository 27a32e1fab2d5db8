#include "editor/tools/walls/opening_tool.h"

#include "core/map/edit/walls.h"
#include "core/map/validation.h"
#include "editor/base/text.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {

// At 45° the default player's cube needs 1.42 m, the exported boxes take up to 0.2 m, and a ring's opening is
// narrower on the inside.
const ToolSetting openingWidthSetting{
    {"opening.width", CAROM_TEXT("core", "New opening width"),
     CAROM_TEXT("core", "The width of the opening that a click on a wall adds."), Section::None, Unit::Metres,
     sizeRange},
    2.0};

std::unique_ptr<Drag> OpeningTool::startDrag(const Pointer& pressed) {
    const std::optional<OpeningGrip> grip = openingGripAt(context(), pressed.at);
    if (!grip) {
        return nullptr;
    }
    chosen_.reset();
    document().select({grip->spot.key});
    return startOpeningDrag(context(), *grip);
}

void OpeningTool::click(const Pointer& pointer) {
    const std::optional<OpeningGrip> grip = openingGripAt(context(), pointer.at);
    const std::optional<WallSpot> spot = grip ? grip->spot : wallAt(pointer.at);
    lastClickAdded_ = !grip;
    chosen_.reset();
    if (spot) {
        // An opening that is there already is cut through any wall that was drawn along it since.
        const WallOpening opening = grip ? grip->opening() : newOpening(*spot, pointer);
        document().select({spot->key});
        addOpening(context(), *spot, opening);
        chosen_ = spot->pointAt(opening.at);
    }
}

bool OpeningTool::doubleClick(const Pointer& pointer) {
    if (const std::optional<OpeningGrip> grip = openingGripAt(context(), pointer.at);
        grip && !lastClickAdded_) {
        removeOpening(context(), *grip);
        return true;
    }
    return chosen_.has_value();
}

bool OpeningTool::wantsKey(int key) const {
    return (key == Qt::Key_Delete || key == Qt::Key_Backspace) && chosenGrip().has_value();
}

void OpeningTool::pressKey(int /*key*/) {
    removeOpening(context(), *chosenGrip());
    chosen_.reset();
}

void OpeningTool::paint(Painter& painter, const std::optional<Pointer>& hover) const {
    if (const std::optional<OpeningGrip> grip = hover ? openingGripAt(context(), hover->at) : std::nullopt) {
        paintOpening(painter, grip->spot, grip->opening());
    } else if (const std::optional<WallSpot> spot = hover ? wallAt(hover->at) : std::nullopt) {
        paintOpening(painter, *spot, newOpening(*spot, *hover));
    }
    paintOpeningHandles(painter, context());
    if (chosenGrip()) {
        painter.circle(*chosen_, context().camera.metres(7), transparent, {painter.theme().selection, 1.5});
    }
}

std::optional<WallSpot> OpeningTool::wallAt(Vec2 point) const {
    std::vector<WallSpot> spots = wallSpotsNear(context(), point, context().pickRadius());
    return spots.empty() ? std::nullopt : std::optional(std::move(spots.front()));
}

WallOpening OpeningTool::newOpening(const WallSpot& spot, const Pointer& pointer) const {
    WallOpening opening{roundEdited(spot.snapped(context(), spot.place, pointer)),
                        context().options.get<double>(openingWidthSetting)};
    opening.at = pointer.control() ? opening.at : placeWithinRun(spot.wall, spot.line, opening);
    return opening;
}

std::optional<OpeningGrip> OpeningTool::chosenGrip() const {
    const std::optional<OpeningGrip> grip = chosen_ ? openingGripAt(context(), *chosen_) : std::nullopt;
    return grip && document().selection().size() == 1 &&
                   document().onlySelected()->extent().contains(*chosen_)
               ? grip
               : std::nullopt;
}

ToolDescriptor openingTool() {
    return {.action = ActionId("tool.opening"),
            .icon = "opening",
            .title = Tr::tr("Opening"),
            .key = {"D"},
            .hint = Tr::tr(
                "Click a wall to add an opening · Drag an opening or one of its jambs · Double-click one to "
                "remove it"),
            .group = ToolGroup::Obstacles,
            .sharesButton = true,
            .settings = {&openingWidthSetting},
            .make = toolFactory<OpeningTool>()};
}

} // namespace carom::editor
