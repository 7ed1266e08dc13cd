#pragma once

#include "ui/files/opener.h"

#include <QFileInfo>
#include <QVariant>

namespace lowbit {

/// Remembers the file or game that was open when the window closed, and offers it at the next
/// start.
class LastGame : public QObject {
    Q_OBJECT

public:
    LastGame(Document& document, const Loader& loader, Opener& opener, Notifier& notifier,
             QObject* parent = nullptr);

    /// Stores the path of the open file in the settings. If the puzzle has no file, the puzzle
    /// itself is stored, but only if the user has changed it or spent time playing it. So an
    /// example that was only looked at does not replace the stored game.
    void remember() const;
    void offer();

private:
    void openFile(const QFileInfo& file, RecordIndex record);
    void startGame(const Puzzle& game, QVariantMap stored);
    void show(const QString& text, const std::vector<Notifier::Offer>& offers);

    Document* document_;
    const Loader* loader_;
    Opener* opener_;
    Notifier* notifier_;
};

} // namespace lowbit
