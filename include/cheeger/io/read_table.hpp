// Reads the tables that are not plain edge lists: known groups, a number for each node, logs of
// messages, and edges between two kinds of node. The rules are in docs/formats.md. Needs zlib.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/graph/projection.hpp>
#include <cheeger/io/detail/formats/detection.hpp>
#include <cheeger/io/detail/formats/edge_list.hpp>
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/table/message_layout.hpp>
#include <cheeger/io/detail/table/message_reader.hpp>
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/detail/table/node_tables.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_text.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace cheeger {

/// What a line of a file of groups holds.
enum class groups_layout : std::uint8_t {
  detect,  ///< Tell it from the file, which is refused if it could be either.
  lines,   ///< The members of one group, as SNAP has them.
  pairs,   ///< A node and the label of its group.
};

/// How to read a file of groups.
struct read_groups_options {
  groups_layout layout = groups_layout::detect;  ///< What a line holds.
  bool comments = true;  ///< Skip the lines that start with `#` or `%`, unless that is a node.
  std::string encoding = "UTF-8";  ///< The text's encoding, by any name that iconv knows.
  read_limits limits{};            ///< Only the limit on unzipped bytes applies.
};

/// Labelled groups of vertices. They may overlap, and need not cover the graph.
struct known_groups {
  vertex_groups<std::uint32_t> members;  ///< In the order of first mention, and each sorted.
  std::vector<std::string> labels;  ///< One for each group. Groups on lines are called 1, 2, ...
  groups_layout layout = groups_layout::lines;  ///< How the file was read.
  /// Two labels that differ only in letter case, and may have been meant as one.
  std::optional<std::pair<std::string, std::string>> lookalikes;
};

/// Reads groups of the nodes that have these names.
/// @throws io_error, with the line and the cause, if a name is not among `names`, there is no
/// group, or the text is broken or ambiguous.
/// @cost Memory is linear in the text and the names, and so is time, but for sorting.
[[nodiscard]] inline known_groups read_groups(const input_text& input, const node_names& names,
                                              const read_groups_options& options = {}) {
  detail::groups_reader reader(input, names, options.comments);
  const bool pairs =
      options.layout != groups_layout::lines &&
      (reader.take_header() || options.layout == groups_layout::pairs || reader.looks_like_pairs());
  detail::group_collector groups;
  pairs ? reader.read_pairs(groups) : reader.read_lines(groups);
  if (groups.size() == 0) input.fail("there are no groups");
  return std::move(groups).finish<known_groups>(pairs ? groups_layout::pairs
                                                      : groups_layout::lines);
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline known_groups read_groups(const std::filesystem::path& path,
                                              const node_names& names,
                                              const read_groups_options& options = {}) {
  return read_groups(read_text(path, options.encoding, options.limits), names, options);
}

/// Gives the groups of a network that was read with `read_options::group_attribute`.
/// @cost O(n log n) time.
[[nodiscard]] inline known_groups attribute_groups(const network& read) {
  detail::group_collector groups;
  for (std::uint32_t u = 0; u < read.group_labels.size(); ++u) groups.add(u, read.group_labels[u]);
  return std::move(groups).finish<known_groups>(groups_layout::pairs);
}

/// A number for each of some named nodes.
struct node_weights {
  std::vector<double> weights;  ///< In the order of the file. Each is finite, and 0 or more.
  node_names names;  ///< One for each weight. They are 0, 1, 2, ... if the file has none.
};

/// Reads a weight, or a name and a weight, from each line. A header is skipped if it calls the last
/// column weight or degree.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline node_weights read_node_weights(const input_text& input,
                                                    const read_options& options = {}) {
  node_weights read;
  read.names = detail::read_weight_rows(input, options, read.weights);
  return read;
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline node_weights read_node_weights(const std::filesystem::path& path,
                                                    const read_options& options = {}) {
  return read_node_weights(read_text(path, options.encoding, options.limits), options);
}

/// How to read a log of messages.
struct message_log_options {
  read_options reading{};  ///< As for an edge list. What it says of weights is not used.
  /// A sender's rows that agree in this column are one message. It is a name or a number from 1. If
  /// it is empty, a column that the header calls a message or a time is used.
  std::string message_column{};
  /// Each row is a message by itself, and without a header all of its fields are people.
  bool row_per_message = false;
};

/// A log of messages with the names of its people.
struct named_messages {
  message_log log;        ///< Ready for mutual_contacts.
  node_names names;       ///< The name of each person.
  read_summary summary;   ///< What was skipped.
  std::string joined_by;  ///< The name of the time column, if it made one message of several rows.
};

/// Reads the sender and the recipients of each message.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline named_messages read_messages(const input_text& input,
                                                  const message_log_options& options = {}) {
  detail::refuse_other_formats(input, options.reading);
  detail::message_layout layout = detail::find_message_layout(input, options.reading);
  layout.row_per_message = options.row_per_message;
  if (options.row_per_message) layout.message.clear();
  if (!options.message_column.empty())
    detail::take_message_column(input, options.message_column, layout);
  named_messages read;
  detail::message_reader(input, options.reading, std::move(layout)).read_into(read);
  return read;
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline named_messages read_messages(const std::filesystem::path& path,
                                                  const message_log_options& options = {}) {
  return read_messages(read_text(path, options.reading.encoding, options.reading.limits), options);
}

/// One of the two kinds of node.
enum class bipartite_side : std::uint8_t {
  left,   ///< The nodes of the first column.
  right,  ///< The nodes of the second column.
};

/// An unweighted graph with two kinds of node. A name that is on both sides stands for two nodes.
struct bipartite_network {
  csr_graph<> graph;  ///< The left nodes come first.
  node_names left;    ///< The names in the first column, or in the one that a header calls source.
  node_names right;   ///< The names in the other. Right node i is vertex `left.size() + i`.
  read_summary summary;  ///< What was skipped, dropped or merged.
};

/// Reads an edge list whose two columns are different kinds of node. Weights are not kept.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline bipartite_network read_bipartite(const input_text& input,
                                                      const read_options& options = {}) {
  detail::refuse_other_formats(input, options);
  bipartite_network read;
  detail::edge_list_reader reader(input, options);
  const detail::network_builder& rows = reader.read();
  const detail::named_edges& edges = rows.edges;
  read.summary = rows.summary;
  read.summary.weight_source.clear();

  const auto ends = edges.ends();
  const auto number_side = [&](std::size_t column, node_names& names) {
    std::vector<std::uint32_t> places(edges.names().size());
    for (std::size_t i = column; i < ends.size(); i += 2) places[ends[i]] = 1;
    for (std::size_t u = 0; u < places.size(); ++u) {
      if (places[u] == 0) continue;
      places[u] = static_cast<std::uint32_t>(names.size());
      names.push_back(edges.names()[u]);
    }
    return places;
  };
  const auto left = number_side(0, read.left);
  const auto right = number_side(1, read.right);

  graph_builder<> builder(read.left.size() + read.right.size());
  builder.reserve(edges.size());
  for (std::size_t e = 0; e < edges.size(); ++e) {
    if (e < edges.weights().size() && edges.weights()[e] == 0) {
      ++read.summary.zero_weights;
    } else {
      builder.add_edge(left[ends[2 * e]], read.left.size() + right[ends[2 * e + 1]]);
    }
  }
  read.graph = builder.build();
  read.summary.merged_pairs = builder.summary().merged_pairs;
  read.summary.lookalikes = edges.lookalikes();
  return read;
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline bipartite_network read_bipartite(const std::filesystem::path& path,
                                                      const read_options& options = {}) {
  return read_bipartite(read_text(path, options.encoding, options.limits), options);
}

/// Gives the two sides of a network whose file declared two kinds of node. Nodes of a KONECT or
/// Matrix Market file get their plain numbers back.
/// @throws std::invalid_argument if `read.left_nodes` is unset, or an edge lies within one side.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline bipartite_network split_sides(const network& read) {
  detail::require(read.left_nodes.has_value(), "the file does not declare two kinds of node");
  const std::size_t left = read.left_nodes.value_or(0);
  const std::size_t prefix = read.summary.format == file_format::pajek ? 0 : 1;
  bipartite_network sides;
  sides.summary = read.summary;
  sides.summary.weight_source.clear();
  graph_builder<> builder(read.names.size());
  const auto copy = [&](const auto& g) {
    for (std::size_t u = 0; u < read.names.size(); ++u) {
      (u < left ? sides.left : sides.right).push_back(read.names[u].substr(prefix));
      for_each_neighbor(g, u, [&](std::size_t v, auto /*weight*/) {
        if ((u < left) == (v < left)) {
          detail::fail(cite(read.names[u]), " and ", cite(read.names[v]),
                       " are joined, but are the same kind of node");
        }
        if (u < v) builder.add_edge(u, v);
      });
    }
  };
  std::visit(copy, read.graph);
  sides.graph = builder.build();
  return sides;
}

/// Gives the graph on one side that joins the nodes which share a neighbour. Its names are
/// `read.left` or `read.right`. With a `Weight`, each edge weighs the number of neighbours shared.
/// @throws std::length_error if it would have more than `options.max_edges` edges.
/// @cost Time is linear in the sum of the squared degrees of the other side.
template <class Weight = unweighted>
[[nodiscard]] csr_graph<std::uint32_t, Weight> project(const bipartite_network& read,
                                                       bipartite_side onto,
                                                       const projection_options& options = {}) {
  const bool left = onto == bipartite_side::left;
  std::vector<std::uint32_t> side(left ? read.left.size() : read.right.size());
  std::iota(side.begin(), side.end(), static_cast<std::uint32_t>(left ? 0 : read.left.size()));
  return cheeger::project<Weight>(read.graph, side, options);
}

}  // namespace cheeger
