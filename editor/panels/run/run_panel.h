#pragma once

#include "editor/panels/panel_descriptor.h"
#include "editor/run/explanation_model.h"

#include <QWidget>

namespace carom::editor {

/// A panel that shows one side of the current map's run.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(const PanelContext& context);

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
    void setTitle(const QString& title, const QString& note) { title_.setTexts(title, note); }

    RunController& runController() const { return *runController_; }
    ExplanationModel& explanationModel() const { return *explanationModel_; }

private:
    /// `tab` is null when no map is open.
    void attach(MapTab* tab);

    PanelTitle& title_;
    RunController* runController_ = nullptr;
    ExplanationModel* explanationModel_ = nullptr;
    std::unique_ptr<QObject> subscription_;
};

} // namespace carom::editor
