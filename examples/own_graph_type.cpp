// Finds a community in a graph of your own type, in place.
#include <cheeger/graph/check.hpp>
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/local/local_community.hpp>

#include <cstddef>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct person {
  std::string name;
  std::vector<std::size_t> friends;
};

struct village {
  std::vector<person> people;
};

}  // namespace

template <>
struct cheeger::graph_traits<village> {
  static std::size_t num_vertices(const village& g) { return g.people.size(); }
  static const auto& neighbors(const village& g, std::size_t u) { return g.people[u].friends; }
};

int main() try {
  const village home{{{"miller", {1, 2}},
                      {"baker", {0, 2}},
                      {"farmer", {0, 1, 3}},
                      {"smith", {2, 4, 5}},
                      {"carter", {3, 5}},
                      {"cooper", {3, 4}}}};
  cheeger::check_graph(home);
  const auto graph = cheeger::with_sums(home);  // Once, so that each query stays local.
  const std::vector<std::size_t> seeds{0};
  const auto found = cheeger::local_community(graph, seeds);
  for (const std::size_t u : found.members) std::cout << home.people[u].name << '\n';
  std::cout << "conductance " << found.conductance << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
