#pragma once

#include <QPointer>
#include <QWidget>

namespace lowbit {

/// Ignores the second click of a double click if that click is on a different widget than the
/// first. This happens when the first click changes the window, and the user did not aim at the new
/// widget.
///
/// A button with the property `noRepeat` always ignores the second click. The Remove button has
/// this property, because a second click would remove the next puzzle too.
class DoubleClickGuard : public QObject {
public:
    explicit DoubleClickGuard(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
    QPointer<QWidget> pressed_;
    bool dropping_ = false;
};

} // namespace lowbit
