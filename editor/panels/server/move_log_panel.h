#pragma once

#include "editor/base/preferences.h"
#include "editor/server/followed_log.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTableView;

namespace carom::editor {

/// Lists the moves of a server's log that were stopped or that differ. Choosing one explains it.
class MoveLogPanel : public QWidget {
    Q_OBJECT

public:
    explicit MoveLogPanel(const Options& options);

    /// Null when no map is open.
    void attach(FollowedLog* log);

signals:
    void moveChosen(const carom::Aabb& place);

private:
    class Rows;

    void refresh();
    void restart();

    FollowedLog* log_ = nullptr;
    std::unique_ptr<QObject> subscription_;
    Rows* rows_;
    QTableView* table_;
    QLabel* summary_;
    QLabel* errorLabel_;
    QCheckBox* onlyDiffering_;
    QCheckBox* follow_;
};

} // namespace carom::editor
