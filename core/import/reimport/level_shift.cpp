#include "core/import/reimport/level_shift.h"

#include "core/base/limits.h"
#include "core/import/convert/digests.h"
#include "core/import/reimport/earlier_import.h"

#include <set>

namespace carom {
namespace {

Aabb boundsOfBlockedCells(const Terrain& terrain) {
    Aabb all = Aabb::none();
    terrain.forBlockedCells([&](Cell cell) { all = all.merged(terrain.boundsOf(cell)); });
    return all;
}

/// Of the obstacles that were made of cells, and others that the source does not name.
Aabb boundsOfUnnamed(const ImportRecord& record) {
    Aabb all = Aabb::none();
    for (const ImportedObject& object : record.objects) {
        all = all.merged(object.bounds.value_or(Aabb::none()));
    }
    return all;
}

/// The files do not say at which edges a level grew, so likely shifts are tried against its contents.
class ShiftFinder {
public:
    ShiftFinder(const Map& current, const Map& fresh)
        : current_(current), fresh_(fresh), last_(*current.settings.import), now_(*fresh.settings.import),
          growth_(roundEdited(now_.size - last_.size)),
          sharesGrid_(last_.terrain->hasArea() && fresh.terrain->hasArea() &&
                      last_.terrain->cellSize == fresh.terrain->cellSize) {}

    Vec2 find() {
        const Vec2 originMove = roundEdited(now_.origin - last_.origin);
        const double change = length(growth_) + length(originMove);
        if (!isSameLevel(last_, now_) || last_.choices.pixelsPerMetre != now_.choices.pixelsPerMetre ||
            change == 0 || change > limits::coordinate) {
            return {};
        }
        for (const ImportedObject& object : last_.objects) {
            lastShapes_.insert(object.digests.shape);
        }
        mostAgreement_ = agreementAt({});
        for (const double x : std::set{0.0, growth_.x, originMove.x}) {
            for (const double z : std::set{0.0, growth_.z, originMove.z}) {
                tryShift({x, z}, mostAgreement_ + 1);
            }
        }
        tryNamedObjects();
        tryCorners(boundsOfBlockedCells(*last_.terrain), boundsOfBlockedCells(*fresh_.terrain));
        tryCorners(boundsOfUnnamed(last_), boundsOfUnnamed(now_));
        tryEveryCell();
        return best_;
    }

private:
    /// The blocked cells that are still blocked, less the free ones that no longer are free.
    std::int64_t cellAgreementAt(Cell by) const {
        const Terrain& terrain = *last_.terrain;
        std::int64_t agreement = 0;
        for (Cell cell; cell.row < std::ssize(terrain.rows); ++cell.row) {
            for (cell.column = 0; terrain.valueAt(cell); ++cell.column) {
                if (fresh_.terrain->isBlocked({cell.column + by.column, cell.row + by.row})) {
                    agreement += terrain.isBlocked(cell) ? 1 : -1;
                }
            }
        }
        return agreement;
    }

    std::int64_t agreementAt(Vec2 shift) const {
        std::int64_t agreement = sharesGrid_ ? cellAgreementAt(fresh_.terrain->cellAt(shift)) : 0;
        constexpr std::size_t sample = 2000;
        for (const ObjectPtr& object :
             std::span(fresh_.objects).first(std::min(sample, fresh_.objects.size()))) {
            MapObject unshifted = *object;
            translate(unshifted, -shift);
            agreement += lastShapes_.contains(shapeDigestOf(unshifted)) ? 1 : 0;
        }
        return agreement;
    }

    void tryShift(Vec2 shift, std::int64_t leastAgreement) {
        if (const std::int64_t agreement = agreementAt(shift);
            agreement > mostAgreement_ && agreement >= leastAgreement) {
            mostAgreement_ = agreement;
            best_ = shift;
        }
    }

    /// For a move that was seen in the contents, which may only have been edited.
    void tryMove(Vec2 move) {
        const double step = fresh_.terrain->hasArea() ? fresh_.terrain->cellSize : 1;
        const Vec2 shift = roundEdited(move);
        const bool isOnGrid =
            shift == roundEdited(Vec2{std::round(shift.x / step), std::round(shift.z / step)} * step);
        if (length(shift) > limits::coordinate || (fresh_.terrain->hasArea() && !isOnGrid)) {
            return;
        }
        // Fewer than three may agree by chance, so they count only if the level's growth explains the move.
        tryShift(shift, isOnGrid && Aabb::between({}, growth_).contains(shift) ? 1 : 3);
    }

    /// The commonest moves. The record holds no old positions, so those in the map stand in for them.
    void tryNamedObjects() {
        std::map<ObjectId, Vec2> cornersById;
        for (const ObjectPtr& object : current_.objects) {
            cornersById.emplace(object->id, object->bounds.min);
        }
        std::map<std::string_view, Vec2> corners;
        for (const ImportedObject& object : last_.objects) {
            if (const auto found = cornersById.find(object.id);
                found != cornersById.end() && !object.from.empty()) {
                corners.emplace(object.from, found->second);
            }
        }
        std::map<std::pair<double, double>, std::size_t> votes;
        for (std::size_t i = 0; i < now_.objects.size(); ++i) {
            if (const auto found = corners.find(now_.objects[i].from); found != corners.end()) {
                const Vec2 move = roundEdited(fresh_.objects[i]->bounds.min - found->second);
                ++votes[{move.x, move.z}];
            }
        }
        constexpr int mostTried = 4;
        for (int tried = 0; tried < mostTried && !votes.empty(); ++tried) {
            const auto most =
                std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
            tryMove({most->first.first, most->first.second});
            votes.erase(most);
        }
    }

    void tryCorners(const Aabb& was, const Aabb& now) {
        if (was.isNone() || now.isNone()) {
            return;
        }
        for (const double x : std::set{now.min.x - was.min.x, now.max.x - was.max.x}) {
            for (const double z : std::set{now.min.z - was.min.z, now.max.z - was.max.z}) {
                tryMove({x, z});
            }
        }
    }

    /// Cells drawn in the new margins move the corners, so each way to share out the growth is tried too.
    void tryEveryCell() {
        if (!sharesGrid_) {
            return;
        }
        constexpr double mostComparisons = 2e7;
        const Terrain& terrain = *fresh_.terrain;
        const Aabb range = Aabb::between({}, growth_);
        const Vec2 ways = range.size() / terrain.cellSize + Vec2{1, 1};
        std::size_t cells = 1;
        for (const std::vector<std::int64_t>& row : last_.terrain->rows) {
            cells += 1 + row.size();
        }
        if (ways.x * ways.z * static_cast<double>(cells) > mostComparisons) {
            return;
        }
        const Cell first = terrain.cellAt(range.min);
        const Cell last = terrain.cellAt(range.max);
        Cell best;
        std::int64_t most = cellAgreementAt(best);
        for (Cell by = first; by.row <= last.row; ++by.row) {
            for (by.column = first.column; by.column <= last.column; ++by.column) {
                if (const std::int64_t agreement = cellAgreementAt(by); agreement > most) {
                    most = agreement;
                    best = by;
                }
            }
        }
        tryMove(terrain.boundsOf(best).centre());
    }

    const Map& current_;
    const Map& fresh_;
    const ImportRecord& last_;
    const ImportRecord& now_;
    Vec2 growth_;
    bool sharesGrid_;
    std::set<Digest> lastShapes_;
    Vec2 best_;
    std::int64_t mostAgreement_ = 0;
};

} // namespace

Vec2 shiftSince(const Map& current, const Map& fresh) {
    return ShiftFinder(current, fresh).find();
}

} // namespace carom
