// cheeger improve: the best subset of a set.
#include "improve.hpp"

#include <cheeger/flow/mqi.hpp>
#include <cheeger/measures/conductance.hpp>

#include <algorithm>
#include <variant>

#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"

namespace cli {

void run(const improve_command& command) {
  const auto names = read_names(command.set, command.input);
  const cheeger::network network = read_network(command.input);
  const auto start = find_nodes(names, network, command.input);
  const auto improve = [&](const auto& g) {
    facts told;
    told["start_size"] = start.size();
    told["start_conductance"] = cheeger::conductance(g, start);
    const auto set = cheeger::mqi(g, start);
    if (!std::binary_search(start.begin(), start.end(), set.members.front())) {
      note("the set has over half of the volume, so the rest of the graph was improved");
    }
    told.update(set_facts(set, network.names));
    return told;
  };
  print(std::visit(improve, network.graph), command.json);
}

}  // namespace cli
