#pragma once

#include "editor/canvas/view/follower.h"
#include "editor/document/document.h"
#include "editor/run/run_controller.h"

#include <QRectF>

namespace carom::editor {

class FollowButton;
class Minimap;

/// Marks a widget that floats over the canvas from outside it, so that nothing is put under it.
void markAsCanvasCover(QWidget& widget);

/// The minimap and the follow button, in a corner of a canvas.
class ViewControls : public QObject {
    Q_OBJECT

public:
    ViewControls(QWidget& canvas, Document& document, const RunController& runController,
                 const Options& options, const Camera& camera, Follower& follower);

    /// Follows the selected body or else the character, or stops if the camera follows that already.
    void toggleFollowing();

    /// Brings them up to date, and moves them off the bars and off what the camera follows.
    void arrange();
    /// The parts of the canvas that they, the rulers and the bars hide.
    std::vector<QRectF> coveredAreas() const;

signals:
    /// They need to be arranged again.
    void changed();
    /// The user chose this place on the minimap.
    void placePicked(carom::Vec2 place);

private:
    /// For a spawner, it is one of its bodies.
    std::optional<ObjectId> selectedMover() const;
    QString followText() const;

    QWidget& canvas_;
    Document& document_;
    const RunController& runController_;
    const Options& options_;
    const Camera& camera_;
    Follower& follower_;
    // The canvas owns them.
    Minimap* minimap_;
    FollowButton* followButton_;
};

} // namespace carom::editor
