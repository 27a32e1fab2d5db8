#pragma once

#include "editor/tools/snapping.h"

namespace carom::editor {

/// A tool that takes a point for each click. Enter or a double click finishes, and Backspace takes
/// back a point.
class ChainTool : public Tool {
public:
    using Tool::Tool;

    bool doubleClick(const Pointer& pointer) override;
    bool wantsKey(int key) const override;
    void pressKey(int key) override;
    bool isUnfinished() const override { return !points_.empty(); }
    void cancel() override { points_.clear(); }

protected:
    /// Previews the result. Returning false keeps the points, so that the user can correct them.
    virtual bool finish() = 0;

    const std::vector<Vec2>& points() const { return points_; }
    void addPoint(Vec2 point);
    void tryToFinish();
    SnappedPoint nextPoint(const Pointer& pointer) const;
    /// The chain so far, and the edge that a click at `next` would add.
    void paintChain(Painter& painter, const std::optional<SnappedPoint>& next, QRgb nextColour) const;

private:
    std::vector<Vec2> points_;
};

} // namespace carom::editor
