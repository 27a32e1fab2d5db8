#include "core/map/edit/repeat/each.h"
#include "core/map/validation.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/window/repeat/preview_bar.h"
#include "editor/window/repeat/repeat_commands.h"

namespace carom::editor {
namespace {

// clang-format off
const ToolSetting eachScale{
    {"each.scale", CAROM_TEXT("core", "Scale by"), CAROM_TEXT("core", "1.2 or 120% makes each a fifth bigger."), Section::None, Unit::None, {0.001, 1000}}, 1.0};
const ToolSetting eachAngle{
    {"each.angle", CAROM_TEXT("core", "Rotate by"), CAROM_TEXT("core", "Counter-clockwise, or clockwise in pixels."), Section::None, Unit::Angle, angleRange}, 0.0};
// clang-format on

/// It always starts with no change, so that 120% means the same each time.
class EachEdit : public PreviewedEdit {
public:
    explicit EachEdit(std::string enteredGroup) : enteredGroup_(std::move(enteredGroup)) {}

    QString name() const override { return Tr::tr("Scale or Rotate Each"); }
    QString hint(const SettingValues& /*values*/) const override {
        return Tr::tr("Each object keeps its own centre");
    }
    SettingValues firstValues(const Options& /*options*/) const override {
        return {{{&eachScale, eachScale.initial}, {&eachAngle, eachAngle.initial}}};
    }
    std::vector<const ToolSetting*> settings(const SettingValues& /*values*/) const override {
        return {&eachScale, &eachAngle};
    }
    Result<Patch> patch(const Map& map, std::span<const ObjectKey> keys,
                        const SettingValues& values) const override {
        return keepWholePixels(transformEach(map, keys, values.get<double>(eachScale),
                                             values.get<double>(eachAngle), enteredGroup_));
    }

private:
    std::string enteredGroup_;
};

} // namespace

void startTransformEach(const WindowParts& parts) {
    parts.document().cancelGesture();
    if (!parts.document().selection().empty()) {
        new PreviewBar(parts, std::make_unique<EachEdit>(parts.document().enteredGroup()));
    }
}

} // namespace carom::editor
