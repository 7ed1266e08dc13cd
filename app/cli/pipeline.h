#pragma once

#include "app/cli/command.h"
#include "app/cli/input.h"

#include <functional>

namespace lowbit::cli {

/// A command's output for one batch. `text` goes to standard output, and `complaints` go to
/// standard error.
struct Reply {
    QByteArray text;
    Status status = Status::Success;
    QStringList complaints;
};

using BatchHandler = std::function<void(const Batch&, Reply&)>;
using RecordHandler = std::function<void(const Record&, Reply&)>;

/// The most threads that a command uses. More would only wait for their turn to read or print.
inline constexpr unsigned mostThreads = 64;

/// How a command wants its input to be read and divided among threads.
struct Workload {
    unsigned threads = 1;
    std::size_t batchSize = 1;
    Wanted wanted = Wanted::Clues;
};

/// Calls the handler for each batch of the input, on several threads, and prints the replies in the
/// order of the input.
Status runBatches(const Arguments& arguments, Workload workload, const BatchHandler& handler);

/// Returns a batch handler that calls `handler` for each readable record, and prints "unreadable"
/// for each other record.
BatchHandler eachRecord(RecordHandler handler);

} // namespace lowbit::cli
