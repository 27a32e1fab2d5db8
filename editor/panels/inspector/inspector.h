#pragma once

#include "editor/document/document.h"
#include "editor/panels/inspector/fields.h"
#include "editor/run/run_controller.h"

#include <QScrollArea>

#include <map>

class QLabel;
class QPushButton;
class QScrollArea;

namespace carom::editor {

class ActionSet;
class CustomForm;
class JumpForm;
class PrefabForm;
class PropertyForm;
class RulesForm;
class SectionList;

/// Edits the selected objects through the property table, or the map itself when nothing is selected.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(const ActionSet& actions);

    /// Both are null when no map is open.
    void inspect(Document* document, RunController* runController);

signals:
    void subjectChanged(const QString& title, const QString& note);
    void terrainRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Forms = std::map<Topic, PropertyForm*>;

    /// Adds a section for each topic of the table.
    template <class Owner>
    Forms addForms(std::span<const Property<Owner>> table,
                   const std::function<FieldHost(std::size_t)>& hostOfRow);
    void showSections(const std::vector<Topic>& order, const Forms& forms,
                      const PropertySummaries& summaries);
    /// All but its commit.
    FieldHost sharedHost();
    void followDrag(DragStage stage);
    FieldHost hostFor(std::function<Result<Patch>(const Map&, const ValueEdit&)> edit,
                      const PropertyInfo& property);
    /// Sets a running body's position or velocity in the run, not in the map. Returns false for any other
    /// edit.
    bool nudge(const PropertyInfo& property, const ValueEdit& change);
    void apply(const QString& name, const Edit& edit);
    void showError(const QString& reason);
    void refresh();
    void showMap();
    void showOne(MapObject object);
    void showMany();
    void display(const SelectionSummary& summary);

    Document* document_ = nullptr;
    RunController* runController_ = nullptr;
    /// Holds the connections to the current map.
    std::unique_ptr<QObject> subscription_;
    /// A large selection is summarised in the background, one at a time.
    bool summarising_ = false;
    bool summaryIsStale_ = false;
    /// It is chosen when the selection changes, so that an edit moves no section from under the pointer.
    std::vector<Topic> objectOrder_;
    bool dragging_ = false;
    /// The running body as it was when the drag first nudged it.
    std::optional<Body> draggedBody_;

    QLabel* errorLabel_;
    QScrollArea* scroller_;
    QWidget* content_;
    SectionList* sections_;
    Forms objectForms_;
    Forms mapForms_;
    CustomForm* customForm_;
    QPushButton* terrain_;
    RulesForm* rulesForm_;
    PrefabForm* prefabForm_;
    JumpForm* jumpForm_;
};

} // namespace carom::editor
