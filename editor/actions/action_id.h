#pragma once

#include <QString>

namespace carom::editor {

/// Identifies an action or a submenu, so that the compiler catches a misspelt look-up.
class ActionId {
public:
    constexpr explicit ActionId(const char* objectName) : objectName_(objectName) {}

    /// The action's object name. Keep it stable: the action search matches it, and tests use it.
    operator QString() const { return QString::fromLatin1(objectName_); }

private:
    const char* objectName_;
};

/// The actions that are used outside their own menu. Any other action needs only an object name.
namespace action {

inline constexpr ActionId fileExport{"file.export"};
inline constexpr ActionId fileImport{"file.import"};
inline constexpr ActionId fileNewSide{"file.newSide"};
inline constexpr ActionId fileNewTopDown{"file.newTopDown"};
inline constexpr ActionId fileOpen{"file.open"};

inline constexpr ActionId editArray{"edit.array"};
inline constexpr ActionId editCopy{"edit.copy"};
inline constexpr ActionId editCut{"edit.cut"};
inline constexpr ActionId editDelete{"edit.delete"};
inline constexpr ActionId editDuplicate{"edit.duplicate"};
inline constexpr ActionId editPaste{"edit.paste"};
inline constexpr ActionId editSelectAll{"edit.selectAll"};
inline constexpr ActionId editSelectType{"edit.selectType"};

inline constexpr ActionId objectAlign{"object.align"};
inline constexpr ActionId objectFlipX{"object.flipX"};
inline constexpr ActionId objectFlipZ{"object.flipZ"};
inline constexpr ActionId objectGroup{"object.group"};
inline constexpr ActionId objectHitbox{"object.hitbox"};
inline constexpr ActionId objectRename{"object.rename"};
inline constexpr ActionId objectRotateLeft{"object.rotateLeft"};
inline constexpr ActionId objectRotateRight{"object.rotateRight"};
inline constexpr ActionId objectSubtract{"object.subtract"};
inline constexpr ActionId objectTransformEach{"object.transformEach"};
inline constexpr ActionId objectUngroup{"object.ungroup"};
inline constexpr ActionId objectUnion{"object.union"};

inline constexpr ActionId prefabEdit{"prefab.edit"};
inline constexpr ActionId prefabInstanceMenu{"prefab.instanceMenu"};
inline constexpr ActionId prefabPaletteMenu{"prefab.paletteMenu"};
inline constexpr ActionId prefabSelectInstances{"prefab.selectInstances"};
inline constexpr ActionId prefabUnlink{"prefab.unlink"};

inline constexpr ActionId viewFit{"view.fit"};
inline constexpr ActionId viewFitSelection{"view.fitSelection"};
inline constexpr ActionId viewFollow{"view.follow"};
inline constexpr ActionId viewHitboxParts{"view.hitboxParts"};
inline constexpr ActionId viewHitboxes{"view.hitboxes"};
inline constexpr ActionId viewPanels{"view.panels"};
inline constexpr ActionId viewPixels{"view.pixels"};
inline constexpr ActionId viewSnapping{"view.snapping"};

inline constexpr ActionId mapInsert{"map.insert"};
inline constexpr ActionId mapTerrain{"map.terrain"};

inline constexpr ActionId simulationBreakpoints{"simulation.breakpoints"};
inline constexpr ActionId simulationEditMode{"simulation.editMode"};
inline constexpr ActionId simulationNextContact{"simulation.nextContact"};
inline constexpr ActionId simulationPlay{"simulation.play"};
inline constexpr ActionId simulationPlayFromHere{"simulation.playFromHere"};
inline constexpr ActionId simulationSimulateMode{"simulation.simulateMode"};
inline constexpr ActionId simulationStep{"simulation.step"};
inline constexpr ActionId simulationStepBack{"simulation.stepBack"};
inline constexpr ActionId simulationStop{"simulation.stop"};

inline constexpr ActionId serverView{"server.view"};

} // namespace action

} // namespace carom::editor
