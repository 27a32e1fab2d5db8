#pragma once

#include "editor/tools/walls/opening_grips.h"

namespace carom::editor {

extern const ToolSetting openingWidthSetting;

/// Adds, drags and removes openings. The room and ring tools are this too, so that a door needs no change of
/// tool.
class OpeningTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override;
    void click(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool wantsKey(int key) const override;
    void pressKey(int key) override;
    void paint(Painter& painter, const std::optional<Pointer>& hover) const override;

private:
    std::optional<WallSpot> wallAt(Vec2 point) const;
    WallOpening newOpening(const WallSpot& spot, const Pointer& pointer) const;
    std::optional<OpeningGrip> chosenGrip() const;

    /// The middle of the opening that was clicked last, which Delete removes.
    std::optional<Vec2> chosen_;
    /// A double click on a wall must not remove what its first click added.
    bool lastClickAdded_ = false;
};

} // namespace carom::editor
