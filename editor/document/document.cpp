#include "editor/document/document.h"

#include "core/base/out_of_memory.h"
#include "core/map/prefabs/overrides.h"
#include "editor/base/background.h"
#include "editor/base/text.h"

#include <QFileInfo>

#include <algorithm>

namespace carom::editor {
namespace {

// clang-format off
constexpr Phrase captureIsReadOnly{"read-only", CAROM_TEXT("core", "A capture cannot be edited. Make a map from this frame to try a change.")};
// clang-format on

} // namespace

/// The only undo command: a patch that is already applied, and the selection on each side of it.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Patch patch, Selection before,
         std::optional<CellSelection> cellsBefore)
        : QUndoCommand(name), document_(document), patch_(std::move(patch)),
          selection_{std::move(before), document.selection()},
          cells_{std::move(cellsBefore), document.selectedCells()}, revision_{++document.stepsMade_} {}

    /// Of the state after it.
    Revision revision() const { return revision_; }

    void undo() override {
        document_.cancelGesture();
        document_.apply(patch_.inverted(), selection_.before, cells_.before);
        applied_ = false;
    }

    void redo() override {
        if (!std::exchange(applied_, true)) {
            document_.cancelGesture();
            document_.apply(patch_, selection_.after, cells_.after);
        }
    }

private:
    Document& document_;
    Patch patch_;
    Change<Selection> selection_;
    Change<std::optional<CellSelection>> cells_;
    Revision revision_;
    bool applied_ = true;
};

Document::Document(Map map, QString title) : map_(std::move(map)), title_(std::move(title)) {
    index_.rebuild(map_);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::statusChanged);
    connect(this, &Document::changed, this, &Document::leavePrefabIfUnselected);
    connect(this, &Document::selectionChanged, this, &Document::leavePrefabIfUnselected);
}

Document::~Document() {
    history_.disconnect(this);
}

void Document::showCaptured(const Map& frame, const Units& units) {
    const Patch patch = patchBetween(map_, frame);
    if (std::exchange(captureUnits_, units) != units || !patch.isEmpty()) {
        apply(patch, lasting_);
    }
}

void Document::setPath(const QString& path) {
    path_ = path;
    title_ = QFileInfo(path).fileName();
    emit statusChanged();
}

Revision Document::revision() const {
    const auto* last = dynamic_cast<const Step*>(history_.command(history_.index() - 1));
    return last ? last->revision() : Revision{};
}

void Document::setSaved(std::optional<Revision> saved) {
    saved_ = saved;
    emit statusChanged();
}

std::vector<ObjectPtr> Document::selectedObjects() const {
    std::vector<ObjectPtr> objects;
    objects.reserve(selection_.size());
    for (std::size_t i = 0; i < map_.objects.size(); ++i) {
        if (index_.entries()[i].selected) {
            objects.push_back(map_.objects[i]);
        }
    }
    return objects;
}

const MapObject* Document::onlySelected() const {
    return selection_.size() == 1 ? index_.find(selection_.front())->object : nullptr;
}

void Document::select(Selection keys) {
    setSelection(std::move(keys), std::nullopt);
}

void Document::selectCells(CellSelection cells, Selection keys) {
    setSelection(std::move(keys), std::move(cells));
}

void Document::setSelection(Selection keys, std::optional<CellSelection> cells) {
    if (!std::ranges::is_sorted(keys)) {
        std::ranges::sort(keys);
    }
    const bool lastingChanges = isCapture() && std::exchange(lasting_, keys) != keys;
    selectionBounds_ = index_.markSelected(keys);
    const bool endsCells = cells_ && !cells;
    cells_ = std::move(cells);
    if (keys != selection_ || endsCells || lastingChanges) {
        selection_ = std::move(keys);
        settleEnteredGroup();
        emit selectionChanged();
    }
}

void Document::settleEnteredGroup() {
    const GroupNumber entered = index_.numberOf(enteredGroup_);
    const GroupNumber group = selection_.empty() ? entered : index_.commonGroup(selection_);
    const Selection members = group == GroupNumber::None ? Selection() : index_.membersOf(group);
    const bool isInside = !members.empty() && (group == entered || selection_.size() < members.size());
    enteredGroup_ = isInside ? index_.find(members.front())->object->group : std::string();
}

void Document::leaveGroup() {
    if (!enteredGroup_.empty()) {
        select(index_.membersOf(index_.numberOf(std::exchange(enteredGroup_, {}))));
        emit selectionChanged();
    }
}

void Document::selectAll() {
    if (!enteredGroup_.empty()) {
        select(index_.membersOf(index_.numberOf(enteredGroup_)));
        return;
    }
    Selection keys(index_.entries().size());
    std::ranges::transform(index_.entries(), keys.begin(), &IndexedObject::key);
    select(std::move(keys));
}

bool Document::edit(const QString& name, const Edit& edit) {
    cancelGesture();
    Result<Patch> patch = patchOf(edit, map_);
    if (!patch) {
        emit refused(toText(patch.error()));
        return false;
    }
    if (!patch->isEmpty()) {
        Selection before = selection_;
        std::optional<CellSelection> cellsBefore = cells_;
        apply(*patch, selectionAfter(*patch));
        history_.push(new Step(*this, name, std::move(*patch), std::move(before), std::move(cellsBefore)));
    }
    return true;
}

bool Document::editAside(const QString& name, const Edit& edit) {
    return editSelectionAside(name, [&](const Map& map, auto /*keys*/) { return edit(map); });
}

bool Document::editSelectionAside(const QString& name, const SelectionEdit& edit) {
    cancelGesture();
    Result<Patch> patch;
    // A reload or a fix may land during the wait, and a patch suits only the map that it was made for.
    for (std::optional<Revision> madeFor; madeFor != revision();) {
        madeFor = revision();
        patch = unlessOutOfMemory([&] {
            Result<Patch> made;
            runAndWait([&, snapshot = map_, keys = selection_] { made = edit(snapshot, keys); });
            return made;
        });
    }
    return this->edit(name, [&](const Map& /*map*/) { return std::move(patch); });
}

bool Document::editSelection(const QString& name, const SelectionEdit& edit) {
    return this->edit(name, [&](const Map& map) { return edit(map, selection_); });
}

void Document::beginGesture() {
    if (!gesture_) {
        gesture_ = Gesture{.selection = selection_, .cells = cells_};
        emit statusChanged();
    }
}

bool Document::preview(const QString& name, const Edit& edit) {
    beginGesture();
    if (!gesture_->start) {
        gesture_->start = map_;
    }
    Result<Patch> patch = patchOf(edit, *gesture_->start);
    if (!patch) {
        emit refused(toText(patch.error()));
        return false;
    }
    Map next = *gesture_->start;
    applyPatch(*patch, next);
    const Patch shown = patchBetween(map_, next);
    map_ = std::move(next);
    gesture_->name = name;
    gesture_->patch = std::move(*patch);
    if (!shown.isEmpty()) {
        announce(shown, selectionAfter(gesture_->patch));
    }
    return true;
}

void Document::endGesture() {
    std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (ended && !ended->patch.isEmpty()) {
        history_.push(new Step(*this, ended->name, std::move(ended->patch), std::move(ended->selection),
                               std::move(ended->cells)));
    }
    emit statusChanged();
}

void Document::cancelGesture() {
    std::optional<Gesture> cancelled = std::exchange(gesture_, std::nullopt);
    if (!cancelled) {
        return;
    }
    emit gestureCancelled();
    if (cancelled->patch.isEmpty()) {
        setSelection(std::move(cancelled->selection), std::move(cancelled->cells));
    } else {
        apply(cancelled->patch.inverted(), std::move(cancelled->selection), std::move(cancelled->cells));
    }
    emit statusChanged();
}

void Document::choosePrefab(std::string id) {
    if (id != chosenPrefab_) {
        chosenPrefab_ = std::move(id);
        emit statusChanged();
    }
}

void Document::editPrefab(std::string id) {
    if (id != editedPrefab_) {
        editedPrefab_ = std::move(id);
        emit statusChanged();
    }
}

void Document::leavePrefabIfUnselected() {
    const auto isSelectedInstance = [this](const IndexedObject& entry) {
        return entry.selected && entry.object->link.prefab == editedPrefab_;
    };
    if (!editedPrefab_.empty() && std::ranges::none_of(index_.entries(), isSelectedInstance)) {
        editPrefab({});
    }
}

Result<Patch> Document::patchOf(const Edit& edit, const Map& map) const {
    if (isCapture()) {
        return failure(captureIsReadOnly);
    }
    return unlessOutOfMemory([&]() -> Result<Patch> {
        Result<Patch> patch = edit(map);
        if (!patch || editedPrefab_.empty()) {
            return patch;
        }
        return carryIntoPrefab(map, std::move(*patch), editedPrefab_);
    });
}

void Document::undo() {
    inGesture() ? cancelGesture() : history_.undo();
}

void Document::redo() {
    inGesture() ? cancelGesture() : history_.redo();
}

void Document::apply(const Patch& patch, Selection selection, std::optional<CellSelection> cells) {
    applyPatch(patch, map_);
    announce(patch, std::move(selection), std::move(cells));
}

void Document::announce(const Patch& patch, Selection selection, std::optional<CellSelection> cells) {
    index_.update(map_, patch);
    selectionBounds_ = index_.markSelected(selection);
    const bool reselected = selection != selection_;
    selection_ = std::move(selection);
    cells_ = std::move(cells);
    settleEnteredGroup();
    emit changed(patch);
    if (reselected) {
        emit selectionChanged();
    }
}

Selection Document::selectionAfter(const Patch& patch) const {
    Selection added;
    for (const ObjectChange& change : patch.objects) {
        if (!change.before) {
            added.push_back(change.key());
        }
    }
    return added.empty() ? selection_ : added;
}

} // namespace carom::editor
