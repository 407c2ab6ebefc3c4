// cheeger tree: the Girvan-Newman tree, its measures as a river network, and its pictures.
#include "tree.hpp"

#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/hierarchy/girvan_newman.hpp>
#include <cheeger/io/graphml_writer.hpp>
#include <cheeger/io/newick.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/io/saved_tree.hpp>
#include <cheeger/report/river_plots.hpp>
#include <cheeger/report/tree_finding.hpp>
#include <cheeger/report/tree_page.hpp>
#include <cheeger/report/tree_plot.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

using cheeger::tree_analysis;
using result_type = cheeger::tree_result<std::uint32_t>;
using cut_agreement = std::optional<cheeger::agreement_scores>;

void warn_if_slow(const auto& g, const cheeger::tree_options& options) {
  constexpr double hour = 3600;
  if (options.sample > 0) return;
  const double hours = cheeger::girvan_newman_seconds(
                           g, {.lengths = options.lengths, .executor = options.executor}) /
                       hour * static_cast<double>(options.nulls + 1);
  if (hours < 1) return;
  note(concat("the exact tree", options.nulls > 0 ? "s" : "", " may take about ", rounded(hours, 2),
              " hours; --sample 64 gives an approximate one far sooner"));
}

/// Of the tree's cut. None without known groups.
cut_agreement agreement_with(const cheeger::known_groups& groups, const tree_analysis& found) {
  if (groups.members.vertices.empty()) return std::nullopt;
  cheeger::vertex_groups<std::uint32_t> communities;
  for (const std::size_t branch : found.cut.branches) {
    for (const std::size_t u : found.tree.members(branch)) {
      communities.vertices.push_back(static_cast<std::uint32_t>(u));
    }
    communities.end_group();
  }
  return cheeger::agreement(communities, groups.members);
}

void draw(cheeger::output_folder& folder, const tree_command& command, const result_type& result,
          const cheeger::node_names& names, const cheeger::known_groups& groups,
          const cut_agreement& known) {
  const tree_analysis& found = result.graph;
  const std::string of = of_file(command.input);
  cheeger::tree_plot_options plot{.title = "Community tree" + of, .approximate = found.approximate};
  for (std::size_t u = 0; u < names.size(); ++u) plot.names.emplace_back(names[u]);
  for (std::size_t i = 0; i < groups.labels.size(); ++i) {
    const auto members = groups.members[i];
    const bool numbered = groups.layout == cheeger::groups_layout::lines;
    plot.groups.push_back(
        {(numbered ? "group " : "") + groups.labels[i], {members.begin(), members.end()}});
  }
  const cheeger::tree_layout layout = cheeger::lay_out(found.tree);
  folder.open("report.html") << cheeger::tree_html(result, layout,
                                                   {.plot = plot,
                                                    .agreement = known,
                                                    .origin = {typed_command(), name_and_version()},
                                                    .seed = command.options.seed});
  folder.open("tree.svg") << cheeger::tree_svg(found.tree, layout, plot);
  folder.open("sizes.svg") << cheeger::sizes_svg(found, result.nulls,
                                                 {.title = "Sizes of communities" + of});
  folder.open("strahler.svg") << cheeger::strahler_svg(found, result.nulls,
                                                       {.title = "Strahler orders" + of});
}

/// The columns of communities.csv.
std::vector<cheeger::node_attribute> memberships(const tree_analysis& found, std::size_t nodes) {
  std::vector<std::int64_t> community(nodes);
  std::vector<bool> leads(nodes);
  for (std::size_t u = 0; u < nodes; ++u) {
    const std::size_t group = found.cut.group_of[u];
    community[u] = static_cast<std::int64_t>(group + 1);
    leads[u] = std::ranges::count(found.tree.leaders(found.cut.branches[group]), u) > 0;
  }
  return {{"community", community}, {"leader", leads}};
}

void print_finding(const tree_command& command, const result_type& result,
                   const cut_agreement& known) {
  std::cout << cheeger::describe_tree(result, known);
  const auto shown =
      std::filesystem::path(command.out) / (command.no_report ? "tree.nwk" : "report.html");
  std::cout << "The " << (command.no_report ? "tree" : "report") << " is " << shown.string()
            << '\n';
}

template <class G>
void analyze_and_save(cheeger::output_folder& folder, const tree_command& command, const G& g,
                      const cheeger::network& network) {
  const cheeger::node_names& names = network.names;
  require(cheeger::weighted_graph<G> || !command.options.lengths,
          "--lengths needs weights, and none were read from ", command.input.file);
  const cheeger::known_groups groups = read_known_groups(command.groups, network, command.input);
  cheeger::tree_options options = command.options;
  cheeger::check_tree_options(g, options);
  if (!command.overwrite) refuse_to_lose(folder, cheeger::would_lose(folder, g, names, options));
  options.executor = cheeger::threads(command.threads);
  catch_interrupt();
  warn_if_slow(g, options);

  const auto check_interrupt = [] {
    require(!was_interrupted(), "interrupted, so nothing was written");
  };
  const result_type result = watch(
      "Splitting", options, [&](const auto& watched) { return cheeger::analyze_tree(g, watched); });
  check_interrupt();
  note_all(cheeger::tree_cautions(result));

  const cut_agreement known = agreement_with(groups, result.graph);
  const facts summary = cheeger::tree_summary(g, names, options, result, known);
  cheeger::write_removals(folder.open("removals.csv"), result, names);
  cheeger::write_communities(folder.open("communities.csv"), result.graph, names);
  cheeger::write_linkage(folder.open("linkage.csv"), result.graph);
  cheeger::write_newick(folder.open("tree.nwk"), result.graph.tree, names,
                        {.approximate = result.graph.approximate});
  if (command.graphml) {
    cheeger::write_graphml(folder.open("graph.graphml"), g, names,
                           memberships(result.graph, names.size()));
  }
  if (!command.no_report) draw(folder, command, result, names, groups, known);
  folder.open("summary.json") << summary.dump(2) << '\n';
  check_interrupt();
  commit(folder);
  command.json ? print(summary, true) : print_finding(command, result, known);
}

}  // namespace

void run(const tree_command& command) {
  std::vector<std::string> names{"removals.csv", "communities.csv", "linkage.csv", "tree.nwk",
                                 "summary.json"};
  if (!command.no_report)
    names.insert(names.end(), {"tree.svg", "sizes.svg", "strahler.svg", "report.html"});
  if (command.graphml) names.emplace_back("graph.graphml");
  const auto folder = claim_folder(command.out, names);
  const cheeger::network network = read_network(command.input, command.groups);
  std::visit([&](const auto& g) { analyze_and_save(*folder, command, g, network); }, network.graph);
}

}  // namespace cli
