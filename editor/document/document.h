#pragma once

#include "core/base/message.h"
#include "core/map/edit/cells.h"
#include "editor/document/object_index.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace carom::editor {

using Selection = std::vector<ObjectKey>;
using Edit = std::function<Result<Patch>(const Map&)>;
using SelectionEdit = std::function<Result<Patch>(const Map&, std::span<const ObjectKey>)>;

/// Names one state in a document's history. Undo and redo come back to it, and no other state reuses it.
enum class Revision : std::uint64_t {};

/// An open map with its history and selection. Every change reaches the map through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// `title` names the map until it has a file.
    Document(Map map, QString title);
    ~Document() override;

    /// As shown, with any gesture in progress.
    const Map& map() const { return map_; }
    /// Without the gesture in progress.
    const Map& committedMap() const { return gesture_ && gesture_->start ? *gesture_->start : map_; }
    const ObjectIndex& index() const { return index_; }

    /// Makes it show one frame of a capture, in the game's units. From then on it refuses every edit.
    void showCaptured(const Map& frame, const Units& units);
    bool isCapture() const { return captureUnits_.has_value(); }
    const std::optional<Units>& captureUnits() const { return captureUnits_; }
    /// In a capture, the selection with those of its objects that are not in this frame. They are selected
    /// again when they come back.
    const Selection& lastingSelection() const { return lasting_; }

    /// Empty until the map is saved.
    const QString& path() const { return path_; }
    void setPath(const QString& path);
    const QString& title() const { return title_; }
    /// Of the committed map.
    Revision revision() const;
    bool isModified() const { return saved_ != revision(); }
    /// Says which state the file holds, if any. The map may have been edited since.
    void setSaved(std::optional<Revision> saved);

    /// In order of key. It never holds a hidden or locked object.
    const Selection& selection() const { return selection_; }
    /// None when nothing is selected.
    const Aabb& selectionBounds() const { return selectionBounds_; }
    std::vector<ObjectPtr> selectedObjects() const;
    /// Null unless exactly one object is selected.
    const MapObject* onlySelected() const;
    void select(Selection keys);
    /// Inside a group, only its members.
    void selectAll();

    /// The group, selected as one, whose members are being selected singly; empty if there is none. Selecting
    /// part of such a group enters it, and selecting anything else leaves it.
    const std::string& enteredGroup() const { return enteredGroup_; }
    /// Selects the whole group.
    void leaveGroup();

    /// The selected terrain cells, with which the selected objects go. Any other selection or edit ends it.
    const std::optional<CellSelection>& selectedCells() const { return cells_; }
    void selectCells(CellSelection cells, Selection keys);

    /// Makes one undo step, and selects any objects that it adds. An error is reported through
    /// refused() and gives false.
    bool edit(const QString& name, const Edit& edit);
    bool editSelection(const QString& name, const SelectionEdit& edit);
    /// The same two for an edit that may take long. It runs on another thread, through runAndWait.
    bool editAside(const QString& name, const Edit& edit);
    bool editSelectionAside(const QString& name, const SelectionEdit& edit);

    /// A gesture shows each preview in place of the last, and ends as one undo step or none.
    void beginGesture();
    /// `edit` is given the map as it was when the gesture began. After an error the last preview stays.
    bool preview(const QString& name, const Edit& edit);
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }

    /// The id of the prefab that the tools place.
    const std::string& chosenPrefab() const { return chosenPrefab_; }
    void choosePrefab(std::string id);
    /// The id of the prefab that takes over the edits to its instances, or empty. It is emptied when the
    /// selection no longer holds one of them.
    const std::string& editedPrefab() const { return editedPrefab_; }
    void editPrefab(std::string id);

    /// During a gesture, these cancel it and leave the history alone.
    void undo();
    void redo();
    QUndoStack& history() { return history_; }

signals:
    /// Emitted for every change to the displayed map, including previews.
    void changed(const carom::Patch& patch);
    void selectionChanged();
    /// The path, the title, the history or inGesture() changed.
    void statusChanged();
    void gestureCancelled();
    /// Why something that the user tried did not happen.
    void refused(const QString& reason);
    /// A job on this map ran out of memory.
    void stopped(const QString& reason);

private:
    class Step;

    struct Gesture {
        Selection selection;
        std::optional<CellSelection> cells;
        /// Taken at the first preview, so that a click copies nothing.
        std::optional<Map> start;
        QString name;
        Patch patch;
    };

    void apply(const Patch& patch, Selection selection, std::optional<CellSelection> cells = {});
    void announce(const Patch& patch, Selection selection, std::optional<CellSelection> cells = {});
    void setSelection(Selection keys, std::optional<CellSelection> cells);
    void settleEnteredGroup();
    Result<Patch> patchOf(const Edit& edit, const Map& map) const;
    void leavePrefabIfUnselected();
    Selection selectionAfter(const Patch& patch) const;

    Map map_;
    ObjectIndex index_;
    Selection selection_;
    Selection lasting_;
    std::optional<Units> captureUnits_;
    Aabb selectionBounds_ = Aabb::none();
    std::string enteredGroup_;
    std::optional<CellSelection> cells_;
    std::optional<Gesture> gesture_;
    std::string chosenPrefab_;
    std::string editedPrefab_;
    QString path_;
    QString title_;
    std::uint64_t stepsMade_ = 0;
    std::optional<Revision> saved_ = Revision{};
    QUndoStack history_;
};

} // namespace carom::editor
