#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <atomic>
#include <cstddef>
#include <stdexcept>
#include <vector>

TEST_CASE("an executor runs each item once, and no worker twice at a time") {
  for (const std::size_t count : {1U, 2U, 7U}) {
    const auto pool = cheeger::threads(count);
    std::vector<std::atomic<int>> active(pool.workers());
    std::atomic<int> overlaps = 0;
    for (std::size_t items = 0; items < 100; ++items) {
      std::vector<int> runs(items);
      pool.for_each(items, [&](std::size_t item, std::size_t worker) {
        overlaps += active.at(worker)++;
        ++runs[item];
        --active[worker];
      });
      CHECK(runs == std::vector<int>(items, 1));
    }
    CHECK(overlaps == 0);
  }
}

TEST_CASE("parallel loops nest, and pass exceptions to their caller") {
  const auto pool = cheeger::threads(3);
  std::atomic<int> runs = 0;
  pool.for_each(5, [&](auto...) { pool.for_each(7, [&](auto...) { ++runs; }); });
  CHECK(runs == 35);
  const auto failing = [](std::size_t item, std::size_t /*worker*/) {
    if (item == 3) throw std::runtime_error("item 3");
  };
  CHECK_THROWS_WITH(pool.for_each(9, failing), "item 3");
}
