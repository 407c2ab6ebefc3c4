// cheeger rewire: a random graph with the same degrees.
#include <cheeger/generators/rewire.hpp>

#include <utility>
#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"

namespace cli {

void run(const rewire_command& command) {
  check_writable(command.out);
  cheeger::network network = read_network(command.input);
  const auto rewire = [&](auto& g) {
    const auto rewired = watch("Rewiring", command.options, [&](const auto& options) {
      return cheeger::rewire(std::move(g), options);
    });
    if (rewired.swaps == 0) note("no swap of edges was possible, so the graph is unchanged");
    write_graph(command.out, rewired.graph, network.names);
  };
  std::visit(rewire, network.graph);
}

}  // namespace cli
