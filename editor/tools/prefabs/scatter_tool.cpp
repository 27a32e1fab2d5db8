#include "core/map/prefabs/prefab_edits.h"
#include "core/map/prefabs/scatter.h"
#include "editor/base/shown_units.h"
#include "editor/base/text.h"
#include "editor/document/prefab_queries.h"
#include "editor/drawing/prefab_pictures.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

constexpr ScatterSettings scatterDefaults;

// clang-format off
const ToolSetting scatterRadius{{"scatter.radius", CAROM_TEXT("core", "Brush radius"), CAROM_TEXT("core", "How far from the pointer instances are placed."), Section::None, Unit::Metres, {0.1, 1000}}, scatterDefaults.brushRadius, CAROM_TEXT("core", "Radius")};
const ToolSetting scatterSpacing{{"scatter.spacing", CAROM_TEXT("core", "Spacing"), CAROM_TEXT("core", "The least distance between the centres of two instances."), Section::None, Unit::Metres, {0, 1000}}, scatterDefaults.spacing};
const ToolSetting scatterKeepsWay{{"scatter.keepsWay", CAROM_TEXT("core", "Leave a way"), CAROM_TEXT("core", "Leaves a player's width between the instances, and around other solids, markers, the start and the end.")}, scatterDefaults.keepsWayFree};
const ToolSetting scatterMinScale{{"scatter.minScale", CAROM_TEXT("core", "Scale from"), CAROM_TEXT("core", "The smallest size, as a multiple of the prefab's."), Section::None, Unit::None, {0.01, 100}}, scatterDefaults.scale.min, CAROM_TEXT("core", "Scale")};
const ToolSetting scatterMaxScale{{"scatter.maxScale", CAROM_TEXT("core", "Scale to"), CAROM_TEXT("core", "The largest size, as a multiple of the prefab's."), Section::None, Unit::None, {0.01, 100}}, scatterDefaults.scale.max, CAROM_TEXT("core", "to")};
const ToolSetting scatterSeed{{"scatter.seed", CAROM_TEXT("core", "Seed"), CAROM_TEXT("core", "The same stroke with the same seed gives the same places, sizes and angles."), Section::None, Unit::None, {0, 1e9}}, static_cast<std::int64_t>(scatterDefaults.seed)};
const ToolSetting scatterMinAngle{{"scatter.minAngle", CAROM_TEXT("core", "Angle from"), CAROM_TEXT("core", "Counter-clockwise, or clockwise in pixels."), Section::None, Unit::Degrees, {-360, 360}}, scatterDefaults.angle.min, CAROM_TEXT("core", "Angle")};
const ToolSetting scatterMaxAngle{{"scatter.maxAngle", CAROM_TEXT("core", "Angle to"), CAROM_TEXT("core", "Counter-clockwise, or clockwise in pixels."), Section::None, Unit::Degrees, {-360, 360}}, scatterDefaults.angle.max, CAROM_TEXT("core", "to")};
// clang-format on

ScatterSettings scatterSettingsIn(const Options& options) {
    // The angles are kept as they are shown, so that their range reads from 0 to 360 in any units.
    const auto angleOf = [&](const ToolSetting& setting) {
        return shownUnits().fromShown(options.get<double>(setting), Unit::Angle);
    };
    return {.brushRadius = options.get<double>(scatterRadius),
            .spacing = options.get<double>(scatterSpacing),
            .scale = {options.get<double>(scatterMinScale), options.get<double>(scatterMaxScale)},
            .angle = {angleOf(scatterMinAngle), angleOf(scatterMaxAngle)},
            .seed = static_cast<std::uint64_t>(options.get<std::int64_t>(scatterSeed)),
            .keepsWayFree = options.get<bool>(scatterKeepsWay)};
}

void paintScatterBrush(Painter& painter, const Options& options, Vec2 at) {
    painter.circle(at, options.get<double>(scatterRadius), transparent, {painter.theme().accent, 1, true});
}

/// The map changes only at the end, so that a move of the mouse costs the same on a map of any size.
class ScatterDrag : public Drag {
public:
    ScatterDrag(const ToolContext& context, const Pointer& pressed)
        : context_(context), prefab_(prefabToPlace(context.document)),
          scatter_(context.document.map(), prefab_, scatterSettingsIn(context.options)), at_(pressed.at) {
        scatter_.sweep(at_, at_);
    }

    void update(const Pointer& pointer) override {
        scatter_.sweep(at_, pointer.at);
        at_ = pointer.at;
    }

    void finish() override {
        if (scatter_.placements().empty()) {
            emit context_.document.refused(Tr::tr("There is no room for %1 here.").arg(prefabName(*prefab_)));
            return;
        }
        context_.document.preview(Tr::tr("Scatter %1").arg(prefabName(*prefab_)), [this](const Map& map) {
            return placePrefab(map, prefab_, scatter_.placements());
        });
    }

    void paint(Painter& painter) const override {
        paintLooseObjects(painter, scatter_.objects(), {}, 0.85);
        paintScatterBrush(painter, context_.options, at_);
        painter.badge(at_, Tr::tr("%1 × %2").arg(prefabName(*prefab_).left(40),
                                                 QString::number(scatter_.placements().size())));
    }

private:
    const ToolContext& context_;
    PrefabPtr prefab_;
    Scatter scatter_;
    Vec2 at_;
};

class ScatterTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        return std::make_unique<ScatterDrag>(context(), pressed);
    }

    void click(const Pointer& pointer) override { ScatterDrag(context(), pointer).finish(); }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            paintScatterBrush(painter, context().options, hover->at);
            painter.badge(hover->at, prefabName(*prefabToPlace(document())).left(40));
        }
    }
};

} // namespace

ToolDescriptor scatterTool() {
    return {.action = ActionId("tool.scatter"),
            .icon = "scatter",
            .title = Tr::tr("Scatter Brush"),
            .key = {"Shift+I"},
            .hint = Tr::tr("Drag to scatter the palette's prefab · Escape cancels the stroke"),
            .group = ToolGroup::Bodies,
            .sharesButton = true,
            .settings = {&scatterRadius, &scatterSpacing, &scatterMinScale, &scatterMaxScale,
                         &scatterMinAngle, &scatterMaxAngle, &scatterSeed, &scatterKeepsWay},
            .make = toolFactory<ScatterTool>()};
}

} // namespace carom::editor
