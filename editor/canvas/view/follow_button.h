#pragma once

#include "editor/base/preferences.h"

#include <QAbstractButton>

namespace carom::editor {

/// A button on the canvas that says whether the camera follows, and what.
class FollowButton : public QAbstractButton {
public:
    FollowButton(const Options& options, QWidget* parent);

    /// `words` is plain text. Without any, it hides.
    void display(const QString& words, bool isFollowing);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Options& options_;
    bool isFollowing_ = false;
};

} // namespace carom::editor
