#include "core/geometry/wall/centre_line.h"

#include <algorithm>

namespace carom {
namespace {

/// A wall that was turned and turned back must lie along the axes again.
Vec2 linedUpWith(Vec2 neighbour, Vec2 point) {
    return {std::abs(point.x - neighbour.x) <= wallRounding ? neighbour.x : point.x,
            std::abs(point.z - neighbour.z) <= wallRounding ? neighbour.z : point.z};
}

} // namespace

CentreLine::CentreLine(const WallShape& wall) : isClosed_(wall.closed) {
    if (wall.points.empty()) {
        return;
    }
    runs_.reserve(wall.points.size());
    const Vec2 first = wall.points.front();
    Vec2 last = first;
    for (const Vec2 point : wall.points) {
        const Vec2 next = linedUpWith(last, linedUpWith(first, point));
        addRun(last, next);
        last = next;
    }
    if (isClosed_) {
        addRun(last, linedUpWith(last, first));
    }
}

void CentreLine::addRun(Vec2 from, Vec2 to) {
    constexpr double straight = 1e-12;
    if (from == to) {
        return;
    }
    double start = runs_.empty() ? 0 : runs_.back().end;
    if (const Vec2 way = to - from; !runs_.empty() && dot(runs_.back().direction, way) > 0 &&
                                    std::abs(cross(runs_.back().direction, way)) < straight * length(way)) {
        from = runs_.back().from;
        start = runs_.back().start;
        runs_.pop_back();
    }
    const double metres = length(to - from);
    runs_.push_back({from, to, (to - from) / metres, start, start + metres});
}

double CentreLine::within(double place) const {
    return std::clamp(isClosed_ ? place - std::floor(place / size()) * size() : place, 0.0, size());
}

const WallRun& CentreLine::runAt(double place) const {
    const auto found = std::ranges::upper_bound(runs_, within(place), {}, &WallRun::end);
    return found == runs_.end() ? runs_.back() : *found;
}

double placeNearest(std::span<const WallRun> runs, Vec2 point) {
    return std::ranges::min_element(runs, {},
                                    [&](const WallRun& run) {
                                        return lengthSquared(run.pointAt(run.placeNearest(point)) - point);
                                    })
        ->placeNearest(point);
}

LineSegment CentreLine::across(double place, double thickness) const {
    const Vec2 half = perpendicular(runAt(place).direction) * (thickness / 2);
    return {pointAt(place) - half, pointAt(place) + half};
}

std::vector<WallRun> CentreLine::runsIn(Interval span) const {
    std::vector<WallRun> found;
    const int laps = isClosed_ ? 1 : 0;
    for (int lap = -laps; lap <= laps; ++lap) {
        const double low = span.low - lap * size();
        const double high = span.high - lap * size();
        for (auto run = std::ranges::upper_bound(runs_, low + wallRounding, {}, &WallRun::end);
             run != runs_.end() && run->start < high - wallRounding; ++run) {
            WallRun& part = found.emplace_back(*run);
            if (low > run->start + wallRounding) {
                part.from = run->pointAt(low);
                part.start = low;
            }
            if (high < run->end - wallRounding) {
                part.to = run->pointAt(high);
                part.end = high;
            }
        }
    }
    return found;
}

std::vector<Interval> CentreLine::solidSpans(std::span<const WallOpening> openings) const {
    std::vector<Interval> holes;
    for (const WallOpening& opening : openings) {
        const double start = opening.at - opening.width / 2;
        const double low = isClosed_ ? within(start) : start;
        holes.push_back({low, low + opening.width});
        if (isClosed_) {
            holes.push_back({low - size(), low + opening.width - size()});
        }
    }
    holes.push_back({size(), size()});
    std::ranges::sort(holes, {}, &Interval::low);
    std::vector<Interval> spans;
    double reached = 0;
    for (const Interval hole : holes) {
        if (hole.low > reached + wallRounding && hole.low <= size()) {
            spans.push_back({reached, hole.low});
        }
        reached = std::max(reached, hole.high);
    }
    if (isClosed_ && spans.size() > 1 && spans.front().low == 0 && spans.back().high == size()) {
        spans.back().high += spans.front().high;
        spans.erase(spans.begin());
    }
    return spans;
}

std::vector<Doorway> doorwaysOf(const WallShape& wall) {
    std::vector<Doorway> doorways;
    if (wall.openings.empty()) {
        return doorways;
    }
    const CentreLine line(wall);
    const std::vector<Interval> spans = line.solidSpans(wall.openings);
    for (std::size_t i = 0; i + (wall.closed ? 0 : 1) < spans.size(); ++i) {
        const Interval span{spans[i].high,
                            i + 1 < spans.size() ? spans[i + 1].low : spans[0].low + line.size()};
        // A jamb on a corner belongs to the run on its solid side.
        doorways.push_back({span,
                            {line.across(span.low - wallRounding, wall.thickness),
                             line.across(span.high + wallRounding, wall.thickness)}});
    }
    return doorways;
}

} // namespace carom
