// cheeger merge: one profile from the saved ones of several runs or shards.
#include <cheeger/extern_templates.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/profile/analyze_profile.hpp>
#include <cheeger/support/executor.hpp>

#include <filesystem>
#include <variant>
#include <vector>

#include "input.hpp"
#include "ncp.hpp"
#include "profile_output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

void run(const merge_command& command) {
  const profile_destination out(command, command.folders);
  const cheeger::network network = read_network(command.input);
  const std::vector<std::filesystem::path> folders(command.folders.begin(), command.folders.end());
  const auto merge = [&](const auto& g) {
    const cheeger::executor workers = cheeger::threads(command.threads);
    auto merged = cheeger::merge_profiles(g, network.names, folders, workers);
    note_recount(merged.corrected_sets, merged.dropped_nulls);
    refuse_to_lose(out.folder(), out.would_lose(g, network.names, merged));
    if (merged.result.stopped)
      note("a run was interrupted: ncp --resume finishes the merged profile");
    if (merged.wants_bound) {
      merged.options.executor = workers;
      merged.result.bound =
          watch("Bounding", cheeger::bound_options_for(merged.options, merged.result.rounds),
                [&](const auto& options) { return cheeger::conductance_bound(g, options); });
    }
    finish_profile(out.folder(), command, g, network.names, merged);
  };
  std::visit(merge, network.graph);
}

}  // namespace cli
