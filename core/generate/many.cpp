#include "core/generate/many.h"

#include <atomic>
#include <mutex>
#include <thread>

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
        std::vector<std::thread> helpers;
        for (unsigned thread = 1; thread < threads; ++thread)
            helpers.emplace_back(work, thread);
        work(0);
        for (std::thread& helper : helpers)
            helper.join();
    }
}

} // namespace lowbit
