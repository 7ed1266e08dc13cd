#pragma once

#include "ui/theme/appearance.h"

#include <QObject>

class QDBusMessage;

namespace lowbit {

/// Tells whether the desktop is light or dark. It asks the settings portal, a D-Bus service that
/// GNOME, KDE and other desktops provide. Before version 6.5, Qt does not notice this setting.
class Desktop : public QObject {
    Q_OBJECT

public:
    explicit Desktop(QObject* parent = nullptr);

    /// Returns `System` if the desktop has stated no preference. Qt's palette then decides.
    Appearance appearance() const { return appearance_; }

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void readColourScheme(const QDBusMessage& message);
#endif

private:
    Appearance appearance_ = Appearance::System;
};

} // namespace lowbit
