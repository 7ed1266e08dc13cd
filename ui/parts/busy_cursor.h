#pragma once

#include <QCursor>
#include <QGuiApplication>

namespace lowbit {

/// Shows the waiting cursor for as long as it lives.
struct BusyCursor {
    BusyCursor() { QGuiApplication::setOverrideCursor(Qt::WaitCursor); }
    Q_DISABLE_COPY_MOVE(BusyCursor)
    ~BusyCursor() { QGuiApplication::restoreOverrideCursor(); }
};

} // namespace lowbit
