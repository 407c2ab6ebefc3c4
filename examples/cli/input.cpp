#include "input.hpp"

#include <cheeger/io/bipartite.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/csv_cell.hpp>
#include <cheeger/io/input_text.hpp>
#include <cheeger/io/read_graph.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <limits>
#include <system_error>
#include <utility>

#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

using cheeger::detail::cite;

void append_names(const std::string& text, char separator, std::vector<std::string>& names) {
  cheeger::detail::row_splitter splitter(text, separator, false);
  for (std::size_t offset = 0; offset < text.size();) {
    for (const std::string_view name : splitter.split(offset).fields) {
      if (!name.empty()) names.emplace_back(name);
    }
  }
}

cheeger::input_text text_of(const input_arguments& input) {
  return cheeger::read_text(input.file, input.reading.encoding, input.reading.limits);
}

}  // namespace

void note_reading(const cheeger::read_summary& summary, bool lengths) {
  const bool weighted = !summary.weight_source.empty();
  std::string read = concat("read as ", cheeger::format_title(summary.format), ", ",
                            weighted ? "weighted by " + summary.weight_source : "unweighted");
  const auto tell = [&](std::string_view verb, std::size_t count, std::string_view noun) {
    if (count > 0) read += concat("; ", verb, ' ', counted(count, noun));
  };
  tell("skipped", summary.commented_edges, "commented-out edge");
  tell("dropped", summary.self_loops, "self-loop");
  tell("dropped", summary.zero_weights, "zero-weight edge");
  const char* const of_weights = lengths ? "kept the least length of" : "summed";
  tell(weighted ? of_weights : "merged", summary.merged_pairs, "repeated pair");
  note(read);
  if (summary.title_lines > 0) {
    note(concat("skipped ", counted(summary.title_lines, "line"), " above the edges"));
  }
  if (summary.header_is_a_guess) {
    note(concat("took ", cite(summary.header), " for a header; --no-header reads it as an edge"));
  }
  if (summary.lookalikes) {
    note(concat(cite(summary.lookalikes->first), " and ", cite(summary.lookalikes->second),
                " are spelt differently, and so are different nodes"));
  }
  if (summary.guarded_names > 0) {
    note(concat("took the apostrophe that guards a formula off ",
                counted(summary.guarded_names, "name"), "; --keep-apostrophes leaves it on"));
  }
  note_all(summary.remarks);
}

cheeger::network read_network(const input_arguments& input, const group_arguments& given) {
  const std::string& groups = given.source;
  require(groups != "-" || input.file != "-",
          "the graph and the groups cannot both come from standard input");
  cheeger::input_text text = text_of(input);
  cheeger::read_options options = input.reading;
  options.format = cheeger::detect_format(text, options);
  std::error_code error;
  const bool is_file = groups == "-" || (std::filesystem::exists(groups, error) &&
                                         !std::filesystem::is_directory(groups, error));
  if (!is_file && cheeger::has_node_attributes(options.format)) options.group_attribute = groups;
  cheeger::network network = cheeger::read_graph(std::move(text), options);
  const cheeger::read_summary& summary = network.summary;
  note_reading(summary, options.lengths);
  if (!summary.ignored_columns.empty() && !network.weighted() && !input.reading.weighted) {
    note(concat("no column is called weight, so all edges count 1; --weight ",
                cite(summary.ignored_columns.back()), " would use that one"));
  }
  return network;
}

cheeger::bipartite_network read_two_kinds(const input_arguments& input) {
  cheeger::input_text text = text_of(input);
  cheeger::bipartite_network read =
      cheeger::detect_format(text, input.reading) == cheeger::file_format::edge_list
          ? cheeger::read_bipartite(text, input.reading)
          : cheeger::split_sides(cheeger::read_graph(std::move(text), input.reading));
  note_reading(read.summary);
  return read;
}

std::string of_file(const input_arguments& input) {
  return input.file == "-" ? "" : " of " + std::filesystem::path(input.file).filename().string();
}

std::vector<std::string> read_names(const node_arguments& nodes, const input_arguments& input) {
  std::vector<std::string> names;
  for (const std::string& list : nodes.lists) append_names(list, ',', names);
  if (!nodes.file.empty()) {
    require(nodes.file != "-" || input.file != "-",
            "the graph and the nodes cannot both come from standard input");
    append_names(text_of({nodes.file, input.reading}).text, '\n', names);
  }
  require(!names.empty(), nodes.file.empty() ? "the list of nodes" : nodes.file, " names no node");
  return names;
}

std::vector<std::uint32_t> find_nodes(const std::vector<std::string>& names,
                                      const cheeger::network& network,
                                      const input_arguments& input) {
  // The names asked for are indexed, since they are mostly far fewer than the network's.
  cheeger::node_names asked;
  cheeger::node_lookup lookup(asked);
  // A name that was copied from one of our tables may have a guard.
  const auto unguarded = [](std::string_view name) {
    return name.substr(cheeger::detail::has_guard(name) ? 1 : 0);
  };
  for (const std::string_view name : names) {
    for (const std::string_view spelling : {name, unguarded(name)}) {
      if (lookup.find(spelling)) continue;
      asked.push_back(spelling);
      lookup.add_next();
    }
  }
  constexpr std::uint32_t unknown = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> vertex_of(asked.size(), unknown);
  std::size_t left = asked.size();
  for (std::uint32_t u = 0; u < network.names.size() && left > 0; ++u) {
    if (const std::uint32_t place = lookup.find(network.names[u]).value_or(unknown);
        place != unknown) {
      vertex_of[place] = u;
      --left;
    }
  }
  std::vector<std::uint32_t> vertices;
  for (const std::string& name : names) {
    const std::uint32_t literal = vertex_of[lookup.at(name)];
    vertices.push_back(literal != unknown ? literal : vertex_of[lookup.at(unguarded(name))]);
    if (vertices.back() == unknown) fail(input.file, ": no node is named ", cite(name));
  }
  std::ranges::sort(vertices);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  return vertices;
}

cheeger::known_groups read_known_groups(const group_arguments& given,
                                        const cheeger::network& network,
                                        const input_arguments& input) {
  if (given.source.empty()) return {};
  const cheeger::read_options& reading = input.reading;
  const bool from_file = network.group_labels.empty();
  auto groups = from_file ? cheeger::read_groups(given.source, network.names,
                                                 {.layout = given.layout,
                                                  .comments = reading.comments,
                                                  .encoding = reading.encoding,
                                                  .limits = reading.limits})
                          : cheeger::attribute_groups(network);
  const bool pairs = groups.layout == cheeger::groups_layout::pairs;
  note(concat("read ", counted(groups.labels.size(), "known group"), " with ",
              counted(groups.members.vertices.size(), "member"),
              from_file
                  ? concat(", as ", pairs ? "a node and its label" : "a group", " on each line")
                  : ", from the node attribute " + cite(given.source)));
  if (groups.lookalikes) {
    note(concat(cite(groups.lookalikes->first), " and ", cite(groups.lookalikes->second),
                " are spelt differently, and so are different groups"));
  }
  return groups;
}

}  // namespace cli
