#include "core/generate/many.h"

#include <atomic>
#include <future>
#include <mutex>

namespace lowbit {

void generateMany(std::span<const Quota> quotas, unsigned threads, const Cancelled& cancelled,
                  const std::function<void(const Grid&)>& made) {
    for (const Quota& quota : quotas) {
        std::atomic<int> missing = quota.count;
        std::mutex mutex;
        const Cancelled isDone = [&] { return missing <= 0 || cancelled(); };
        const auto work = [&](unsigned thread) {
            Recipe recipe = quota.recipe;
            recipe.seed += thread;
            Generator generator(recipe);
            while (const std::optional<Grid> puzzle = generator.next(isDone)) {
                const std::scoped_lock lock(mutex);
                if (missing-- > 0)
                    made(*puzzle);
            }
        };
        // The destructor of each future waits for its thread, even if `made` throws.
        std::vector<std::future<void>> helpers;
        for (unsigned thread = 1; thread < threads; ++thread)
            helpers.push_back(std::async(std::launch::async, work, thread));
        work(0);
        for (std::future<void>& helper : helpers)
            helper.get(); // Passes on an exception from that thread.
    }
}

} // namespace lowbit
