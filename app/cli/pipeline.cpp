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

/// The state that the worker threads share. Each thread reads a batch, handles it and submits its
/// reply. Batches are numbered, and replies are printed in that order: the thread that submits the
/// next reply to print also prints any later replies that were waiting for it.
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
        // Wait if this thread is far ahead, so that replies cannot pile up behind one slow batch.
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
    // With more threads the batches get smaller, so that the total memory stays bounded.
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
