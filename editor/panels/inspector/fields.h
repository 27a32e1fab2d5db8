#pragma once

#include "editor/panels/inspector/label_drag.h"
#include "editor/panels/inspector/property_summary.h"

#include <QWidget>

namespace carom::editor {

/// Gives an owner's new value from its old one, so that one axis can change while the other stays.
using ValueEdit = std::function<PropertyValue(const PropertyValue&)>;

/// What a field needs from the panel that holds it.
struct FieldHost {
    std::function<void(const ValueEdit&)> commit;
    std::function<void(const QString& reason)> refuse;
    std::function<std::vector<std::string>()> layerNames;
    /// Needed only if the field follows a label.
    std::function<void(DragStage)> drag = {};
};

/// Shows and edits one property.
class Field : public QWidget {
public:
    virtual void display(const PropertySummary& summary) = 0;
    /// Lets a drag of the label change the value, if that is a number.
    virtual void followDragsOf(QWidget& /*label*/) {}

protected:
    Field(const PropertyInfo& property, FieldHost host);

    const PropertyInfo& info() const { return property_; }
    const FieldHost& host() const { return host_; }
    void commit(const PropertyValue& value) const;
    /// Names the widget after the property, with `part` if there is one.
    void add(QWidget* widget, const QString& part = {}, int stretch = 1);
    void rename(QWidget* widget, const QString& part) const;

private:
    const PropertyInfo& property_;
    FieldHost host_;
};

/// `sample` is any value of the property, and decides the kind of field. The caller owns the result.
Field* makeField(const PropertyInfo& property, const PropertyValue& sample, FieldHost host);
/// The part of makeField for values that are typed; null for any other.
Field* makeTypedField(const PropertyInfo& property, const PropertyValue& sample, const FieldHost& host);

} // namespace carom::editor
