// cheeger fiedler: the Fiedler vector, and the best cut along it.

#include <cheeger/extern_templates.hpp>
#include <cheeger/io/saved_scores.hpp>
#include <cheeger/spectral/fiedler.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <ostream>
#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

fiedler_command::fiedler_command()
    : tolerance(cheeger::fiedler_options{}.tolerance), passes(cheeger::fiedler_options{}.passes) {}

void run(const fiedler_command& command) {
  const auto table = file_if_given(command.out);
  check_not_both_printed(table, command.json);
  const cheeger::network network = read_network(command.input);
  const cheeger::fiedler_options options{.tolerance = command.tolerance,
                                         .passes = command.passes,
                                         .seed = command.seed,
                                         .executor = cheeger::threads(command.threads)};
  const auto solve = [&](const auto& g) {
    const auto found = watch("Iterating", options,
                             [&](const auto& watched) { return cheeger::fiedler(g, watched); });
    if (!found.converged) note("not converged, so the eigenvalue is too high: give more --passes");
    if (found.vertices.size() < network.names.size()) {
      note("the vector is of the largest component, which leaves out " +
           counted(network.names.size() - found.vertices.size(), "node"));
    }
    if (table) {
      table->write(
          [&](std::ostream& out) { cheeger::write_fiedler_vector(out, found, network.names); });
    }
    facts told{{"eigenvalue", found.eigenvalue},
               {"residual", found.residual},
               {"converged", found.converged}};
    told.update(set_facts(found.cut, network.names));
    if (!table || !table->is_printed()) print(told, command.json);
  };
  std::visit(solve, network.graph);
}

}  // namespace cli
