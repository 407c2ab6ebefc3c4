// The data and the controls of a profile's page, in the form that web/profile.js reads.
#pragma once
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/detail/drawing/chart_writer.hpp>
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/report/detail/findings/profile_sentences.hpp>
#include <cheeger/report/detail/pages/html_page.hpp>
#include <cheeger/report/detail/pages/set_details.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/scores/detail/inner_cut.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The start of a `Point` in web/profile.js, up to the value of `conductance`.
[[nodiscard]] inline std::string open_point(const chart_writer& picture, std::size_t size,
                                            double conductance) {
  const plane_point place = picture.place_of({static_cast<double>(size), conductance});
  return concat(R"({"x":)", place.x, R"(,"y":)", place.y, R"(,"size":)", size,
                R"(,"conductance":)");
}

/// As `Curve` in web/profile.js.
[[nodiscard]] inline std::string curve_data(std::string_view name, const chart_series& series,
                                            std::string_view points) {
  return concat(R"({"name":")", name, R"(","series":")", series.key, R"(","points":)", points, '}');
}

/// The series of the plot are the result's curves, and then the bound's line.
template <class Vertex, class Volume>
[[nodiscard]] std::vector<std::string> curves_data(const profile_result<Vertex, Volume>& result,
                                                   const distinct_sets<Vertex, Volume>& sets,
                                                   const chart& plot, const chart_writer& picture) {
  std::vector<std::string> curves;
  for (const auto& found : result.curves) {
    const auto spell = [&](const auto& set) {
      std::string text =
          concat(open_point(picture, set.size(), set.conductance), set.conductance, R"(,"cut":)",
                 set.cut, R"(,"volume":)", set.volume, R"(,"pieces":)", set.pieces);
      if (found.null != 0) return text + '}';
      if (set.complement) text += concat(R"(,"outside":)", result.vertices - set.size());
      if (const auto rewired = least_in_copies(result, found.kind, set.size())) {
        text += concat(R"(,"rewired":)", *rewired);
      }
      if (const bound_point* bound = result.bound.find(set.size())) {
        text += concat(R"(,"bound":)", rounded_down(bound->conductance),
                       result.bound.proves_optimal(set) ? R"(,"optimal":true)" : "");
      }
      return concat(text, R"(,"set":)", std::distance(sets.begin(), sets.find(&set)), '}');
    };
    const std::string name = concat(name_of(found.kind), found.null > 0 ? ", rewired" : "",
                                    found.null > 1 ? concat(" (copy ", found.null, ')') : "");
    curves.push_back(curve_data(name, plot.series[curves.size()], json_array(found.points, spell)));
  }
  if (result.bound.points.empty()) return curves;
  const chart_series& line = plot.series[curves.size()];
  std::vector<std::string> points;
  for (const plane_point& p : line.points) {
    if (p.y <= 0) continue;
    points.push_back(open_point(picture, static_cast<std::size_t>(p.x), p.y) + rounded_down(p.y) +
                     '}');
  }
  curves.push_back(curve_data(line.label, line, json_array(points)));
  return curves;
}

/// A checkbox for each curve. They take the place of the chart's legend.
[[nodiscard]] inline std::string curve_switches(const chart& plot) {
  std::string markup;
  for (const chart_series& series : plot.series) {
    if (series.label.empty()) continue;
    markup += concat("<label><input type='checkbox' checked autocomplete='off' value='", series.key,
                     "'>", chart_writer::sample_svg(series), xml_text(series.label), "</label>\n");
  }
  return markup;
}

/// Appends the names and the drawings to the page's body, and returns a `NodeSet` of web/profile.js
/// for each set. Drawings get up to a quarter of the budget.
[[nodiscard]] inline std::string add_sets(std::string& body, std::vector<set_details> sets,
                                          const node_names& names, std::size_t budget) {
  std::vector<member_runs> runs;
  std::size_t drawn = 0;
  for (set_details& set : sets) {
    runs.push_back(std::move(set.runs));
    if (drawn + set.drawing.size() > budget / 4) set.drawing.clear();
    drawn += set.drawing.size();
  }
  const member_lists lists = list_members(runs, names, budget - drawn);
  body += lists.names;
  std::vector<std::string> data;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    const set_details& set = sets[i];
    if (!set.drawing.empty()) {
      body += concat("<template id='set-", i, "'>", set.drawing, "</template>\n");
    }
    data.push_back(concat(R"({"runs":)", lists.sets[i], R"(,"largest":)", json_array(set.largest),
                          set.coherence ? concat(R"(,"coherence":)", *set.coherence) : "",
                          set.largest[0] > exact_inner_cut_limit ? R"(,"estimated":true})" : "}"));
  }
  if (lists.in_part && lists.most > 0) {
    body += concat("<p class='hint' id='in-part'>To stay small, this page lists at most ",
                   counted(lists.most, "member"), " of a set.</p>\n");
  }
  return json_array(data);
}

}  // namespace cheeger::detail
