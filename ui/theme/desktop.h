#pragma once

#include "ui/theme/appearance.h"

#include <QObject>

class QDBusMessage;

namespace lowbit {

/// Whether the desktop is light or dark, by the settings portal that GNOME, KDE and others keep.
/// Before 6.5, Qt hears nothing of a change there.
class Desktop : public QObject {
    Q_OBJECT

public:
    explicit Desktop(QObject* parent = nullptr);

    /// `System` while the desktop has stated none, which leaves it to Qt's palette.
    Appearance appearance() const { return appearance_; }

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void hear(const QDBusMessage& message);
#endif

private:
    Appearance appearance_ = Appearance::System;
};

} // namespace lowbit
