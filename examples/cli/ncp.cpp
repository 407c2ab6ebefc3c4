// cheeger ncp: the search for the network community profile, from the start or from a saved one.
#include "ncp.hpp"

#include <cheeger/extern_templates.hpp>
#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/profile/analyze_profile.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/profile/shared_profile.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "input.hpp"
#include "launch.hpp"
#include "output.hpp"
#include "profile_output.hpp"
#include "terminal.hpp"
#include "text.hpp"
#include "time_limit.hpp"

namespace cli {

namespace {

using known_groups = std::optional<cheeger::vertex_groups<std::uint32_t>>;

/// What was typed, to overrule what was saved.
cheeger::resume_options typed_changes(const ncp_command& command,
                                      const cheeger::profile_options& saved) {
  const cheeger::profile_options& typed = command.options;
  const auto has = [&](const char* flag) { return command.given.contains(flag); };
  require(saved.core || !typed.core, command.resume,
          " is not a profile of the core; leave out --core");
  require(!has("--shard") || saved.shard.is_whole() || saved.shard == typed.shard, command.resume,
          " is shard ", saved.shard.name(), ", not ", typed.shard.name());
  cheeger::resume_options changes{.seconds = typed.seconds};
  if (has("--curves")) changes.curves = typed.curves;
  if (has("--effort") || has("--rounds")) changes.rounds = typed.rounds;
  if (has("--null")) changes.nulls = typed.nulls;
  if (has("--seed")) changes.seed = typed.seed;
  if (has("--shard")) changes.shard = typed.shard;
  return changes;
}

std::string describe_effort(const cheeger::profile_options& options, double spent) {
  std::string effort = options.seconds
                           ? concat("for ", significant(*options.seconds, 4), " seconds")
                           : concat("up to ", counted(options.rounds, "round"));
  if (!options.seconds || spent > 0) effort += " in all";
  return options.shard.is_whole() ? effort : concat(effort, ", as shard ", options.shard.name());
}

/// What to ask, and what there is to start from.
template <class G>
cheeger::profile_record_for<G> plan(const ncp_command& command, const G& g,
                                    const cheeger::node_names& names) {
  if (command.resume.empty()) return {command.options, {}, command.bound};
  auto saved = cheeger::load_profile(g, names, command.resume, cheeger::threads(command.threads));
  note_recount(saved.corrected_sets, saved.dropped_nulls);
  if (command.given.contains("--curves")) saved.wants_bound = command.bound;
  const bool was_finished = saved.is_finished() && !saved.result.stopped;
  const cheeger::resume_options changes = typed_changes(command, saved.options);
  auto next = cheeger::plan_resume(std::move(saved), changes);
  note(concat("resuming ", command.resume, was_finished ? ", a finished" : ", an unfinished",
              " search that has had ", counted(next.result.rounds, "round"), ": searching on ",
              describe_effort(next.options, next.result.seconds)));
  return next;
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
            cheeger::profile_record_for<G>& record, known_groups groups, const time_limit& limit) {
  const cheeger::rank_group& ranks = this_launch().ranks;
  cheeger::profile_session_for<G> session{.saved = std::move(record.result),
                                          .checkpoint_seconds = command.checkpoint_seconds};
  session.groups = std::move(groups);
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
  const bool searches = !record.options.curves.empty();
  record.result = watch("Profiling", record.options, [&](cheeger::profile_options& options) {
    options.executor = cheeger::threads(command.threads);
    options.seconds = limit.for_work(searches);
    return record.wants_bound ? cheeger::analyze_profile(g, options, std::move(session), ranks)
                              : cheeger::shared_profile(ranks, g, options, std::move(session));
  });
  const bool found_any = std::ranges::any_of(record.result.curves, [](const auto& found) {
    return found.kind != cheeger::curve::groups && !found.points.empty();
  });
  require(found_any || !searches || !record.result.stopped,
          "interrupted before any set was found, so nothing was written");
}

/// A search that ended early may hold less than the result that it was let in to replace.
template <class G>
void keep_better_result(const profile_destination& out, const ncp_command& command, const G& g,
                        const cheeger::node_names& names,
                        const cheeger::profile_record_for<G>& record) {
  if (!out.would_lose(g, names, record)) return;
  const bool saves = command.checkpoint_seconds > 0;
  if (saves) write_checkpoint(command, g, names, record, record.result, {});
  fail("the search ended early, so ", command.out, " keeps its earlier result",
       saves ? "; --resume " + shell_word(command.out) + " goes on from the checkpoint" : "");
}

/// Only the first rank has `out`.
template <class G>
void profile(const profile_destination* out, const ncp_command& command, const G& g,
             const cheeger::network& network, time_limit limit) {
  cheeger::profile_record_for<G> record;
  known_groups groups;
  const cheeger::rank_group& ranks = this_launch().ranks;
  ranks.together([&] {
    const double reading = limit.spent();
    record = plan(command, g, network.names);
    limit.set(record.options.seconds, reading);
    if (out != nullptr) {
      // Each rank is a shard, and a shard does at least one round.
      const std::size_t asked = record.options.rounds;
      record.options.rounds = std::max(asked, ranks.rank.count);
      refuse_to_lose(out->folder(), out->would_lose(g, network.names, record, {.planned = true}));
      record.options.rounds = asked;
    }
    if (command.groups.source.empty()) return;
    groups = read_known_groups(command.groups, network, command.input).members;
  });
  catch_interrupt();
  search(command, g, network.names, record, std::move(groups), limit);
  if (out == nullptr) return;
  if (!record.options.curves.empty()) keep_better_result(*out, command, g, network.names, record);
  finish_profile(out->folder(), command, g, network.names, record);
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
