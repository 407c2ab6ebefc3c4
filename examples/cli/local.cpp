// cheeger local: the best set around some nodes.
#include "local.hpp"

#include <cheeger/flow/mqi.hpp>
#include <cheeger/local/local_community.hpp>
#include <cheeger/support/error.hpp>

#include <algorithm>
#include <variant>

#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"

namespace cli {

void run(const local_command& command) {
  const auto names = read_names(command.from, command.input);
  const cheeger::network network = read_network(command.input);
  const auto seeds = find_nodes(names, network, command.input);
  const auto search = [&](const auto& g) {
    for (const auto u : seeds) {
      cheeger::detail::require(cheeger::num_neighbors(g, u) > 0, command.input.file, ": the node ",
                               cheeger::detail::cite(network.names[u]), " has no edges");
    }
    auto set = cheeger::local_community(g, seeds, command.options);
    if (command.improve) set = cheeger::mqi(g, set.members);
    if (!std::includes(set.members.begin(), set.members.end(), seeds.begin(), seeds.end())) {
      note("the improved set does not hold every node that the search began from");
    }
    return set_facts(set, network.names);
  };
  print(std::visit(search, network.graph), command.json);
}

}  // namespace cli
