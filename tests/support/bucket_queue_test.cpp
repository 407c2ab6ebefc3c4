#include <cheeger/support/detail/bucket_queue.hpp>
#include <cheeger/support/detail/max_heap.hpp>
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

TEST_CASE("the bucket queue keeps its order when it drops outdated entries") {
  constexpr std::uint32_t items = 8;
  constexpr std::uint32_t changes = 300'000;
  cheeger::detail::bucket_queue queue;
  queue.reset(items + 1);
  for (std::uint32_t id = 0; id < items; ++id) queue.set(id, id < items / 2 ? 3 : 1);
  CHECK(queue.pop() == 3);
  for (std::uint32_t i = 1; i <= changes; ++i) queue.set(items, i % 2 == 0 ? 2 : 5);
  for (const std::uint32_t id : {2U, 1U, 0U, items, 7U, 6U, 5U, 4U}) CHECK(queue.pop() == id);
  CHECK(queue.pop() == cheeger::detail::bucket_queue::none);
}
