// cheeger whiskers: bridges, whiskers and the core, beside those of rewired copies.
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

/// For each size, the number of whiskers and its mean over the copies.
facts size_table(const cheeger::whisker_comparison& found) {
  const auto& nulls = found.nulls;
  std::map<std::size_t, std::pair<std::size_t, std::size_t>> counts;
  for (const auto& [size, count] : found.sizes) counts[size].first = count;
  for (const auto& copy : nulls) {
    for (const auto& [size, count] : copy.sizes) counts[size].second += count;
  }
  facts table = facts::array();
  for (const auto& [size, both] : counts) {
    facts& row = table.emplace_back();
    row["size"] = size;
    row["count"] = both.first;
    if (nulls.empty()) continue;
    row["null_count"] = static_cast<double>(both.second) / static_cast<double>(nulls.size());
  }
  return table;
}

void print_size_table(const facts& table) {
  constexpr int width = 10;
  if (table.empty()) return;
  std::cout << "\n      size  whiskers"
            << (table[0].contains("null_count") ? "   rewired\n" : "\n");
  for (const facts& row : table) {
    for (const facts& value : row) std::cout << std::setw(width) << rounded(value);
    std::cout << '\n';
  }
}

/// As the text of a JSON array: a million objects would take several times the memory.
std::string whisker_sets(const auto& g, const auto& parts, const cheeger::node_names& names) {
  cheeger::measure_workspace work;
  std::string sets = "[";
  for (std::size_t i = 0; i < parts.whiskers.size(); ++i) {
    facts set = set_facts(cheeger::measure(g, parts.members[i], work), names);
    set["root"] = names[parts.whiskers[i].root];
    set["anchor"] = names[parts.whiskers[i].anchor];
    if (i > 0) sets += ',';
    sets += set.dump();
  }
  sets += ']';
  return sets;
}

/// Each whisker has one bridge to the core, and nothing else leaves it.
std::size_t core_edges(const auto& g, const auto& parts) {
  std::size_t ends = 0;
  for (const auto u : parts.core) ends += cheeger::num_neighbors(g, u);
  return (ends - parts.whiskers.size()) / 2;
}

/// Frees each thing when it is done with it, since the rewiring needs the most memory.
void report_whiskers(const whiskers_command& command,
                     const std::optional<file_destination>& core_out, auto g,
                     cheeger::node_names&& names) {
  auto parts = cheeger::find_whiskers(g);
  if (core_out) {
    require(parts.core.size() > 1, command.input.file,
            ": the graph has no cycle, so its core has no edge to write");
    write_graph(*core_out, cheeger::induced_subgraph(g, parts.core), names.select(parts.core));
    if (core_out->is_printed()) return;
  }
  facts summary;
  summary["bridges"] = parts.bridges;
  summary["core_nodes"] = parts.core.size();
  summary["core_edges"] = core_edges(g, parts);
  summary["whisker_nodes"] = parts.members.vertices.size();
  summary["nodes_in_other_components"] =
      names.size() - parts.core.size() - parts.members.vertices.size();
  if (!command.json) summary["whiskers"] = parts.whiskers.size();
  const std::string sets = command.json ? whisker_sets(g, parts, names) : "";
  std::exchange(names, {});

  const cheeger::whisker_options options{
      .nulls = command.nulls, .seed = command.seed, .executor = cheeger::threads(command.threads)};
  const auto found = watch("Rewiring", options, [&](const auto& watched) {
    return cheeger::compare_whiskers(std::move(g), std::move(parts), watched);
  });
  if (!found.nulls.empty()) note_all(cheeger::rewiring_cautions(found.nulls.front().moved));
  const facts sizes = size_table(found);
  if (command.json) {
    std::string opening = summary.dump();
    opening.pop_back();
    std::cout << opening << R"(,"whiskers":)" << sets << R"(,"sizes":)" << sizes << "}\n";
  } else {
    print(summary, false);
    print_size_table(sizes);
  }
}

}  // namespace

void run(const whiskers_command& command) {
  const auto core_out = file_if_given(command.core_out);
  cheeger::network network = read_network(command.input);
  std::visit(
      [&](auto& g) { report_whiskers(command, core_out, std::move(g), std::move(network.names)); },
      network.graph);
}

}  // namespace cli
