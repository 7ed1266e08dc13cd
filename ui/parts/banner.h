#pragma once

#include "ui/parts/notifier.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// Shows a notifier's message in the window, in place of a modal box. It hides while there is none.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Notifier& notifier);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void addButton(const Notifier::Offer& offer);
    void arrange();

    Notifier* notifier_;
    QLabel* text_;
    QHBoxLayout* buttons_;
    QBoxLayout* flow_;
};

} // namespace lowbit
