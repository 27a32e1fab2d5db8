#include "editor/window/theme/desktop_portal.h"

#include <QObject>

#ifdef QT_DBUS_LIB

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace carom::editor {

class DesktopPortal : public QObject {
    Q_OBJECT

public:
    DesktopPortal(QObject& owner, std::function<void(bool)> report, QDBusConnection bus)
        : QObject(&owner), report_(std::move(report)) {
        const QString service = "org.freedesktop.portal.Desktop";
        const QString path = "/org/freedesktop/portal/desktop";
        const QString settings = "org.freedesktop.portal.Settings";
        bus.connect(service, path, settings, "SettingChanged", {group_, key_}, {}, this,
                    SLOT(takeMessage(QDBusMessage)));
        QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, "Read");
        read.setArguments({group_, key_});
        // A short wait lets the window open in the right theme. A portal that is still starting answers
        // later.
        constexpr int patienceMilliseconds = 200;
        if (const QDBusMessage reply = bus.call(read, QDBus::Block, patienceMilliseconds);
            reply.type() == QDBusMessage::ReplyMessage) {
            takeMessage(reply);
        } else {
            bus.callWithCallback(read, this, SLOT(takeMessage(QDBusMessage)));
        }
    }

private slots:
    /// The reply and the signal both end with the value.
    void takeMessage(const QDBusMessage& message) {
        QVariant value = message.arguments().value(message.arguments().size() - 1);
        while (value.metaType() == QMetaType::fromType<QDBusVariant>()) {
            value = value.value<QDBusVariant>().variant();
        }
        // 2 prefers light. 0 has no preference, which is what GNOME reports for its light style.
        constexpr unsigned prefersDark = 1;
        if (value.metaType() == QMetaType::fromType<unsigned>()) {
            report_(value.toUInt() != prefersDark);
        }
    }

private:
    QString group_ = "org.freedesktop.appearance";
    QString key_ = "color-scheme";
    std::function<void(bool)> report_;
};

void watchDesktopPortal(QObject& owner, std::function<void(bool isLight)> report, const QString& busAddress) {
    new DesktopPortal(owner, std::move(report),
                      busAddress.isEmpty() ? QDBusConnection::sessionBus()
                                           : QDBusConnection::connectToBus(busAddress, busAddress));
}

} // namespace carom::editor

#else

void carom::editor::watchDesktopPortal(QObject& /*owner*/, std::function<void(bool isLight)> /*report*/,
                                       const QString& /*busAddress*/) {}

#endif

#include "desktop_portal.moc"
