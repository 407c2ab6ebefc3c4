// Known groups beside the sets that a search finds, as in the 2008 paper's figure 9, and the
// question of coherence that it leaves open.
#include <cheeger/profile/group_profile.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sections.hpp"

namespace reproduce {
namespace {

constexpr std::array<std::string_view, 3> grouped_networks{"football", "email-eu", "dblp"};

/// The upper one of an even number.
std::string median_of(std::vector<double> values) {
  if (values.empty()) return "none";
  std::ranges::sort(values);
  return brief(values[values.size() / 2]);
}

/// A row for each decade of sizes, over the bins that have a group.
void compare_by_decade(const std::string& name, const cheeger::profile_for<graph>& known,
                       const profile& found, const profile& null) {
  for (std::size_t from = 1; from < found.vertices; from *= 10) {
    std::vector<double> own;
    std::array<std::vector<double>, 3> ratios;
    const std::array others{&found.at(curve::best), &found.at(curve::spectral),
                            &null.at(curve::spectral)};
    for (const auto& group : known) {
      if (group.size() < std::max<std::size_t>(from, 2) || group.size() >= 10 * from) continue;
      own.push_back(group.conductance);
      for (std::size_t i = 0; i < others.size(); ++i) {
        const auto* const set = others[i]->find(group.size());
        if (set != nullptr) ratios[i].push_back(group.conductance / set->conductance);
      }
    }
    if (own.empty()) continue;
    row(name, concat(std::max<std::size_t>(from, 2), " to ", 10 * from - 1), own.size(),
        median_of(own), median_of(ratios[0]), median_of(ratios[1]), median_of(ratios[2]));
  }
}

/// Of the sets of ten nodes or more, up to half of the graph.
void describe_coherence(const std::string& name, std::string_view kind, const graph& g,
                        const node_groups& sets) {
  std::size_t count = 0;
  std::vector<double> of_connected;
  std::size_t largest_coherent = 0;
  const std::vector<cheeger::set_scores> scores = scores_of(g, sets);
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (sets[i].size() < 10 || 2 * sets[i].size() > num_vertices(g)) continue;
    ++count;
    const double value = scores[i].coherence.value_or(0);
    if (value > 0) of_connected.push_back(value);
    if (value > 1) largest_coherent = std::max(largest_coherent, sets[i].size());
  }
  const auto coherent = std::ranges::count_if(of_connected, [](double x) { return x > 1; });
  row(name, kind, count, percent(count - of_connected.size(), count), median_of(of_connected),
      percent(static_cast<std::size_t>(coherent), count),
      largest_coherent > 0 ? concat(largest_coherent) : "none");
}

node_groups sets_of(const cheeger::profile_for<graph>& points) {
  node_groups sets;
  for (const auto& point : points) {
    sets.vertices.insert(sets.vertices.end(), point.members.begin(), point.members.end());
    sets.end_group();
  }
  return sets;
}

}  // namespace

void known_groups(study& work) {
  table("graph", "sizes", "bins", "groups: conductance", "over best", "over spectral",
        "over rewired");
  work.for_each_grouped(
      grouped_networks, [&](const std::string& name, const graph& g, const node_groups& groups) {
        const profile& found = work.real_profile(name, g);
        const profile null = profile_of(rewired(g));
        const auto known = cheeger::group_profile(g, groups);
        compare_by_decade(name, known, found, null);
        auto plot = empty_plot(name);
        plot.series.push_back({"known groups", shape(known, found.vertices).points(), 3,
                               cheeger::series_kind::scatter});
        draw(plot, found, curve::spectral);
        draw(plot, found, curve::best);
        draw_behind(plot, null, "rewired");
        work.save(name + "-groups", chart_svg(plot));
      });
}

void coherence(study& work) {
  table("graph", "sets", "count", "in pieces", "the others: median coherence", "over 1",
        "the largest of those");
  work.for_each_grouped(grouped_networks,
                        [&](const std::string& name, const graph& g, const node_groups& groups) {
                          describe_coherence(name, "known groups", g, groups);
                          const profile found = profile_of(g, {curve::best, curve::connected});
                          for (const curve kind : {curve::best, curve::connected}) {
                            describe_coherence(name, name_of(kind), g, sets_of(found.at(kind)));
                          }
                        });
}

}  // namespace reproduce
