// What commands print or write: facts, sets and graphs.
#pragma once
#include <cheeger/io/edge_list_writer.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/output_file.hpp>
#include <cheeger/support/error.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <iostream>
#include <list>
#include <string>
#include <vector>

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

/// The files of one run, which replace those of an earlier run all together or not at all.
class output_folder {
 public:
  /// Takes every name that the command may write. Fails now if writing would fail later, and leaves
  /// nothing behind.
  output_folder(std::filesystem::path path, std::vector<std::string> names);

  [[nodiscard]] std::ostream& open(const std::string& name);
  /// Also removes the files that were not opened: they would pass for part of this run.
  void commit();

 private:
  std::filesystem::path path_;
  std::vector<std::string> unopened_;
  std::list<cheeger::output_file> files_;
};

/// Calls write(stream). The path `-` is standard output.
void write_whole(const std::string& path, const auto& write) {
  if (path == "-") return write(std::cout);
  cheeger::output_file file(path);
  write(file.stream());
  file.commit();
}

/// As an edge list.
void write_graph(const std::string& path, const auto& g, const cheeger::node_names& names) {
  std::size_t isolated = 0;
  write_whole(path, [&](std::ostream& out) { isolated = cheeger::write_edge_list(out, g, names); });
  if (isolated > 0) note("the edge list leaves out " + counted(isolated, "isolated node"));
}

}  // namespace cli
