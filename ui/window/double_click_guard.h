#pragma once

#include <QPointer>
#include <QWidget>

namespace lowbit {

/// Drops the second click of a double click if it lands on another widget than the first did. The
/// first click has then changed what is under the pointer, and nobody aimed at what is there now.
/// The same goes for a button with the property `noRepeat`, whose second click would act on
/// something else.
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
