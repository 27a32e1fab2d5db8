#include "editor/window/import_parts.h"

#include "editor/base/text.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace carom::editor {

ImportParts::ImportParts(std::function<void(const PartName&, PartUse)> chosen) : QTableWidget(0, 4) {
    setAccessibleName(Tr::tr("Layers"));
    setObjectName("importParts");
    setHorizontalHeaderLabels({Tr::tr("Layer and kind"), Tr::tr("Count"), Tr::tr("Solid"), Tr::tr("Sensor")});
    horizontalHeaderItem(SensorColumn)
        ->setToolTip(Tr::tr("A sensor reports what enters it, stops nothing, and is not exported."));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    connect(this, &QTableWidget::itemChanged, this,
            [this, chosen = std::move(chosen)](const QTableWidgetItem* box) {
                if (!isFilling_) {
                    const PartUse ticked = box->column() == SolidColumn ? PartUse::Solid : PartUse::Sensor;
                    const PartUse use = box->checkState() == Qt::Checked ? ticked : PartUse::LeftOut;
                    showUse(box->row(), use);
                    chosen(names_.at(box->row()), use);
                }
            });
}

void ImportParts::display(std::span<const Part> parts, const PartUses& uses) {
    const QScopedValueRollback filling(isFilling_, true);
    names_.clear();
    setRowCount(static_cast<int>(parts.size()));
    for (int row = 0; const Part& part : parts) {
        const auto addCell = [&](Column column, const QString& text, Qt::ItemFlags flags) {
            auto* cell = new QTableWidgetItem(text);
            cell->setFlags(flags | Qt::ItemIsEnabled);
            setItem(row, column, cell);
            return cell;
        };
        const QString name = QString::fromStdString(part.name.joined());
        addCell(NameColumn, name, {})->setToolTip(plainToolTip(name));
        addCell(CountColumn, QLocale().toString(static_cast<qulonglong>(part.count)), {})
            ->setToolTip(part.holdsObjects() ? Tr::tr("Objects") : Tr::tr("Cells"));
        for (const Column column : {SolidColumn, SensorColumn}) {
            addCell(column, {}, Qt::ItemIsUserCheckable | Qt::ItemIsSelectable)
                ->setData(Qt::AccessibleTextRole,
                          Tr::tr("%1: %2").arg(name, horizontalHeaderItem(column)->text()));
        }
        names_.push_back(part.name);
        showUse(row++, uses.at(part.name));
    }
}

void ImportParts::showUse(int row, PartUse use) {
    const QScopedValueRollback filling(isFilling_, true);
    item(row, SolidColumn)->setCheckState(use == PartUse::Solid ? Qt::Checked : Qt::Unchecked);
    item(row, SensorColumn)->setCheckState(use == PartUse::Sensor ? Qt::Checked : Qt::Unchecked);
    const QColor text = palette().color(use == PartUse::LeftOut ? QPalette::PlaceholderText : QPalette::Text);
    item(row, NameColumn)->setForeground(text);
    item(row, CountColumn)->setForeground(text);
}

} // namespace carom::editor
