// What ncp and merge share: reading saved profiles, and ending with the bound, files and finding.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>
#include <string>

#include "ncp.hpp"
#include "output.hpp"

namespace cli {

using plain_graph = cheeger::network::plain_graph;
using weighted_graph = cheeger::network::weighted_graph;

[[nodiscard]] output_folder profile_folder(const profile_output& command);

/// Throws if the output would replace a folder that is read, and leave it without its sets.
void check_keeps_sets(const profile_output& command, const std::string& source);

/// G is one of the two graphs above.
template <class G>
void finish_profile(output_folder& folder, const profile_output& command, const G& g,
                    const cheeger::network& network, cheeger::profile_record_for<G> record);

/// The saved profile in a folder, recounted, with notes of what that changed.
template <class G>
[[nodiscard]] cheeger::profile_record_for<G> load_saved(const G& g,
                                                        const cheeger::node_names& names,
                                                        const std::string& folder,
                                                        std::size_t threads);

}  // namespace cli
