#include "input.hpp"

#include <cheeger/io/node_list.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/io/read_text.hpp>

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "error_message.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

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
    note(concat("took a leading apostrophe off ", counted(summary.guarded_names, "name"),
                ", where it only keeps a spreadsheet from running a formula; --keep-apostrophes "
                "leaves it on"));
  }
  note_all(summary.remarks);
}

cheeger::network read_network(const input_arguments& input, const group_arguments& given) try {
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
} catch (const cheeger::io_error& error) {
  fail(message_of(error));  // Only an error's text can pass between the ranks of MPI.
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
  const auto append = [&](const std::vector<std::string>& more) {
    names.insert(names.end(), more.begin(), more.end());
  };
  for (const std::string& list : nodes.lists) append(cheeger::split_names(list));
  if (!nodes.file.empty()) {
    require(nodes.file != "-" || input.file != "-",
            "the graph and the nodes cannot both come from standard input");
    append(cheeger::split_names(text_of({nodes.file, input.reading}).text, '\n'));
  }
  require(!names.empty(), nodes.file.empty() ? "the list of nodes" : nodes.file, " names no node");
  return names;
}

std::vector<std::uint32_t> find_nodes(const std::vector<std::string>& names,
                                      const cheeger::network& network,
                                      const input_arguments& input) {
  try {
    return cheeger::find_nodes(network.names, names);
  } catch (const std::out_of_range& unknown) {
    fail(input.file, ": ", unknown.what());
  }
}

cheeger::known_groups read_known_groups(const group_arguments& given,
                                        const cheeger::network& network,
                                        const input_arguments& input) try {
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
} catch (const cheeger::io_error& error) {
  fail(message_of(error));
}

}  // namespace cli
