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
    /// Where those that are not passed keep a centre from.
    std::vector<Aabb> keepOuts;
    /// The blocked cells, where the server finds them.
    std::vector<Aabb> blockedCells;
};

/// Exports the map as shown on another thread, but only while someone asks for the result.
class LiveExport : public QObject {
    Q_OBJECT

public:
    explicit LiveExport(const Document& document);

    /// The newest there is, or null. If the map has changed since, changed() will follow.
    const std::shared_ptr<const Exported>& latest();
    bool isCurrent() const { return !isOutdated_ && !isWorking_; }
    /// Why there is none.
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
