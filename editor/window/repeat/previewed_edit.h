#pragma once

#include "editor/tools/tool.h"

#include <map>

namespace carom::editor {

/// A value for each setting of a previewed edit.
struct SettingValues {
    std::map<const ToolSetting*, PropertyValue> all;

    template <class Value>
    Value get(const ToolSetting& setting) const {
        return std::get<Value>(all.at(&setting));
    }
    void set(const ToolSetting& setting, PropertyValue value) { all[&setting] = std::move(value); }

    friend bool operator==(const SettingValues&, const SettingValues&) = default;
};

/// An edit of the selection that shows on the canvas while its settings are chosen. PreviewBar runs it.
class PreviewedEdit {
public:
    virtual ~PreviewedEdit() = default;

    /// For the history.
    virtual QString name() const = 0;
    virtual QString hint(const SettingValues& values) const = 0;
    virtual SettingValues firstValues(const Options& options) const = 0;
    /// Those to show. Typing goes to the first that is not a choice.
    virtual std::vector<const ToolSetting*> settings(const SettingValues& values) const = 0;
    virtual Result<Patch> patch(const Map& map, std::span<const ObjectKey> keys,
                                const SettingValues& values) const = 0;

    /// Sets one value, and any that follow from it.
    virtual void change(SettingValues& values, const ToolSetting& setting, const PropertyValue& value) const {
        values.set(setting, value);
    }
    /// Follows a click or a drag on the canvas. If it returns false, a click applies the edit.
    virtual bool pointAt(SettingValues& /*values*/, const ToolContext& /*context*/,
                         const Pointer& /*pointer*/) const {
        return false;
    }
    virtual void paint(Painter& /*painter*/, const SettingValues& /*values*/) const {}
    /// Called when the edit is applied.
    virtual void remember(Preferences& /*preferences*/, const SettingValues& /*values*/) const {}
};

} // namespace carom::editor
