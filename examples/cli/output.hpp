// What commands print or write: facts, sets and graphs.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/write_graph.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <iostream>
#include <string>

#include "destination.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

using facts = nlohmann::ordered_json;

/// As one line of JSON, or as a table of keys and values.
void print(const facts& told, bool json);

[[nodiscard]] facts set_facts(const auto& set, const cheeger::node_names& names) {
  facts told;
  told["size"] = set.size();
  told["cut"] = set.cut;
  told["volume"] = set.volume;
  told["conductance"] = set.conductance;
  facts& members = told["members"];
  for (const auto u : set.members) members.push_back(names[u]);
  return told;
}

/// As an edge list, with commas if the file's name ends in .csv.
void write_graph(const file_destination& out, const auto& g, const cheeger::node_names& names) {
  const auto options = cheeger::edge_list_options::for_file(out.path());
  std::size_t isolated = 0;
  out.write([&](std::ostream& stream) {
    isolated = cheeger::write_edge_list(stream, g, names, options);
  });
  if (isolated > 0) note("the edge list leaves out " + counted(isolated, "isolated node"));
}

}  // namespace cli
