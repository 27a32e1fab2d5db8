#pragma once

#include "editor/window/window_parts.h"

#include <array>

namespace carom::editor {

/// The speeds at which a run can play, as multiples of real time.
inline constexpr std::array playSpeeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0};

void addFileMenu(const WindowParts& parts);
void addEditMenu(const WindowParts& parts);
void addObjectMenu(const WindowParts& parts);
void addViewMenu(const WindowParts& parts);
/// The switch between pixels and metres.
void addUnitsSwitch(const WindowParts& parts, QMenu* menu);
/// The usual grid steps of the shown units, and a command that asks for another.
void addGridSteps(const WindowParts& parts, QMenu* menu);
void addToolMenu(const WindowParts& parts);
void addMapMenu(const WindowParts& parts);
/// The commands for the selected instances, and those for the palette.
void addInstanceMenu(const WindowParts& parts, QMenu* parent);
void addPaletteMenu(const WindowParts& parts, QMenu* parent);
void addSimulationMenu(const WindowParts& parts);
void addBreakpointMenu(const WindowParts& parts, QMenu* parent);
void addServerMenu(const WindowParts& parts);
void addHelpMenu(const WindowParts& parts);

void showContextMenu(const WindowParts& parts, QPoint globalPosition);
/// What the mouse and keys do at the moment.
QString currentHint(const WindowParts& parts);

/// Adds a command that closes and opens a panel.
Command& addPanelSwitch(const WindowParts& parts, QMenu* menu, const QString& id, const QString& text,
                        PanelId panel);

} // namespace carom::editor
