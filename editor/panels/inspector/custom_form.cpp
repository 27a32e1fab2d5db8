#include "editor/panels/inspector/custom_form.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "editor/base/expression.h"
#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/widgets/widgets.h"

#include <QToolButton>
#include <QVBoxLayout>

#include <cmath>

namespace carom::editor {
namespace {

/// Quoted input is always text. A number must be in its usual spelling, so "007" stays text.
CustomValue customValueOf(const std::string& text) {
    if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"')) {
        return text.substr(1, text.size() - 2);
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    std::string pointed = text;
    std::ranges::replace(pointed, ',', '.');
    const std::optional<double> number = parseNumber(pointed);
    const bool isNumber = number && (formatNumber(*number) == pointed || text.find('.') != std::string::npos);
    return isNumber ? CustomValue(*number) : CustomValue(text);
}

std::string customText(const CustomValue& value) {
    return std::visit(Overloaded{[](bool flag) { return std::string(flag ? "true" : "false"); },
                                 [](double number) { return formatNumber(number); },
                                 [&](const std::string& text) {
                                     return customValueOf(text) == value
                                                ? text
                                                : std::string(1, '"').append(text).append(1, '"');
                                 }},
                      value);
}

/// A custom number may be of any size, so its noise is cut by digits and not by decimals.
double withoutNoise(double number) {
    return QString::number(number, 'g', 15).toDouble() + 0.0;
}

bool takesNumberEdits(const CustomSummary& summary) {
    return summary.holdsNumber || std::holds_alternative<double>(summary.property.value);
}

} // namespace

CustomForm::CustomForm()
    : list_(new QVBoxLayout(this)), newName_(new EntryBox([this](const QString& name) { add(name); })) {
    list_->setContentsMargins({});
    list_->setSpacing(5);
    list_->addWidget(newName_);
    newName_->setAccessibleName(tr("New property"));
    newName_->setPlaceholderText(tr("Type a name to add one"));
}

void CustomForm::display(const std::vector<CustomSummary>& properties) {
    // A widget for each of thousands would freeze the window.
    constexpr std::size_t maxRows = 100;
    const std::span shown = std::span(properties).first(std::min(properties.size(), maxRows));
    if (!std::ranges::equal(rows_, shown, {}, &Row::name,
                            [](const CustomSummary& summary) { return summary.property.name; })) {
        for (const Row& row : std::exchange(rows_, {})) {
            list_->removeWidget(row.line);
            row.line->hide();
            row.line->deleteLater();
        }
        for (const CustomSummary& summary : shown) {
            rows_.push_back(makeRow(summary.property.name));
            list_->insertWidget(list_->count() - 1, rows_.back().line);
            rows_.back().line->show();
        }
        chainTabOrder(*this);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i].value->display(QString::fromStdString(customText(shown[i].property.value)), shown[i].mixed);
        rows_[i].shown = shown[i];
        if (auto* label = rows_[i].line->findChild<QLabel*>();
            takesNumberEdits(shown[i]) && label->children().isEmpty()) {
            followDragsOf(*label, rows_[i].name);
        }
        rows_[i].value->setToolTip(
            takesNumberEdits(shown[i])
                ? plainToolTip(
                      tr("To change each number from what it is now, type *1.2, /2, +=0.5, -=0.5 or 120%."))
                : QString());
    }
}

void CustomForm::markOverrides(const std::function<bool(const std::string&)>& isOverridden) {
    for (const Row& row : rows_) {
        markOverride(*row.line->findChild<QLabel*>(), isOverridden(row.name));
    }
}

CustomForm::Row CustomForm::makeRow(const std::string& name) {
    const QString title = QString::fromStdString(name);
    auto* label = new ElidedLabel("muted");
    label->setText(title);
    label->setToolTip(plainToolTip(title));
    label->setFixedWidth(labelColumnWidth);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* value = new EntryBox([this, name](const QString& text) { take(name, text); });
    value->setAccessibleName(title);
    auto* remove = new QToolButton;
    remove->setIcon(themedIcon("close"));
    remove->setAccessibleName(tr("Remove %1").arg(title));
    remove->setToolTip(plainToolTip(remove->accessibleName()));
    connect(remove, &QToolButton::clicked, this, [this, name] { emit edited(name, std::nullopt); });

    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(label);
    layout->addWidget(value, 1);
    layout->addWidget(remove);
    return {name, line, value};
}

void CustomForm::followDragsOf(QWidget& label, const std::string& name) {
    const auto change = [this, name](double steps, Qt::Orientation /*axis*/) {
        emit adjusted(name, [steps](double old) {
            return withoutNoise(old + steps * (old == std::round(old) ? 1 : 0.01));
        });
    };
    new LabelDrag(label, {[this](DragStage stage) { emit dragged(stage); }, change});
}

void CustomForm::take(const std::string& name, const QString& text) {
    const auto row = std::ranges::find(rows_, name, &Row::name);
    const std::optional<NumberEdit> edit = parseNumberEdit(text);
    if (row == rows_.end() || !takesNumberEdits(row->shown) || !edit || !edit->isRelative) {
        emit edited(name, customValueOf(text.toStdString()));
        return;
    }
    const auto change = [&](double old) { return withoutNoise((*edit)(old)); };
    const double* agreed = row->shown.mixed ? nullptr : std::get_if<double>(&row->shown.property.value);
    if (agreed != nullptr && std::isfinite(change(*agreed))) {
        emit edited(name, change(*agreed));
    } else {
        emit adjusted(name, change);
    }
}

void CustomForm::add(const QString& name) {
    const std::string wanted = name.trimmed().toStdString();
    if (!wanted.empty() && std::ranges::find(rows_, wanted, &Row::name) == rows_.end()) {
        emit edited(wanted, CustomValue(std::string()));
    }
    if (const auto row = std::ranges::find(rows_, wanted, &Row::name);
        row != rows_.end() && newName_->hasFocus()) {
        row->value->setFocus();
    }
}

} // namespace carom::editor
