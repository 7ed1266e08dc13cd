#include "app/cli/pipeline.h"

#include "app/cli/console.h"

#include <QElapsedTimer>

#include <atomic>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>

namespace lowbit::cli {
namespace {

/// The state that the worker threads share. Each thread reads a batch of puzzles, handles it and
/// submits the output (a Reply). Batches are numbered, and replies are printed in that order. A
/// reply that is submitted too early is stored. The thread that submits the missing reply prints
/// it, and then prints the stored replies that follow it.
class Pipeline {
public:
    Pipeline(const Arguments& arguments, Workload workload)
        : input_(arguments.files(), arguments.readOptions(), workload.wanted), workload_(workload) {
        clock_.start();
    }

    void work(const BatchHandler& handler) {
        try {
            Batch batch;
            while (const auto batchNumber = read(batch)) {
                Reply reply{{},
                            batch.complaints.isEmpty() ? Status::Success : Status::Trouble,
                            batch.complaints + batch.notes};
                handler(batch, reply);
                submit(*batchNumber, std::move(reply), batch.size());
            }
        } catch (const std::exception& failure) {
            // The other threads must stop too, or they would wait for this thread's reply for ever.
            const std::scoped_lock lock(printing_);
            if (!failed_.exchange(true))
                complain(QString("lowbit-cli: ") + failure.what());
            printed_.notify_all();
        }
    }

    Status finish() const {
        if (showedProgress_)
            showProgress({});
        return failed_ ? Status::Trouble : status_;
    }

private:
    std::optional<std::size_t> read(Batch& batch) {
        const std::scoped_lock lock(reading_);
        if (failed_ || !input_.read(batch, workload_.batchSize))
            return std::nullopt;
        return nextToRead_++;
    }

    void submit(std::size_t batchNumber, Reply reply, std::size_t records) {
        std::unique_lock lock(printing_);
        // Wait if many earlier batches are not printed yet. Otherwise one slow batch would let the
        // stored replies use more and more memory.
        printed_.wait(lock, [&] {
            return failed_ || batchNumber < nextToPrint_ + std::size_t{4} * workload_.threads;
        });
        waiting_.emplace(batchNumber, std::move(reply));
        while (auto next = waiting_.extract(nextToPrint_)) {
            for (const QString& complaint : std::as_const(next.mapped().complaints))
                complain(complaint);
            print(next.mapped().text);
            status_ = std::max(status_, next.mapped().status);
            ++nextToPrint_;
        }
        printed_.notify_all();

        done_ += records;
        if (clock_.hasExpired(1000)) {
            showProgress(QString("%1 puzzles").arg(done_));
            showedProgress_ = true;
            clock_.restart();
        }
    }

    std::mutex reading_;
    Input input_;
    Workload workload_;
    std::size_t nextToRead_ = 0;

    std::mutex printing_;
    std::condition_variable printed_;
    std::map<std::size_t, Reply> waiting_;
    std::size_t nextToPrint_ = 0;
    std::size_t done_ = 0;
    Status status_ = Status::Success;
    QElapsedTimer clock_;
    bool showedProgress_ = false;
    std::atomic<bool> failed_ = false;
};

} // namespace

Status runBatches(const Arguments& arguments, Workload workload, const BatchHandler& handler) {
    // Each thread holds one batch. With more threads the batches are made smaller, so that the
    // total number of records in memory has a fixed limit.
    constexpr std::size_t mostRecordsInFlight = 16384;
    workload.threads = std::min(workload.threads, mostThreads);
    workload.batchSize = std::min(workload.batchSize, mostRecordsInFlight / workload.threads);

    Pipeline pipeline(arguments, workload);
    std::vector<std::future<void>> helpers;
    for (unsigned count = 1; count < workload.threads; ++count)
        helpers.push_back(std::async(std::launch::async, [&] { pipeline.work(handler); }));
    pipeline.work(handler);
    for (std::future<void>& helper : helpers)
        helper.get();
    return pipeline.finish();
}

BatchHandler eachRecord(RecordHandler handler) {
    return [handler = std::move(handler)](const Batch& batch, Reply& reply) {
        for (const Record& record : batch.records) {
            if (record.error)
                reply.text += "unreadable\n";
            else
                handler(record, reply);
        }
    };
}

} // namespace lowbit::cli
