#include "editor/files/export/export_summary.h"

#include "core/formats/exports/custom_json.h"
#include "editor/base/text.h"

#include <algorithm>
#include <optional>

namespace carom::editor {
namespace {

/// One kind of thing that a map has.
struct ExportedKind {
    /// With %L1 for the count.
    QString name;
    std::ptrdiff_t count = 0;
    /// The first target that keeps it. Each target keeps what the one before it does.
    std::optional<ExportTarget> keptFrom;
};

template <class Owner>
std::ptrdiff_t countCustomProperties(const Owner& owner) {
    return std::ssize(owner.custom) + std::ranges::count_if(owner.unknownKeys, isNestedProperty);
}

std::vector<ExportedKind> exportedKindsOf(const Map& map) {
    const auto count = [&map](const auto& isOfKind) {
        return std::ranges::count_if(map.objects, [&](const ObjectPtr& object) { return isOfKind(*object); });
    };
    std::ptrdiff_t cells = 0;
    map.terrain->forBlockedCells([&cells](Cell /*cell*/) { ++cells; });
    std::ptrdiff_t properties = countCustomProperties(map.settings);
    for (const ObjectPtr& object : map.objects) {
        properties += countCustomProperties(*object);
    }
    using enum ExportTarget;
    using O = MapObject;
    return {
        {Tr::tr("solids (%L1)"), count([](const O& one) { return one.isObstacle() && !one.sensor; }), Server},
        {Tr::tr("blocked cells (%L1)"), cells, Server},
        {Tr::tr("markers (%L1)"), count([](const O& one) { return one.isMarker(); }), Extended},
        {Tr::tr("zones (%L1)"), count([](const O& one) { return one.isZone(); }), Extended},
        {Tr::tr("bodies (%L1)"), count([](const O& one) { return one.isBody(); }), Extended},
        {Tr::tr("names (%L1)"), count([](const O& one) { return !one.name.empty(); }), Extended},
        {Tr::tr("custom properties (%L1)"), properties, Extended},
        {Tr::tr("exact shapes (%L1)"), count([](const O& one) { return !one.isPlainBox(); }), Tiled},
        {Tr::tr("one-way flags (%L1)"), count([](const O& one) { return one.oneWay; }), Tiled},
        {Tr::tr("ladder flags (%L1)"), count([](const O& one) { return one.isLadder(); }), Tiled},
        {Tr::tr("platforms' paths (%L1)"), count([](const O& one) { return !one.path.points.empty(); }),
         Tiled},
        {Tr::tr("bodies' physics (%L1)"), count([](const O& one) { return one.isBody(); }), Tiled},
        {Tr::tr("game rules (%L1)"), std::ssize(map.settings.game.rules), {}},
        {Tr::tr("sprites (%L1)"), count([](const O& one) { return !one.sprite.image.empty(); }), {}},
        {Tr::tr("notes (%L1)"),
         count([](const O& one) { return !one.note.empty(); }) + (map.settings.note.empty() ? 0 : 1),
         {}},
    };
}

ExportSummary summaryOf(std::span<const ExportedKind> kinds, ExportTarget target) {
    QStringList kept;
    QStringList leftOut;
    for (const ExportedKind& kind : kinds) {
        if (kind.count > 0) {
            (kind.keptFrom && target >= *kind.keptFrom ? kept : leftOut).append(kind.name.arg(kind.count));
        }
    }
    kept.append(Tr::tr("the start and the end"));
    return {Tr::tr("Keeps: %1.").arg(listText(kept)), leftOut.isEmpty()
                                                          ? Tr::tr("Leaves out nothing.")
                                                          : Tr::tr("Leaves out: %1.").arg(listText(leftOut))};
}

} // namespace

std::map<ExportTarget, ExportSummary> summariseExports(const Map& map) {
    const std::vector<ExportedKind> kinds = exportedKindsOf(map);
    std::map<ExportTarget, ExportSummary> summaries;
    for (const ExportTarget target : {ExportTarget::Server, ExportTarget::Extended, ExportTarget::Tiled}) {
        summaries[target] = summaryOf(kinds, target);
    }
    return summaries;
}

} // namespace carom::editor
