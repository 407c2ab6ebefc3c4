// cheeger generate: an edge list from a model.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/io/node_names.hpp>

#include "commands.hpp"
#include "output.hpp"
#include "terminal.hpp"

namespace cli {

void run(const forest_fire_command& command) {
  check_writable(command.out);
  const auto g = watch("Growing", command.options, cheeger::forest_fire);
  write_graph(command.out, g, cheeger::node_names::numbered(cheeger::num_vertices(g)));
}

}  // namespace cli
