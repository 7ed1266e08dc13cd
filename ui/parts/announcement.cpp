#include "ui/parts/announcement.h"

#include <QAccessibleWidget>

namespace lowbit {
namespace {

// Qt passes an alert on to the screen readers of Windows and macOS, but not to AT-SPI, the
// accessibility interface of Linux. The Linux screen reader Orca does read out a notification when
// it is shown. So each window has a hidden child widget with the role of a notification.

constexpr QLatin1String notificationName("notification");

QAccessibleInterface* asNotification(const QString& /*className*/, QObject* object) {
    return object->isWidgetType() && object->objectName() == notificationName
               ? new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification)
               : nullptr;
}

QWidget& notificationIn(QWidget& window) {
    auto* child = window.findChild<QWidget*>(notificationName, Qt::FindDirectChildrenOnly);
    if (child == nullptr) {
        QAccessible::installFactory(asNotification);
        child = new QWidget;
        child->setObjectName(notificationName);
        child->setParent(&window);
        child->hide();
    }
    return *child;
}

} // namespace

void announce(QWidget& widget, const QString& text) {
    if (widget.accessibleName() != text)
        announceAgain(widget, text);
}

void announceAgain(QWidget& widget, const QString& text) {
    widget.setAccessibleName(text);
    QAccessibleEvent alert(&widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    if (text.isEmpty() || !widget.isVisible())
        return;
    QWidget& notification = notificationIn(*widget.window());
    notification.setAccessibleName(text);
    QAccessibleEvent shown(&notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

} // namespace lowbit
