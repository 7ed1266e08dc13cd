#pragma once

#include <QPointer>
#include <QWidget>

namespace lowbit {

/// Ignores the second click of a double click if it lands on a different widget. The first click
/// has then changed what is under the pointer, and the person did not aim at the new widget. A
/// button with the property `noRepeat` ignores the second click too. Remove is such a button: a
/// second click would remove the next puzzle.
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
