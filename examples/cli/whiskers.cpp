// cheeger whiskers: bridges, whiskers and the core, beside those of rewired copies.
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/random.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <cstddef>
#include <iomanip>
#include <iostream>
#include <map>
#include <utility>
#include <variant>
#include <vector>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"

namespace cli {

namespace {

using size_counts = std::vector<cheeger::size_count>;

/// The whisker sizes of each rewired copy of the component that holds the core.
std::vector<size_counts> null_sizes(const whiskers_command& command, const auto& g,
                                    const auto& parts) {
  auto members = parts.core;
  members.insert(members.end(), parts.members.vertices.begin(), parts.members.vertices.end());
  const auto component = cheeger::induced_subgraph(g, members);
  std::vector<size_counts> sizes(command.nulls);
  progress_bar bar("Rewiring");
  cheeger::detail::progress_meter meter(bar.callback());
  cheeger::threads(command.threads).for_each(command.nulls, [&](std::size_t i, std::size_t) {
    double told = 0;
    const auto advance = [&](double done) {
      return meter.advance((done - std::exchange(told, done)) / static_cast<double>(command.nulls));
    };
    const auto seed = cheeger::random_stream(command.seed).fork(i).bits();
    const auto copy = cheeger::rewire(component, {.seed = seed, .progress = advance});
    if (i == 0 && copy.swaps == 0)
      note("no swap of edges was possible, so the null is the graph itself");
    sizes[i] = cheeger::find_whiskers(copy.graph).size_distribution();
  });
  return sizes;
}

/// For each size, the number of whiskers and its mean over the copies.
facts size_table(const size_counts& sizes, const std::vector<size_counts>& nulls) {
  std::map<std::size_t, std::pair<std::size_t, std::size_t>> counts;
  for (const auto& [size, count] : sizes) counts[size].first = count;
  for (const size_counts& copy : nulls) {
    for (const auto& [size, count] : copy) counts[size].second += count;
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

facts whisker_sets(const auto& g, const auto& parts, const cheeger::node_names& names) {
  cheeger::measure_workspace work;
  facts sets = facts::array();
  for (std::size_t i = 0; i < parts.whiskers.size(); ++i) {
    facts& set = sets.emplace_back(set_facts(cheeger::measure(g, parts.members[i], work), names));
    set["root"] = names[parts.whiskers[i].root];
    set["anchor"] = names[parts.whiskers[i].anchor];
  }
  return sets;
}

void report_whiskers(const whiskers_command& command, const auto& g,
                     const cheeger::node_names& names) {
  const auto parts = cheeger::find_whiskers(g);
  const auto core = cheeger::induced_subgraph(g, parts.core);
  if (!command.core_out.empty()) {
    cheeger::detail::require(parts.core.size() > 1, command.input.file,
                             ": the graph has no cycle, so its core has no edge to write");
    write_graph(command.core_out, core, names.select(parts.core));
    if (command.core_out == "-") return;
  }
  facts told;
  told["bridges"] = parts.bridges;
  told["core_nodes"] = parts.core.size();
  told["core_edges"] = cheeger::num_edges(core);
  told["whisker_nodes"] = parts.members.vertices.size();
  told["nodes_in_other_components"] =
      names.size() - parts.core.size() - parts.members.vertices.size();
  told["whiskers"] = command.json ? whisker_sets(g, parts, names) : facts(parts.whiskers.size());
  const facts sizes = size_table(parts.size_distribution(), null_sizes(command, g, parts));
  if (command.json) told["sizes"] = sizes;
  print(told, command.json);
  if (!command.json) print_size_table(sizes);
}

}  // namespace

void run(const whiskers_command& command) {
  if (!command.core_out.empty()) check_writable(command.core_out);
  const cheeger::network network = read_network(command.input);
  std::visit([&](const auto& g) { report_whiskers(command, g, network.names); }, network.graph);
}

}  // namespace cli
