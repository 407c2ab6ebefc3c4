// cheeger improve: the best set within or near a given one.
#include "improve.hpp"

#include <cheeger/flow/flow_improve.hpp>
#include <cheeger/flow/mqi.hpp>
#include <cheeger/measures/conductance.hpp>

#include <algorithm>
#include <cstddef>
#include <variant>

#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {
namespace {

auto improved_set(const auto& g, const auto& start, const improve_command& command) {
  if (command.method == improve_method::mqi) return cheeger::mqi(g, start);
  if (command.method == improve_method::flow) return cheeger::flow_improve(g, start);
  cheeger::local_flow_improve_options options;
  options.locality = command.locality.value_or(options.locality);
  return cheeger::local_flow_improve(g, start, options);
}

}  // namespace

void run(const improve_command& command) {
  require(!command.locality || command.method == improve_method::local_flow,
          "--locality needs --method local-flow");
  const auto names = read_names(command.set, command.input);
  const cheeger::network network = read_network(command.input);
  const auto given = find_nodes(names, network, command.input);
  const auto improve = [&](const auto& g) {
    const auto total = cheeger::total_volume(g);
    const auto start = cheeger::measure(g, given);
    const auto set = improved_set(g, start.members, command);
    if (cheeger::is_over_half(start.volume, total)) {
      note("the set has over half of the volume, so the rest of the graph was improved");
    }
    if (cheeger::is_over_half(set.volume, total)) {
      note("the result has over half of the volume, so its conductance is that of the rest");
    }
    const auto kept = static_cast<std::size_t>(std::ranges::count_if(
        set.members, [&](auto u) { return std::ranges::binary_search(start.members, u); }));
    facts told;
    told["start_size"] = start.size();
    told["start_conductance"] = start.conductance;
    told["added"] = set.size() - kept;
    told["dropped"] = start.size() - kept;
    told.update(set_facts(set, network.names));
    return told;
  };
  print(std::visit(improve, network.graph), command.json);
}

}  // namespace cli
