// The report of a profile: one HTML file that works offline, in which a reader switches curves on
// and off, and picks a point for its members, its pieces and a drawing.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/detail/drawing/chart_writer.hpp>
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/report/detail/findings/profile_sentences.hpp>
#include <cheeger/report/detail/pages/html_page.hpp>
#include <cheeger/report/detail/pages/page_assets.hpp>
#include <cheeger/report/detail/pages/profile_data.hpp>
#include <cheeger/report/detail/pages/set_details.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/report/profile_finding.hpp>
#include <cheeger/report/profile_plot.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace cheeger {

/// The default of profile_page_options::set_bytes.
inline constexpr std::size_t default_set_bytes = 9'000'000;

/// The options of profile_html.
struct profile_page_options {
  std::string title = "Network community profile";  ///< The page's title, in UTF-8.
  page_origin origin{};    ///< The command and the version to show at the foot of the page.
  std::uint64_t seed = 1;  ///< The seed that community_profile was given. It is only shown.
  bool core = false;       ///< Whether the profile is of the core, as in profile_options.
  /// The most bytes for names, members and drawings. Beyond that, the largest sets are listed in
  /// part, or not drawn. The rest of the page takes 50 kB and about 200 bytes for each point.
  std::size_t set_bytes = default_set_bytes;
  cheeger::executor executor{};  ///< Measures and draws the sets. By default that is serial.
};

/// Gives the report of a profile of g as a whole HTML file, the same on any number of threads.
/// @throws std::invalid_argument if `names` has another size than g, or if a set does not lie in
///         the part that was profiled.
/// @cost O(n + m) time, plus about the volume of each distinct set. The graph is not copied.
template <undirected_graph G>
[[nodiscard]] std::string profile_html(const G& g, const node_names& names,
                                       const profile_result_for<G>& result,
                                       const profile_page_options& options = {}) {
  using detail::concat;
  const std::size_t n = cheeger::num_vertices(g);
  detail::require(names.size() == n, "profile_html: ", names.size(), " names for ", n, " vertices");
  const detail::set_describer<G> part(g, options.core, options.set_bytes);
  const auto sets = detail::sets_of_graph(result);
  auto details = part.describe(sets, options.executor);

  chart plot = profile_chart(result, {.title = ""});
  plot.legend = false;
  detail::chart_writer picture(plot);
  const std::string curves = detail::json_array(detail::curves_data(result, sets, plot, picture));
  std::string body = detail::fill_slots(
      detail::profile_markup,
      {{"switches", detail::curve_switches(plot)}, {"picture", std::move(picture).svg()}});
  const std::string listed = detail::add_sets(body, std::move(details), names, options.set_bytes);

  const auto* lowest = detail::lowest_curve(result);
  std::string subject = detail::nodes_and_edges(part.vertices(), part.edges(), weighted_graph<G>);
  if (part.vertices() < n) {
    subject += concat(" in the ", options.core ? "core" : "largest component",
                      ", which leaves out ", counted(n - part.vertices(), "node"));
  }
  return detail::html_page(
      {.title = options.title,
       .subject = subject,
       .told = profile_finding(result),
       .body = std::move(body),
       .data = concat(R"({"curves":)", curves, R"(,"sets":)", listed, R"(,"first":)",
                      lowest ? lowest - result.curves.data() : 0, '}'),
       .origin = options.origin,
       .seed = options.seed},
      detail::profile_script);
}

}  // namespace cheeger
