// cheeger generate: the table of models, and an edge list from one.
#include <cheeger/generators/chung_lu.hpp>
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/growth_models.hpp>
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/generators/swiss_roll.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_table.hpp>

#include <cstddef>
#include <memory>
#include <ostream>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

using parameters = std::vector<parameter>;

struct sized_options {
  std::size_t vertices = 100;
  std::size_t max_edges = cheeger::default_max_edges;
};

struct planted_options : cheeger::planted_partition_options {
  std::string groups_out;
};

void write_numbered(const file_destination& out, const cheeger::csr_graph<>& g) {
  write_graph(out, g, cheeger::node_names::numbered(cheeger::num_vertices(g)));
}

/// The groups leave out the nodes that the edge list does, so that the two files go together.
void write_planted(const planted_options& options, const file_destination& out) {
  if (options.groups_out.empty())
    return write_numbered(out, cheeger::planted_partition(options).graph);
  const file_destination groups_out(options.groups_out);
  require(!groups_out.is_printed() && !groups_out.is_same_as(out),
          "--groups-out needs a file of its own");
  const auto planted = cheeger::planted_partition(options);
  groups_out.write([&](std::ostream& groups) {
    groups << "node,group\n";
    for (std::size_t group = 0; group < planted.groups.size(); ++group) {
      for (const auto u : planted.groups[group]) {
        if (cheeger::num_neighbors(planted.graph, u) == 0) continue;
        groups << concat(u, ',', group + 1, '\n');
      }
    }
    write_numbered(out, planted.graph);  // If this fails, neither file is replaced.
  });
}

/// list(options) gives the parameters. write(options, out) is called once they are filled in.
template <class Options>
model writing_model(std::string name, std::string summary, auto write, auto list) {
  const auto options = std::make_shared<Options>();
  model made{
      std::move(name), std::move(summary),
      list(*options),  &options->max_edges,
      nullptr,         [=](const std::string& out) { write(*options, file_destination(out)); }};
  if constexpr (requires { options->seed; }) made.seed = &options->seed;
  return made;
}

template <class Options>
model model_of(std::string name, std::string summary,
               cheeger::csr_graph<> (*generate)(const Options&), auto list) {
  const auto write = [generate](const Options& options, const file_destination& out) {
    if constexpr (requires { options.progress; }) {
      write_numbered(out, watch("Growing", options, generate));
    } else {
      write_numbered(out, generate(options));
    }
  };
  return writing_model<Options>(std::move(name), std::move(summary), write, list);
}

parameter node_count(auto& options) {
  return {"--nodes", &options.vertices, "The number of nodes"};
}

model sized_model(std::string name, std::string summary,
                  cheeger::csr_graph<> (*generate)(std::size_t, std::size_t)) {
  const auto write = [generate](const sized_options& options, const file_destination& out) {
    write_numbered(out, generate(options.vertices, options.max_edges));
  };
  return writing_model<sized_options>(std::move(name), std::move(summary), write,
                                      [](auto& o) { return parameters{node_count(o)}; });
}

}  // namespace

std::vector<model> models() {
  // clang-format off
  return {
    model_of("forest-fire", "Each new node links to all that a fire reaches from a random node",
             cheeger::forest_fire, [](auto& o) { return parameters{
      node_count(o),
      {"--forward", &o.forward, "The probability that the fire spreads along a link, below 1"},
      {"--backward", &o.backward, "The probability that the fire spreads against a link, below 1"}}; }),
    model_of("preferential", "From a clique, each new node links to others by their degree",
             cheeger::preferential_attachment, [](auto& o) { return parameters{
      node_count(o),
      {"--links", &o.links, "The number of links that each new node makes"}}; }),
    model_of("copying", "From a clique, each new node copies the links of a random one",
             cheeger::copying_model, [](auto& o) { return parameters{
      node_count(o),
      {"--links", &o.links, "The number of links that each new node makes"},
      {"--beta", &o.beta, "The probability that a link is random, and not copied"}}; }),
    model_of("geometric", "Preferential attachment among nearby points on a sphere",
             cheeger::geometric_attachment, [](auto& o) { return parameters{
      node_count(o),
      {"--links", &o.links, "The number of links that each new node tries; about 2 / alpha of them are made"},
      {"--radius", &o.radius, "How far a link can reach, on a sphere of area 1 (default ln n / sqrt n, for n nodes)"},
      {"--alpha", &o.alpha, "If this is above 2, the degrees follow a power law of exponent alpha + 1"}}; }),
    model_of("hierarchical", "Ravasz and Barabasi's nested modules of five",
             cheeger::ravasz_barabasi, [](auto& o) { return parameters{
      {"--levels", &o.levels, "The number of levels, which gives 5^levels nodes"}}; }),
    model_of("gnm", "A given number of edges, placed uniformly",
             cheeger::gnm, [](auto& o) { return parameters{
      node_count(o),
      {"--edges", &o.edges, "The number of edges"}}; }),
    model_of("gnp", "Each pair is joined with one probability",
             cheeger::gnp, [](auto& o) { return parameters{
      node_count(o),
      {"--probability", &o.probability, "The probability that a pair of nodes is joined"}}; }),
    sized_model("path", "Nodes in a line", cheeger::path_graph),
    sized_model("cycle", "Nodes in a ring", cheeger::cycle_graph),
    sized_model("clique", "Every pair is joined", cheeger::clique_graph),
    model_of("grid", "A grid of any dimension",
             cheeger::grid_graph, [](auto& o) { return parameters{
      {"--shape", &o.shape, "The number of nodes along each axis"},
      {"--periodic", &o.periodic, "Join the ends of each axis, to make a torus"}}; }),
    model_of("swiss-roll", "Points on a rolled-up sheet, joined to their nearest neighbours",
             cheeger::swiss_roll, [](auto& o) { return parameters{
      node_count(o),
      {"--neighbors", &o.neighbors, "The number of nearest neighbours that each point is joined to"}}; }),
    writing_model<planted_options>("planted", "Equal groups, each denser than the whole",
                                   write_planted, [](auto& o) { return parameters{
      {"--groups", &o.groups, "The number of groups"},
      {"--group-size", &o.group_size, "The number of nodes in each group"},
      {"--inside", &o.inside, "The probability that two nodes of one group are joined"},
      {"--between", &o.between, "The probability that two nodes of different groups are joined"},
      {"--groups-out", &o.groups_out, "Write each node's group to this file, which other commands read with --groups"}}; }),
  };
  // clang-format on
}

void run(const chung_lu_command& command) {
  const file_destination out(command.out);
  if (!command.like.empty()) {
    const cheeger::network network = read_network({command.like, command.reading});
    const auto draw = [&](const auto& g) { return cheeger::chung_lu_like(g, command.options); };
    write_graph(out, std::visit(draw, network.graph), network.names);
  } else if (!command.weights.empty()) {
    const auto read = cheeger::read_node_weights(command.weights, command.reading);
    write_graph(out, cheeger::chung_lu(read.weights, command.options), read.names);
  } else {
    cheeger::power_law_options law = command.law;
    law.max_edges = command.options.max_edges;
    write_numbered(out, cheeger::chung_lu(cheeger::power_law_weights(law), command.options));
  }
}

}  // namespace cli
