#pragma once

#include "core/timeline/run_view.h"
#include "editor/base/preferences.h"
#include "editor/drawing/camera.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>

namespace carom::editor {

/// The part of the map that a camera shows and the rulers leave in sight.
Aabb areaInSight(const Camera& camera, const Options& options);

/// Keeps a run's character, or another body, in a camera's view.
class Follower : public QObject {
    Q_OBJECT

public:
    /// `frame` gives the frame on show, or null.
    Follower(Camera& camera, const Options& options, std::function<const RunView*()> frame);

    bool isFollowing() const { return hold_ == Hold::Following; }
    /// The body or platform that was chosen, or else the character. Empty if there is neither.
    std::optional<ObjectId> subject() const;
    /// Empty if the frame does not have it.
    std::optional<Aabb> subjectBounds() const;

    /// A run starts or starts again. Following resumes, unless it was switched off.
    void beginRun();
    /// Makes this body the subject, without moving the camera yet.
    void chooseForRun(ObjectId body) { chosen_ = body; }
    /// Call it for each new frame.
    void advance(bool isPlaying);

    /// Follows a body or a platform, or without one the character.
    void takeHold(std::optional<ObjectId> mover);
    /// Stops until takeHold or the next run.
    void letGo();
    /// Stops until takeHold.
    void switchOff();
    /// Stops a glide, and leaves the camera where it is until the subject moves.
    void rest() { glide_.stop(); }
    /// Brings a place into view. If following would lose it again, following waits until the run plays.
    void show(Vec2 place);

    /// Zooms in on a character that is too small to play, unless its level is a single screen. Returns true
    /// if it did.
    bool zoomToPlay();

signals:
    /// It has moved the camera.
    void moved();
    /// It has taken hold or let go.
    void changed();

private:
    enum class Hold { Following, UntilPlay, LetGo, Off };

    void setHold(Hold hold);
    bool isOnCharacter() const;
    const Aabb& level();
    /// The move that puts the subject in a zone of the view; see moveToFrame.
    Vec2 moveInto(Vec2 zone);
    /// Goes part of the way to the dead zone. Returns false once it is there.
    bool ease(double seconds);
    /// Cuts to the subject if it is out of view.
    void cutToSubject();
    void startGlide();
    void shift(Vec2 by);

    Camera& camera_;
    const Options& options_;
    std::function<const RunView*()> frame_;
    Hold hold_ = Hold::UntilPlay;
    std::optional<ObjectId> chosen_;
    bool isFirstFrame_ = true;
    std::int64_t lastFrame_ = 0;
    std::optional<Aabb> lastBounds_;
    /// The world that `level_` encloses.
    std::weak_ptr<const World> levelOf_;
    Aabb level_ = Aabb::none();
    /// Moves the camera while the run is paused.
    QTimer glide_;
    QElapsedTimer sinceGlide_;
};

} // namespace carom::editor
