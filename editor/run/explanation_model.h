#pragma once

#include "core/explain/explanation.h"
#include "editor/document/document.h"
#include "editor/run/run_controller.h"

namespace carom::editor {

/// What the user is asking about the paused frame, and the answer. A contact that was picked comes first,
/// then a selected pair, then the first contact of the selection.
class ExplanationModel : public QObject {
    Q_OBJECT

public:
    ExplanationModel(Document& document, RunController& simulation);

    /// Empty when there is nothing to explain.
    const std::optional<Explanation>& explanation() const { return explanation_; }
    /// The place in the frame's report of the contact that is explained, if one is.
    std::optional<std::size_t> contact() const { return contact_; }
    /// The two objects that are explained.
    const std::optional<std::pair<Party, Party>>& pair() const { return pair_; }
    /// The selected objects, and any terrain cell that was picked with them.
    std::vector<Party> chosenParties() const;

    void pickContact(std::size_t place);
    void pickContactIn(std::int64_t frame, std::size_t place);
    /// In the order in which they were resolved, and on into the next frame at either end.
    void stepContact(Direction direction);
    /// Selects what can be selected of them, and remembers a terrain cell.
    void choose(const std::vector<Party>& parties);

signals:
    void changed();

private:
    struct Picked {
        std::int64_t frame = 0;
        /// Past the end stands for the last.
        std::size_t place = 0;
    };

    void followSelection();
    void answer();
    std::optional<std::size_t> likeliestContact(const Frame& frame, const std::vector<Party>& parties) const;

    Document& document_;
    RunController& simulation_;
    std::optional<Picked> picked_;
    std::optional<Cell> cell_;

    std::optional<Explanation> explanation_;
    std::optional<std::size_t> contact_;
    std::optional<std::pair<Party, Party>> pair_;
};

} // namespace carom::editor
