#pragma once

#include "core/board/givens.h"
#include "core/replay/replay.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// Reads a log in the background, and checks it against the puzzle on the board. A log is the list
/// of steps that a user's own solver printed. Any problem is shown to the user as a message.
class LogOpener : public QObject {
    Q_OBJECT

public:
    /// `puzzle` returns the puzzle on the board.
    LogOpener(std::function<Givens()> puzzle, Notifier& notifier, QWidget* window, QObject* parent);

    /// Lets the user choose a file, and opens it.
    void ask();
    /// Starts reading the log. `base` says whether the log counts rows and columns from 0 or from
    /// 1. If `base` has no value, the numbering is worked out from the log itself.
    void open(const QString& path, std::optional<Base> base = {});

signals:
    void opened(const lowbit::Replay& replay);

private:
    /// Holds the replay, or the error in the log, or the reason why the file could not be opened.
    using Result = std::variant<Replay, LogError, QString>;

    void finish(const QString& path, const Result& result);

    std::function<Givens()> puzzle_;
    Notifier* notifier_;
    QWidget* window_;
    Job<Result> job_;
};

} // namespace lowbit
