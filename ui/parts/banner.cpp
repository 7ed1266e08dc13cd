#include "ui/parts/banner.h"

#include "ui/parts/actions.h"
#include "ui/parts/announcement.h"

namespace lowbit {

Banner::Banner(Notifier& notifier)
    : notifier_(&notifier), text_(makeLabel()), buttons_(makeRow({})),
      flow_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    setProperty("role", "banner");
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    flow_->setContentsMargins(14, 6, 8, 6);
    flow_->addWidget(text_, 1);
    flow_->addLayout(buttons_);
    flow_->setAlignment(buttons_, Qt::AlignRight);
    connect(notifier_, &Notifier::changed, this, &Banner::refresh);
    hide();
}

void Banner::refresh() {
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        // Delete the button later, because a click on this button may have called this function.
        item->widget()->deleteLater();
    }
    const std::optional<Notifier::Message>& message = notifier_->message();
    if (!message) {
        hide();
        return;
    }
    for (const Notifier::Offer& offer : message->offers)
        addButton(offer);
    addButton({tr("Close"), [] {}});
    text_->setText(message->text);

    setTone(this, message->isWarning ? Tone::Danger : Tone::Plain);
    arrange();
    show();
    announceAgain(*this, message->text);
}

void Banner::addButton(const Notifier::Offer& offer) {
    QAction* action = makeAction(this, offer.text, {}, [this, accept = offer.accept] {
        notifier_->clear();
        accept();
    });
    // The button's text keeps the "&", so that Alt and that letter press the button.
    QToolButton* button = makeButton(labelled(action, offer.text));
    action->setParent(button);
    buttons_->addWidget(button);
    button->show();
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// If the banner is narrow and has several buttons, the buttons go under the text.
void Banner::arrange() {
    const bool crowded = buttons_->count() > 1 && width() < digitsWide(*this, 80);
    flow_->setDirection(crowded ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

} // namespace lowbit
