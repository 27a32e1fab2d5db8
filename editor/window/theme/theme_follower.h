#pragma once

#include "editor/base/preferences.h"

class QWidget;

namespace carom::editor {

/// Keeps Options::lightTheme and the application's style in step with the user's choice and the system.
class ThemeFollower : public QObject {
    Q_OBJECT

public:
    /// The window owns it.
    ThemeFollower(Preferences& preferences, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool systemIsLight() const;
    void follow();

    Preferences& preferences_;
    /// Empty where there is no desktop portal.
    std::optional<bool> portalSaysLight_;
};

} // namespace carom::editor
