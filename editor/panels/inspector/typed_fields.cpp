#include "core/base/text.h"
#include "editor/base/expression.h"
#include "editor/base/text.h"
#include "editor/panels/inspector/fields.h"
#include "editor/widgets/widgets.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>

#include <algorithm>
#include <limits>

namespace carom::editor {
namespace {

QString unitText(Unit unit) {
    switch (unit) {
    case Unit::Degrees:
    case Unit::Angle:
        return Tr::tr("°");
    case Unit::Seconds:
        return Tr::tr("s");
    case Unit::Kilograms:
        return Tr::tr("kg");
    case Unit::Hertz:
        return Tr::tr("Hz");
    case Unit::Frames:
        return Tr::tr("frames");
    default:
        return unitSymbol(unit);
    }
}

/// Makes an edit that was typed in the shown units to a value in metres.
double editedAsShown(double old, NumberEdit edit, Unit unit, Component component) {
    const Units& units = shownUnits();
    return units.fromShown(edit(units.toTyped(old, unit, component)), unit, component);
}

/// What one step of a label's drag adds, in the shown units.
double dragStepOf(const PropertyInfo& property) {
    const bool inPixels = shownUnits().inPixels;
    switch (property.unit) {
    case Unit::Metres:
    case Unit::Position:
    case Unit::Offset:
        return inPixels ? 1 : 0.05;
    case Unit::MetresPerSecond:
        return inPixels ? 5 : 0.1;
    case Unit::MetresPerSecondSquared:
        return inPixels ? 20 : 0.5;
    case Unit::AlwaysMetres:
    case Unit::Kilograms:
        return 0.1;
    case Unit::Seconds:
        return 0.01;
    case Unit::None:
        return property.range.max <= 100 ? 0.01 : 1;
    default:
        return 1;
    }
}

/// A drag stops at the end of the range, where a typed number is refused.
double draggedNumber(double old, double steps, const PropertyInfo& property, Component component) {
    const double number =
        editedAsShown(old, {1, steps * dragStepOf(property), true}, property.unit, component);
    return std::clamp(number, property.range.min, property.range.max);
}

/// Takes an expression, and shows an axis before the number or a unit after it. `display` takes metres, and
/// shows them in the current units.
class NumberBox : public EntryBox {
public:
    NumberBox(const FieldHost& host, Unit unit, Component component,
              const std::function<void(NumberEdit)>& commit)
        : EntryBox([&host, commit](const QString& text) {
              if (const std::optional<NumberEdit> edit = parseNumberEdit(text)) {
                  commit(*edit);
              } else {
                  host.refuse(Tr::tr("“%1” is not a number. %2").arg(text.left(40), numberEntryHelp()));
              }
          }),
          unit_(unit), component_(component) {}

    const QString& axis() const { return axis_; }

    void display(double number, bool mixed, bool live) {
        showUnit();
        const Units& units = shownUnits();
        EntryBox::display(
            live ? briefNumber(units.toShown(number, unit_, component_))
                 : QString::fromStdString(formatNumber(units.toTyped(number, unit_, component_))),
            mixed);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        EntryBox::paintEvent(event);
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(8, 0, -7, 0), Qt::AlignVCenter | Qt::AlignLeft, axis_);
        painter.drawText(rect().adjusted(8, 0, -7, 0), Qt::AlignVCenter | Qt::AlignRight, suffix_);
    }

private:
    /// One axis of a vector has no room for the unit, so its tooltip gives it.
    void showUnit() {
        if (std::exchange(inPixels_, shownUnits().inPixels) == shownUnits().inPixels) {
            return;
        }
        const QString symbol = unitText(unit_);
        if (component_ == Component::Scalar) {
            suffix_ = symbol;
            setToolTip(plainToolTip(numberEntryHelp()));
        } else {
            axis_ = QString::fromUtf8(component_ == Component::X ? "x" : shownUnits().secondAxisOf(unit_));
            setToolTip(plainToolTip(
                QStringList{symbol, numberEntryHelp(), Tr::tr("Ctrl+Enter applies it to both axes.")}
                    .join('\n')
                    .trimmed()));
        }
        setTextMargins(axis_.isEmpty() ? 0 : 12, 0, fontMetrics().horizontalAdvance(suffix_), 0);
        update();
    }

    Unit unit_;
    Component component_;
    /// Empty until the first display.
    std::optional<bool> inPixels_;
    QString axis_;
    QString suffix_;
};

class NumberField : public Field {
public:
    NumberField(const PropertyInfo& property, const FieldHost& owner)
        : Field(property, owner),
          box_(new NumberBox(
              host(), property.unit, Component::Scalar, [this, unit = property.unit](NumberEdit edit) {
                  host().commit([=](const PropertyValue& old) {
                      return editedAsShown(std::get<double>(old), edit, unit, Component::Scalar);
                  });
              })) {
        add(box_);
    }

    void display(const PropertySummary& summary) override {
        box_->display(std::get<double>(summary.value), summary.mixed, summary.live);
    }

    void followDragsOf(QWidget& label) override {
        new LabelDrag(label, {host().drag, [this](double steps, Qt::Orientation /*axis*/) {
                                  host().commit([&](const PropertyValue& old) {
                                      return draggedNumber(std::get<double>(old), steps, info(),
                                                           Component::Scalar);
                                  });
                              }});
    }

private:
    NumberBox* box_;
};

class VectorField : public Field {
public:
    VectorField(const PropertyInfo& property, const FieldHost& owner)
        : Field(property, owner), x_(addAxis(Component::X, property.unit)),
          z_(addAxis(Component::Z, property.unit)) {}

    void display(const PropertySummary& summary) override {
        x_->display(std::get<Vec2>(summary.value).x, summary.mixed, summary.live);
        z_->display(std::get<Vec2>(summary.value).z, summary.mixedZ, summary.live);
        rename(x_, x_->axis());
        rename(z_, z_->axis());
    }

    /// The label drags the axis along which the drag begins, and an axis's letter drags that axis.
    void followDragsOf(QWidget& label) override {
        constexpr int letterWidth = 17;
        new LabelDrag(label, {host().drag, [this](double steps, Qt::Orientation axis) {
                                  const bool isUpward = axis == Qt::Vertical;
                                  const bool isReversed =
                                      isUpward && shownUnits().reverses(info().unit, Component::Z);
                                  drag(isUpward ? Component::Z : Component::X, isReversed ? -steps : steps);
                              }});
        label.setCursor(Qt::SizeAllCursor);
        for (const Component component : {Component::X, Component::Z}) {
            const auto change = [this, component](double steps, Qt::Orientation /*axis*/) {
                drag(component, steps);
            };
            new LabelDrag(component == Component::X ? *x_ : *z_, {host().drag, change}, letterWidth);
        }
    }

protected:
    bool eventFilter(QObject* /*box*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
            const auto* key = static_cast<QKeyEvent*>(event);
            setsBoth_ = event->type() == QEvent::KeyPress && key->modifiers().testFlag(Qt::ControlModifier) &&
                        (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
        }
        return false;
    }

private:
    void drag(Component component, double steps) const {
        host().commit([&](const PropertyValue& old) {
            Vec2 vector = std::get<Vec2>(old);
            double& number = component == Component::X ? vector.x : vector.z;
            number = draggedNumber(number, steps, info(), component);
            return vector;
        });
    }

    NumberBox* addAxis(Component component, Unit unit) {
        auto* box = new NumberBox(host(), unit, component, [this, component, unit](NumberEdit edit) {
            host().commit([=, both = std::exchange(setsBoth_, false)](const PropertyValue& old) {
                Vec2 vector = std::get<Vec2>(old);
                if (both || component == Component::X) {
                    vector.x = editedAsShown(vector.x, edit, unit, Component::X);
                }
                if (both || component == Component::Z) {
                    vector.z = editedAsShown(vector.z, edit, unit, Component::Z);
                }
                return vector;
            });
        });
        box->installEventFilter(this);
        add(box);
        return box;
    }

    /// Ctrl+Enter is committing the entry.
    bool setsBoth_ = false;
    NumberBox* x_;
    NumberBox* z_;
};

class IntegerField : public Field {
public:
    IntegerField(const PropertyInfo& property, const FieldHost& owner)
        : Field(property, owner), box_(new EntryBox([this](const QString& text) { take(text); })) {
        add(box_);
        box_->setToolTip(plainToolTip(numberEntryHelp()));
        if (property.unit != Unit::None) {
            layout()->addWidget(plainLabel(unitText(property.unit), "muted"));
        }
    }

    void display(const PropertySummary& summary) override {
        first_ = std::get<std::int64_t>(summary.value);
        box_->display(QString::number(first_), summary.mixed);
    }

    void followDragsOf(QWidget& label) override {
        // An id or a seed is a name, and no amount.
        if (info().range.max > 0x1p53) {
            return;
        }
        new LabelDrag(label, {host().drag, [this](double steps, Qt::Orientation /*axis*/) {
                                  host().commit([&](const PropertyValue& old) {
                                      const double number = static_cast<double>(std::get<std::int64_t>(old)) +
                                                            std::trunc(steps);
                                      return static_cast<std::int64_t>(
                                          std::clamp(number, info().range.min, info().range.max));
                                  });
                              }});
    }

private:
    void take(const QString& text) const {
        // Plain digits come first, since a double cannot hold every 64-bit id.
        bool isPlain = false;
        const std::int64_t plain = halfWidth(text).toLongLong(&isPlain);
        const std::optional<double> worked = evaluateExpression(text);
        if (isPlain) {
            commit(plain);
        } else if (worked && *worked == std::round(*worked) && std::abs(*worked) <= 0x1p53) {
            commit(static_cast<std::int64_t>(*worked));
        } else if (const auto edit = parseNumberEdit(text);
                   edit && edit->isRelative && edit->appliedToWhole(first_)) {
            // Only an id has room for the largest number, and ids are edited one at a time.
            host().commit([&](const PropertyValue& old) {
                return edit->appliedToWhole(std::get<std::int64_t>(old))
                    .value_or(std::numeric_limits<std::int64_t>::max());
            });
        } else {
            host().refuse(Tr::tr("“%1” is not a whole number that fits 64 bits.").arg(text.left(40)));
        }
    }

    EntryBox* box_;
    /// The first owner's value.
    std::int64_t first_ = 0;
};

class TextField : public Field {
public:
    TextField(const PropertyInfo& property, const FieldHost& owner)
        : Field(property, owner),
          box_(new EntryBox([this](const QString& text) { commit(text.toStdString()); })) {
        add(box_);
    }

    void display(const PropertySummary& summary) override {
        box_->display(QString::fromStdString(std::get<std::string>(summary.value)), summary.mixed);
    }

private:
    EntryBox* box_;
};

} // namespace

Field* makeTypedField(const PropertyInfo& property, const PropertyValue& sample, const FieldHost& host) {
    if (std::holds_alternative<double>(sample)) {
        return new NumberField(property, host);
    }
    if (std::holds_alternative<Vec2>(sample)) {
        return new VectorField(property, host);
    }
    if (std::holds_alternative<std::int64_t>(sample)) {
        return new IntegerField(property, host);
    }
    return std::holds_alternative<std::string>(sample) && !property.namesImage ? new TextField(property, host)
                                                                               : nullptr;
}

} // namespace carom::editor
