// What a run would lose by replacing the result that its folder holds. Needs nlohmann-json and
// zlib.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/io/checkpoint_files.hpp>
#include <cheeger/io/detail/saved/profile_run_reader.hpp>
#include <cheeger/io/input_text.hpp>
#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/saved_tree.hpp>
#include <cheeger/io/written_files.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cheeger {

struct earlier_result {
  result_kind kind = result_kind::profile;
  std::string description;  ///< Such as "a profile of another graph".
};

/// The least that a profile will hold when it is saved.
struct profile_extent {
  bool core = false;
  cheeger::shard shard{};
  std::size_t rounds = 0;
  std::vector<curve> curves{};
  std::size_t nulls = 0;
  bool continues = false;  ///< It starts from what the folder holds, checkpoints included.
};

/// Gives the graph's fingerprint, which is needed only if the folder holds a result.
using fingerprint_source = std::function<std::string()>;

namespace detail {

[[nodiscard]] inline bool holds_files_of(const output_folder& folder, result_kind kind) {
  return std::ranges::any_of(result_files, [&](const result_file& file) {
    return file.kind == kind && folder.holds(std::string(file.name));
  });
}

[[nodiscard]] inline bool holds_checkpoint(const output_folder& folder) {
  return std::ranges::any_of(find_checkpoints(folder.path()), [&](const auto& path) {
    return folder.holds(path.filename().string());
  });
}

/// Empty if the new profile has all that the saved one has.
[[nodiscard]] inline std::string describe_loss(const saved_run& saved, const profile_extent& next) {
  if (saved.options.core != next.core) {
    return saved.options.core ? "a profile of the core" : "a profile of more than the core";
  }
  if (const shard part = saved.options.shard; part != next.shard && !next.continues) {
    return part.is_whole() ? "a whole profile, and no shard" : "shard " + part.name();
  }
  if (saved.searched.empty()) return "";
  if (const std::size_t rounds = saved.searched.front().rounds.size(); rounds > next.rounds) {
    return concat("a profile of ", rounds, rounds == 1 ? " round" : " rounds",
                  ", which is more than this run is sure to do");
  }
  for (const saved_run::listed_curve& listed : saved.curves) {
    if (listed.kind != curve::groups && std::ranges::count(next.curves, listed.kind) == 0) {
      return concat("a profile with the curve ", name_of(listed.kind), ", which this run lacks");
    }
  }
  return saved.searched.size() - 1 > next.nulls
             ? "a profile with more rewired copies than this run has"
             : "";
}

[[nodiscard]] inline std::string profile_loss(const output_folder& folder,
                                              const fingerprint_source& graph,
                                              const profile_extent& next) {
  if (!next.continues && holds_checkpoint(folder)) return "the checkpoint of an unfinished search";
  if (!holds_files_of(folder, result_kind::profile)) return "";
  try {
    const input_text text = read_text(folder.path() / "run.json");
    const saved_run saved = read_profile_run(text.text, text.name);
    return saved.fingerprint != graph() ? "a profile of another graph" : describe_loss(saved, next);
  } catch (const io_error&) {
    return next.continues ? "" : "a profile whose run.json cannot be read";
  }
}

[[nodiscard]] inline std::string tree_loss(const output_folder& folder,
                                           const fingerprint_source& graph,
                                           const tree_options& next) {
  if (!holds_files_of(folder, result_kind::tree)) return "";
  if (!folder.holds("summary.json")) return "a tree without its summary.json";
  auto saved =
      nlohmann::ordered_json::parse(read_text(folder.path() / "summary.json").text, nullptr, false);
  if (!saved.is_object() || saved["format_version"] > tree_format_version) {
    return "a tree whose summary.json cannot be read";
  }
  if (saved["fingerprint"] != graph()) return "a tree of another graph";
  const auto& sample = saved["options"]["sample"];
  if (next.sample > 0 && (sample == 0 || sample > next.sample)) {
    return "a more exact tree than this run's sample gives";
  }
  return saved["nulls"].size() > next.nulls ? "a tree with more rewired copies than this run has"
                                            : "";
}

}  // namespace detail

/// What the folder holds that this profile would not make up for. None if it may take its place.
[[nodiscard]] inline std::optional<earlier_result> would_lose(const output_folder& folder,
                                                              const fingerprint_source& graph,
                                                              const profile_extent& next) {
  if (detail::holds_files_of(folder, result_kind::tree)) return {{result_kind::tree, "a tree"}};
  const std::string loss = detail::profile_loss(folder, graph, next);
  if (loss.empty()) return std::nullopt;
  return {{result_kind::profile, loss}};
}

/// The same for a tree.
[[nodiscard]] inline std::optional<earlier_result> would_lose(const output_folder& folder,
                                                              const fingerprint_source& graph,
                                                              const tree_options& next) {
  if (detail::holds_files_of(folder, result_kind::profile) || detail::holds_checkpoint(folder)) {
    return {{result_kind::profile, "a profile"}};
  }
  const std::string loss = detail::tree_loss(folder, graph, next);
  if (loss.empty()) return std::nullopt;
  return {{result_kind::tree, loss}};
}

}  // namespace cheeger
