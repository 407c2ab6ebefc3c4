// cheeger convert: a network made from a file, in any format that has a writer.
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/io/graphml_writer.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/io/write_graph.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

/// The command, once its output has been checked.
struct conversion : convert_command {
  cheeger::file_format format =
      to == cheeger::file_format::detect ? cheeger::output_format(out) : to;
  file_destination destination{out, in_place::allowed};
};

void write_result(const conversion& command, const auto& g, const cheeger::node_names& names) {
  using cheeger::file_format;
  const file_format format = command.format;
  if (format == file_format::edge_list) return write_graph(command.destination, g, names);
  command.destination.write([&](std::ostream& out) {
    if (format == file_format::graphml) return cheeger::write_graphml(out, g, names);
    format == file_format::metis ? cheeger::write_metis(out, g)
                                 : cheeger::write_matrix_market(out, g);
  });
  if (format != file_format::graphml && names != cheeger::node_names::numbered(names.size(), 1)) {
    note(concat(cheeger::format_title(format),
                " format loses the names: nodes are numbered from 1 to ", names.size(),
                "; GraphML keeps them"));
  }
}

void write_converted(const conversion& command, const auto& g, const cheeger::node_names& names) {
  require(cheeger::num_edges(g) > 0, command.input.file, ": the result has no edge");
  if (!command.largest_component) return write_result(command, g, names);
  auto members = cheeger::largest_component(g);
  std::ranges::sort(members);
  if (members.size() < names.size()) {
    note(concat("the largest component leaves out ",
                counted(names.size() - members.size(), "node")));
  }
  write_result(command, cheeger::induced_subgraph(g, members), names.select(members));
}

void write_projection(const conversion& command, cheeger::bipartite_side onto) {
  const auto read = read_two_kinds(command.input);
  const auto& names = onto == cheeger::bipartite_side::left ? read.left : read.right;
  if (command.counts) {
    write_converted(command, cheeger::project<std::uint32_t>(read, onto, command.projection),
                    names);
  } else {
    write_converted(command, cheeger::project(read, onto, command.projection), names);
  }
}

void write_contacts(const conversion& command) {
  cheeger::message_log_options options = command.log;
  options.reading = command.input.reading;
  const auto read = cheeger::read_messages(command.input.file, options);
  const auto contacts = cheeger::mutual_contacts(read.log, command.contacts);
  const std::string bulk = concat(counted(contacts.bulk_messages, "message"), " to more than ",
                                  counted(command.contacts.max_recipients, "recipient"));
  require(cheeger::num_edges(contacts.graph) > 0, command.input.file,
          ": no two people wrote to each other, leaving out ", bulk,
          "; if the columns are misread, add the header from,to or pass --separator");
  note_reading(read.summary);
  if (!read.joined_by.empty()) {
    note(concat("took a sender's rows with the same ", cite(read.joined_by),
                " for one message; --row-per-message keeps them apart"));
  }
  if (contacts.bulk_messages > 0) note("left out " + bulk);
  if (contacts.one_way_pairs > 0)
    note("left out " + counted(contacts.one_way_pairs, "one-way pair"));
  write_converted(command, contacts.graph, read.names);
}

}  // namespace

void run(const convert_command& typed) {
  const conversion command{typed};
  if (command.project) return write_projection(command, *command.project);
  if (command.mutual) return write_contacts(command);
  const cheeger::network network = read_network(command.input);
  std::visit([&](const auto& g) { write_converted(command, g, network.names); }, network.graph);
}

}  // namespace cli
