#include "editor/base/shown_units.h"

#include "core/map/edit/pixels.h"
#include "editor/base/preferences.h"

namespace carom::editor {
namespace {

thread_local Units unitsOfThread;

} // namespace

const Units& shownUnits() {
    return unitsOfThread;
}

void setShownUnits(const Units& units) {
    unitsOfThread = units;
}

Units unitsToShow(const MapSettings& settings, const Options& options) {
    return options.showPixels ? unitsOf(settings) : Units();
}

} // namespace carom::editor
