// The rewired copies that an analysis compares a graph with.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A copy depends only on the seed and its number, so every shard and thread makes the same one.
/// A graph that is moved in is emptied before the memory peaks.
[[nodiscard]] auto rewired_copy(auto&& g, std::uint64_t seed, std::size_t copy,
                                progress_callback progress) {
  const rewire_options options{.seed = random_stream(seed).fork(copy).bits(),
                               .progress = std::move(progress)};
  return cheeger::rewire(std::forward<decltype(g)>(g), options);
}

/// Returns describe(copy) for each of options.nulls copies, numbered from 0. Those that
/// options.progress stops are left out. A single copy takes over the graph's memory.
[[nodiscard]] auto describe_rewired_copies(auto g, const auto& options, const auto& describe) {
  using description = decltype(describe(cheeger::rewire(g)));
  std::vector<std::optional<description>> all(options.nulls);
  progress_meter meter(options.progress);
  options.executor.for_each(options.nulls, [&](std::size_t i, std::size_t /*worker*/) {
    if (meter.stopped()) return;
    const auto advance = [&meter, copies = static_cast<double>(all.size()),
                          before = 0.0](double done) mutable {
      return meter.advance((done - std::exchange(before, done)) / copies);
    };
    const auto copy = options.nulls == 1 ? rewired_copy(std::move(g), options.seed, i, advance)
                                         : rewired_copy(g, options.seed, i, advance);
    if (!copy.stopped) all[i] = describe(copy);
  });
  std::vector<description> finished;
  for (auto& each : all) {
    if (each) finished.push_back(std::move(*each));
  }
  return finished;
}

}  // namespace cheeger::detail
