#pragma once

#include "app/cli/command.h"
#include "app/cli/input.h"

#include <functional>

namespace lowbit::cli {

/// What a command has to say about a batch.
struct Reply {
    QByteArray text;
    Status status = Status::Success;
    QStringList complaints;
};

using BatchHandler = std::function<void(const Batch&, Reply&)>;
using RecordHandler = std::function<void(const Record&, Reply&)>;

/// Any more would only queue.
inline constexpr unsigned mostThreads = 64;

struct Workload {
    unsigned threads = 1;
    std::size_t batchSize = 1;
    Wanted wanted = Wanted::Clues;
};

/// Streams the files through the handler on several threads, and prints the replies in input order.
Status runBatches(const Arguments& arguments, Workload workload, const BatchHandler& handler);

/// A handler that answers each readable record on its own, and prints `unreadable` for the others.
BatchHandler eachRecord(RecordHandler handler);

} // namespace lowbit::cli
