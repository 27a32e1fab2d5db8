#include "app/server/players/lattice_flood.h"

namespace carom::server {

LatticeFlood::LatticeFlood(const ReferenceRules& rules, const Vec3& origin, double radius, double spacing)
    : rules_(rules), origin_(origin), radius_(radius), spacing_(spacing), found_{Cell{}} {
    frontier_.emplace();
}

std::optional<LatticeFlood::Point> LatticeFlood::next() {
    if (frontier_.empty()) {
        return std::nullopt;
    }
    const Point point = frontier_.top();
    frontier_.pop();
    return point;
}

void LatticeFlood::spreadFrom(const Point& point) {
    const Vec3 from = placeOf(point.cell);
    for (const int rows : {-1, 0, 1}) {
        for (const int columns : {-1, 0, 1}) {
            const Cell cell{point.cell.column + columns, point.cell.row + rows};
            const Vec3 to = placeOf(cell);
            if (!found_.contains(cell) && sweptMove(rules_, from, to, radius_).verdict == Verdict{}) {
                found_.insert(cell);
                frontier_.push({point.walked + length(to.onGround() - from.onGround()), cell});
            }
        }
    }
}

Vec3 LatticeFlood::placeOf(Cell cell) const {
    return {origin_.x + cell.column * spacing_, origin_.y, origin_.z + cell.row * spacing_};
}

} // namespace carom::server
