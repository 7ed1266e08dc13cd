#pragma once

#include "ui/files/opener.h"

namespace lowbit {

/// Remembers the file or game that was open when the window closed, and offers it at the next
/// start.
class LastGame : public QObject {
    Q_OBJECT

public:
    LastGame(Document& document, const Loader& loader, Opener& opener, Notifier& notifier,
             QObject* parent = nullptr);

    /// Stores the path of the open file, or the whole puzzle if it has no file. A puzzle that the
    /// user only looked at, such as an example, does not replace the game that is stored.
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
