#include "editor/window/style.h"
#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QSettings>
#include <QThread>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Numbers, too, must not depend on where the developer lives.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // No test may talk to the developer's desktop.
    qunsetenv("XDG_CURRENT_DESKTOP");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    carom::editor::setUpApplication();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    // No test may touch the user's own settings.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    if (QApplication::arguments().value(1) == carom::editor::editUntilKilledArgument) {
        return carom::editor::editUntilKilled(QApplication::arguments().value(2));
    }
#ifdef CAROM_LEAK_SANITIZER
    // Qt does not join its pool's threads, and what glibc keeps for one that is half gone counts as a leak.
    std::atexit([] { QThread::msleep(200); });
#endif
    return carom::test::runSuites(argc, argv);
}
