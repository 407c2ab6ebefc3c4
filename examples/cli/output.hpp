// What commands print or write: facts, sets and graphs.
#pragma once
#include <cheeger/io/edge_list_writer.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/output_file.hpp>
#include <cheeger/support/error.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <iostream>
#include <string>

#include "terminal.hpp"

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

/// Fails now if write_graph would fail later.
void check_writable(const std::string& path);

/// The path `-` is standard output.
void write_graph(const std::string& path, const auto& g, const cheeger::node_names& names) {
  std::size_t isolated = 0;
  if (path == "-") {
    isolated = cheeger::write_edge_list(std::cout, g, names);
  } else {
    cheeger::output_file file(path);
    isolated = cheeger::write_edge_list(file.stream(), g, names);
    file.commit();
  }
  if (isolated > 0) note("the edge list leaves out " + counted(isolated, "isolated node"));
}

}  // namespace cli
