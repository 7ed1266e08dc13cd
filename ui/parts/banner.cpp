#include "ui/parts/banner.h"

#include "ui/parts/actions.h"
#include "ui/parts/announcement.h"

namespace lowbit {

Banner::Banner(Notifier& notifier)
    : notifier_(&notifier), text_(makeLabel()), buttons_(makeRow({})) {
    setProperty("role", "banner");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 1, 4, 1);
    row->addWidget(text_, 1);
    row->addLayout(buttons_);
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
    show();
    announceAgain(*this, message->text);
}

void Banner::addButton(const Notifier::Offer& offer) {
    QAction* action = makeAction(this, offer.text, {}, [this, accept = offer.accept] {
        notifier_->clear();
        accept();
    });
    // In Qt, "&" marks the next letter as a shortcut: with "&Save", Alt+S presses the button.
    // labelled() keeps the "&" in the button's text.
    QToolButton* button = makeButton(labelled(action, offer.text));
    action->setParent(button);
    buttons_->addWidget(button);
    button->show();
}

} // namespace lowbit
