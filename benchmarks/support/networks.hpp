// The graphs that benchmarks run on: the edge lists in CHEEGER_DATA_DIR, or else generated ones.
#pragma once
#include <cheeger/graph/csr_graph.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace bench {

using graph = cheeger::csr_graph<>;
using vertex = cheeger::vertex_t<graph>;

/// Calls visit(u, v) once for each edge, with u < v.
void for_each_edge(const graph& g, const auto& visit) {
  for (vertex u = 0; u < cheeger::num_vertices(g); ++u) {
    for (const vertex v : cheeger::neighbors(g, u)) {
      if (u < v) visit(u, v);
    }
  }
}

/// Loaded on first use, so that a filtered run reads only the graphs that it times.
class network {
 public:
  network(std::string name, std::filesystem::path file, std::function<bench::graph()> load,
          std::size_t size = 0)
      : name_(std::move(name)), file_(std::move(file)), load_(std::move(load)), size_(size) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The gzipped edge list. Empty for a generated graph.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// The edges that a sized network stands for, and 0 for any other.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const bench::graph& graph() const {
    if (!graph_) graph_ = load_();
    return *graph_;
  }

 private:
  std::string name_;
  std::filesystem::path file_;
  std::function<bench::graph()> load_;
  std::size_t size_;
  mutable std::optional<bench::graph> graph_;
};

/// In the order of their names.
[[nodiscard]] std::vector<network> find_networks();

/// Stands for a number of edges. Its graph, for a job that needs one, has about that many.
[[nodiscard]] network sized_network(std::size_t edges);

/// Graphs of very different shapes, each with about so many edges.
[[nodiscard]] std::vector<network> shaped_networks(std::size_t edges);

}  // namespace bench
