// cheeger ncp: the network community profile, as a table, the sets and a plot.
#include "ncp.hpp"

#include <cheeger/io/graphml_writer.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/group_profile.hpp>
#include <cheeger/report/profile_page.hpp>
#include <cheeger/report/profile_plot.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "input.hpp"
#include "output.hpp"
#include "spectrum.hpp"
#include "terminal.hpp"

namespace cli {

namespace {

namespace fs = std::filesystem;
using cheeger::detail::concat;

/// The set of least conductance on each curve, named like best_34 by its size.
std::vector<cheeger::node_attribute> memberships(const auto& result, std::size_t nodes) {
  std::vector<cheeger::node_attribute> attributes;
  for (const auto& found : result.curves) {
    if (found.null != 0 || found.points.empty()) continue;
    const auto& best = found.points.best();
    std::vector<bool> inside(nodes);
    for (const auto u : best.members) inside[u] = true;
    attributes.push_back({concat(found.name(), '_', best.size()), inside});
  }
  return attributes;
}

template <class G>
void save(output_folder& folder, const ncp_command& command, const G& g,
          const cheeger::node_names& names, const cheeger::profile_result_for<G>& result) {
  cheeger::write_profile_table(folder.open("profile.csv"), result);
  if (!command.no_sets) cheeger::write_profile_sets(folder.open("sets.jsonl"), result, names);
  if (command.graphml) {
    cheeger::write_graphml(folder.open("graph.graphml"), g, names,
                           memberships(result, names.size()));
  }
  if (!command.no_report) {
    const std::string title = concat(
        "Community profile", command.options.core ? " of the core" : "", of_file(command.input));
    folder.open("ncp.svg") << cheeger::profile_svg(result, {.title = title});
    folder.open("report.html") << cheeger::profile_html(
        g, names, result,
        {.title = title,
         .origin = {typed_command(), "cheeger " CHEEGER_VERSION},
         .seed = command.options.seed,
         .core = command.options.core,
         .set_bytes = command.no_sets ? 0 : cheeger::default_set_bytes,
         .executor = cheeger::threads(command.threads)});
  }
  cheeger::write_profile_run(folder.open("run.json"), g, names, command.options, result);
  folder.commit();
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
facts finding_of(const auto& result) {
  facts finding;
  finding["nodes"] = result.vertices;
  finding["edges"] = result.edges;
  finding["rounds"] = result.rounds;
  finding["stopped"] = result.stopped;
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
    for (const auto& copy : result.curves) {
      const auto* rival = copy.points.find(best.size());
      if (copy.null == 0 || copy.kind != found.kind || rival == nullptr) continue;
      entry["null_conductance"] =
          std::min(rival->conductance, entry.value("null_conductance", 1.0));
    }
  }
  if (!result.bound.points.empty()) finding["bound"] = bound_facts(result);
  return finding;
}

std::string describe_best(const facts& best) {
  if (best.is_null()) return "no sets";
  const double conductance = best["conductance"];
  std::string text =
      concat("least conductance ", rounded(conductance, 3), ", at ", counted(best["size"], "node"));
  if (best["pieces"] > 1) text += concat(" in ", counted(best["pieces"], "piece"));
  if (best.contains("null_conductance")) {
    const double rewired = best["null_conductance"];
    text += concat("; rewired ", rounded(rewired, 3), " at that size (",
                   rounded(rewired / conductance, 2), " times as much)");
  }
  return text;
}

void print_finding(const ncp_command& command, const facts& finding) {
  std::cout << "Profiled " << counted(finding["nodes"], "node") << " and "
            << counted(finding["edges"], "edge");
  if (!command.options.curves.empty()) std::cout << " in " << counted(finding["rounds"], "round");
  std::cout << ".\n";
  for (const auto& [name, best] : finding["curves"].items()) {
    std::cout << name << ": " << describe_best(best) << ".\n";
  }
  if (finding.contains("bound")) {
    const facts& bound = finding["bound"];
    std::cout << "bound: no set is below " << rounded(bound["conductance"], 3);
    if (bound["optimal_points"] > 0) {
      std::cout << "; " << counted(bound["optimal_points"], "point") << " proven optimal";
    }
    if (bound["eigenvalue_at_least"].is_null()) std::cout << "; the eigenvalue needs more effort";
    std::cout << ".\n";
  }
  const fs::path shown =
      fs::path(command.out) / (command.no_report ? "profile.csv" : "report.html");
  std::cout << "The " << (command.no_report ? "table" : "report") << " is " << shown.string()
            << '\n';
}

/// The curves that were asked for, the known groups, and the bound.
template <class G>
cheeger::profile_result_for<G> search(const ncp_command& command, const G& g,
                                      const cheeger::network& network) {
  const bool has_groups = !command.groups.source.empty();
  cheeger::profile_for<G> groups;
  if (has_groups) {
    groups =
        cheeger::group_profile(g, read_known_groups(command.groups, network, command.input).members,
                               {.core = command.options.core});
  }
  catch_interrupt();
  const bool searches = !command.options.curves.empty();
  cheeger::profile_result_for<G> result;
  if (searches) {
    result = watch("Profiling", command.options, [&](cheeger::profile_options& options) {
      options.executor = cheeger::threads(command.threads);
      return cheeger::community_profile(g, options, groups);
    });
    const bool found_any = std::any_of(result.curves.begin(), result.curves.end(),
                                       [](const auto& found) { return !found.points.empty(); });
    cheeger::detail::require(found_any || !result.stopped,
                             "interrupted before any set was found, so nothing was written");
  }
  if (has_groups) result.curves.push_back({cheeger::curve::groups, 0, std::move(groups)});
  if (command.bound) {
    result.bound = bound_of(network, command, searches ? result.rounds : command.options.rounds);
    result.vertices = result.bound.vertices;
    result.edges = result.bound.edges;
    result.stopped = was_interrupted();
  }
  return result;
}

template <class G>
void profile(output_folder& folder, const ncp_command& command, const G& g,
             const cheeger::network& network) {
  const cheeger::node_names& names = network.names;
  const auto result = search(command, g, network);
  if (result.stopped) note("interrupted: writing the profile found so far");
  if (result.nulls < command.options.nulls && !command.options.curves.empty())
    note("a rewired copy that was not finished is left out");
  if (result.vertices < names.size()) {
    note(concat("the profile is of the ", command.options.core ? "core" : "largest component",
                ", which leaves out ", counted(names.size() - result.vertices, "node")));
  }
  if (result.unchanged_nulls > 0) note("no two edges can be swapped: the null is the graph itself");
  save(folder, command, g, names, result);
  if (command.json) {
    print(finding_of(result), true);
  } else {
    print_finding(command, finding_of(result));
  }
}

}  // namespace

void run(const ncp_command& command) {
  output_folder folder(command.out, {"profile.csv", "sets.jsonl", "run.json", "ncp.svg",
                                     "report.html", "graph.graphml"});
  const cheeger::network network = read_network(command.input, command.groups);
  std::visit([&](const auto& g) { profile(folder, command, g, network); }, network.graph);
}

}  // namespace cli
