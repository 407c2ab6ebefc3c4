// cheeger merge: one profile from the saved ones of several runs or shards.
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "input.hpp"
#include "ncp.hpp"
#include "profile_output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

template <class Vertex, class Volume>
cheeger::profile_record<Vertex, Volume> noting_changes(
    cheeger::merged_profile<Vertex, Volume> merged) {
  if (merged.corrected_sets > 0) {
    note("the recount corrected the saved numbers of " + counted(merged.corrected_sets, "set"));
  }
  if (merged.dropped_nulls > 0) {
    note(concat(
        "rewired copies left out: ", merged.dropped_nulls,
        ". They were made from the nodes in another order, so their sets cannot be recounted"));
  }
  return {std::move(merged.options), std::move(merged.result), merged.wants_bound};
}

}  // namespace

template <class G>
cheeger::profile_record_for<G> load_saved(const G& g, const cheeger::node_names& names,
                                          const std::string& folder, std::size_t threads) {
  return noting_changes(cheeger::load_profile(g, names, folder, cheeger::threads(threads)));
}

template cheeger::profile_record_for<plain_graph> load_saved(const plain_graph&,
                                                             const cheeger::node_names&,
                                                             const std::string&, std::size_t);
template cheeger::profile_record_for<weighted_graph> load_saved(const weighted_graph&,
                                                                const cheeger::node_names&,
                                                                const std::string&, std::size_t);

void run(const merge_command& command) {
  const profile_destination out(command, command.folders);
  const cheeger::network network = read_network(command.input);
  const std::vector<std::filesystem::path> folders(command.folders.begin(), command.folders.end());
  const auto merge = [&](const auto& g) {
    auto merged = noting_changes(
        cheeger::merge_profiles(g, network.names, folders, cheeger::threads(command.threads)));
    refuse_to_lose(out.folder(), out.would_lose(g, network.names, merged, merged.result.rounds,
                                                merged.result.nulls));
    if (merged.result.stopped)
      note("a run was interrupted: ncp --resume finishes the merged profile");
    finish_profile(out.folder(), command, g, network, std::move(merged));
  };
  std::visit(merge, network.graph);
}

}  // namespace cli
