#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/drags/drags.h"

#include <QElapsedTimer>

#include <deque>

namespace carom::editor {
namespace {

class Fling : public Drag {
public:
    Fling(const ToolContext& context, const Pointer& pressed, const Body& body)
        : context_(context), world_(context.runController.frame()->world), body_(body),
          grip_(pressed.at - body.position), position_(body.position), velocity_(body.velocity) {
        sincePress_.start();
    }

    void update(const Pointer& pointer) override {
        aims_ = pointer.control();
        position_ = aims_ ? body_.position : roundEdited(pointer.at - grip_);
        velocity_ =
            aims_ ? roundEdited((pointer.at - body_.position) / velocityArrowSeconds) : body_.velocity;
        recent_.push_back({sincePress_.elapsed(), pointer.at});
    }

    void finish() override {
        // Releasing the button while the pointer is still moving throws the body.
        constexpr qint64 lastMilliseconds = 80;
        constexpr double minPixels = 16;
        std::erase_if(recent_, [this](const Sample& sample) {
            return sample.milliseconds < sincePress_.elapsed() - lastMilliseconds;
        });
        if (!aims_ && recent_.size() > 2) {
            const Vec2 delta = recent_.back().at - recent_.front().at;
            const qint64 took = recent_.back().milliseconds - recent_.front().milliseconds;
            if (length(delta) > context_.camera.metres(minPixels) && took > lastMilliseconds / 4) {
                velocity_ = roundEdited(delta * (1000 / static_cast<double>(took)));
            }
        }
        context_.runController.nudge(body_.id, position_, velocity_);
    }

    void paint(Painter& painter) const override {
        const QRgb accent = painter.theme().accent;
        paintCollider(painter, world_->bodies()[body_.definition].collider, position_, faded(accent, 0.3),
                      {accent, 1.5});
        painter.arrow(position_, position_ + velocity_ * velocityArrowSeconds, {accent, 1.5});
        if (aims_) {
            painter.badge(position_ + velocity_ * velocityArrowSeconds, toText(asSpeed(length(velocity_))));
        }
    }

private:
    struct Sample {
        qint64 milliseconds = 0;
        Vec2 at;
    };

    const ToolContext& context_;
    std::shared_ptr<const World> world_;
    Body body_;
    /// From the body to the pointer.
    Vec2 grip_;
    Vec2 position_;
    Vec2 velocity_;
    bool aims_ = false;
    QElapsedTimer sincePress_;
    std::deque<Sample> recent_;
};

} // namespace

std::unique_ptr<Drag> startFling(const ToolContext& context, const Pointer& pressed, const Body& body) {
    return std::make_unique<Fling>(context, pressed, body);
}

} // namespace carom::editor
