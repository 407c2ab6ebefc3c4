// Finds the saved profiles in folders, checks that they belong together, and merges them.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/saved/checkpoint_files.hpp>
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/detail/saved/sets_jsonl.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_text.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A checkpoint, or a run.json with the sets beside it.
class saved_source {
 public:
  /// Reads as far as the sets.
  explicit saved_source(const std::filesystem::path& path) : sets_path_(path) {
    std::string text;
    if (path.extension() == ".jsonl") {
      std::getline(open(path), text);
      lines_before_ = 1;
    } else {
      text = read_bytes(open(path), 0);
      sets_path_.replace_filename("sets.jsonl");
    }
    run = read_run(text, path.string());
    if (lines_before_ > 0) return;
    require<io_error>(std::filesystem::exists(sets_path_), path.parent_path().string(),
                      ": it has no sets.jsonl; a profile that was saved without its sets cannot be "
                      "merged or resumed");
    open(sets_path_);
  }

  template <undirected_graph G>
  [[nodiscard]] auto read_sets(const node_lookup& lookup) {
    return detail::read_sets<vertex_t<G>, volume_t<G>>(in_, run, lookup, sets_path_.string(),
                                                       lines_before_);
  }

  saved_run run;

 private:
  std::ifstream& open(const std::filesystem::path& path) {
    in_ = std::ifstream(path, std::ios::binary);
    if (!in_) fail<io_error>(path.string(), ": cannot open: ", last_error().message());
    return in_;
  }

  std::filesystem::path sets_path_;
  std::ifstream in_;
  std::size_t lines_before_ = 0;
};

/// The result or, if there are checkpoints, the newest, followed by whatever is of the same search.
[[nodiscard]] inline std::vector<std::filesystem::path> sources_in(
    const std::filesystem::path& folder) {
  require<io_error>(std::filesystem::is_directory(folder), folder.string(), ": no such folder");
  auto sources = find_checkpoints(folder);
  const std::filesystem::path result = folder / "run.json";
  if (sources.empty()) {
    require<io_error>(std::filesystem::exists(result), folder.string(),
                      ": it holds no saved profile, since it has no run.json and no checkpoint");
    return {result};
  }
  const auto search = [](const std::filesystem::path& path) {
    const saved_run run = saved_source(path).run;
    return concat(run.fingerprint, ' ', run.options.seed, run.options.core ? " core " : " ",
                  run.options.shard.name());
  };
  std::vector<std::filesystem::file_time_type> times;  // Read once: the ranks may be writing.
  times.reserve(sources.size());
  for (const auto& path : sources) times.push_back(std::filesystem::last_write_time(path));
  std::swap(sources.front(), sources[at(std::ranges::max_element(times) - times.begin())]);
  const std::string newest = search(sources.front());
  std::erase_if(sources, [&](const auto& path) { return search(path) != newest; });
  try {
    if (search(result) == newest) sources.push_back(result);
  } catch (const io_error&) {
    return sources;  // The checkpoints do without it.
  }
  return sources;
}

/// Refuses what cannot be merged, before gigabytes of sets are read.
class merge_check {
 public:
  template <undirected_graph G>
  merge_check(const G& g, const node_names& names)
      : fingerprint_(fingerprint(g, names)),
        graph_(describe(cheeger::num_vertices(g), cheeger::num_edges(g), weighted_graph<G>)) {}

  void check_graph(const saved_run& run, const std::string& folder) const {
    const std::string saved = describe(run.nodes, run.edges, run.weighted);
    require<io_error>(
        run.fingerprint == fingerprint_, folder, ": it is of a different graph: ",
        saved == graph_ ? "the names, edges or weights differ" : concat(saved, ", not ", graph_));
  }

  void admit(const saved_run& run, const std::string& folder) {
    check_graph(run, folder);
    (run.options.core ? of_core_ : of_whole_) = folder;
    require<io_error>(of_core_.empty() || of_whole_.empty(), of_core_,
                      " is a profile of the core, and ", of_whole_,
                      " is not, so they cannot be merged");
    std::size_t shards = run.options.shard.count;
    if (shards == 1) {
      for (const shard& part : rounds_of_graph(run.history).missing_shards()) shards = part.count;
    }
    if (shards == 1) return;
    require<io_error>(shards_ == 1 || shards_ == shards || sharded_ == folder, sharded_,
                      " is from a run in ", shards_, " shards, and ", folder, " from one in ",
                      shards, "; merge the shards of each run first");
    shards_ = shards;
    sharded_ = folder;
  }

 private:
  static std::string describe(std::size_t nodes, std::size_t edges, bool weighted) {
    return concat(nodes, " nodes and ", edges, weighted ? " weighted edges" : " edges");
  }

  std::string fingerprint_;
  std::string graph_;
  std::string of_core_;  ///< These three are folders.
  std::string of_whole_;
  std::string sharded_;
  std::size_t shards_ = 1;
};

template <undirected_graph G>
[[nodiscard]] profile_record_for<G> load_folders(const G& g, const node_names& names,
                                                 std::span<const std::filesystem::path> folders,
                                                 const executor& workers) {
  merge_check check(g, names);
  std::vector<std::filesystem::path> sources;
  for (const auto& folder : folders) {
    for (const auto& path : sources_in(folder)) {
      check.admit(saved_source(path).run, folder.string());
      sources.push_back(path);
    }
  }
  const node_lookup lookup(names);
  const std::uint64_t order = order_hash(names);
  profile_merger<G> merger(g, workers);
  for (const auto& path : sources) {
    const std::string folder = path.parent_path().string();
    saved_source source(path);  // A running shard may have replaced it since.
    check.check_graph(source.run, folder);
    try {
      merger.add(source.read_sets<G>(lookup), source.run.order != order);
    } catch (const std::invalid_argument& error) {
      fail<io_error>(folder, ": it is damaged: ", error.what());
    }
  }
  return std::move(merger).take();
}

}  // namespace cheeger::detail
