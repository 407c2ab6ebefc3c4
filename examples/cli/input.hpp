// The network and the nodes that a command was given.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/io/read_table.hpp>

#include <cstdint>
#include <string>
#include <vector>

#include "commands.hpp"

namespace cli {

/// Notes on standard error what a reader read, skipped or dropped.
void note_reading(const cheeger::read_summary& summary, bool lengths = false);

/// With those notes. If a source of groups is given and is no file, it is taken for a node
/// attribute, where the format has them.
[[nodiscard]] cheeger::network read_network(const input_arguments& input,
                                            const group_arguments& given = {});

/// From their file, or from the attribute that read_network took. With a note of what was read.
[[nodiscard]] cheeger::known_groups read_known_groups(const group_arguments& given,
                                                      const cheeger::network& network,
                                                      const input_arguments& input);

/// From a table, or from a format that declares two kinds of node. With those notes.
[[nodiscard]] cheeger::bipartite_network read_two_kinds(const input_arguments& input);

/// For the end of a title: " of graph.txt", or nothing for standard input.
[[nodiscard]] std::string of_file(const input_arguments& input);

/// The names in the lists and the file. Throws if there is none.
[[nodiscard]] std::vector<std::string> read_names(const node_arguments& nodes,
                                                  const input_arguments& input);

/// Their distinct vertices. Throws if one is unknown.
[[nodiscard]] std::vector<std::uint32_t> find_nodes(const std::vector<std::string>& names,
                                                    const cheeger::network& network,
                                                    const input_arguments& input);

}  // namespace cli
