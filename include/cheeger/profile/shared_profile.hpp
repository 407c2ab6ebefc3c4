// One profile by many processes: each searches its shard, and the first merges them.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/rank_group.hpp>

#include <cstddef>
#include <cstring>
#include <exception>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace cheeger {

namespace detail {

/// Plain values as they lie in memory: the ranks run one program, on like machines.
struct byte_writer {
  std::string bytes;

  template <class... Values>
  void operator()(const Values&... values) {
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(Values)), ...);
  }

  void list(const auto& values) {
    (*this)(values.size());
    bytes.append(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes());
  }
};

struct byte_reader {
  std::string_view bytes;

  template <class... Values>
  void operator()(Values&... values) {
    (take(&values, sizeof(Values)), ...);
  }

  [[nodiscard]] std::size_t count() {
    std::size_t size = 0;
    (*this)(size);
    return size;
  }

  template <class Value>
  void list(std::vector<Value>& values) {
    values.resize(count());
    if (!values.empty()) take(values.data(), values.size() * sizeof(Value));
  }

  void take(void* to, std::size_t size) {
    require<std::runtime_error>(size <= bytes.size(), "the ranks do not run the same program");
    std::memcpy(to, bytes.data(), size);
    bytes.remove_prefix(size);
  }
};

template <class Vertex, class Volume>
[[nodiscard]] std::string to_bytes(const profile_result<Vertex, Volume>& result) {
  byte_writer write;
  write(result.vertices, result.edges, result.weighted, result.seconds, result.stopped);
  write(result.searched.size());
  for (const searched_graph& on : result.searched) {
    write(on.seed, on.copy, on.mark, on.unchanged, on.moved, on.keeps_strengths);
    write.list(on.rounds.entries());
  }
  write(result.curves.size());
  for (const auto& found : result.curves) {
    write(found.kind, found.null, found.points.size());
    for (const auto& set : found.points) {
      write(set.cut, set.volume, set.conductance, set.pieces, set.complement);
      write.list(set.members);
    }
  }
  return std::move(write.bytes);
}

template <class Vertex, class Volume>
[[nodiscard]] profile_result<Vertex, Volume> from_bytes(std::string_view bytes) {
  byte_reader read{bytes};
  profile_result<Vertex, Volume> result;
  read(result.vertices, result.edges, result.weighted, result.seconds, result.stopped);
  result.searched.resize(read.count());
  for (searched_graph& on : result.searched) {
    read(on.seed, on.copy, on.mark, on.unchanged, on.moved, on.keeps_strengths);
    std::vector<dealt_rounds> entries;
    read.list(entries);
    for (const dealt_rounds& done : entries) on.rounds.add(done);
  }
  result.curves.resize(read.count());
  for (auto& found : result.curves) {
    read(found.kind, found.null);
    for (std::size_t left = read.count(); left > 0; --left) {
      profile_point<Vertex, Volume> set;
      read(set.cut, set.volume, set.conductance, set.pieces, set.complement);
      read.list(set.members);
      found.points.offer(std::move(set));
    }
  }
  return result;
}

/// Takes every rank's message even after a failure, since the ranks wait to be heard.
template <class Vertex, class Volume>
void gather(const rank_group& ranks, const profile_options& options,
            profile_result<Vertex, Volume>& result) {
  std::exception_ptr failure;
  for (std::size_t from = 1; from < ranks.rank.count; ++from) {
    try {
      auto other = from_bytes<Vertex, Volume>(ranks.receive(from));
      require(other.searched.at(0).mark == result.searched.at(0).mark, "rank ", from,
              " has another graph than rank 0, or the same in another order");
      combine(result, std::move(other), options.curves);
    } catch (...) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace detail

/// Every rank calls it with the same graph, options and saved result. The first is given exactly
/// the merge of as many shards as there are ranks, and the others an empty result. Each rank's
/// checkpoints are of its own shard. If one rank fails, the others stop and all throw.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> shared_profile(const rank_group& ranks, const G& g,
                                                   profile_options options = {},
                                                   profile_session_for<G> session = {}) {
  if (ranks.rank.is_whole()) return cheeger::continue_profile(g, options, std::move(session));
  profile_result_for<G> result;
  std::string message;
  ranks.together([&] {
    detail::require(options.shard.is_whole(), "shard ", options.shard.name(),
                    " cannot be shared among ranks, since each rank is a shard");
    options.shard = ranks.rank;
    options.progress = [&ranks, watcher = std::move(options.progress),
                        caller = std::this_thread::get_id()](double done) {
      if (std::this_thread::get_id() == caller && ranks.alarmed()) return false;
      return !watcher || watcher(done);
    };
    result = cheeger::continue_profile(g, options, std::move(session));
    if (!ranks.is_first()) message = detail::to_bytes(std::exchange(result, {}));
  });
  ranks.together([&] {
    ranks.is_first() ? detail::gather(ranks, options, result) : ranks.send_to_first(message);
  });
  return result;
}

}  // namespace cheeger
