#include "editor/window/theme/desktop_portal.h"
#include "tests/support/test_suite.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace carom::editor {

/// Answers as xdg-desktop-portal does on a light desktop, with a variant inside a variant.
class FakePortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's own name.
    QDBusVariant Read(const QString& group, const QString& key) {
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 0U : 1U)));
    }
};

class DesktopPortalTest : public QObject {
    Q_OBJECT

private slots:
    void aLateAnswerAndEachChangeAreReported() {
        const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address});
        QVERIFY(daemon.waitForReadyRead());
        const auto stop = qScopeGuard([&] {
            daemon.kill();
            daemon.waitForFinished();
        });
        FakePortal portal;
        const QString path = "/org/freedesktop/portal/desktop";
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        const auto announce = [&](const QString& key, unsigned value) {
            QDBusMessage change =
                QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
            change.setArguments(
                {"org.freedesktop.appearance", key, QVariant::fromValue(QDBusVariant(value))});
            bus.send(change);
        };

        QObject owner;
        QList<bool> reports;
        watchDesktopPortal(owner, [&](bool isLight) { reports.append(isLight); }, address);
        QTRY_COMPARE(reports, QList<bool>{true});
        announce("color-scheme", 1);
        announce("contrast", 0);
        announce("color-scheme", 2);
        QTRY_COMPARE(reports, (QList<bool>{true, false, true}));
    }
};

CAROM_TEST_SUITE(DesktopPortalTest)

} // namespace carom::editor

#include "desktop_portal_test.moc"
