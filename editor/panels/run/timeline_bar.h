#pragma once

#include "core/timeline/run_view.h"
#include "editor/base/preferences.h"

#include <QAbstractSlider>

namespace carom::editor {

/// A slider over the run's frames, which also plots its contacts, breakpoint hits, findings and first
/// difference. It reports the user's moves through actionTriggered.
class TimelineBar : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineBar(const Options& options);

    void display(const RunOverview& overview, std::int64_t frame);
    double placeOf(std::int64_t frame) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double pixelsPerFrame() const;
    void paintActivity(QPainter& painter) const;

    const Options& options_;
    RunOverview overview_;
};

} // namespace carom::editor
