// Reads a graph in any format, and names the best community around its first node.
#include <cheeger/io/read_graph.hpp>
#include <cheeger/local/local_community.hpp>

#include <iostream>
#include <variant>
#include <vector>

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::cerr << "usage: example_read_file FILE\n";
    return 2;
  }
  const cheeger::network network = cheeger::read_graph(argv[1]);
  // The graph's type depends on whether the file has weights.
  const auto around_first = [](const auto& graph) {
    return cheeger::local_community(graph, std::vector{0U}).members;
  };
  for (const auto u : std::visit(around_first, network.graph))
    std::cout << network.names[u] << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
