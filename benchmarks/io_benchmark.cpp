// Reading a plain file into a graph, beside NetworKit and igraph.
#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/write_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <ostream>
#include <string>
#include <variant>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/io/EdgeListReader.hpp>
#include <networkit/io/KONECTGraphReader.hpp>
#include <networkit/io/METISGraphReader.hpp>
#include <networkit/io/MTXGraphReader.hpp>
#endif

namespace {

using cheeger::detail::concat;

/// Each edge as `u<TAB>v`, numbered from `first`, with `prefix` before each number.
void write_pairs(std::ostream& out, const bench::graph& g, const std::string& prefix,
                 bench::vertex first) {
  bench::for_each_edge(g, [&](bench::vertex u, bench::vertex v) {
    out << concat(prefix, u + first, '\t', prefix, v + first, '\n');
  });
}

/// Times count_edges(path) on the file that write(stream, graph) makes.
bench::timed_function on_file(const std::string& extension, const auto& write, auto count_edges) {
  return [=](benchmark::State& state, const bench::network& network) {
    const auto path =
        std::filesystem::temp_directory_path() / concat("cheeger-benchmark-", getpid(), extension);
    cheeger::output_file file(path);
    write(file.stream(), network.graph());
    file.commit();
    for ([[maybe_unused]] auto turn : state) {
      state.counters["edges"] = static_cast<double>(count_edges(path.string()));
    }
    std::filesystem::remove(path);
  };
}

std::size_t our_reader(const std::string& path) {
  return cheeger::num_edges(std::get<bench::graph>(cheeger::read_graph(path).graph));
}

#ifdef CHEEGER_HAVE_NETWORKIT
/// Its fastest mode, continuous, must be told that nodes are numbered from 0.
auto networkit_reader(bool continuous) {
  return [continuous](const std::string& path) {
    return NetworKit::EdgeListReader('\t', 0, "#", continuous).read(path).numberOfEdges();
  };
}
#endif

#ifdef CHEEGER_HAVE_IGRAPH
/// read(graph, file) is one of igraph's readers.
auto igraph_reader(auto read) {
  return [read](const std::string& path) {
    std::FILE* const file = std::fopen(path.c_str(), "r");
    igraph_t g;
    read(&g, file);
    const igraph_int_t edges = igraph_ecount(&g);
    igraph_destroy(&g);
    (void)std::fclose(file);
    return edges;
  };
}
#endif

bench::contest reading(const std::string& job, const std::string& extension, const auto& write) {
  return {.job = job, .ours = on_file(extension, write, our_reader), .must_agree = "edges"};
}

bench::contest edge_list(const std::string& job, const std::string& prefix) {
  const auto write = [prefix](std::ostream& out, const bench::graph& g) {
    write_pairs(out, g, prefix, 0);
  };
  bench::contest contest = reading(job, ".txt", write);
#ifdef CHEEGER_HAVE_NETWORKIT
  contest.peers.push_back({"NetworKit", on_file(".txt", write, networkit_reader(prefix.empty()))});
#endif
#ifdef CHEEGER_HAVE_IGRAPH
  const auto read = [numbered = prefix.empty()](igraph_t* g, std::FILE* file) {
    return numbered ? igraph_read_graph_edgelist(g, file, 0, false)
                    : igraph_read_graph_ncol(g, file, nullptr, false, IGRAPH_ADD_WEIGHTS_NO, false);
  };
  contest.peers.push_back({"igraph", on_file(".txt", write, igraph_reader(read))});
#endif
  return contest;
}

/// Of the peers, only igraph reads Pajek.
bench::contest pajek() {
  const auto write = [](std::ostream& out, const bench::graph& g) {
    out << "*Vertices " << cheeger::num_vertices(g) << "\n*Edges\n";
    write_pairs(out, g, "", 1);
  };
  bench::contest contest = reading("read_pajek", ".net", write);
#ifdef CHEEGER_HAVE_IGRAPH
  contest.peers.push_back(
      {"igraph", on_file(".net", write, igraph_reader(igraph_read_graph_pajek))});
#endif
  return contest;
}

const bench::comparison read_numbers(edge_list("read", ""));
const bench::comparison read_names(edge_list("read_names", "node"));
const bench::comparison read_pajek(pajek());

// Only NetworKit reads the rest.
#ifdef CHEEGER_HAVE_NETWORKIT
template <class Reader>
bench::contest beside(const std::string& job, const std::string& extension, const auto& write) {
  bench::contest contest = reading(job, extension, write);
  const auto read = [](const std::string& path) { return Reader().read(path).numberOfEdges(); };
  contest.peers.push_back({"NetworKit", on_file(extension, write, read)});
  return contest;
}

void write_konect(std::ostream& out, const bench::graph& g) {
  const std::size_t n = cheeger::num_vertices(g);
  out << concat("% sym unweighted\n% ", cheeger::num_edges(g), ' ', n, ' ', n, '\n');
  write_pairs(out, g, "", 1);
}

const bench::comparison read_konect(beside<NetworKit::KONECTGraphReader>("read_konect", ".konect",
                                                                         write_konect));
const bench::comparison read_matrix_market(beside<NetworKit::MTXGraphReader>(
    "read_mtx", ".mtx", cheeger::write_matrix_market<bench::graph>));
const bench::comparison read_metis(beside<NetworKit::METISGraphReader>(
    "read_metis", ".graph", cheeger::write_metis<bench::graph>));
#endif

}  // namespace
