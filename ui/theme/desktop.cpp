#include "ui/theme/desktop.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace lowbit {

#ifdef QT_DBUS_LIB
Desktop::Desktop(QObject* parent) : QObject(parent) {
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    const QStringList key{"org.freedesktop.appearance", "color-scheme"};

    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", key, {}, this,
                SLOT(readColourScheme(QDBusMessage)));
    // The call is asynchronous, because the D-Bus service may be slow to start, or may not exist.
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, "Read");
    bus.callWithCallback(read << key[0] << key[1], this, SLOT(readColourScheme(QDBusMessage)));
}

void Desktop::readColourScheme(const QDBusMessage& message) {
    constexpr unsigned noPreference = 0;
    constexpr unsigned prefersDark = 1;

    QVariant scheme = message.arguments().value(message.arguments().size() - 1);
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    // GNOME reports its light mode as "no preference". So if the setting changes to that value (a
    // SettingChanged signal), the user has switched to light mode. If that value is the answer to
    // our first Read call, it is ignored, and Qt's palette decides.
    if (scheme.toUInt() == noPreference && message.type() != QDBusMessage::SignalMessage)
        return;
    const Appearance stated = scheme.toUInt() == prefersDark ? Appearance::Dark : Appearance::Light;
    if (std::exchange(appearance_, stated) != stated)
        emit changed();
}
#else
Desktop::Desktop(QObject* parent) : QObject(parent) {}
#endif

} // namespace lowbit
