#pragma once

#include "core/map/properties.h"
#include "editor/base/shown_units.h"

namespace carom::editor {

/// One property of everything that is being inspected.
struct PropertySummary {
    /// The value of the first owner that has the property.
    PropertyValue value;
    /// The owners disagree; for a vector, along X.
    bool mixed = false;
    bool mixedZ = false;
    /// The value comes from the run, not from the map.
    bool live = false;
    /// How many of the inspected have the property, and how many lack it. An edit leaves those alone.
    std::size_t having = 0;
    std::size_t lacking = 0;
};

/// One entry for each row of the property table; empty where nothing has that property.
using PropertySummaries = std::vector<std::optional<PropertySummary>>;

struct CustomSummary {
    CustomProperty property;
    /// The objects disagree, or some lack it.
    bool mixed = false;
    /// It is a number in at least one of them.
    bool holdsNumber = false;
};

struct SelectionSummary {
    PropertySummaries properties;
    std::vector<CustomSummary> custom;
};

/// Numbers that show the same in these units are not mixed.
SelectionSummary summarise(std::span<const ObjectPtr> objects, const Units& units = shownUnits());
PropertySummaries summarise(const MapSettings& settings);

} // namespace carom::editor
