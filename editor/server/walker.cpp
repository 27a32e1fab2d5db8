#include "editor/server/walker.h"

#include "core/map/validation.h"

namespace carom::editor {
namespace {

void appendRecent(std::deque<Vec2>& points, Vec2 point) {
    constexpr std::size_t limit = 500;
    if (points.empty() || points.back() != point) {
        points.push_back(point);
    }
    if (points.size() > limit) {
        points.pop_front();
    }
}

} // namespace

Walker::Walker(const Document& document, LiveExport& exported) : document_(document), exported_(exported) {
    clock_.setTimerType(Qt::PreciseTimer);
    clock_.setInterval(1000 / movesPerSecond);
    connect(&clock_, &QTimer::timeout, this, &Walker::sendMove);
}

void Walker::placeAt(Vec2 point) {
    position_ = {point.x, document_.map().settings.startPoint.y, point.z};
    lastMove_.reset();
    trail_ = {point};
    leaks_.clear();
    emit moved();
}

void Walker::steer(Vec2 direction) {
    direction_ = direction / std::max(length(direction), 1.0);
    if (direction == Vec2{}) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        clock_.start();
        // Move at once, so that even the shortest tap makes one move.
        sendMove();
    }
}

void Walker::sendMove() {
    const std::shared_ptr<const Exported>& exported = exported_.latest();
    const Vec2 target = position_.onGround() + direction_ * (speed / movesPerSecond);
    if (!exported || !checkPoint(target)) {
        return;
    }
    lastMove_ = explainMove(exported->rules, position_, {target.x, position_.y, target.z},
                            document_.map().settings.world.playerRadius);
    position_ = lastMove_->server.position;
    appendRecent(trail_, position_.onGround());
    if (lastMove_->leaks) {
        appendRecent(leaks_, lastMove_->swept.position.onGround());
    }
    emit moved();
}

} // namespace carom::editor
