// cheeger ncp: the search for the network community profile, from the start or from a saved one.
#include "ncp.hpp"

#include <cheeger/io/checkpoint_files.hpp>
#include <cheeger/io/output_file.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/group_profile.hpp>
#include <cheeger/profile/resume_plan.hpp>
#include <cheeger/profile/shared_profile.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "../engines/engines.hpp"
#include "input.hpp"
#include "launch.hpp"
#include "output.hpp"
#include "profile_output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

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

template <class G>
void write_checkpoint(const ncp_command& command, const G& g, const cheeger::node_names& names,
                      const cheeger::profile_record_for<G>& asked,
                      const cheeger::profile_result_for<G>& so_far, cheeger::shard rank) {
  cheeger::output_file file(std::filesystem::path(command.out) / cheeger::checkpoint_name(rank),
                            protected_inputs());
  cheeger::write_profile_checkpoint(file.stream(), g, names, asked.options, so_far,
                                    asked.wants_bound);
  file.commit();
}

template <class G>
void search(const ncp_command& command, const G& g, const cheeger::node_names& names,
            cheeger::profile_record_for<G>& record, cheeger::profile_for<G> groups,
            const time_limit& limit) {
  const cheeger::rank_group& ranks = this_launch().ranks;
  cheeger::profile_session_for<G> session{.start = std::move(groups),
                                          .saved = std::move(record.result),
                                          .checkpoint_seconds = command.checkpoint_seconds};
  if (command.checkpoint_seconds > 0) {
    session.checkpoint = [&](const cheeger::profile_result_for<G>& so_far) {
      try {
        write_checkpoint(command, g, names, record, so_far, ranks.rank);
      } catch (const std::runtime_error& error) {
        // A full disk may have room again when the search ends, so it goes on.
        note(concat("no checkpoint was saved: ", error.what()));
      }
    };
  }
  record.result = watch("Profiling", record.options, [&](cheeger::profile_options& options) {
    options.executor = cheeger::threads(command.threads);
    options.seconds = limit.for_search(record.wants_bound && options.shard.is_whole());
    return cheeger::shared_profile(ranks, g, options, std::move(session));
  });
  const bool found_any = std::ranges::any_of(record.result.curves, [](const auto& found) {
    return found.kind != cheeger::curve::groups && !found.points.empty();
  });
  require(found_any || !record.result.stopped,
          "interrupted before any set was found, so nothing was written");
}

/// Each rank is a shard, and a shard does at least one round.
template <class G>
void check_plan(const profile_destination& out, const G& g, const cheeger::node_names& names,
                const cheeger::profile_record_for<G>& record) {
  const cheeger::profile_options& asked = record.options;
  const bool counts_rounds = !asked.curves.empty() && !asked.seconds;
  const std::size_t rounds =
      std::max(cheeger::planned_rounds(record), counts_rounds ? this_launch().ranks.rank.count : 0);
  refuse_to_lose(out.folder(), out.would_lose(g, names, record, rounds,
                                              std::max(asked.nulls, record.result.nulls)));
}

/// A search that ended early may hold less than the result that it was let in to replace.
template <class G>
void keep_better_result(const profile_destination& out, const ncp_command& command, const G& g,
                        const cheeger::node_names& names,
                        const cheeger::profile_record_for<G>& record) {
  const auto& result = record.result;
  // A fresh search that was interrupted has not finished its last copy.
  const bool last_is_partial = result.stopped && command.resume.empty() && result.nulls > 0;
  const std::size_t nulls = result.nulls - (last_is_partial ? 1 : 0);
  if (!out.would_lose(g, names, record, result.rounds, nulls)) return;
  const bool saves = command.checkpoint_seconds > 0;
  if (saves) write_checkpoint(command, g, names, record, result, {});
  fail("the search ended early, so ", command.out, " keeps its earlier result",
       saves ? "; --resume " + shell_word(command.out) + " goes on from the checkpoint" : "");
}

/// Only the first rank has `out`.
template <class G>
void profile(const profile_destination* out, const ncp_command& command, const G& g,
             const cheeger::network& network, time_limit limit) {
  cheeger::profile_record_for<G> record;
  cheeger::profile_for<G> groups;
  this_launch().ranks.together([&] {
    const double reading = limit.spent();
    record = plan(command, g, network.names);
    limit.set(record.options.seconds, reading);
    if (out != nullptr) check_plan(*out, g, network.names, record);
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
    search(command, g, network.names, record, std::move(groups), limit);
    if (out != nullptr) keep_better_result(*out, command, g, network.names, record);
  }
  if (out != nullptr) finish_profile(out->folder(), command, g, network, std::move(record), limit);
}

std::unique_ptr<profile_destination> open_output(const ncp_command& command) {
  if (command.no_sets && !command.options.shard.is_whole()) {
    note("a shard without its sets cannot be merged");
  }
  std::vector<std::string> checkpoints;
  if (command.checkpoint_seconds > 0) {
    const std::size_t ranks = this_launch().ranks.rank.count;
    checkpoints.push_back(cheeger::checkpoint_name());
    for (std::size_t rank = 0; ranks > 1 && rank < ranks; ++rank) {
      checkpoints.push_back(cheeger::checkpoint_name({rank, ranks}));
    }
  }
  const std::span sources(&command.resume, command.resume.empty() ? 0 : 1);
  return std::make_unique<profile_destination>(command, sources, std::move(checkpoints));
}

}  // namespace

void run(const ncp_command& typed) {
  const time_limit limit;
  const cheeger::rank_group& ranks = this_launch().ranks;
  ncp_command command = typed;
  if (command.threads == 0) command.threads = this_launch().threads;
  std::unique_ptr<profile_destination> out;
  cheeger::network network;
  ranks.together([&] {
    require(ranks.rank.is_whole() || command.input.file != "-",
            "every rank reads the graph, so FILE cannot be standard input");
    require(ranks.rank.is_whole() || command.options.shard.is_whole(),
            "--shard does not go with mpirun, whose ranks are the shards");
    if (ranks.is_first()) out = open_output(command);
  });
  ranks.together([&] { network = read_network(command.input, command.groups); });
  std::visit([&](const auto& g) { profile(out.get(), command, g, network, limit); }, network.graph);
}

}  // namespace cli
