#pragma once

#include "ui/files/opener.h"

namespace lowbit {

/// Remembers what was on the board when a window closed, and offers it at the next start.
class LastGame : public QObject {
    Q_OBJECT

public:
    LastGame(Document& document, const Loader& loader, Opener& opener, Notifier& notifier,
             QObject* parent = nullptr);

    /// A file by its path, and any other puzzle whole. An empty board leaves the one before.
    void remember() const;
    void offer();

private:
    void show(const QString& text, const std::function<void()>& accept);

    Document* document_;
    const Loader* loader_;
    Opener* opener_;
    Notifier* notifier_;
};

} // namespace lowbit
