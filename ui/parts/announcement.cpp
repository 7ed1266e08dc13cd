#include "ui/parts/announcement.h"

#include <QAccessibleWidget>

namespace lowbit {
namespace {

// Qt passes a QAccessible::Alert event on to the screen readers of Windows and macOS, but not to
// those of Linux. However, the Linux screen reader Orca reads out a widget with the role
// QAccessible::Notification when it is told that the widget has appeared. So each window gets a
// hidden child widget with that role.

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
