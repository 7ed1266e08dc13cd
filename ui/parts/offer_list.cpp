#include "ui/parts/offer_list.h"

#include <QKeyEvent>

namespace lowbit {

OfferList::OfferList(const QString& name) {
    setProperty("role", "list");
    setAccessibleName(name);
    setWordWrap(true);
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumHeight(40);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::entered, this,
            [this](const QModelIndex& index) { preview(index.row()); });
    connect(this, &QListWidget::viewportEntered, this, [this] { preview(-1); });
    connect(this, &QListWidget::currentRowChanged, this, &OfferList::preview);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        emit taken(static_cast<std::size_t>(index.row()));
    });
}

void OfferList::setOffers(const QStringList& offers) {
    if (std::exchange(offers_, offers) == offers)
        return;
    const QSignalBlocker quiet(this);
    clear();
    addItems(offers);
}

void OfferList::preview(int row) {
    emit previewed(row < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(row)));
}

void OfferList::leaveEvent(QEvent* event) {
    QListWidget::leaveEvent(event);
    preview(hasFocus() ? currentRow() : -1);
}

void OfferList::focusInEvent(QFocusEvent* event) {
    QListWidget::focusInEvent(event);
    setCurrentRow(std::max(0, currentRow()));
    preview(currentRow());
}

void OfferList::focusOutEvent(QFocusEvent* event) {
    QListWidget::focusOutEvent(event);
    clearSelection();
    preview(-1);
}

void OfferList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        emit taken(static_cast<std::size_t>(currentRow()));
    else
        QListWidget::keyPressEvent(event);
}

} // namespace lowbit
