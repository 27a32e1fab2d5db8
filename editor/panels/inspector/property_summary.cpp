#include "editor/panels/inspector/property_summary.h"

#include <algorithm>
#include <map>

namespace carom::editor {
namespace {

/// Two sizes of the same number of pixels may differ in metres, by how their edges were rounded.
bool showsDifferently(double a, double b, Unit unit, Component component, const Units& units) {
    return a != b &&
           (!units.inPixels || units.toTyped(a, unit, component) != units.toTyped(b, unit, component));
}

template <class Owner>
void addToSummaries(PropertySummaries& summaries, std::span<const Property<Owner>> table, const Owner& owner,
                    const Units& units = {}) {
    summaries.resize(table.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        std::optional<PropertySummary>& summary = summaries[row];
        if (!table[row].appliesTo(owner)) {
            continue;
        }
        if (summary) {
            ++summary->having;
        }
        if (summary && summary->mixed && summary->mixedZ) {
            continue;
        }
        PropertyValue value = table[row].get(owner);
        if (!summary) {
            summary = PropertySummary{.value = std::move(value), .having = 1};
        } else if (const auto* vector = std::get_if<Vec2>(&value)) {
            const Vec2 first = std::get<Vec2>(summary->value);
            const Unit unit = table[row].unit;
            summary->mixed =
                summary->mixed || showsDifferently(vector->x, first.x, unit, Component::X, units);
            summary->mixedZ =
                summary->mixedZ || showsDifferently(vector->z, first.z, unit, Component::Z, units);
        } else if (value != summary->value) {
            summary->mixed = summary->mixedZ = true;
        }
        if (table[row].getEach &&
            std::ranges::any_of(table[row].getEach(owner),
                                [&](const PropertyValue& each) { return each != summary->value; })) {
            summary->mixed = summary->mixedZ = true;
        }
    }
}

std::vector<CustomSummary> summariseCustom(std::span<const ObjectPtr> objects) {
    std::vector<CustomSummary> summaries;
    // For each name: its place among the summaries, and how many objects agree with it.
    std::map<std::string_view, std::pair<std::size_t, std::size_t>> seen;
    for (const ObjectPtr& object : objects) {
        for (const CustomProperty& property : object->custom) {
            auto& [index, agreeing] = seen.try_emplace(property.name, summaries.size(), 0).first->second;
            if (index == summaries.size()) {
                summaries.push_back({property});
            }
            agreeing += summaries[index].property == property ? 1 : 0;
            summaries[index].mixed = agreeing != objects.size();
            summaries[index].holdsNumber =
                summaries[index].holdsNumber || std::holds_alternative<double>(property.value);
        }
    }
    return summaries;
}

} // namespace

SelectionSummary summarise(std::span<const ObjectPtr> objects, const Units& units) {
    SelectionSummary summary{.custom = summariseCustom(objects)};
    for (const ObjectPtr& object : objects) {
        addToSummaries(summary.properties, objectProperties(), *object, units);
    }
    for (std::optional<PropertySummary>& property : summary.properties) {
        if (property) {
            property->lacking = objects.size() - property->having;
        }
    }
    if (objects.size() > 1) {
        // Ids must be unique, so they cannot be edited together.
        summary.properties[&objectProperty("id", Section::None) - objectProperties().data()].reset();
    }
    return summary;
}

PropertySummaries summarise(const MapSettings& settings) {
    PropertySummaries summaries;
    addToSummaries(summaries, mapProperties(), settings);
    return summaries;
}

} // namespace carom::editor
