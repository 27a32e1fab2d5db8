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
    void pickContactIn(std::int64_t frame, std::size_t index);
    /// Steps through the contacts in the order they were resolved, crossing into the adjacent frame at either
    /// end.
    void stepContact(Direction direction);
    /// Selects the parties that are objects, and remembers one that is a terrain cell.
    void choose(const std::vector<Party>& parties);

signals:
    void changed();

private:
    struct Picked {
        std::int64_t frame = 0;
        /// An index past the end means the last contact.
        std::size_t index = 0;
    };

    void followSelection();
    void update();
    void explainCapture(const Frame& frame);
    void comparePair();
    std::optional<std::size_t> mostRelevantContact(const Frame& frame,
                                                   const std::vector<Party>& parties) const;

    Document& document_;
    RunController& runController_;
    std::optional<Picked> picked_;
    std::optional<Cell> cell_;
    /// In a capture, the lasting selection that it last followed.
    Selection followed_;

    std::optional<Explanation> explanation_;
    std::optional<std::size_t> contact_;
    std::optional<std::pair<Party, Party>> pair_;
};

} // namespace carom::editor
