// One search by many processes: each does a shard, and sends its result to the first.
#pragma once
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/rank_group.hpp>

#include <cstddef>
#include <cstring>
#include <exception>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Values as they lie in memory, since the ranks run one program on like machines. It writes or
/// reads, so that one list of the fields serves both ways.
struct rank_message {
  std::string bytes;
  bool reads = false;
  std::size_t place = 0;

  void copy(void* data, std::size_t size) {
    if (size == 0) return;
    if (!reads) bytes.resize(place + size);
    require<std::runtime_error>(size <= bytes.size() - place,
                                "the ranks do not run the same program");
    reads ? std::memcpy(data, &bytes[place], size) : std::memcpy(&bytes[place], data, size);
    place += size;
  }

  void values(auto&... each) { (copy(&each, sizeof each), ...); }

  /// Sends the length of a list, or gives the list the length that was sent.
  auto& sized(auto& items) {
    std::size_t size = items.size();
    values(size);
    items.resize(size);
    return items;
  }

  void list(auto& items) {
    sized(items);
    copy(items.data(), items.size() * sizeof items[0]);
  }

  template <class Vertex, class Volume>
  void transfer(profile_result<Vertex, Volume>& result) {
    values(result.vertices, result.edges, result.weighted, result.seconds, result.stopped);
    for (searched_graph& on : sized(result.history)) {
      values(on.seed, on.copy, on.hash, on.unchanged, on.moved, on.keeps_strengths);
      std::vector<shard_rounds> entries(on.rounds.entries().begin(), on.rounds.entries().end());
      list(entries);
      for (const shard_rounds& done : entries) on.rounds.add(done);
    }
    for (auto& found : sized(result.curves)) {
      values(found.kind, found.null);
      auto sets = std::exchange(found.points, {}).release();
      for (auto& set : sized(sets)) {
        values(set.cut, set.volume, set.conductance, set.pieces, set.complement);
        list(set.members);
        found.points.offer(std::move(set));
      }
    }
  }
};

/// Takes every rank's message even after a failure, since the ranks wait to be heard.
template <class Result>
void gather(const rank_group& ranks, const profile_options& options, Result& result) {
  std::exception_ptr failure;
  for (std::size_t from = 1; from < ranks.rank.count; ++from) {
    try {
      Result other;
      rank_message{.bytes = ranks.receive(from), .reads = true}.transfer(other);
      require(other.history.at(0).hash == result.history.at(0).hash, "rank ", from,
              " has another graph than rank 0, or the same in another order");
      combine(result, std::move(other), options.curves);
    } catch (...) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

/// Calls search(options) on each rank, as a shard. Only the first rank's result is not empty.
[[nodiscard]] auto across_ranks(const rank_group& ranks, profile_options options,
                                const auto& search) {
  if (ranks.rank.is_whole()) return search(options);
  decltype(search(options)) result;
  rank_message message;
  ranks.together([&] {
    require(options.shard.is_whole(), "shard ", options.shard.name(),
            " cannot be shared among ranks, since each rank is a shard");
    options.shard = ranks.rank;
    options.progress = [&ranks, watcher = std::move(options.progress),
                        caller = std::this_thread::get_id()](double done) {
      if (std::this_thread::get_id() == caller && ranks.other_failed()) return false;
      return !watcher || watcher(done);
    };
    result = search(options);
    if (ranks.is_first()) return;
    message.transfer(result);
    result = {};
  });
  ranks.together([&] {
    ranks.is_first() ? gather(ranks, options, result) : ranks.send_to_first(message.bytes);
  });
  return result;
}

}  // namespace cheeger::detail
