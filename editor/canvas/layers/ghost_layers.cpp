#include "editor/canvas/layers/ghost_layers.h"

#include "editor/base/text.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

constexpr double ghostOpacity = 0.18;
constexpr double ghostCellOpacity = 0.4;
/// With more arrows or captions than this in view, they would bury the map.
constexpr std::size_t mostGhostNotes = 60;

void paintGhosts(Painter& painter, const Ghosts& ghosts, const Stroke& stroke) {
    const Aabb visible = painter.camera().visibleArea();
    const auto isInView = [&](const IndexedObject& entry) { return entry.extent.meets(visible); };
    if (!ghosts.cells.empty()) {
        painter.tint({ghosts.cells}, faded(stroke.colour, ghostCellOpacity));
    }
    painter.expectItems(std::ranges::count_if(ghosts.index.entries(), isInView));
    for (const IndexedObject& entry : ghosts.index.entries()) {
        if (!isInView(entry)) {
            continue;
        }
        // Among thousands, a faint outline is quicker, and still differs from the map's own.
        painter.isLowDetail()
            ? paintShapes(painter, {&entry, {}}, transparent, {faded(stroke.colour, 0.5)})
            : paintShapes(painter, {&entry, {}}, faded(stroke.colour, ghostOpacity), stroke);
    }
}

void paintGhostPoint(Painter& painter, Vec2 at, const Stroke& stroke) {
    painter.circle(at, painter.camera().metres(10), faded(stroke.colour, ghostOpacity), stroke);
}

/// Leaves out a move that is too short to see.
void paintGhostArrow(Painter& painter, Vec2 from, Vec2 to) {
    if (length(to - from) > painter.camera().metres(12)) {
        painter.arrow(from, to, {colourOfChange(ChangeKind::Changed, painter.theme()), 1.5});
    }
}

/// The objects are drawn where they are now, since the list lags during a drag.
void paintMarked(Painter& painter, std::span<const ChangeGhosts::Marked> all, const ObjectIndex& index) {
    const Aabb visible = painter.camera().visibleArea();
    const auto isInView = [&](const ChangeGhosts::Marked& marked) {
        return (marked.from ? marked.extent.merged(*marked.from) : marked.extent).meets(visible);
    };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(all, isInView));
    painter.expectItems(count);
    for (const ChangeGhosts::Marked& marked : all) {
        if (!isInView(marked)) {
            continue;
        }
        const QRgb colour =
            colourOfChange(marked.from ? ChangeKind::Changed : ChangeKind::Added, painter.theme());
        if (painter.isLowDetail()) {
            painter.strokeBox(marked.extent, {colour});
        } else if (const IndexedObject* entry = index.find(marked.key)) {
            paintShapes(painter, {entry, {}}, transparent, {colour, 2});
            if (marked.from && count <= mostGhostNotes) {
                paintGhostArrow(painter, *marked.from, entry->extent.centre());
            }
        }
    }
}

void paintMovedEndpoint(Painter& painter, const Vec3& before, const Vec3& after) {
    if (before.onGround() != after.onGround()) {
        paintGhostPoint(painter, before.onGround(),
                        {colourOfChange(ChangeKind::Changed, painter.theme()), 1.5, true});
        paintGhostArrow(painter, before.onGround(), after.onGround());
    }
}

void paintConflictSide(Painter& painter, const ConflictGhosts& version, MergeSide side) {
    const bool isOurs = side == MergeSide::Ours;
    // Where the versions coincide, ours shows between the dashes of theirs.
    const Stroke stroke{isOurs ? painter.theme().accent : painter.theme().guide, 2, !isOurs};
    paintGhosts(painter, version.ghosts, stroke);
    painter.expectItems(0);
    for (const Vec2 point : version.points) {
        paintGhostPoint(painter, point, stroke);
    }
    const Aabb visible = painter.camera().visibleArea();
    const auto isInView = [&](const ConflictGhosts::Label& label) { return label.place.meets(visible); };
    if (std::cmp_greater(std::ranges::count_if(version.labels, isInView), mostGhostNotes)) {
        return;
    }
    const QString kept = isOurs ? Tr::tr("ours") : Tr::tr("theirs");
    const QString deleted = isOurs ? Tr::tr("ours: deleted") : Tr::tr("theirs: deleted");
    for (const ConflictGhosts::Label& label : version.labels) {
        if (isInView(label)) {
            const Aabb& place = label.place;
            painter.caption({place.centre().x, isOurs ? place.max.z : place.min.z},
                            label.isDeleted ? deleted : kept, stroke.colour,
                            isOurs ? Qt::AlignTop : Qt::AlignBottom, place.size() == Vec2{} ? 13 : 4);
        }
    }
}

} // namespace

QRgb colourOfChange(ChangeKind kind, const Theme& theme) {
    if (kind == ChangeKind::Changed) {
        return theme.warning;
    }
    return kind == ChangeKind::Added ? theme.start : theme.danger;
}

void paintComparison(Painter& painter, const SceneContent& content, const Comparison& comparison,
                     const ObjectIndex& index) {
    const Theme& theme = painter.theme();
    // In a run, bodies and platforms are no longer where the changes put them.
    if (const ChangeGhosts* ghosts = content.frame ? nullptr : comparison.ghosts()) {
        if (!ghosts->blockedCells.empty()) {
            painter.tint({ghosts->blockedCells},
                         faded(colourOfChange(ChangeKind::Added, theme), ghostCellOpacity));
        }
        paintGhosts(painter, ghosts->removed, {colourOfChange(ChangeKind::Removed, theme), 1.5, true});
        paintGhosts(painter, ghosts->changed, {colourOfChange(ChangeKind::Changed, theme), 1.5, true});
        paintMarked(painter, ghosts->marked, index);
        painter.expectItems(0);
        const MapSettings& other = comparison.other()->settings;
        paintMovedEndpoint(painter, other.startPoint, content.map.settings.startPoint);
        paintMovedEndpoint(painter, other.endPoint, content.map.settings.endPoint);
    }
    if (const std::optional<Aabb>& place = comparison.highlight()) {
        paintHighlight(painter, *place, theme.accent);
    }
}

void ConflictLayer::operator()(Painter& painter, const SceneContent& content) {
    const Map& map = content.map;
    if (conflicts_ != map.settings.conflicts || (!objects_.empty() && objects_ != map.objects)) {
        conflicts_ = map.settings.conflicts;
        const bool hasPrefab = std::ranges::count(conflicts_, Subject::Prefab, &Conflict::subject) > 0;
        objects_ = hasPrefab ? map.objects : std::vector<ObjectPtr>();
        ours_ = ghostsOfConflicts(map, MergeSide::Ours);
        theirs_ = ghostsOfConflicts(map, MergeSide::Theirs);
    }
    if (!conflicts_.empty() && content.frame == nullptr) {
        paintConflictSide(painter, ours_, MergeSide::Ours);
        paintConflictSide(painter, theirs_, MergeSide::Theirs);
    }
}

} // namespace carom::editor
