#include "editor/panels/inspector/property_form.h"

#include "editor/base/text.h"
#include "editor/widgets/widgets.h"

#include <QGridLayout>
#include <QStyle>

namespace carom::editor {
namespace {

/// Logical pixels.
constexpr int leastLabelHeight = 24;

/// Every other row is left for insertBelow.
int gridRowOf(std::size_t row) {
    return static_cast<int>(2 * row);
}

void collectFocusable(const QLayout& layout, std::vector<QWidget*>& found) {
    std::vector<int> items(layout.count());
    std::iota(items.begin(), items.end(), 0);
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        std::ranges::sort(items, {}, [&](int item) {
            std::array<int, 4> place{};
            grid->getItemPosition(item, place.data(), &place[1], &place[2], &place[3]);
            return place;
        });
    }
    for (const int item : items) {
        QWidget* widget = layout.itemAt(item)->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            found.push_back(widget);
        } else if (const QLayout* inner = widget ? widget->layout() : layout.itemAt(item)->layout()) {
            collectFocusable(*inner, found);
        }
    }
}

} // namespace

void markOverride(QWidget& label, bool isOverridden) {
    if (label.property("overridden").toBool() != isOverridden) {
        label.setProperty("overridden", isOverridden);
        label.setAccessibleDescription(isOverridden ? Tr::tr("Overrides the prefab") : QString());
        label.style()->unpolish(&label);
        label.style()->polish(&label);
        label.update();
    }
}

void chainTabOrder(QWidget& widget) {
    QWidget* panel = &widget;
    while (panel->parentWidget() && panel->parentWidget()->layout()) {
        panel = panel->parentWidget();
    }
    std::vector<QWidget*> widgets;
    collectFocusable(*panel->layout(), widgets);
    for (std::size_t i = 1; i < widgets.size(); ++i) {
        QWidget::setTabOrder(widgets[i - 1], widgets[i]);
    }
}

PropertyForm::PropertyForm(std::vector<const PropertyInfo*> table,
                           std::function<FieldHost(std::size_t)> hostFor)
    : table_(std::move(table)), hostFor_(std::move(hostFor)), rows_(table_.size()),
      grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(5);
    grid_->setColumnMinimumWidth(0, labelColumnWidth);
    grid_->setColumnStretch(1, 1);
}

void PropertyForm::insertBelow(const PropertyInfo& property, QWidget* widget) {
    grid_->addWidget(widget, gridRowOf(std::ranges::find(table_, &property) - table_.begin()) + 1, 0, 1, 2);
}

bool PropertyForm::display(const PropertySummaries& summaries) {
    bool grew = false;
    bool showsAny = false;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::optional<PropertySummary>& summary = summaries[row];
        if (!table_[row]) {
            continue;
        }
        showsAny |= summary.has_value();
        if (summary && !rows_[row].field) {
            build(row, summary->value);
            grew = true;
        }
        if (summary) {
            rows_[row].field->display(*summary);
        }
        if (rows_[row].field) {
            rows_[row].label->setVisible(summary.has_value());
            rows_[row].field->setVisible(summary.has_value());
            showShare(row, summary);
        }
    }
    if (grew) {
        chainTabOrder(*this);
    }
    return showsAny;
}

void PropertyForm::markOverrides(const std::function<bool(std::size_t)>& isOverridden) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (rows_[row].label) {
            markOverride(*rows_[row].label, isOverridden(row));
        }
    }
}

void PropertyForm::build(std::size_t row, const PropertyValue& sample) {
    const PropertyInfo& property = *table_[row];
    auto* label = new ElidedLabel("muted");
    label->setText(coreText(property.label));
    label->setToolTip(plainToolTip((label->text() + '\n' + coreText(property.help)).trimmed()));
    label->setMinimumHeight(leastLabelHeight);
    rows_[row] = {label, makeField(property, sample, hostFor_(row))};
    rows_[row].field->followDragsOf(*label);
    grid_->addWidget(label, gridRowOf(row), 0);
    grid_->addWidget(rows_[row].field, gridRowOf(row), 1);
}

void PropertyForm::showShare(std::size_t row, const std::optional<PropertySummary>& summary) {
    const bool isPartial = summary && summary->lacking > 0;
    QLabel*& share = rows_[row].share;
    if (isPartial && share == nullptr) {
        share = new ElidedLabel("share");
        share->setAttribute(Qt::WA_TransparentForMouseEvents);
        grid_->addWidget(share, gridRowOf(row), 0, Qt::AlignBottom);
    }
    if (share == nullptr) {
        return;
    }
    if (isPartial) {
        share->setText(
            Tr::tr("only %L1 of %L2").arg(summary->having).arg(summary->having + summary->lacking));
    }
    share->setVisible(isPartial);
    QWidget& label = *rows_[row].label;
    const int below = isPartial ? share->sizeHint().height() : 0;
    label.setContentsMargins(0, 0, 0, below);
    label.setMinimumHeight(std::max(leastLabelHeight, label.fontMetrics().height() + below));
}

} // namespace carom::editor
