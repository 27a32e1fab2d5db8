#pragma once

#include "core/authority/move_explanation.h"
#include "editor/server/live_export.h"

#include <QTimer>

#include <deque>

namespace carom::editor {

/// A player who sends the server a steady stream of moves, and goes where its verdicts say.
class Walker : public QObject {
    Q_OBJECT

public:
    static constexpr int movesPerSecond = 25;
    /// Metres per second.
    static constexpr double speed = 6;

    Walker(const Document& document, LiveExport& exported);

    /// At the start's height.
    void placeAt(Vec2 point);
    /// Each axis from -1 to 1. It walks until the direction is zero.
    void steer(Vec2 direction);

    const Vec3& position() const { return position_; }
    /// Empty until it has moved.
    const std::optional<MoveExplanation>& lastMove() const { return lastMove_; }
    /// Where it has lately been, the oldest first.
    const std::deque<Vec2>& trail() const { return trail_; }
    /// Where it recently passed through something that the swept rules would have stopped.
    const std::deque<Vec2>& leaks() const { return leaks_; }

signals:
    void moved();

private:
    void sendMove();

    const Document& document_;
    LiveExport& exported_;
    QTimer clock_;
    Vec3 position_;
    Vec2 direction_;
    std::optional<MoveExplanation> lastMove_;
    std::deque<Vec2> trail_;
    std::deque<Vec2> leaks_;
};

} // namespace carom::editor
