#include "editor/window/theme/theme_follower.h"

#include "editor/window/style.h"
#include "editor/window/theme/desktop_portal.h"

#include <QApplication>
#include <QOperatingSystemVersion>
#include <QSettings>
#include <QStyleHints>
#include <QWidget>

namespace carom::editor {
namespace {

/// The first call must come before a theme has replaced the palette that the desktop gave.
bool desktopPaletteIsLight() {
    static const bool isLight = QApplication::palette().window().color().lightness() >
                                QApplication::palette().windowText().color().lightness();
    return isLight;
}

} // namespace

ThemeFollower::ThemeFollower(Preferences& preferences, QWidget& window)
    : QObject(&window), preferences_(preferences) {
    desktopPaletteIsLight();
    const auto useTheme = [this] { applyTheme(themeFor(preferences_.options().lightTheme)); };
    connect(&preferences, &Preferences::optionsChanged, this, useTheme);
    connect(&preferences, &Preferences::themeChosen, this, &ThemeFollower::follow);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &ThemeFollower::follow);
#endif
    window.installEventFilter(this);
    watchDesktopPortal(*this, [this](bool isLight) {
        portalSaysLight_ = isLight;
        follow();
    });
    follow();
    useTheme();
}

bool ThemeFollower::systemIsLight() const {
    if (portalSaysLight_) {
        return *portalSaysLight_;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Light;
    }
#endif
    switch (QOperatingSystemVersion::currentType()) {
    case QOperatingSystemVersion::Windows:
        return QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                         QSettings::NativeFormat)
            .value("AppsUseLightTheme", 1)
            .toBool();
    case QOperatingSystemVersion::MacOS:
        // An application's settings fall back on the global ones.
        return QSettings().value("AppleInterfaceStyle").toString() != "Dark";
    default:
        // With no desktop, the palette is only Qt's own default.
        return !qEnvironmentVariableIsEmpty("XDG_CURRENT_DESKTOP") && desktopPaletteIsLight();
    }
}

void ThemeFollower::follow() {
    const ThemeChoice choice = preferences_.theme();
    const bool isLight = choice == ThemeChoice::System ? systemIsLight() : choice == ThemeChoice::Light;
    preferences_.set(&Options::lightTheme, isLight);
}

bool ThemeFollower::eventFilter(QObject* watched, QEvent* event) {
    // Qt 6.4 does not report every change, but the user comes back to the window after making one.
    if (event->type() == QEvent::ThemeChange || event->type() == QEvent::WindowActivate) {
        QMetaObject::invokeMethod(this, &ThemeFollower::follow, Qt::QueuedConnection);
    }
    return QObject::eventFilter(watched, event);
}

} // namespace carom::editor
