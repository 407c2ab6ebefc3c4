// Finds the saved profiles in folders, checks that they belong together, and merges them.
// Needs nlohmann-json and zlib.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/detail/saved/set_lines.hpp>
#include <cheeger/io/detail/saved/written_files.hpp>
#include <cheeger/io/detail/text/decoding.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Reads a checkpoint or a run.json, and leaves `in` at the first of its sets.
[[nodiscard]] inline saved_run open_run(const std::filesystem::path& path, std::ifstream& in) {
  in = open_file(path);
  if (sets_path(path) == path) {
    std::string line;
    std::getline(in, line);
    return run_reader(path).read(line);
  }
  saved_run run = run_reader(path).read(read_bytes(in, 0));
  require<io_error>(std::filesystem::exists(sets_path(path)), path.parent_path().string(),
                    ": it has no sets.jsonl; a profile that was saved without its sets cannot be "
                    "merged or resumed");
  in = open_file(sets_path(path));
  return run;
}

/// The result or, if there are checkpoints, the newest, followed by whatever is of the same search.
[[nodiscard]] inline std::vector<saved_run> runs_in(const std::filesystem::path& folder) {
  require<io_error>(std::filesystem::is_directory(folder), folder.string(), ": no such folder");
  const std::filesystem::path result = folder / "run.json";
  std::ifstream in;
  std::vector<saved_run> runs;
  std::vector<std::filesystem::file_time_type> times;  // Read once: the ranks may be writing.
  for (const auto& path : find_checkpoints(folder)) {
    times.push_back(std::filesystem::last_write_time(path));
    runs.push_back(open_run(path, in));
  }
  if (runs.empty()) {
    require<io_error>(std::filesystem::exists(result), folder.string(),
                      ": it holds no saved profile, since it has no run.json and no checkpoint");
    return {open_run(result, in)};
  }
  std::iter_swap(runs.begin(), runs.begin() + (std::ranges::max_element(times) - times.begin()));
  const auto search = [](const saved_run& run) {
    return std::tuple(run.fingerprint, run.options.seed, run.options.core, run.options.shard);
  };
  const auto newest = search(runs.front());
  std::erase_if(runs, [&](const saved_run& run) { return search(run) != newest; });
  try {
    if (const saved_run run = open_run(result, in); search(run) == newest) runs.push_back(run);
  } catch (const io_error&) {
    return runs;  // The checkpoints do without it.
  }
  return runs;
}

/// Refuses runs that differ in `core` or in their number of shards.
inline void check_mergeable(std::span<const saved_run> runs) {
  std::string of_core;  // These three are folders.
  std::string of_whole;
  std::string sharded;
  std::size_t earlier_shards = 1;
  for (const saved_run& run : runs) {
    const std::string folder = run.path.parent_path().string();
    (run.options.core ? of_core : of_whole) = folder;
    require<io_error>(of_core.empty() || of_whole.empty(), of_core,
                      " is a profile of the core, and ", of_whole,
                      " is not, so they cannot be merged");
    std::size_t shards = run.options.shard.count;
    if (shards == 1) {
      for (const shard& part : rounds_of_graph(run.history).missing_shards()) shards = part.count;
    }
    if (shards == 1) continue;
    require<io_error>(earlier_shards == 1 || earlier_shards == shards || sharded == folder, sharded,
                      " is from a run in ", earlier_shards, " shards, and ", folder,
                      " from one in ", shards, "; merge the shards of each run first");
    earlier_shards = shards;
    sharded = folder;
  }
}

/// The graph's own curves can do without null_sets.jsonl. Adds the copies' hashes to `dropped`.
inline void drop_copies_without_sets(saved_run& run, std::set<std::uint64_t>& dropped) {
  if (!run.has_null_sets_apart || std::filesystem::exists(null_sets_path(run.path))) return;
  for (; run.history.size() > 1; run.history.pop_back()) dropped.insert(run.history.back().hash);
  std::erase_if(run.curves, [](const saved_run::listed_curve& listed) { return listed.null > 0; });
  run.has_null_sets_apart = false;
}

template <undirected_graph G>
[[nodiscard]] profile_record_for<G> load_runs(const G& g, const node_names& names,
                                              std::span<const saved_run> runs,
                                              const executor& workers) {
  const auto describe = [](std::size_t nodes, std::size_t edges, bool weighted) {
    return concat(nodes, " nodes and ", edges, weighted ? " weighted edges" : " edges");
  };
  const auto check_graph = [&, own = fingerprint(g, names)](const saved_run& run) {
    if (run.fingerprint == own) return;
    const std::string saved = describe(run.nodes, run.edges, run.weighted);
    const std::string given = describe(names.size(), cheeger::num_edges(g), weighted_graph<G>);
    fail<io_error>(
        run.path.parent_path().string(), ": it is of a different graph: ",
        saved == given ? "the names, edges or weights differ" : concat(saved, ", not ", given));
  };
  // Refuse what cannot be merged before gigabytes of sets are read.
  for (const saved_run& run : runs) check_graph(run);
  check_mergeable(runs);

  const node_lookup lookup(names);
  const std::uint64_t order = order_hash(names);
  profile_merger<G> merger(g, workers);
  std::set<std::uint64_t> without_sets;
  for (const saved_run& found : runs) {
    std::ifstream in;
    saved_run run = open_run(found.path, in);  // A running shard may have replaced it since.
    check_graph(run);
    drop_copies_without_sets(run, without_sets);
    try {
      merger.add(read_sets<vertex_t<G>, volume_t<G>>(in, run, lookup), run.order != order);
    } catch (const std::invalid_argument& error) {
      fail<io_error>(run.path.parent_path().string(), ": it is damaged: ", error.what());
    }
  }
  auto merged = std::move(merger).take();
  const search_history& kept = merged.result.history;
  for (std::size_t copy = 1; copy < kept.size(); ++copy) without_sets.erase(kept[copy].hash);
  merged.dropped_nulls += without_sets.size();
  return merged;
}

}  // namespace cheeger::detail
