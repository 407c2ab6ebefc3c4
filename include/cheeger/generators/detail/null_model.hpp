// The rewired copies that an analysis compares a graph with.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace cheeger::detail {

/// A copy depends only on the seed and its number, so every shard and thread makes the same one.
/// A graph that is moved in is emptied before the memory peaks.
[[nodiscard]] auto rewired_copy(auto&& g, std::uint64_t seed, std::size_t copy,
                                progress_callback progress) {
  return cheeger::rewire(
      std::forward<decltype(g)>(g),
      {.seed = random_stream(seed).fork(copy).bits(), .progress = std::move(progress)});
}

}  // namespace cheeger::detail
