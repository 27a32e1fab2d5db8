#pragma once

#include "editor/panels/compare/change_rows.h"

#include <QTableView>

namespace carom::editor {

class MapTab;

/// Lists the changes of the current map's comparison. Choosing one points it out; its button takes it back.
class ChangeList : public QTableView {
    Q_OBJECT

public:
    explicit ChangeList(const Options& options);

    /// Null when no map is open.
    void attach(MapTab* tab);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reload();
    void choose(int row);
    void press(int row, int column);

    ChangeRows rows_;
    MapTab* tab_ = nullptr;
    std::unique_ptr<QObject> subscription_;
    bool isReloading_ = false;
};

} // namespace carom::editor
