// Compares the result that a folder holds with the one that is to replace it.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/detail/saved/written_files.hpp>
#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/read_text.hpp>
#include <cheeger/io/saved_tree.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace cheeger::detail {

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
template <class Vertex, class Volume>
[[nodiscard]] std::string describe_loss(const saved_run& saved,
                                        const profile_record<Vertex, Volume>& next, bool planned,
                                        bool continues) {
  const profile_options& asked = next.options;
  if (saved.options.core != asked.core) {
    return saved.options.core ? "a profile of the core" : "a profile of more than the core";
  }
  if (const shard part = saved.options.shard; part != asked.shard && !continues) {
    return part.is_whole() ? "a whole profile, which a shard cannot replace"
                           : "shard " + part.name();
  }
  if (saved.history.empty()) return "";

  // The least that it will hold when it is saved. A search by the clock may finish no round.
  search_history sure = next.result.history;
  sure.resize(std::max(sure.size(), planned ? asked.nulls + 1 : 1));
  if (planned && !asked.curves.empty() && !asked.seconds) {
    sure[0].rounds.add({asked.seed, asked.shard, end_of_rounds(asked.rounds, asked.shard)});
  }
  std::vector<curve> curves = asked.curves;
  for (const auto& found : next.result.curves) curves.push_back(found.kind);

  if (const std::size_t rounds = saved.history.front().rounds.size();
      rounds > sure[0].rounds.size()) {
    return concat("a profile of ", rounds, rounds == 1 ? " round" : " rounds",
                  ", which is more than this run is sure to do");
  }
  for (const saved_run::listed_curve& listed : saved.curves) {
    if (listed.kind != curve::groups && std::ranges::count(curves, listed.kind) == 0) {
      return concat("a profile with the curve ", name_of(listed.kind), ", which this run lacks");
    }
  }
  // A search that was stopped may have only begun its last copy.
  const bool lacks_a_copy =
      saved.history.size() > sure.size() ||
      (next.result.stopped && !planned &&
       saved.history.back().rounds.size() > sure[saved.history.size() - 1].rounds.size());
  return lacks_a_copy ? "a profile with more rewired copies than this run has" : "";
}

template <undirected_graph G>
[[nodiscard]] std::string profile_loss(const output_folder& folder, const G& g,
                                       const node_names& names, const profile_record_for<G>& next,
                                       bool planned, bool continues) {
  if (!continues && holds_checkpoint(folder)) return "the checkpoint of an unfinished search";
  if (!holds_files_of(folder, result_kind::profile)) return "";
  try {
    const input_text text = read_text(folder.path() / "run.json");
    const saved_run saved = run_reader(text.name).read(text.text);
    if (saved.fingerprint != fingerprint(g, names)) return "a profile of another graph";
    return describe_loss(saved, next, planned, continues);
  } catch (const io_error&) {
    return continues ? "" : "a profile whose run.json cannot be read";
  }
}

template <undirected_graph G>
[[nodiscard]] std::string tree_loss(const output_folder& folder, const G& g,
                                    const node_names& names, const tree_options& next) {
  if (!holds_files_of(folder, result_kind::tree)) return "";
  if (!folder.holds("summary.json")) return "a tree without its summary.json";
  auto saved =
      nlohmann::ordered_json::parse(read_text(folder.path() / "summary.json").text, nullptr, false);
  if (!saved.is_object() || saved["format_version"] > tree_format_version) {
    return "a tree whose summary.json cannot be read";
  }
  if (saved["fingerprint"] != fingerprint(g, names)) return "a tree of another graph";
  const auto& sample = saved["options"]["sample"];
  if (next.sample > 0 && (sample == 0 || sample > next.sample)) {
    return "a more exact tree than this run's sample gives";
  }
  return saved["nulls"].size() > next.nulls ? "a tree with more rewired copies than this run has"
                                            : "";
}

}  // namespace cheeger::detail
