#include "editor/files/import/import_parts.h"

#include "editor/base/text.h"

#include <QHeaderView>
#include <QLocale>
#include <QScopedValueRollback>

namespace carom::editor {
namespace {

/// In the order of the columns.
constexpr std::array useColumns{std::pair{ImportParts::SolidColumn, PartUse::Solid},
                                std::pair{ImportParts::OneWayColumn, PartUse::OneWay},
                                std::pair{ImportParts::LadderColumn, PartUse::Ladder},
                                std::pair{ImportParts::SensorColumn, PartUse::Sensor}};

} // namespace

ImportParts::ImportParts(std::function<void(PartUses)> chosen) : QTableWidget(0, SensorColumn + 1) {
    setAccessibleName(Tr::tr("Layers"));
    setObjectName("importParts");
    setHorizontalHeaderLabels({Tr::tr("Layer and kind"), Tr::tr("Count"), Tr::tr("Solid"), Tr::tr("One-way"),
                               Tr::tr("Ladder"), Tr::tr("Sensor")});
    horizontalHeaderItem(SensorColumn)
        ->setToolTip(Tr::tr(
            "A sensor reports what enters it, stops nothing, and is not exported. Points become markers."));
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
                    const PartUse ticked = useColumns.at(box->column() - SolidColumn).second;
                    const Row& row = rows_.at(box->row());
                    choose(row, box->checkState() == Qt::Checked ? ticked : PartUse::LeftOut);
                    chosen(uses_.at(row.name.layer));
                }
            });
}

void ImportParts::display(std::span<const Part> parts, const PartUses& uses) {
    const QScopedValueRollback filling(isFilling_, true);
    rows_.clear();
    uses_.clear();
    std::map<std::string_view, std::vector<const Part*>> layers;
    for (const Part& part : parts) {
        uses_[part.name.layer].emplace(part.name, uses.at(part.name));
        layers[part.name.layer].push_back(&part);
    }
    const auto hasSeveral = [](const auto& layer) { return layer.second.size() > 1; };
    setRowCount(static_cast<int>(std::ssize(parts) + std::ranges::count_if(uses_, hasSeveral)));
    for (const Part& first : parts) {
        const auto layer = layers.extract(first.name.layer);
        if (layer.empty()) {
            continue;
        }
        if (layer.mapped().size() > 1) {
            std::size_t count = 0;
            std::ranges::for_each(layer.mapped(), [&](const Part* part) { count += part->count; });
            addRow({{first.name.layer, {}}, true}, count, first.holdsObjects());
        }
        for (const bool isRest : {false, true}) {
            for (const Part* part : layer.mapped()) {
                if (part->name.kind.empty() == isRest) {
                    addRow({part->name}, part->count, part->holdsObjects());
                }
            }
        }
    }
    showUses();
}

void ImportParts::addRow(const Row& row, std::size_t count, bool holdsObjects) {
    const auto addCell = [&](Column column, const QString& text, Qt::ItemFlags flags) {
        auto* cell = new QTableWidgetItem(text);
        cell->setFlags(flags | Qt::ItemIsEnabled);
        setItem(static_cast<int>(rows_.size()), column, cell);
        return cell;
    };
    const QString joined = QString::fromStdString(row.name.joined());
    const QString name = row.isWholeLayer ? Tr::tr("All of %1").arg(joined) : joined;
    QTableWidgetItem* title = addCell(NameColumn, name, {});
    title->setToolTip(plainToolTip(name));
    title->setData(Qt::AccessibleTextRole, name);
    // Bold marks each layer's first row, so that a one-row layer does not look like part of the layer above.
    if (row.isWholeLayer || uses_.at(row.name.layer).size() == 1) {
        QFont bold = font();
        bold.setBold(true);
        title->setFont(bold);
    } else {
        const QString kind =
            row.name.kind.empty() ? Tr::tr("the rest") : QString::fromStdString(row.name.kind);
        title->setText("  " + kind);
    }
    addCell(CountColumn, QLocale().toString(static_cast<qulonglong>(count)), {})
        ->setToolTip(holdsObjects ? Tr::tr("Objects") : Tr::tr("Cells"));
    for (const auto& [column, use] : useColumns) {
        addCell(column, {}, Qt::ItemIsUserCheckable | Qt::ItemIsSelectable)
            ->setData(Qt::AccessibleTextRole,
                      Tr::tr("%1: %2").arg(name, horizontalHeaderItem(column)->text()));
    }
    rows_.push_back(row);
}

void ImportParts::choose(const Row& row, PartUse use) {
    for (auto& [name, held] : uses_.at(row.name.layer)) {
        held = row.isWholeLayer || name == row.name ? use : held;
    }
    showUses();
}

void ImportParts::showUses() {
    const QScopedValueRollback filling(isFilling_, true);
    for (int place = 0; const Row& row : rows_) {
        const PartUses& layer = uses_.at(row.name.layer);
        std::set<PartUse> uses;
        if (row.isWholeLayer) {
            std::ranges::for_each(layer, [&](const auto& part) { uses.insert(part.second); });
        } else {
            uses.insert(layer.at(row.name));
        }
        showRow(place++, uses);
    }
}

void ImportParts::showRow(int row, const std::set<PartUse>& uses) {
    const Qt::CheckState ticked = uses.size() == 1 ? Qt::Checked : Qt::PartiallyChecked;
    for (const auto& [column, use] : useColumns) {
        item(row, column)->setCheckState(uses.contains(use) ? ticked : Qt::Unchecked);
    }
    const bool isLeftOut = uses.size() == 1 && uses.contains(PartUse::LeftOut);
    const QColor text = palette().color(isLeftOut ? QPalette::PlaceholderText : QPalette::Text);
    item(row, NameColumn)->setForeground(text);
    item(row, CountColumn)->setForeground(text);
}

} // namespace carom::editor
