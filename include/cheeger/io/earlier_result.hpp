// What a run would lose by replacing the result that its folder holds. Needs nlohmann-json and
// zlib.
#pragma once
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/lost_results.hpp>
#include <cheeger/io/output_folder.hpp>
#include <cheeger/profile/profile_record.hpp>

#include <optional>
#include <string>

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
  if (!options.continues && detail::holds_checkpoint(folder)) {
    return {{.is_profile = true, .description = "the checkpoint of an unfinished search"}};
  }
  const std::string loss = detail::profile_loss(
      folder, [&] { return detail::fingerprint(g, names); },
      detail::extent_of(next, options.planned), options.continues);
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
  const std::string loss = detail::tree_loss(
      folder, [&] { return detail::fingerprint(g, names); }, next);
  if (loss.empty()) return std::nullopt;
  return {{.is_profile = false, .description = loss}};
}

}  // namespace cheeger
