#include <cheeger/support/bucket_queue.hpp>
#include <cheeger/support/max_heap.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>

TEST_CASE("the heap gives the highest key, and the bucket queue one within 1/32 of it") {
  cheeger::detail::bucket_queue buckets;
  cheeger::detail::max_heap<float> heap;
  const auto exercise = [](auto& queue, std::uint64_t seed, float tolerance) {
    cheeger::random_stream random(seed);
    queue.reset(50);
    std::map<std::uint32_t, float> keys;
    for (int step = 0; step < 300; ++step) {
      if (keys.empty() || random.chance(0.6)) {
        const auto id = random.below(50U);
        keys[id] = static_cast<float>(std::ldexp(random.uniform() - 0.5, random.below(60) - 30));
        queue.set(id, keys[id]);
        continue;
      }
      float highest = keys.begin()->second;
      for (const auto& entry : keys) highest = std::max(highest, entry.second);
      const auto id = queue.pop();
      CHECK(keys.at(id) >= highest - tolerance * std::abs(highest));
      keys.erase(id);
    }
  };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    exercise(buckets, seed, 1.0F / 32);
    exercise(heap, seed, 0);
  }
  buckets.reset(50);
  CHECK(buckets.pop() == cheeger::detail::bucket_queue::none);
}
