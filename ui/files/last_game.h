#pragma once

#include "ui/files/opener.h"

namespace lowbit {

/// Remembers the last file or game that the person had, and offers it at the next start.
class LastGame : public QObject {
    Q_OBJECT

public:
    LastGame(Document& document, const Loader& loader, Opener& opener, Notifier& notifier,
             QObject* parent = nullptr);

    /// Remembers a file by its path, and any other puzzle whole. A puzzle that was only looked at,
    /// such as a lesson, does not take the place of the game before it.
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
