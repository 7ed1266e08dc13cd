#pragma once

#include <QListWidget>

namespace lowbit {

/// Sentences to choose from. The mouse or the arrow keys preview one; a click or Enter takes it.
class OfferList : public QListWidget {
    Q_OBJECT

public:
    explicit OfferList(const QString& name);
    void setOffers(const QStringList& offers);

signals:
    void previewed(std::optional<std::size_t> offer);
    void taken(std::size_t offer);

protected:
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    /// The first click has taken an offer, and what is there now is another.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;

private:
    void preview(int row);

    QStringList offers_;
};

} // namespace lowbit
