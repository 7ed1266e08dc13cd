#include "ui/window/message_strip.h"

#include "ui/parts/banner.h"

#include <QEvent>

namespace lowbit {

MessageStrip::MessageStrip(StatusLine& status, const QList<Notifier*>& notifiers)
    : QWidget(status.window()), status_(&status), notifiers_(notifiers) {
    QHBoxLayout* row = makeRow({});
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
    for (Notifier* notifier : notifiers) {
        row->addWidget(new Banner(*notifier), 1);
        connect(notifier, &Notifier::changed, this, &MessageStrip::place);
    }
    status_->installEventFilter(this);
    status_->fileLabel().installEventFilter(this);
    place();
}

bool MessageStrip::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        place();
    return false;
}

void MessageStrip::place() {
    // With no message, the strip gets a size of zero but is not hidden. Screen readers would not
    // read out a new message if the strip were still hidden when the message appeared.
    if (std::ranges::none_of(
            notifiers_, [](const Notifier* notifier) { return notifier->message().has_value(); })) {
        setGeometry({});
        return;
    }
    layout()->invalidate();
    const QRect line(0, parentWidget()->height() - status_->height(), parentWidget()->width(),
                     status_->height());
    const QRect whole = line.adjusted(14, 1, -14, -3);
    QRect room = whole;
    room.setLeft(status_->fileLabel().x() + 14);
    if (room.width() < 2 * layout()->minimumSize().width() ||
        layout()->heightForWidth(room.width()) > room.height())
        room = whole;
    room.setTop(room.bottom() + 1 -
                std::max(room.height(), layout()->heightForWidth(room.width())));
    setGeometry(room);
}

} // namespace lowbit
