#pragma once

#include "core/explain/explanation.h"
#include "editor/document/document.h"
#include "editor/run/run_controller.h"

namespace carom::editor {

/// Chooses what to explain in the paused frame, and holds the explanation. A picked contact has priority,
/// then a selected pair, then the selection's first contact.
class ExplanationModel : public QObject {
    Q_OBJECT

public:
    ExplanationModel(Document& document, RunController& runController);

    /// Empty when there is nothing to explain.
    const std::optional<Explanation>& explanation() const { return explanation_; }
    /// The index of the explained contact in the frame's report, if there is one.
    std::optional<std::size_t> contact() const { return contact_; }
    /// The two objects that are explained.
    const std::optional<std::pair<Party, Party>>& pair() const { return pair_; }
    /// The selected objects, and any terrain cell that was picked with them.
    std::vector<Party> chosenParties() const;

    void pickContact(std::size_t index);
    /// Goes to the frame. Without an index, it explains the selection there.
    void pickContactIn(std::int64_t frame, std::optional<std::size_t> index);
    /// Steps through the contacts in the order they were resolved, and at either end to the nearest frame
    /// that has one.
    void stepContact(Direction direction);
    /// Goes to a frame in which a contact of the selection begins.
    void findContact(Direction direction);
    /// Selects the parties that are objects, and remembers one that is a terrain cell.
    void choose(const std::vector<Party>& parties);
    /// Brings back the selection that a breakpoint or the game's end replaced, unless it has changed since.
    void restoreSelection();

signals:
    void changed();
    /// The run has arrived at a contact or a breakpoint, which lies at this place.
    void arrivedAt(carom::Vec2 place);

private:
    struct Picked {
        std::int64_t frame = 0;
        /// An index past the end means the last contact.
        std::size_t index = 0;
    };

    /// A move to a contact, which may not have arrived yet.
    struct Journey {
        /// For a search, the frame that it leaves and stays at if it finds nothing.
        std::optional<std::int64_t> from = {};
        /// The contact to pick in the frame that it finds.
        std::optional<std::size_t> pick = {};
    };

    void showHalt();
    std::optional<Vec2> placeOfInterest(const Frame& frame) const;
    void followSelection();
    /// True if it has just arrived at another contact.
    bool endJourney(const Frame* frame);
    void update();
    void explain(const Frame* frame);
    std::optional<std::size_t> mostRelevantContact(const Frame& frame,
                                                   const std::vector<Party>& parties) const;

    Document& document_;
    RunController& runController_;
    std::optional<Picked> picked_;
    std::optional<Cell> cell_;
    std::optional<Journey> journey_;
    /// What the last halt did to the selection.
    std::optional<Change<Selection>> haltSelection_;

    std::optional<Explanation> explanation_;
    std::optional<std::size_t> contact_;
    std::optional<std::pair<Party, Party>> pair_;
};

} // namespace carom::editor
