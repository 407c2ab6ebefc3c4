// cheeger local: the best set around some nodes, and the sweep profile there.
#include "local.hpp"

#include <cheeger/flow/flow_improve.hpp>
#include <cheeger/flow/mqi.hpp>
#include <cheeger/local/local_community.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/chart_svg.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/scores/coherence.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

using sweep_profile = std::vector<cheeger::sweep_point>;

struct local_finding {
  facts told;
  cheeger::sweep_point set;
  sweep_profile profile;
};

/// The point of least conductance in each bin of sizes.
sweep_profile lowest_by_bin(const sweep_profile& points, const auto& bin_of) {
  std::map<std::size_t, cheeger::sweep_point> lowest;
  for (const cheeger::sweep_point& point : points) {
    auto& kept = lowest.try_emplace(bin_of(point.size), point).first->second;
    if (point.conductance < kept.conductance) kept = point;
  }
  sweep_profile thinned;
  for (const auto& bin : lowest) thinned.push_back(bin.second);
  return thinned;
}

facts number_or_null(const std::optional<double>& value) { return value ? facts(*value) : facts(); }

facts match_facts(const std::vector<std::uint32_t>& members, const cheeger::known_groups& known,
                  std::size_t nodes) {
  const auto match = cheeger::best_match(members, known.members, nodes);
  if (!match) return {{"group", nullptr}};
  return {{"group", known.labels[match->group]},
          {"group_size", known.members[match->group].size()},
          {"precision", match->precision},
          {"recall", match->recall},
          {"f1", match->f1},
          {"nmi", number_or_null(match->nmi)}};
}

/// A flow is free to drop the seeds, but a set with none of them is no answer.
template <class G>
cheeger::community_for<G> improved_around(const G& g, const cheeger::community_for<G>& start,
                                          const std::vector<std::uint32_t>& seeds,
                                          local_improver improver) {
  auto set = improver == local_improver::mqi ? cheeger::mqi(g, start.members)
                                             : cheeger::local_flow_improve(g, start.members);
  const auto is_kept = [&](std::uint32_t u) { return std::ranges::binary_search(set.members, u); };
  if (std::ranges::none_of(seeds, is_kept)) {
    note("the set is left unimproved, since the flow's would hold no node of --from");
    return start;
  }
  if (!std::ranges::all_of(seeds, is_kept)) {
    note("the improved set does not hold every node of --from");
  }
  return set;
}

/// Beyond a set of hubs lies the whole graph, and a diffusion would cross it hundreds of times.
bool is_cheap_to_look_beyond(const auto& g, const std::vector<std::uint32_t>& members) {
  constexpr std::size_t most_ends = 1'000'000;
  std::size_t ends = 0;
  for (const auto u : members) ends += cheeger::num_neighbors(g, u);
  return ends <= most_ends;
}

template <class G>
local_finding search_around(const G& g, const std::vector<std::uint32_t>& seeds,
                            const local_command& command, const cheeger::network& network) {
  for (const auto u : seeds) {
    require(cheeger::num_neighbors(g, u) > 0, command.input.file, ": the node ",
            cite(network.names[u]), " has no edges");
  }
  const auto known = read_known_groups(command.groups, network, command.input);
  cheeger::local_workspace work;
  cheeger::local_options options = command.options;
  const auto found = cheeger::local_community(g, seeds, work, options);
  sweep_profile profile = found.profile;
  if (options.size && 2 * found.size() < *options.size) {
    note("the sweep ended at " + counted(found.size(), "node") +
         ": that is half of the volume, or as far as the diffusion reached");
  } else if (!options.size && !options.tolerance) {
    // The search stops soon after its set, and a reader wants to see what lies beyond.
    if (is_cheap_to_look_beyond(g, found.members)) {
      options.size = std::max<std::size_t>(500, 2 * found.size());
      const auto wider = cheeger::local_community(g, seeds, work, options).profile;
      profile.insert(profile.end(), wider.begin(), wider.end());
    } else {
      note("the set has so many edges that the sweep stops soon after it; --size N looks further");
    }
  }

  facts told;
  cheeger::community_for<G> set = found;
  if (command.improve || command.improver) {
    told = {{"start_size", set.size()}, {"start_conductance", set.conductance}};
    set = improved_around(g, set, seeds, command.improver.value_or(local_improver::local_flow));
  }
  told.update(set_facts(set, network.names));
  facts members = std::move(told["members"]);  // It is long, so it goes last.
  told.erase("members");
  told["coherence"] = number_or_null(cheeger::coherence(g, set.members));
  if (!command.groups.source.empty()) {
    told.update(match_facts(set.members, known, network.names.size()));
  }
  told["members"] = std::move(members);
  return {
      std::move(told), {set.size(), set.conductance}, lowest_by_bin(profile, cheeger::size_bin)};
}

std::string sweep_svg(const local_finding& found, const input_arguments& input) {
  const auto place = [](const cheeger::sweep_point& point) {
    return cheeger::plane_point{static_cast<double>(point.size), point.conductance};
  };
  cheeger::chart_series sweep{.label = "best sweep cut"};
  for (const cheeger::sweep_point& point : found.profile) sweep.points.push_back(place(point));
  const cheeger::chart_series set{.label = "the set found",
                                  .points = {place(found.set)},
                                  .style = 1,
                                  .kind = cheeger::series_kind::scatter};
  return cheeger::chart_svg({.title = "Local sweep profile" + of_file(input),
                             .x = {.label = "Size of the set (nodes)", .covers = {1}},
                             .y = {.label = "Conductance", .covers = {0.1, 1}},
                             .series = {set, sweep}});
}

void print_sweep(const sweep_profile& profile) {
  if (profile.empty()) return;
  std::cout << "\nThe best sweep cut in each doubling of size; --size N looks for one like it.\n"
            << std::setw(10) << "size"
            << "  conductance\n";
  const auto doubling = [](std::size_t size) { return std::bit_floor(size); };
  for (const cheeger::sweep_point& point : lowest_by_bin(profile, doubling)) {
    std::cout << std::setw(10) << point.size << "  " << rounded(point.conductance) << '\n';
  }
}

}  // namespace

void run(const local_command& command) {
  const bool heat = command.options.method == cheeger::local_method::heat;
  require(heat || !command.options.time, "--time needs --method heat");
  require(!heat || !command.options.teleport, "--teleport needs --method pagerank");
  const auto plot = file_if_given(command.plot);
  const auto names = read_names(command.from, command.input);
  const cheeger::network network = read_network(command.input, command.groups);
  const auto seeds = find_nodes(names, network, command.input);
  require(command.options.size.value_or(seeds.size()) >= seeds.size(),
          "--size must be at least the ", counted(seeds.size(), "node"), " of --from");
  local_finding found = std::visit(
      [&](const auto& g) { return search_around(g, seeds, command, network); }, network.graph);

  if (plot) {
    plot->write([&](std::ostream& out) { out << sweep_svg(found, command.input); });
    if (plot->is_printed()) return;
  }
  if (command.json) {
    facts& profile = found.told["profile"] = facts::array();
    for (const cheeger::sweep_point& point : found.profile) {
      profile.push_back({{"size", point.size}, {"conductance", point.conductance}});
    }
  }
  print(found.told, command.json);
  if (!command.json) print_sweep(found.profile);
}

}  // namespace cli
