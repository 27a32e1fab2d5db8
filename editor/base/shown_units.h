#pragma once

#include "core/base/units.h"

namespace carom {
struct MapSettings;
} // namespace carom

namespace carom::editor {

struct Options;

/// The units of the current map. Like the language, they hold for every text, field and ruler of the window.
/// The workspace sets them, and other threads always get metres.
const Units& shownUnits();
void setShownUnits(const Units& units);

/// The map's pixels, unless it has none or the user has switched to metres.
Units unitsToShow(const MapSettings& settings, const Options& options);

} // namespace carom::editor
