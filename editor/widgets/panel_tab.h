#pragma once

#include <QToolButton>

#include <optional>

namespace carom::editor {

/// A panel's tab, which stays in sight while its dock is folded. The panel speaks to the dock through it.
class PanelTab : public QToolButton {
    Q_OBJECT

public:
    explicit PanelTab(const QString& label);

    void setLabel(const QString& label);
    /// Shown after the label. `look` is "warning", "error" or empty, and colours the tab.
    void setCount(std::optional<std::size_t> count, const char* look = "");

    /// A panel that does not apply to the current map has no tab.
    void setAvailable(bool available);
    bool isAvailable() const { return isAvailable_; }

    /// An empty panel is one line high. The height changes as soon as no mouse button is held.
    void setEmpty(bool empty);
    bool isEmpty() const { return isEmpty_; }

    /// The dock opens on this panel as soon as no mouse button is held, so that no drag is disturbed.
    void askToOpen() { emit openingWanted(); }
    /// Likewise, the dock leaves this panel once the keyboard has left it.
    void askToFold() { emit foldingWanted(); }

signals:
    void availabilityChanged();
    void emptinessChanged();
    void openingWanted();
    void foldingWanted();

protected:
    /// The dock decides which tab is checked.
    void nextCheckState() override {}

private:
    QString label_;
    std::optional<std::size_t> count_;
    bool isAvailable_ = true;
    bool isEmpty_ = false;
};

} // namespace carom::editor
