#pragma once

#include "ui/document/document.h"
#include "ui/worker/worker.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace lowbit {

/// Unsaved work that a window left behind.
struct Orphan {
    QString folder;
    QDateTime when;
    Source source; ///< Without its bytes, which are in `sourceFile`.
    QString sourceFile;
    Changes changes;
    RecordIndex current;
};

/// Keeps a copy of unsaved work on disk, to be offered back if this process never closes it.
///
/// Each window has a folder of its own, with a lock that tells whether its process still lives.
class Journal : public QObject {
    Q_OBJECT

public:
    explicit Journal(const Document& document);
    Q_DISABLE_COPY_MOVE(Journal)
    ~Journal() override;

    /// Newest first.
    static std::vector<Orphan> orphans();
    static void discard(const Orphan& orphan);
    /// Discards the orphan once this journal holds the document, which now has its work.
    void takeOver(const Orphan& orphan);
    /// The person has saved their work or chosen not to, so there is nothing to offer back.
    void release() { released_ = true; }

signals:
    void failed(const QString& message);

private:
    void write(const QString& replaced = {});

    const Document* document_;
    QDir folder_;
    QLockFile lock_;
    QTimer delay_;
    bool released_ = false;
    bool hasFailed_ = false;
    std::optional<Worker> worker_{std::in_place};
};

} // namespace lowbit
