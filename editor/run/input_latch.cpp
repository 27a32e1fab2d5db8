#include "editor/run/input_latch.h"

namespace carom::editor {

void InputLatch::hold(const Input& held, bool paused) {
    Input tapped;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (held.move.*axis != held_.move.*axis) {
            tapped.move.*axis = paused && held.move.*axis == 0 ? unused_.move.*axis : 0;
            unused_.move.*axis = held.move.*axis;
        }
    }
    if (held.jump != held_.jump) {
        tapped.jump = !held.jump && unused_.jump;
        unused_.jump = held.jump;
    }
    held_ = held;
    toggle(tapped);
}

void InputLatch::aim(const std::optional<Vec2>& target) {
    if (target && (!target_ || latched_.shoot)) {
        latched_.shoot = target;
    }
    target_ = target;
}

void InputLatch::toggle(const Input& parts) {
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (parts.move.*axis != 0) {
            latched_.move.*axis = latched_.move.*axis == parts.move.*axis ? 0 : parts.move.*axis;
        }
    }
    latched_.jump = latched_.jump != parts.jump;
}

Input InputLatch::next() const {
    const auto along = [this](double Vec2::* axis) {
        return held_.move.*axis != 0 ? held_.move.*axis : latched_.move.*axis;
    };
    return {
        {along(&Vec2::x), along(&Vec2::z)}, held_.jump || latched_.jump, target_ ? target_ : latched_.shoot};
}

Input InputLatch::take() {
    const Input input = next();
    unused_ = {};
    latched_.jump = false;
    latched_.shoot.reset();
    return input;
}

} // namespace carom::editor
