#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/compare/comparison.h"
#include "editor/compare/ghosts.h"

namespace carom::editor {

/// The colour of a kind of change, on the canvas and in the list.
QRgb colourOfChange(ChangeKind kind, const Theme& theme);

/// Draws what the other file has as ghosts, and outlines what the map has in its place.
void paintComparison(Painter& painter, const SceneContent& content, const Comparison& comparison,
                     const ObjectIndex& index);

/// Draws both versions of each merge conflict.
class ConflictLayer {
public:
    void operator()(Painter& painter, const SceneContent& content);

private:
    /// Those that the ghosts were made for.
    std::vector<ConflictPtr> conflicts_;
    /// The map's, while a prefab is in dispute, since its ghosts follow an instance.
    std::vector<ObjectPtr> objects_;
    ConflictGhosts ours_;
    ConflictGhosts theirs_;
};

} // namespace carom::editor
