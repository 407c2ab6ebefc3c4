// What ncp and merge share: their folder, and ending with the files and the finding.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/profile/profile_record.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ncp.hpp"
#include "output.hpp"

namespace cli {

/// The folder of --out, for a run that starts from the profiles in `sources`.
class profile_destination {
 public:
  /// `more` is what the run writes beside the result.
  profile_destination(const profile_output& command, std::span<const std::string> sources,
                      std::vector<std::string> more = {});

  [[nodiscard]] cheeger::output_folder& folder() const { return *folder_; }

  /// What this profile would replace and not make up for. None under --overwrite.
  template <class G>
  [[nodiscard]] std::optional<cheeger::earlier_result> would_lose(
      const G& g, const cheeger::node_names& names, const cheeger::profile_record_for<G>& record,
      cheeger::replacement_options options = {}) const {
    if (overwrite_) return std::nullopt;
    options.continues = is_source_;
    return cheeger::would_lose(*folder_, g, names, record, options);
  }

 private:
  bool overwrite_;
  bool is_source_ = false;
  std::unique_ptr<cheeger::output_folder> folder_;
};

/// Writes the files and prints the finding. G is one of the two graphs of a network.
template <class G>
void finish_profile(cheeger::output_folder& folder, const profile_output& command, const G& g,
                    const cheeger::node_names& names, const cheeger::profile_record_for<G>& record);

/// Says what the recount of saved profiles changed.
void note_recount(std::size_t corrected_sets, std::size_t dropped_nulls);

}  // namespace cli
