// Saves a profile into a folder without losing an earlier result, loads one to resume it, and
// merges several. Needs nlohmann-json and zlib.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/saved/lost_results.hpp>
#include <cheeger/io/detail/saved/profile_loader.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cheeger {

/// A result in a folder that a new one would not make up for.
struct earlier_result {
  bool is_profile = true;   ///< Otherwise it is a tree.
  std::string description;  ///< Such as "a profile of another graph".
};

/// How a new profile stands to the folder that it is to be saved in.
struct replacement_options {
  bool planned = false;    ///< The search is still to come, so count on what its options ask for.
  bool continues = false;  ///< It starts from what the folder holds, checkpoints included.
};

/// What the folder holds that this profile would not make up for. None if it may take its place.
/// @cost O(n + m) if the folder holds a profile.
template <undirected_graph G>
[[nodiscard]] std::optional<earlier_result> would_lose(const output_folder& folder, const G& g,
                                                       const node_names& names,
                                                       const profile_record_for<G>& next,
                                                       replacement_options options = {}) {
  if (detail::holds_files_of(folder, detail::result_kind::tree))
    return {{.is_profile = false, .description = "a tree"}};
  const std::string loss =
      detail::profile_loss(folder, g, names, next, options.planned, options.continues);
  if (loss.empty()) return std::nullopt;
  return {{.is_profile = true, .description = loss}};
}

/// The same for a tree that is still to be computed.
template <undirected_graph G>
[[nodiscard]] std::optional<earlier_result> would_lose(const output_folder& folder, const G& g,
                                                       const node_names& names,
                                                       const tree_options& next) {
  if (detail::holds_files_of(folder, detail::result_kind::profile) ||
      detail::holds_checkpoint(folder)) {
    return {{.is_profile = true, .description = "a profile"}};
  }
  const std::string loss = detail::tree_loss(folder, g, names, next);
  if (loss.empty()) return std::nullopt;
  return {{.is_profile = false, .description = loss}};
}

/// Writes profile.csv, sets.jsonl, run.json and, if there are rewired copies, null_sets.jsonl into
/// a folder, all or none. They replace an earlier result there only if they hold all that it held.
/// @throws io_error if something would be lost, or the files cannot be written.
/// @cost O(n + m + members).
template <undirected_graph G>
void save_profile(const G& g, const node_names& names, const profile_record_for<G>& record,
                  const std::filesystem::path& folder) {
  output_folder out(folder, {"profile.csv", "sets.jsonl", "null_sets.jsonl", "run.json"});
  if (const auto earlier = would_lose(out, g, names, record)) {
    detail::fail<io_error>(folder.string(), " holds ", earlier->description,
                           "; remove it, or choose another folder");
  }
  write_profile_table(out.open("profile.csv"), record.result);
  write_profile_sets(out.open("sets.jsonl"), record.result, names);
  if (record.result.nulls > 0) write_null_sets(out.open("null_sets.jsonl"), record.result);
  write_profile_run(out.open("run.json"), g, names, record.options, record.result,
                    record.wants_bound);
  out.commit();
}

/// The name under which load_profile finds a checkpoint. Each rank has a file of its own.
[[nodiscard]] inline std::string checkpoint_name(shard rank = {}) {
  return detail::checkpoint_file(rank);
}

/// The files in a folder that load_profile may read, for a caller that must not overwrite them.
[[nodiscard]] inline std::vector<std::filesystem::path> saved_profile_files(
    const std::filesystem::path& folder) {
  auto files = detail::find_checkpoints(folder);
  files.insert(files.end(),
               {folder / "run.json", folder / "sets.jsonl", folder / "null_sets.jsonl"});
  return files;
}

/// Loads the result or the checkpoints in a folder, for plan_resume. Every set is counted again in
/// g, whose vertices may be in another order than when it was saved.
/// @throws io_error if the folder is damaged, has no sets or is of another graph.
/// @cost That of reading the files, and of profile_merger::add.
template <undirected_graph G>
[[nodiscard]] profile_record_for<G> load_profile(const G& g, const node_names& names,
                                                 const std::filesystem::path& folder,
                                                 const executor& workers = {}) {
  const std::vector<detail::saved_run> runs = detail::runs_in(folder);
  auto saved = detail::load_runs(g, names, runs, workers);
  const detail::saved_run& latest = runs.front();  // It asked for what is left to do.
  saved.options = latest.options;
  saved.wants_bound = latest.wants_bound;
  saved.result.seconds = latest.seconds;
  return saved;
}

/// Makes one profile from the folders of several runs or shards, even if some shards are missing.
/// @throws io_error as load_profile does, and if they differ in `core` or in their number of
/// shards.
/// @throws std::invalid_argument if no folder is given.
/// @cost That of loading each.
template <undirected_graph G>
[[nodiscard]] profile_record_for<G> merge_profiles(const G& g, const node_names& names,
                                                   std::span<const std::filesystem::path> folders,
                                                   const executor& workers = {}) {
  detail::require(!folders.empty(), "merge_profiles: no folder was given");
  std::vector<detail::saved_run> runs;
  for (const auto& folder : folders)
    std::ranges::move(detail::runs_in(folder), std::back_inserter(runs));
  auto merged = detail::load_runs(g, names, runs, workers);
  merged.options.shard = {};
  // Another folder may have made up for one that was interrupted.
  if (merged.is_finished()) merged.result.stopped = false;
  return merged;
}

}  // namespace cheeger
