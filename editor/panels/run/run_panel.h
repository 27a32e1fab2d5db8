#pragma once

#include "editor/base/preferences.h"
#include "editor/run/explanation_model.h"

#include <QWidget>

class QMenu;

namespace carom::editor {

/// A panel that shows one side of the current map's run.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    /// Both are null when no map is open.
    void attach(RunController* simulation, ExplanationModel* inquiry);

signals:
    /// For the panel's title bar.
    void titled(const QString& title, const QString& note);

protected:
    void showEvent(QShowEvent* event) override;

    /// Connects whatever should refresh it to `link`, which lasts while this run is attached.
    virtual void subscribe(const QObject& link) = 0;
    /// Called only while it shows a run.
    virtual void refresh() = 0;

    template <class Sender>
    void refreshOn(const Sender& sender, void (Sender::*signal)(), const QObject& link) {
        connect(&sender, signal, &link, [this] { refreshIfShown(); });
    }
    void refreshIfShown();

    RunController& simulation() const { return *simulation_; }
    ExplanationModel& inquiry() const { return *inquiry_; }

private:
    RunController* simulation_ = nullptr;
    ExplanationModel* inquiry_ = nullptr;
    std::unique_ptr<QObject> subscription_;
};

// The caller owns each.
RunPanel* makeTimelinePanel(const Options& options, QMenu* breakpoints);
RunPanel* makeExplanationPanel(const Options& options);
RunPanel* makeMonitorPanel(const Options& options);
RunPanel* makeContactLogPanel();

} // namespace carom::editor
