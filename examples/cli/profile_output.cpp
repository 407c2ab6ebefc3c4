#include "profile_output.hpp"

#include <cheeger/io/graphml_writer.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/report/profile_finding.hpp>
#include <cheeger/report/profile_page.hpp>
#include <cheeger/report/profile_plot.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <string>
#include <system_error>
#include <utility>
#include <variant>
#include <vector>

#include "input.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

/// The set of least conductance on each curve, named like best_34 by its size.
std::vector<cheeger::node_attribute> memberships(const auto& result, std::size_t nodes) {
  std::vector<cheeger::node_attribute> attributes;
  for (const auto& found : result.curves) {
    if (found.null != 0 || found.points.empty()) continue;
    const auto& best = found.points.best();
    std::vector<bool> inside(nodes);
    for (const auto u : best.members) inside[u] = true;
    attributes.push_back(
        {concat(best.complement ? "outside_" : "", found.name(), '_', best.size()), inside});
  }
  return attributes;
}

template <class G>
void save(cheeger::output_folder& folder, const profile_output& command, const G& g,
          const cheeger::node_names& names, const cheeger::profile_record_for<G>& record) {
  const auto& result = record.result;
  cheeger::write_profile_table(folder.open("profile.csv"), result);
  if (!command.no_sets) {
    cheeger::write_profile_sets(folder.open("sets.jsonl"), result, names);
    if (result.nulls > 0) cheeger::write_null_sets(folder.open("null_sets.jsonl"), result);
  }
  if (command.graphml) {
    cheeger::write_graphml(folder.open("graph.graphml"), g, names,
                           memberships(result, names.size()));
  }
  if (!command.no_report) {
    const std::string title = concat("Community profile", record.options.core ? " of the core" : "",
                                     of_file(command.input));
    folder.open("ncp.svg") << cheeger::profile_svg(result, {.title = title});
    folder.open("report.html") << cheeger::profile_html(
        g, names, result,
        {.title = title,
         .origin = {typed_command(), name_and_version()},
         .seed = record.options.seed,
         .core = record.options.core,
         .set_bytes = command.no_sets ? 0 : cheeger::default_set_bytes,
         .executor = cheeger::threads(command.threads)});
  }
  cheeger::write_profile_run(folder.open("run.json"), g, names, record.options, result,
                             record.wants_bound);
  commit(folder);
}

facts bound_facts(const auto& result) {
  const cheeger::profile_bound& bound = result.bound;
  facts told;
  told["conductance"] =
      std::ranges::min(bound.points, {}, &cheeger::bound_point::conductance).conductance;
  told["eigenvalue_at_least"] = bound.eigenvalue ? facts(*bound.eigenvalue) : facts();
  told["optimal_points"] = std::ranges::count_if(bound.points, [&](const auto& point) {
    const auto* found = result.lowest_at(point.size);
    return found != nullptr && bound.proves_optimal(*found);
  });
  return told;
}

/// The best set of each curve, and the least conductance at that size in any rewired copy.
facts finding_of(const auto& record) {
  const auto& result = record.result;
  facts finding;
  finding["nodes"] = result.vertices;
  finding["edges"] = result.edges;
  finding["weighted"] = result.weighted;
  finding["rounds"] = result.rounds;
  finding["stopped"] = result.stopped;
  if (record.options.shard.is_whole()) {
    for (const auto& part : result.missing_shards())
      finding["missing_shards"].push_back(part.name());
  }
  finding["curves"] = facts::object();
  for (const auto& found : result.curves) {
    if (found.null != 0) continue;
    auto& entry = finding["curves"][found.name()];
    if (found.points.empty()) continue;
    const auto& best = found.points.best();
    entry["size"] = best.size();
    entry["cut"] = best.cut;
    entry["volume"] = best.volume;
    entry["conductance"] = best.conductance;
    entry["pieces"] = best.pieces;
    if (best.complement) entry["group_size"] = result.vertices - best.size();
    if (const auto rewired = cheeger::rewired_conductance(result, found.kind, best.size())) {
      entry["null_conductance"] = *rewired;
    }
  }
  if (!result.bound.points.empty()) finding["bound"] = bound_facts(result);
  return finding;
}

void print_finding(const profile_output& command, const auto& record) {
  std::cout << cheeger::describe_profile(record.result, record.options.shard);
  const std::filesystem::path shown =
      std::filesystem::path(command.out) / (command.no_report ? "profile.csv" : "report.html");
  std::cout << "The " << (command.no_report ? "table" : "report") << " is " << shown.string()
            << '\n';
}

void note_limits(const auto& record, std::size_t nodes) {
  const cheeger::profile_options& options = record.options;
  const auto& result = record.result;
  if (was_interrupted()) note("interrupted: writing the profile found so far");
  note_all(cheeger::profile_cautions(result));
  if (result.nulls < options.nulls && !options.curves.empty() &&
      (result.stopped || options.seconds)) {
    note("a rewired copy that finished no round is left out");
  }
  if (result.vertices < nodes) {
    note(concat("the profile is of the ", options.core ? "core" : "largest component",
                ", which leaves out ", counted(nodes - result.vertices, "node")));
  }
}

}  // namespace

profile_destination::profile_destination(const profile_output& command,
                                         std::span<const std::string> sources,
                                         std::vector<std::string> more)
    : overwrite_(command.overwrite) {
  namespace fs = std::filesystem;
  for (const std::string& source : sources) {
    std::error_code absent;
    if (fs::equivalent(command.out, source, absent)) {
      require(!command.no_sets, "--no-sets would remove the sets in ", source,
              "; give --out another folder");
      is_source_ = true;
      continue;
    }
    for (const fs::path& path : cheeger::saved_profile_files(source)) protect_input(path.string());
  }
  more.insert(more.end(), {"profile.csv", "run.json"});
  if (!command.no_sets) more.insert(more.end(), {"sets.jsonl", "null_sets.jsonl"});
  if (!command.no_report) more.insert(more.end(), {"ncp.svg", "report.html"});
  if (command.graphml) more.emplace_back("graph.graphml");
  folder_ = claim_folder(command.out, std::move(more));
}

void note_recount(std::size_t corrected_sets, std::size_t dropped_nulls) {
  if (corrected_sets > 0) {
    note("the recount corrected the saved numbers of " + counted(corrected_sets, "set"));
  }
  if (dropped_nulls > 0) {
    note(concat("rewired copies left out: ", dropped_nulls,
                ". Their sets cannot be recounted, because null_sets.jsonl is missing or the file "
                "has its nodes in another order"));
  }
}

template <class G>
void finish_profile(cheeger::output_folder& folder, const profile_output& command, const G& g,
                    const cheeger::node_names& names,
                    const cheeger::profile_record_for<G>& record) {
  note_limits(record, names.size());
  save(folder, command, g, names, record);
  if (command.json) {
    print(finding_of(record), true);
  } else {
    print_finding(command, record);
  }
}

using plain_graph = cheeger::network::plain_graph;
using weighted_graph = cheeger::network::weighted_graph;
template void finish_profile(cheeger::output_folder&, const profile_output&, const plain_graph&,
                             const cheeger::node_names&,
                             const cheeger::profile_record_for<plain_graph>&);
template void finish_profile(cheeger::output_folder&, const profile_output&, const weighted_graph&,
                             const cheeger::node_names&,
                             const cheeger::profile_record_for<weighted_graph>&);

}  // namespace cli
