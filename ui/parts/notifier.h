#pragma once

#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>
#include <vector>

namespace lowbit {

/// Holds one message for the person, which a Banner shows. A new message replaces the old message.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// A button on the message. Pressing it clears the message and calls `accept`.
    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    struct Message {
        QString text;
        bool isWarning = false;
        std::vector<Offer> offers{};
    };

    using QObject::QObject;

    const std::optional<Message>& message() const { return message_; }

    void inform(const QString& text, const std::vector<Offer>& offers = {}) {
        set(Message{text, false, offers});
    }
    /// Shows a confirmation, such as "Copied", that goes away after a few seconds.
    void informBriefly(const QString& text) {
        inform(text);
        QTimer::singleShot(4000, this, [this, text] { withdraw(text); });
    }
    void warn(const QString& text, const std::vector<Offer>& offers = {}) {
        set(Message{text, true, offers});
    }
    void clear() { set(std::nullopt); }
    /// Clears the message if it still has this text.
    void withdraw(const QString& text) {
        if (message_ && message_->text == text)
            clear();
    }
    /// Clears the message, unless it is a warning.
    void clearNotice() {
        if (message_ && !message_->isWarning)
            clear();
    }

signals:
    void changed();

private:
    void set(std::optional<Message> message) {
        message_ = std::move(message);
        emit changed();
    }

    std::optional<Message> message_;
};

} // namespace lowbit
