#pragma once

#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>
#include <vector>

namespace lowbit {

/// Holds the one message that the window has for the person. A Banner shows it.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// Something that the person can do about a message. Taking it ends the message.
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
    /// For a confirmation that nobody needs to read twice.
    void informBriefly(const QString& text) {
        inform(text);
        QTimer::singleShot(4000, this, [this, text] {
            if (message_ && message_->text == text)
                clear();
        });
    }
    void warn(const QString& text, const std::vector<Offer>& offers = {}) {
        set(Message{text, true, offers});
    }
    void clear() { set(std::nullopt); }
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
