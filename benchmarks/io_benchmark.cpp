// Reading an edge list from a plain file into a graph, beside NetworKit and igraph.
#include <cheeger/io/edge_list.hpp>
#include <cheeger/io/output_file.hpp>
#include <cheeger/support/error.hpp>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <variant>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/io/EdgeListReader.hpp>
#endif

namespace {

/// Times count_edges(path) on the network as `u<TAB>v` lines, with `prefix` before each number.
bench::timed_function on_file(const std::string& prefix, auto count_edges) {
  return [=](benchmark::State& state, const bench::network& network) {
    const auto path = std::filesystem::temp_directory_path() /
                      cheeger::detail::concat("cheeger-benchmark-", getpid(), ".txt");
    cheeger::output_file file(path);
    bench::for_each_edge(network.graph(), [&](bench::vertex u, bench::vertex v) {
      file.stream() << cheeger::detail::concat(prefix, u, '\t', prefix, v, '\n');
    });
    file.commit();
    for ([[maybe_unused]] auto turn : state) {
      state.counters["edges"] = static_cast<double>(count_edges(path.string()));
    }
    std::filesystem::remove(path);
  };
}

std::size_t our_reader(const std::string& path) {
  return cheeger::num_edges(std::get<bench::graph>(cheeger::read_edge_list(path).graph));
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
auto igraph_reader(bool numbered) {
  return [numbered](const std::string& path) {
    std::FILE* const file = std::fopen(path.c_str(), "r");
    igraph_t g;
    if (numbered) {
      igraph_read_graph_edgelist(&g, file, 0, false);
    } else {
      igraph_read_graph_ncol(&g, file, nullptr, false, IGRAPH_ADD_WEIGHTS_NO, false);
    }
    const igraph_int_t edges = igraph_ecount(&g);
    igraph_destroy(&g);
    (void)std::fclose(file);
    return edges;
  };
}
#endif

bench::contest reading(const std::string& job, const std::string& prefix) {
  bench::contest contest{.job = job, .ours = on_file(prefix, our_reader), .must_agree = "edges"};
#ifdef CHEEGER_HAVE_NETWORKIT
  contest.peers.push_back({"NetworKit", on_file(prefix, networkit_reader(prefix.empty()))});
#endif
#ifdef CHEEGER_HAVE_IGRAPH
  contest.peers.push_back({"igraph", on_file(prefix, igraph_reader(prefix.empty()))});
#endif
  return contest;
}

const bench::comparison read_numbers(reading("read", ""));
const bench::comparison read_names(reading("read_names", "node"));

}  // namespace
