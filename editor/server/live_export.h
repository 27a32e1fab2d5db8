#pragma once

#include "core/authority/reference_rules.h"
#include "editor/document/document.h"

namespace carom::editor {

/// A map as the server has it.
struct Exported {
    /// An exported box, packed for drawing.
    struct Drawn {
        Aabb bounds;
        /// The player goes over or under it.
        bool isPassed = false;
        bool isPiece = false;
    };

    ReferenceRules rules;
    std::vector<Drawn> boxes;
    /// The areas that a player's centre cannot enter, for the boxes at the player's height.
    std::vector<Aabb> keepOuts;
    /// The blocked cells, where the server finds them.
    std::vector<Aabb> blockedCells;
};

/// Exports the map as shown on another thread, but only while someone asks for the result.
class LiveExport : public QObject {
    Q_OBJECT

public:
    explicit LiveExport(const Document& document);

    /// The latest export, or null. If it is outdated, this starts a new one, and changed() follows.
    const std::shared_ptr<const Exported>& latest();
    bool isCurrent() const { return !isOutdated_ && !isWorking_; }
    /// Why latest() is null.
    const QString& refusal() const { return refusal_; }

signals:
    void changed();

private:
    const Document& document_;
    std::shared_ptr<const Exported> latest_;
    QString refusal_;
    bool isOutdated_ = true;
    bool isWorking_ = false;
};

} // namespace carom::editor
