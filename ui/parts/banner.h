#pragma once

#include "ui/parts/notifier.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// Shows a Notifier's message as a strip in the window. Unlike a message box, the strip does not
/// interrupt the user. The banner is hidden while there is no message.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Notifier& notifier);

private:
    void refresh();
    void addButton(const Notifier::Offer& offer);

    Notifier* notifier_;
    QLabel* text_;
    QHBoxLayout* buttons_;
};

} // namespace lowbit
