// cheeger rewire: a random graph with the same degrees.
#include <cheeger/generators/rewire.hpp>
#include <cheeger/report/finding.hpp>

#include <utility>
#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"

namespace cli {

void run(const rewire_command& command) {
  const file_destination out(command.out);
  cheeger::network network = read_network(command.input);
  const auto rewire = [&](auto& g) {
    const auto rewired = watch("Rewiring", command.options, [&](const auto& options) {
      return cheeger::rewire(std::move(g), options);
    });
    note_all(cheeger::rewiring_cautions(rewired.moved));
    write_graph(out, rewired.graph, network.names);
  };
  std::visit(rewire, network.graph);
}

}  // namespace cli
