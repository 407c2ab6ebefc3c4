// The graphs that benchmarks run on: the edge lists in CHEEGER_DATA_DIR, or else generated ones.
#pragma once
#include <cheeger/graph/csr_graph.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace bench {

using graph = cheeger::csr_graph<>;
using vertex = cheeger::vertex_t<graph>;

/// Loaded on first use, so that a filtered run reads only the graphs that it times.
class network {
 public:
  network(std::string name, std::filesystem::path file, std::function<bench::graph()> load)
      : name_(std::move(name)), file_(std::move(file)), load_(std::move(load)) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The gzipped edge list. Empty for a generated graph.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const bench::graph& graph() const {
    if (!graph_) graph_ = load_();
    return *graph_;
  }

 private:
  std::string name_;
  std::filesystem::path file_;
  std::function<bench::graph()> load_;
  mutable std::optional<bench::graph> graph_;
};

/// In the order of their names.
[[nodiscard]] std::vector<network> find_networks();

}  // namespace bench
