#include "ui/parts/banner.h"

#include "ui/parts/actions.h"

#include <QAccessible>

namespace lowbit {

Banner::Banner() : message_(makeLabel()), buttons_(makeRow({})) {
    setProperty("role", "banner");
    message_->setWordWrap(true);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 8, 6);
    row->addWidget(message_, 1);
    row->addLayout(buttons_);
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
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lowbit
