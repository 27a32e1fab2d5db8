#pragma once

#include "editor/panels/panel_descriptor.h"

#include <QWidget>

namespace carom::editor {

class ObjectList;

/// The object list under its filter box.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(const PanelContext& context);

    void focusFilter();
    /// Clears the filter, and starts renaming the first selected object.
    void renameSelected();

private:
    ObjectList* list_;
    QLineEdit* filter_;
};

} // namespace carom::editor
