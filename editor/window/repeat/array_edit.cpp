#include "core/map/edit/repeat/arrays.h"
#include "core/map/validation.h"
#include "editor/base/shown_units.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/tools/snapping.h"
#include "editor/window/repeat/preview_bar.h"
#include "editor/window/repeat/repeat_commands.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace carom::editor {
namespace {

enum class ArrayPattern { Row, Grid, Circle };

constexpr std::array arrayPatterns{Choice{"row", CAROM_TEXT("core", "Row")},
                                   Choice{"grid", CAROM_TEXT("core", "Grid")},
                                   Choice{"circle", CAROM_TEXT("core", "Circle")}};
constexpr Range arrayCounts{1, limits::objects};

// clang-format off
const ToolSetting arrayPattern{
    {"array.pattern", CAROM_TEXT("core", "Array"), CAROM_TEXT("core", "How the copies are laid out."), Section::None, Unit::None, {}, arrayPatterns}, ChoiceIndex{0}};
const ToolSetting arrayRowCount{
    {"array.rowCount", CAROM_TEXT("core", "Count"), CAROM_TEXT("core", "How many there will be, with the original."), Section::None, Unit::None, arrayCounts}, std::int64_t{5}};
const ToolSetting arrayRowSpacing{
    {"array.rowSpacing", CAROM_TEXT("core", "Spacing"), CAROM_TEXT("core", "From the centre of one to the centre of the next."), Section::None, Unit::Offset, coordinateRange}, Vec2{}};
const ToolSetting arrayColumns{
    {"array.columns", CAROM_TEXT("core", "Columns"), CAROM_TEXT("core", "How many there will be, with the original."), Section::None, Unit::None, arrayCounts}, std::int64_t{4}};
const ToolSetting arrayRows{
    {"array.rows", CAROM_TEXT("core", "Rows"), CAROM_TEXT("core", "How many there will be, with the original."), Section::None, Unit::None, arrayCounts}, std::int64_t{3}};
const ToolSetting arrayGridSpacing{
    {"array.gridSpacing", CAROM_TEXT("core", "Spacing"), CAROM_TEXT("core", "From the centre of one to the centre of the next."), Section::None, Unit::Offset, coordinateRange}, Vec2{}};
const ToolSetting arrayCircleCount{
    {"array.circleCount", CAROM_TEXT("core", "Count"), CAROM_TEXT("core", "How many there will be, with the original."), Section::None, Unit::None, arrayCounts}, std::int64_t{8}};
const ToolSetting arrayRadius{
    {"array.radius", CAROM_TEXT("core", "Radius"), CAROM_TEXT("core", "The centre stays, and the original moves onto the circle."), Section::None, Unit::Metres, {0, limits::coordinate}}, 1.0};
const ToolSetting arrayCentre{
    {"array.centre", CAROM_TEXT("core", "Centre"), CAROM_TEXT("core", "The original stays, and the radius follows."), Section::None, Unit::Position, coordinateRange}, Vec2{}};
const ToolSetting arrayArc{
    {"array.arc", CAROM_TEXT("core", "Arc"), CAROM_TEXT("core", "From the original to the last copy: counter-clockwise, or clockwise in pixels. 360 is the whole circle."), Section::None, Unit::Angle, {-360, 360}}, 360.0};
const ToolSetting arrayTurns{
    {"array.turns", CAROM_TEXT("core", "Turn copies"), CAROM_TEXT("core", "Each copy faces the centre as the original does.")}, true};
/// Not shown: the size of the selection for which the lengths were remembered.
const ToolSetting arraySize{{"array.size", "", "", Section::None, Unit::Metres, {0, 2 * limits::coordinate}}, Vec2{}};
// clang-format on

const std::array rememberedOfArray{&arrayPattern, &arrayRowCount,    &arrayRowSpacing,  &arrayColumns,
                                   &arrayRows,    &arrayGridSpacing, &arrayCircleCount, &arrayRadius,
                                   &arrayArc,     &arrayTurns,       &arraySize};

ArrayPattern arrayPatternOf(const SettingValues& values) {
    return static_cast<ArrayPattern>(values.get<ChoiceIndex>(arrayPattern));
}

/// How many reach this many steps from the original.
std::int64_t countReaching(double steps) {
    return std::llround(std::min(std::abs(steps) + 1, arrayCounts.max));
}

class ArrayEdit : public PreviewedEdit {
public:
    explicit ArrayEdit(const Aabb& extent)
        : extent_(extent), origin_(extent.centre()), size_(roundEdited(extent.size())) {
        // A marker has no size to be flush with.
        size_ = {size_.x > 0 ? size_.x : 1, size_.z > 0 ? size_.z : 1};
    }

    QString name() const override { return Tr::tr("Array"); }

    QString hint(const SettingValues& values) const override {
        return arrayPatternOf(values) == ArrayPattern::Circle
                   ? Tr::tr("Click or drag to place the centre")
                   : Tr::tr("Click or drag to where it should end");
    }

    SettingValues firstValues(const Options& options) const override {
        SettingValues values;
        for (const ToolSetting* setting : rememberedOfArray) {
            values.set(*setting, options.valueOf(*setting));
        }
        // Lengths that suited a selection of another size would scatter or pile up this one.
        if (values.get<Vec2>(arraySize) != size_) {
            values.set(arraySize, size_);
            values.set(arrayRowSpacing, Vec2{size_.x, 0});
            values.set(arrayGridSpacing, Vec2{size_.x, shownUnits().yDown ? -size_.z : size_.z});
            values.set(arrayRadius, 2 * std::max(size_.x, size_.z));
        }
        // A whole circle is the same either way round, so it never shows as -360.
        if (std::abs(values.get<double>(arrayArc)) == 360) {
            values.set(arrayArc, shownUnits().fromShown(360, Unit::Angle));
        }
        values.set(arrayCentre, roundEdited(origin_ - Vec2{0, values.get<double>(arrayRadius)}));
        return values;
    }

    std::vector<const ToolSetting*> settings(const SettingValues& values) const override {
        switch (arrayPatternOf(values)) {
        case ArrayPattern::Row:
            return {&arrayPattern, &arrayRowCount, &arrayRowSpacing};
        case ArrayPattern::Grid:
            return {&arrayPattern, &arrayColumns, &arrayRows, &arrayGridSpacing};
        case ArrayPattern::Circle:
            break;
        }
        return {&arrayPattern, &arrayCircleCount, &arrayRadius, &arrayCentre, &arrayArc, &arrayTurns};
    }

    Result<Patch> patch(const Map& map, std::span<const ObjectKey> keys,
                        const SettingValues& values) const override {
        return keepWholePixels(laidOut(map, keys, values), extent_);
    }

    void change(SettingValues& values, const ToolSetting& setting,
                const PropertyValue& value) const override {
        values.set(setting, value);
        if (&setting == &arrayCentre) {
            values.set(arrayRadius, roundEdited(length(origin_ - std::get<Vec2>(value))));
        }
    }

    bool pointAt(SettingValues& values, const ToolContext& context, const Pointer& pointer) const override {
        switch (arrayPatternOf(values)) {
        case ArrayPattern::Row:
            extendRow(values, pointer.at - origin_);
            break;
        case ArrayPattern::Grid:
            extendGrid(values, pointer.at - origin_);
            break;
        case ArrayPattern::Circle:
            change(values, arrayCentre, snapPoint(context, pointer, SnapTargets::Unselected).at);
            break;
        }
        return true;
    }

    void paint(Painter& painter, const SettingValues& values) const override {
        if (arrayPatternOf(values) == ArrayPattern::Circle) {
            const Vec2 centre = values.get<Vec2>(arrayCentre);
            painter.circle(centre, values.get<double>(arrayRadius), transparent,
                           {painter.theme().accent, 1, true});
            painter.handle(centre);
        }
    }

    void remember(Preferences& preferences, const SettingValues& values) const override {
        for (const ToolSetting* setting : rememberedOfArray) {
            if (const PropertyValue& value = values.all.at(setting);
                value != preferences.options().valueOf(*setting)) {
                preferences.set(*setting, value);
            }
        }
    }

private:
    Result<Patch> laidOut(const Map& map, std::span<const ObjectKey> keys,
                          const SettingValues& values) const {
        switch (arrayPatternOf(values)) {
        case ArrayPattern::Row:
            return arrayInRow(map, keys, values.get<std::int64_t>(arrayRowCount),
                              values.get<Vec2>(arrayRowSpacing));
        case ArrayPattern::Grid:
            return arrayInGrid(map, keys, values.get<std::int64_t>(arrayColumns),
                               values.get<std::int64_t>(arrayRows), values.get<Vec2>(arrayGridSpacing));
        case ArrayPattern::Circle:
            break;
        }
        return arrayInCircle(map, keys,
                             {.count = values.get<std::int64_t>(arrayCircleCount),
                              .centre = values.get<Vec2>(arrayCentre),
                              .arc = values.get<double>(arrayArc),
                              .turnsCopies = values.get<bool>(arrayTurns),
                              .shift = shiftOntoCircle(values)});
    }

    Vec2 shiftOntoCircle(const SettingValues& values) const {
        // Metres: the radius and the centre are both rounded.
        constexpr double tolerance = 2e-6;
        const Vec2 spoke = origin_ - values.get<Vec2>(arrayCentre);
        const double distance = length(spoke);
        const double lack = values.get<double>(arrayRadius) - distance;
        if (std::abs(lack) <= tolerance) {
            return {};
        }
        return (distance > 0 ? spoke / distance : Vec2{0, 1}) * lack;
    }

    /// A row along an axis turns to the axis that is pointed along, and keeps its gaps. A slanted one keeps
    /// its slant.
    void extendRow(SettingValues& values, Vec2 way) const {
        Vec2 spacing = values.get<Vec2>(arrayRowSpacing);
        const auto along = std::abs(way.x) < std::abs(way.z) ? &Vec2::z : &Vec2::x;
        const auto across = along == &Vec2::x ? &Vec2::z : &Vec2::x;
        if (spacing.*along == 0) {
            const double gap = std::max(0.0, std::abs(spacing.*across) - size_.*across);
            spacing = {};
            spacing.*along = roundEdited(size_.*along + gap);
        }
        const double steps = dot(way, spacing) / lengthSquared(spacing);
        values.set(arrayRowSpacing, roundEdited(spacing * std::copysign(1.0, steps)));
        values.set(arrayRowCount, countReaching(steps));
    }

    void extendGrid(SettingValues& values, Vec2 way) const {
        Vec2 spacing = values.get<Vec2>(arrayGridSpacing);
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            spacing.*axis = std::copysign(spacing.*axis == 0 ? size_.*axis : spacing.*axis, way.*axis);
        }
        values.set(arrayGridSpacing, spacing);
        values.set(arrayColumns, countReaching(way.x / spacing.x));
        values.set(arrayRows, countReaching(way.z / spacing.z));
    }

    /// Of the selection.
    Aabb extent_;
    /// The centre of the selection.
    Vec2 origin_;
    /// The spacing at which copies are flush.
    Vec2 size_;
};

} // namespace

void startArray(const WindowParts& parts) {
    Document& document = parts.document();
    document.cancelGesture();
    if (!document.selection().empty()) {
        new PreviewBar(parts,
                       std::make_unique<ArrayEdit>(tightExtentOf(document.map(), document.selection())));
    }
}

} // namespace carom::editor
