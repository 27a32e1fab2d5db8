#pragma once

#include <QString>

#include <functional>

class QObject;

namespace carom::editor {

/// Reports whether GNOME, KDE or another desktop with a settings portal is light, and then each change, for
/// as long as `owner` lives. Without a portal it reports nothing. With no address, it asks on the session
/// bus.
void watchDesktopPortal(QObject& owner, std::function<void(bool isLight)> report,
                        const QString& busAddress = {});

} // namespace carom::editor
