// The ranking as a table for the terminal, as CSV, and as charts.
#pragma once
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/chart_svg.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "ranking.hpp"

namespace suite {

/// Of both CSV files.
inline constexpr int format_version = 1;

[[nodiscard]] inline std::string family_of(const std::string& entrant) {
  return entrant.substr(0, entrant.find('/'));
}

/// The overall table, with the depth on each graph if there are several.
inline void print_ranking(std::ostream& out, const std::vector<standing>& overall,
                          const std::vector<heat>& heats) {
  std::size_t longest = std::string_view("entrant").size();
  for (const standing& row : overall) longest = std::max(longest, row.entrant.size());
  const auto begin_row = [&](const auto& rank, const std::string& name) {
    out << std::setw(4) << rank << "  " << name << std::string(longest - name.size(), ' ');
  };
  const auto cell = [&](std::string_view title, const auto& value) {
    out << std::setw(static_cast<int>(std::max<std::size_t>(title.size(), 7) + 2)) << value;
  };
  const std::size_t columns = heats.size() > 1 ? heats.size() : 0;

  out << std::fixed << std::setprecision(3);
  begin_row("rank", "entrant");
  for (const char* title : {"depth", "seconds", "missed"}) cell(title, title);
  for (std::size_t g = 0; g < columns; ++g) cell(heats[g].graph, heats[g].graph);
  out << '\n';
  for (const std::size_t i : ranked_order(overall)) {
    const standing& row = overall[i];
    if (row.rank == 0) {
      begin_row('-', row.entrant);
      out << "  not ranked: " << row.fault << '\n';
      continue;
    }
    begin_row(row.rank, row.entrant);
    cell("depth", row.depth);
    row.is_timed() ? cell("seconds", row.seconds_or(0)) : cell("seconds", '?');
    cell("missed", row.missed);
    for (std::size_t g = 0; g < columns; ++g) cell(heats[g].graph, heats[g].table[i].depth);
    out << '\n';
  }
}

/// The overall rows, which name no graph, and then each graph's.
[[nodiscard]] inline std::string ranking_csv(const std::vector<standing>& overall,
                                             const std::vector<heat>& heats, std::uint64_t seed) {
  using cheeger::detail::concat;
  std::string text = "graph,entrant,rank,depth,missed,seconds,fault,seed,format_version\n";
  const auto add_rows = [&](const std::string& graph, const std::vector<standing>& table) {
    for (const std::size_t i : ranked_order(table)) {
      const standing& row = table[i];
      cheeger::detail::spell_cell(text, graph);
      cheeger::detail::spell_cell(text += ',', row.entrant);
      text += row.rank > 0 ? concat(',', row.rank, ',', row.depth, ',', row.missed, ',') : ",,,,";
      if (row.is_timed()) text += concat(row.seconds_or(0));
      cheeger::detail::spell_cell(text += ',', row.fault);
      text += concat(',', seed, ',', format_version, '\n');
    }
  };
  add_rows("", overall);
  for (const heat& run : heats) add_rows(run.graph, run.table);
  return text;
}

/// Each entrant's best set in each bin, as recounted.
[[nodiscard]] inline std::string profiles_csv(const std::vector<heat>& heats) {
  std::string text = "graph,entrant,size,conductance,format_version\n";
  for (const heat& run : heats) {
    for (const standing& row : run.table) {
      for (const auto& [bin, set] : row.best) {
        cheeger::detail::spell_cell(text, run.graph);
        cheeger::detail::spell_cell(text += ',', row.entrant);
        (text += ',') += std::to_string(set.size);
        (text += ',') += cheeger::detail::concat(set.conductance, ',', format_version, '\n');
      }
    }
  }
  return text;
}

/// The ranked rows of each family, in the table's order.
[[nodiscard]] inline std::vector<std::vector<standing>> families_in(
    const std::vector<standing>& table) {
  std::vector<std::vector<standing>> families;
  for (const standing& row : table) {
    if (row.rank == 0) continue;
    const auto known = std::ranges::find_if(families, [&](const auto& family) {
      return family_of(family[0].entrant) == family_of(row.entrant);
    });
    (known == families.end() ? families.emplace_back() : *known).push_back(row);
  }
  return families;
}

/// Once the colours run out, they come again with dashes and hollow markers.
inline cheeger::chart_series& add_series(cheeger::chart& plot, const std::string& label) {
  const std::size_t style = plot.series.size();
  const bool repeats = style >= cheeger::detail::series_styles.size();
  plot.series.push_back(
      {.label = label,
       .style = style,
       .kind = repeats ? cheeger::series_kind::reference : cheeger::series_kind::line});
  return plot.series.back();
}

/// Shows the excess over 1, which parts the close contenders.
[[nodiscard]] inline cheeger::chart depth_chart(const std::vector<standing>& table) {
  constexpr double least_percent = 0.1;
  cheeger::chart plot{
      .title = "Depth against time",
      .x = {.label = "CPU seconds"},
      .y = {.label = "Above the least conductance found (%)", .covers = {least_percent, 100}}};
  for (const auto& family : families_in(table)) {
    const std::string& name = family[0].entrant;
    auto& series = add_series(plot, family.size() > 1 ? family_of(name) : name);
    for (const standing& row : family) {
      const double percent = std::max(least_percent, 100 * (row.depth - 1));
      if (row.is_timed()) series.points.push_back({row.seconds_or(0), percent});
    }
    if (series.points.empty()) series.label += " (no time)";
    std::ranges::sort(series.points, {}, &cheeger::plane_point::x);
  }
  return plot;
}

/// The deepest setting of each family.
[[nodiscard]] inline cheeger::chart profiles_chart(const heat& run) {
  cheeger::chart plot{.title = run.graph,
                      .x = {.label = "Size of the set (nodes)", .covers = {1}},
                      .y = {.label = "Conductance", .covers = {0.1, 1}}};
  for (const auto& family : families_in(run.table)) {
    const standing& deepest = *std::ranges::min_element(family, {}, &standing::depth);
    auto& series = add_series(plot, deepest.entrant);
    for (const auto& [bin, set] : deepest.best) {
      series.points.push_back({static_cast<double>(set.size), set.conductance});
    }
  }
  return plot;
}

}  // namespace suite
