#pragma once

#include "editor/document/document.h"
#include "editor/panels/inspector/property_form.h"

namespace carom::editor {

/// The height of a platformer's jump and its time to the apex. They are in no table of properties, because
/// they depend on the map's gravity.
class JumpForm : public PropertyForm {
public:
    using Change = std::function<Result<Patch>(const Map&, const ValueEdit&)>;

    explicit JumpForm(const std::function<FieldHost(Change, const PropertyInfo&)>& hostFor);

    /// It hides if nothing that is selected has a jump.
    void follow(const Document& document);

private:
    const Document* document_ = nullptr;
};

} // namespace carom::editor
