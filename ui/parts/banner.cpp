#include "ui/parts/banner.h"

#include "ui/parts/actions.h"

#include <QAccessible>

namespace lowbit {

Banner::Banner()
    : message_(makeLabel()), buttons_(makeRow({})),
      flow_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    setProperty("role", "banner");
    message_->setWordWrap(true);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    flow_->setContentsMargins(14, 6, 8, 6);
    flow_->addWidget(message_, 1);
    flow_->addLayout(buttons_);
    flow_->setAlignment(buttons_, Qt::AlignRight);
    hide();
}

void Banner::inform(const QString& text, const std::vector<Offer>& offers) {
    present(text, Tone::Plain, offers);
}

void Banner::warn(const QString& text, const std::vector<Offer>& offers) {
    present(text, Tone::Danger, offers);
}

void Banner::dismissNotice() {
    if (property("tone") != "danger")
        hide();
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// In a narrow banner, several buttons go under the words.
void Banner::arrange() {
    const bool crowded = buttons_->count() > 1 && width() < digitsWide(*this, 80);
    flow_->setDirection(crowded ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void Banner::present(const QString& text, Tone tone, std::vector<Offer> offers) {
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // Its click may be what brought us here.
    }
    offers.push_back({tr("Close"), [] {}});
    for (const Offer& offer : offers) {
        QAction* action = makeAction(this, offer.text, {}, [this, accept = offer.accept] {
            hide();
            accept();
        });
        QToolButton* button = makeButton(action);
        action->setParent(button);
        buttons_->addWidget(button);
    }
    message_->setText(text);
    setAccessibleName(text);
    setTone(this, tone);
    arrange();
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lowbit
