#pragma once

#include <QListWidget>

namespace lowbit {

/// A list of suggestions. Pointing at a suggestion with the mouse or the arrow keys emits
/// previewed(). A click or Enter accepts the suggestion, and emits taken().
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
    /// Ignores the second click. The first click has accepted a suggestion, so the list already
    /// shows other suggestions.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;

private:
    void preview(int row);

    QStringList offers_;
};

} // namespace lowbit
