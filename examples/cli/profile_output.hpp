// What ncp and merge share: reading saved profiles, and ending with the bound, files and finding.
#pragma once
#include <cheeger/io/earlier_result.hpp>
#include <cheeger/io/fingerprint.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ncp.hpp"
#include "output.hpp"
#include "time_limit.hpp"

namespace cli {

using plain_graph = cheeger::network::plain_graph;
using weighted_graph = cheeger::network::weighted_graph;

/// The folder of --out, for a run that starts from the profiles in `sources`.
class profile_destination {
 public:
  /// `more` is what the run writes beside the result.
  profile_destination(const profile_output& command, std::span<const std::string> sources,
                      std::vector<std::string> more = {});

  [[nodiscard]] cheeger::output_folder& folder() const { return *folder_; }

  /// What a profile with so many rounds and copies would replace and not make up for. None under
  /// --overwrite. G is one of the two graphs above.
  template <class G>
  [[nodiscard]] std::optional<cheeger::earlier_result> would_lose(
      const G& g, const cheeger::node_names& names, const cheeger::profile_record_for<G>& record,
      std::size_t rounds, std::size_t nulls) const {
    if (overwrite_) return std::nullopt;
    const cheeger::profile_options& asked = record.options;
    cheeger::profile_extent extent{asked.core,   asked.shard, rounds,
                                   asked.curves, nulls,       is_source_};
    for (const auto& found : record.result.curves) extent.curves.push_back(found.kind);
    return cheeger::would_lose(
        *folder_, [&] { return cheeger::fingerprint(g, names); }, extent);
  }

 private:
  bool overwrite_;
  bool is_source_ = false;
  std::unique_ptr<cheeger::output_folder> folder_;
};

template <class G>
void finish_profile(cheeger::output_folder& folder, const profile_output& command, const G& g,
                    const cheeger::network& network, cheeger::profile_record_for<G> record,
                    const time_limit& limit = {});

/// The saved profile in a folder, recounted, with notes of what that changed.
template <class G>
[[nodiscard]] cheeger::profile_record_for<G> load_saved(const G& g,
                                                        const cheeger::node_names& names,
                                                        const std::string& folder,
                                                        std::size_t threads);

}  // namespace cli
