#include "editor/canvas/view/view_controls.h"

#include "editor/base/language.h"
#include "editor/canvas/layers/layers.h"
#include "editor/canvas/view/follow_button.h"
#include "editor/canvas/view/framing.h"
#include "editor/canvas/view/minimap.h"

#include <array>

namespace carom::editor {
namespace {

constexpr auto canvasCoverProperty = "coversCanvas";

/// The widgets that are marked as covers and show, in the canvas's coordinates.
std::vector<QRect> coversOver(const QWidget& canvas) {
    std::vector<QRect> covers;
    for (const QWidget* outer = canvas.parentWidget(); outer; outer = outer->parentWidget()) {
        for (const QWidget* widget : outer->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (widget->isVisible() && widget->property(canvasCoverProperty).toBool()) {
                covers.emplace_back(canvas.mapFrom(outer, widget->pos()), widget->size());
            }
        }
    }
    return covers;
}

} // namespace

ViewControls::ViewControls(QWidget& canvas, Document& document, const RunController& runController,
                           const Options& options, const Camera& camera, Follower& follower)
    : canvas_(canvas), document_(document), runController_(runController), options_(options), camera_(camera),
      follower_(follower), minimap_(new Minimap(document, runController, options, camera, &canvas)),
      followButton_(new FollowButton(options, &canvas)) {
    connect(minimap_, &Minimap::renewed, this, &ViewControls::changed);
    connect(minimap_, &Minimap::picked, this, &ViewControls::placePicked);
    connect(followButton_, &FollowButton::clicked, this, &ViewControls::toggleFollowing);
    keepTranslated(followButton_, [this] { emit changed(); });
}

std::optional<ObjectId> ViewControls::selectedMover() const {
    const Frame* frame = runController_.frame();
    const MapObject* only = document_.onlySelected();
    if (!frame || !only || only->isMarker()) {
        return std::nullopt;
    }
    if (boundsOfMover(*frame, only->id)) {
        return only->id;
    }
    if (!only->isSpawner()) {
        return std::nullopt;
    }
    if (const std::optional<ObjectId> subject = follower_.subject();
        follower_.subjectBounds() && frame->world->standsFor(only->id, *subject)) {
        return subject;
    }
    const Body* spawned = liveBodyNear(*frame, only->key, camera_.centre());
    return spawned ? std::optional(spawned->id) : std::nullopt;
}

void ViewControls::toggleFollowing() {
    const Frame* frame = runController_.frame();
    if (!frame) {
        return;
    }
    const std::optional<ObjectId> character = firstCharacterOf(*frame);
    const std::optional<ObjectId> selected = selectedMover();
    const std::optional<ObjectId> wanted = selected ? selected : character;
    const std::optional<ObjectId> subject = follower_.subject();
    if (follower_.isFollowing() && subject && (!wanted || wanted == subject)) {
        follower_.switchOff();
    } else if (wanted || subject) {
        const std::optional<ObjectId> next = wanted ? wanted : subject;
        follower_.takeHold(next == character ? std::nullopt : next);
    } else {
        emit document_.refused(tr("Select a body or a moving platform for the camera to follow."));
    }
}

QString ViewControls::followText() const {
    const Frame* frame = runController_.frame();
    if (!frame) {
        return {};
    }
    const auto nameOfMover = [&](ObjectId id) {
        const Body* body = frame->state.find(id);
        const auto platform = std::ranges::find(frame->world->platforms(), id, &PlatformDefinition::id);
        const IndexedObject* entry = nullptr;
        if (body) {
            entry = document_.index().find(frame->world->bodies()[body->definition].key);
        } else if (platform != frame->world->platforms().end()) {
            entry = document_.index().find(platform->key);
        }
        return entry ? captionName(*entry->object) : QString::number(toInteger(id));
    };
    const std::optional<ObjectId> subject = follower_.subject();
    if (follower_.isFollowing() && subject) {
        return tr("Following %1").arg(nameOfMover(*subject));
    }
    for (const std::optional<ObjectId>& next : {selectedMover(), firstCharacterOf(*frame), subject}) {
        if (next) {
            return tr("Shift+F follows %1").arg(nameOfMover(*next));
        }
    }
    return {};
}

void markAsCanvasCover(QWidget& widget) {
    widget.setProperty(canvasCoverProperty, true);
}

void ViewControls::arrange() {
    // Logical pixels.
    constexpr int gap = 8;
    constexpr int elbowRoom = 24;
    minimap_->adapt();
    followButton_->display(followText(), follower_.isFollowing());
    if (minimap_->isHidden() && followButton_->isHidden()) {
        return;
    }
    const QSize map = minimap_->isHidden() ? QSize(0, -gap) : minimap_->size();
    const QSize button = followButton_->isHidden() ? QSize(0, -gap) : followButton_->size();
    QRect stack(0, 0, std::max(map.width(), button.width()), map.height() + gap + button.height());
    stack.moveTopRight(
        {canvas_.width() - 1 - gap, (options_.showRulers ? qRound(rulerSize().height()) : 0) + gap});
    for (const QRect& cover : coversOver(canvas_)) {
        if (cover.intersects(stack)) {
            stack.moveTop(cover.bottom() + gap);
        }
    }
    if (const std::optional<Aabb> subject =
            follower_.isFollowing() ? follower_.subjectBounds() : std::nullopt;
        subject && QRectF(stack.adjusted(-elbowRoom, -elbowRoom, elbowRoom, elbowRoom))
                       .contains(camera_.toView(subject->centre()))) {
        stack.moveBottom(canvas_.height() - 1 - gap);
    }
    minimap_->move(stack.right() + 1 - map.width(), stack.top());
    followButton_->move(stack.right() + 1 - button.width(), stack.bottom() + 1 - button.height());
}

std::vector<QRectF> ViewControls::coveredAreas() const {
    const std::vector<QRect> covers = coversOver(canvas_);
    std::vector<QRectF> areas(covers.begin(), covers.end());
    for (const QWidget* overlay : std::array<const QWidget*, 2>{minimap_, followButton_}) {
        if (overlay->isVisible()) {
            areas.emplace_back(overlay->geometry());
        }
    }
    if (options_.showRulers) {
        areas.emplace_back(0, 0, canvas_.width(), rulerSize().height());
        areas.emplace_back(0, 0, rulerSize().width(), canvas_.height());
    }
    return areas;
}

} // namespace carom::editor
