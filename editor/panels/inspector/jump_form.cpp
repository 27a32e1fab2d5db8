#include "editor/panels/inspector/jump_form.h"

#include "core/map/platforming/jump.h"

namespace carom::editor {
namespace {

std::vector<const PropertyInfo*> rowsOfJumpForm() {
    std::vector<const PropertyInfo*> rows;
    rows.reserve(jumpProperties().size());
    for (const JumpProperty& property : jumpProperties()) {
        rows.push_back(&property);
    }
    return rows;
}

} // namespace

JumpForm::JumpForm(const std::function<FieldHost(Change, const PropertyInfo&)>& hostFor)
    : PropertyForm(rowsOfJumpForm(), [this, hostFor](std::size_t row) {
          const JumpProperty& property = jumpProperties()[row];
          const auto change = [this, &property](const Map& map, const ValueEdit& edit) {
              return changeJump(map, document_->selection(), property,
                                [&](double old) { return std::get<double>(edit(old)); });
          };
          return hostFor(change, property);
      }) {}

void JumpForm::follow(const Document& document) {
    document_ = &document;
    PropertySummaries summaries(jumpProperties().size());
    for (const ObjectPtr& object : document.selectedObjects()) {
        const std::optional<Jump> jump = jumpOf(*object, document.map().settings.world);
        for (std::size_t row = 0; jump && row < summaries.size(); ++row) {
            const PropertyValue value = *jump.*jumpProperties()[row].member;
            std::optional<PropertySummary>& summary = summaries[row];
            summary = summary.value_or(PropertySummary{value});
            summary->mixed = summary->mixed || summary->value != value;
        }
    }
    display(summaries);
    setVisible(summaries.front().has_value());
}

} // namespace carom::editor
