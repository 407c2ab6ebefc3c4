// Reading GML, GraphML and GEXF of about a million edges from a plain file into a graph, beside
// the peers' readers in C and C++. igraph runs in its fastest mode, which keeps no names.
#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/io/GMLGraphReader.hpp>
#endif

namespace {

/// The text before, between and after the numbers of a file.
struct markup_layout {
  std::string_view head, node, node_end, middle, source, target, edge_end, tail;
};

constexpr markup_layout gml_layout{
    "graph [\n",     "  node [\n    id ", "\n  ]\n", "", "  edge [\n    source ",
    "\n    target ", "\n  ]\n",           "]\n"};
constexpr markup_layout graphml_layout{
    "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>\n<graph edgedefault='undirected'>\n",
    "<node id='n",
    "'/>\n",
    "",
    "<edge source='n",
    "' target='n",
    "'/>\n",
    "</graph>\n</graphml>\n"};
constexpr markup_layout gexf_layout{"<gexf version='1.3'>\n<graph>\n<nodes>\n",
                                    "<node id='n",
                                    "'/>\n",
                                    "</nodes>\n<edges>\n",
                                    "<edge source='n",
                                    "' target='n",
                                    "'/>\n",
                                    "</edges>\n</graph>\n</gexf>\n"};

using edge_counter = std::function<std::size_t(const std::string& path)>;

bench::timed_function on_markup(const markup_layout& layout, const edge_counter& count_edges) {
  return [=](benchmark::State& state, const bench::network& network) {
    using cheeger::detail::concat;
    const auto path = std::filesystem::temp_directory_path() / concat("cheeger-markup-", getpid());
    cheeger::output_file file(path);
    file.stream() << layout.head;
    for (std::size_t u = 0; u < cheeger::num_vertices(network.graph()); ++u) {
      file.stream() << concat(layout.node, u, layout.node_end);
    }
    file.stream() << layout.middle;
    bench::for_each_edge(network.graph(), [&](bench::vertex u, bench::vertex v) {
      file.stream() << concat(layout.source, u, layout.target, v, layout.edge_end);
    });
    file.stream() << layout.tail;
    file.commit();
    for ([[maybe_unused]] auto turn : state) {
      state.counters["edges"] = static_cast<double>(count_edges(path.string()));
    }
    std::filesystem::remove(path);
  };
}

#ifdef CHEEGER_HAVE_IGRAPH
edge_counter igraph_markup_reader(bool is_gml) {
  return [is_gml](const std::string& path) {
    std::FILE* const file = std::fopen(path.c_str(), "r");
    const std::size_t edges = bench::igraph_edges([&](igraph_t* g) {
      is_gml ? igraph_read_graph_gml(g, file) : igraph_read_graph_graphml(g, file, 0);
    });
    (void)std::fclose(file);
    return edges;
  };
}
#endif

bench::contest markup_contest(const std::string& job, const markup_layout& layout,
                              cheeger::network (*read)(const cheeger::input_text&,
                                                       const cheeger::read_options&)) {
  const auto ours = [read](const std::string& path) {
    return cheeger::num_edges(std::get<bench::graph>(read(cheeger::read_text(path), {}).graph));
  };
  bench::contest contest{
      .job = job, .ours = on_markup(layout, ours), .must_agree = "edges", .sizes = {1'000'000}};
  [[maybe_unused]] const bool is_gml = &layout == &gml_layout;
#ifdef CHEEGER_HAVE_IGRAPH
  // It has no reader of GEXF, so it gets the same graph as GraphML, which is as long.
  contest.peers.push_back(
      {is_gml ? "igraph" : "igraph-graphml",
       on_markup(is_gml ? gml_layout : graphml_layout, igraph_markup_reader(is_gml))});
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
  const auto networkit = [](const std::string& path) {
    return NetworKit::GMLGraphReader().read(path).numberOfEdges();
  };
  if (is_gml) contest.peers.push_back({"NetworKit", on_markup(layout, networkit)});
#endif
  return contest;
}

const bench::comparison gml(markup_contest("gml", gml_layout, cheeger::read_gml));
const bench::comparison graphml(markup_contest("graphml", graphml_layout, cheeger::read_graphml));
const bench::comparison gexf(markup_contest("gexf", gexf_layout, cheeger::read_gexf));

}  // namespace
