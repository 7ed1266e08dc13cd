#include "app/cli/pipeline.h"

#include "app/cli/console.h"

#include <QElapsedTimer>

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace lowbit::cli {
namespace {

/// Each thread reads a batch, works on it, and hands in its reply. Whoever hands in the reply that
/// is due prints it, and any that were waiting behind it.
class Pipeline {
public:
    Pipeline(const Arguments& arguments, Workload workload)
        : input_(arguments.files(), arguments.readOptions(), workload.wanted), workload_(workload) {
        clock_.start();
    }

    void work(const BatchHandler& handler) {
        try {
            Batch batch;
            while (const auto turn = read(batch)) {
                Reply reply{{},
                            batch.complaints.isEmpty() ? Status::Success : Status::Trouble,
                            batch.complaints + batch.notes};
                handler(batch, reply);
                handIn(*turn, std::move(reply), batch.size());
            }
        } catch (const Failure& failure) {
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

    void handIn(std::size_t turn, Reply reply, std::size_t records) {
        std::unique_lock lock(printing_);
        // One slow batch must not let replies pile up without bound.
        printed_.wait(lock,
                      [&] { return failed_ || turn < due_ + std::size_t{4} * workload_.threads; });
        waiting_.emplace(turn, std::move(reply));
        while (auto next = waiting_.extract(due_)) {
            for (const QString& complaint : std::as_const(next.mapped().complaints))
                complain(complaint);
            print(next.mapped().text);
            status_ = std::max(status_, next.mapped().status);
            ++due_;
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
    std::size_t due_ = 0;
    std::size_t done_ = 0;
    Status status_ = Status::Success;
    QElapsedTimer clock_;
    bool showedProgress_ = false;
    std::atomic<bool> failed_ = false;
};

} // namespace

Status runBatches(const Arguments& arguments, Workload workload, const BatchHandler& handler) {
    // More threads share the same memory in smaller batches.
    constexpr std::size_t mostRecordsInFlight = 16384;
    workload.threads = std::min(workload.threads, mostThreads);
    workload.batchSize = std::min(workload.batchSize, mostRecordsInFlight / workload.threads);

    Pipeline pipeline(arguments, workload);
    std::vector<std::thread> helpers;
    for (unsigned count = 1; count < workload.threads; ++count)
        helpers.emplace_back([&] { pipeline.work(handler); });
    pipeline.work(handler);
    for (std::thread& helper : helpers)
        helper.join();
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
