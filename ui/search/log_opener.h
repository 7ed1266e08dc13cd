#pragma once

#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"
#include "ui/search/search_lab.h"

namespace lowbit {

/// Reads a solver's log in the background, as a search on the puzzle that is on the board.
class LogOpener : public QObject {
    Q_OBJECT

public:
    LogOpener(const SearchLab& lab, Notifier& notifier, QWidget* window, QObject* parent);

    void ask();
    void open(const QString& path, std::optional<Base> base = {});

signals:
    void opened(const lowbit::Replay& replay);

private:
    /// A replay, what is wrong with the log, or why the file does not open.
    using Result = std::variant<Replay, LogError, QString>;

    void finish(const QString& path, const Result& result);

    const SearchLab* lab_;
    Notifier* notifier_;
    QWidget* window_;
    Job<Result> job_;
};

} // namespace lowbit
