// cheeger ncp: the search for the network community profile, from the start or from a saved one.
#include "ncp.hpp"

#include <cheeger/io/output_file.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/profile/combine_results.hpp>
#include <cheeger/profile/group_profile.hpp>
#include <cheeger/profile/resume_plan.hpp>
#include <cheeger/profile/shared_profile.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <variant>

#include "input.hpp"
#include "launch.hpp"
#include "output.hpp"
#include "profile_output.hpp"
#include "terminal.hpp"

namespace cli {

namespace {

using cheeger::detail::concat;
using cheeger::detail::require;

/// The saved options, but for those that were typed.
cheeger::profile_options resumed_options(const ncp_command& command,
                                         cheeger::profile_options saved) {
  const cheeger::profile_options& typed = command.options;
  require(saved.core || !typed.core, command.resume,
          " is not a profile of the core; leave out --core");
  if (command.given.contains("--shard")) {
    require(saved.shard.is_whole() || saved.shard == typed.shard, command.resume, " is shard ",
            saved.shard.name(), ", not ", typed.shard.name());
    saved.shard = typed.shard;
  }
  if (command.given.contains("--curves")) saved.curves = typed.curves;
  if (command.given.contains("--null")) saved.nulls = typed.nulls;
  if (command.given.contains("--seed")) saved.seed = typed.seed;
  return saved;
}

void note_plan(const std::string& folder, const cheeger::profile_options& options, bool finishes,
               std::size_t rounds) {
  std::string effort = options.seconds ? concat(rounded(*options.seconds), " seconds")
                                       : counted(options.rounds, "round");
  if (finishes || !options.seconds) effort += " in all";
  if (!options.shard.is_whole()) effort += ", as shard " + options.shard.name();
  note(concat("resuming ", folder, ", which has had ", counted(rounds, "round"), ": ",
              finishes ? "finishing its search of " : "searching on, for ", effort));
}

/// What to ask, and what there is to start from.
template <class G>
cheeger::profile_record_for<G> plan(const ncp_command& command, const G& g,
                                    const cheeger::node_names& names) {
  if (command.resume.empty()) return {command.options, {}, command.bound};
  auto saved = load_saved(g, names, command.resume, command.threads);
  cheeger::search_effort more{.seconds = command.options.seconds};
  if (command.given.contains("--effort") || command.given.contains("--rounds")) {
    more.rounds = command.options.rounds;
  }
  if (command.given.contains("--curves")) saved.wants_bound = command.bound;
  const bool finishes = cheeger::plan_resume(saved, resumed_options(command, saved.options), more);
  note_plan(command.resume, saved.options, finishes, saved.result.rounds);
  return saved;
}

/// A full disk may have room again when the search ends, so it goes on.
void save_checkpoint(const std::filesystem::path& folder, const auto& write) {
  try {
    std::filesystem::create_directories(folder);
    cheeger::output_file file(folder / cheeger::checkpoint_name(this_launch().ranks.rank));
    write(file.stream());
    file.commit();
  } catch (const std::runtime_error& error) {
    note(concat("no checkpoint was saved: ", error.what()));
  }
}

template <class G>
void search(const ncp_command& command, const G& g, const cheeger::node_names& names,
            cheeger::profile_record_for<G>& record, cheeger::profile_for<G> groups) {
  cheeger::profile_session_for<G> session{.start = std::move(groups),
                                          .saved = std::move(record.result),
                                          .checkpoint_seconds = command.checkpoint_seconds};
  if (command.checkpoint_seconds > 0) {
    session.checkpoint = [&](const cheeger::profile_result_for<G>& so_far) {
      save_checkpoint(command.out, [&](std::ostream& out) {
        cheeger::write_profile_checkpoint(out, g, names, record.options, so_far,
                                          record.wants_bound);
      });
    };
  }
  const cheeger::rank_group& ranks = this_launch().ranks;
  record.result = watch("Profiling", record.options, [&](cheeger::profile_options& options) {
    options.executor = cheeger::threads(command.threads);
    return cheeger::shared_profile(ranks, g, options, std::move(session));
  });
  const bool found_any = std::ranges::any_of(record.result.curves, [](const auto& found) {
    return found.kind != cheeger::curve::groups && !found.points.empty();
  });
  require(found_any || !record.result.stopped,
          "interrupted before any set was found, so nothing was written");
}

template <class G>
void profile(std::optional<output_folder>& folder, const ncp_command& command, const G& g,
             const cheeger::network& network) {
  cheeger::profile_record_for<G> record;
  cheeger::profile_for<G> groups;
  this_launch().ranks.together([&] {
    record = plan(command, g, network.names);
    if (command.groups.source.empty()) return;
    groups =
        cheeger::group_profile(g, read_known_groups(command.groups, network, command.input).members,
                               {.core = record.options.core});
    record.result.curves.push_back({cheeger::curve::groups, 0, groups});
  });
  catch_interrupt();
  if (record.options.curves.empty()) {
    cheeger::detail::settle(record.result, {});
    record.result.stopped = false;
  } else {
    search(command, g, network.names, record, std::move(groups));
  }
  if (folder) finish_profile(*folder, command, g, network, std::move(record));
}

/// Only the first rank writes the result.
void open_output(const ncp_command& command, std::optional<output_folder>& folder) {
  namespace fs = std::filesystem;
  if (!command.resume.empty()) check_keeps_sets(command, command.resume);
  std::error_code ignored;
  if (!command.options.shard.is_whole()) {
    // Shards that start together would each make and remove the folder above, to try it.
    fs::create_directories((fs::path(command.out) / "").parent_path().parent_path(), ignored);
    if (command.no_sets) note("a shard without its sets cannot be merged");
  }
  folder.emplace(profile_folder(command));
  if (!cheeger::find_checkpoints(command.out).empty() &&
      !fs::equivalent(command.out, command.resume, ignored)) {
    note(concat("this run will replace the checkpoint in ", command.out, "; --resume ", command.out,
                " would go on from it"));
  }
}

}  // namespace

void run(const ncp_command& typed) {
  const cheeger::rank_group& ranks = this_launch().ranks;
  ncp_command command = typed;
  if (command.threads == 0) command.threads = this_launch().threads;
  std::optional<output_folder> folder;
  cheeger::network network;
  ranks.together([&] {
    require(ranks.rank.is_whole() || command.input.file != "-",
            "every rank reads the graph, so FILE cannot be standard input");
    require(ranks.rank.is_whole() || command.options.shard.is_whole(),
            "--shard does not go with mpirun, whose ranks are the shards");
    if (ranks.is_first()) open_output(command, folder);
  });
  ranks.together([&] { network = read_network(command.input, command.groups); });
  std::visit([&](const auto& g) { profile(folder, command, g, network); }, network.graph);
}

}  // namespace cli
