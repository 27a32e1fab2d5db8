#pragma once

#include "editor/document/document.h"
#include "editor/panels/inspector/fields.h"
#include "editor/run/run_controller.h"

#include <QScrollArea>

class QLabel;
class QPushButton;
class QScrollArea;

namespace carom::editor {

class CustomForm;
class PropertyForm;
class RulesForm;

/// Edits the selected objects through the property table, or the map itself when nothing is selected.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector();

    /// Both are null when no map is open.
    void inspect(Document* document, RunController* simulation);

signals:
    void subjectChanged(const QString& title, const QString& note);
    void terrainRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    FieldHost hostFor(std::function<Result<Patch>(const Map&, const ValueEdit&)> edit,
                      const PropertyInfo& property);
    /// False unless it is the position or velocity of a running body, which is then set in the run.
    bool nudge(const PropertyInfo& property, const ValueEdit& change);
    void apply(const QString& name, const Edit& edit);
    void complain(const QString& reason);
    void refresh();
    void showMap();
    void showOne(MapObject object);
    void showMany();
    void display(const SelectionSummary& summary);

    Document* document_ = nullptr;
    RunController* simulation_ = nullptr;
    /// Holds the connections to the current map.
    std::unique_ptr<QObject> subscription_;
    /// A large selection is summarised in the background, one at a time.
    bool summarising_ = false;
    bool summaryIsStale_ = false;

    QLabel* complaint_;
    QScrollArea* scroller_;
    QWidget* content_;
    PropertyForm* objectForm_;
    CustomForm* customForm_;
    PropertyForm* mapForm_;
    QPushButton* terrain_;
    RulesForm* rulesForm_;
    QLabel* settingsHeading_;
};

} // namespace carom::editor
