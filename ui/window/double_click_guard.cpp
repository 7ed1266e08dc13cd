#include "ui/window/double_click_guard.h"

#include <QCoreApplication>
#include <QEvent>

namespace lowbit {

DoubleClickGuard::DoubleClickGuard(QWidget& window) : QObject(&window), window_(&window) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool DoubleClickGuard::eventFilter(QObject* watched, QEvent* event) {
    // Qt passes a click on to the widget's parents too. Only the first delivery is "spontaneous"
    // (Qt's word for an event from the window system), so the later deliveries are skipped.
    if (!event->isPointerEvent() || !event->spontaneous() || !watched->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        pressed_ = widget;
        return dropping_ = false;
    case QEvent::MouseButtonDblClick:
        return dropping_ = (widget != pressed_ || widget->property("noRepeat").toBool()) &&
                           widget->window() == window_;
    case QEvent::MouseButtonRelease:
        return std::exchange(dropping_, false);
    default:
        return false;
    }
}

} // namespace lowbit
