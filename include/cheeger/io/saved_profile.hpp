// Writes the files of a saved profile to streams, as docs/formats.md describes them. save_profile
// writes them all into a folder. Needs nlohmann-json.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/detail/saved/vertex_gaps.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <ostream>
#include <string>

namespace cheeger {

namespace detail {

/// The start of a set's line, up to its members.
[[nodiscard]] std::string open_set_line(const auto& found, const auto& set) {
  return concat(R"({"curve":")", found.name(), R"(","size":)", set.size(), R"(,"cut":)", set.cut,
                R"(,"volume":)", set.volume, R"(,"conductance":)", set.conductance, R"(,"pieces":)",
                set.pieces, set.complement ? R"(,"complement":true)" : "");
}

}  // namespace detail

/// Writes profile.csv, with a row for each point of each curve and of the bound.
/// @cost O(points).
template <class Vertex, class Volume>
void write_profile_table(std::ostream& out, const profile_result<Vertex, Volume>& result) {
  out << "curve,size,cut,volume,conductance\n";
  for (const auto& found : result.curves) {
    const std::string name = found.name();
    for (const auto& set : found.points) {
      out << detail::concat(name, ',', set.size(), ',', set.cut, ',', set.volume, ',',
                            set.conductance, '\n');
    }
  }
  for (const bound_point& point : result.bound.points) {
    out << detail::concat("bound,", point.size, ",,,", point.conductance, '\n');
  }
}

/// Writes sets.jsonl, with a line for each point of the graph's own curves, and its members.
/// @throws std::out_of_range if a member has no name.
/// @cost O(members).
template <class Vertex, class Volume>
void write_profile_sets(std::ostream& out, const profile_result<Vertex, Volume>& result,
                        const node_names& names) {
  detail::name_writer writer(out, names, detail::spell_json);
  for (const auto& found : result.curves) {
    if (found.null > 0) continue;
    for (const auto& set : found.points) {
      const std::size_t last = detail::at(set.members.back());
      detail::require<std::out_of_range>(last < names.size(), "write_profile_sets: vertex ", last,
                                         " is not among the ", names.size(), " names");
      writer.text(detail::concat(detail::open_set_line(found, set),
                                 result.bound.proves_optimal(set) ? R"(,"optimal":true)" : "",
                                 R"(,"members":[)"));
      for (std::size_t i = 0; i + 1 < set.size(); ++i) writer.name(detail::at(set.members[i]), ',');
      writer.name(last, ']');
      writer.text("}\n");
    }
  }
  writer.flush();
}

/// Writes null_sets.jsonl, with the sets of the rewired copies. They say nothing about the graph's
/// nodes, and are kept only so that the copies can be resumed and merged.
/// @cost O(members).
template <class Vertex, class Volume>
void write_null_sets(std::ostream& out, const profile_result<Vertex, Volume>& result) {
  for (const auto& found : result.curves) {
    if (found.null == 0) continue;
    for (const auto& set : found.points) {
      out << detail::open_set_line(found, set) << R"(,"gaps":")" << detail::spell_gaps(set.members)
          << R"("})" << '\n';
    }
  }
}

/// Writes run.json: which graph it was, what was asked, and how much was done. An indent of -1
/// gives one line.
/// @cost O(n + m), for the graph's fingerprint.
template <undirected_graph G>
void write_profile_run(std::ostream& out, const G& g, const node_names& names,
                       const profile_options& options, const profile_result_for<G>& result,
                       bool wants_bound = false, int indent = 2) {
  out << detail::describe_run(g, names, options, result, wants_bound).dump(indent) << '\n';
}

/// Writes a checkpoint: run.json on one line and then both files of sets, so that one rename
/// replaces them all.
/// @cost That of the three files.
template <undirected_graph G>
void write_profile_checkpoint(std::ostream& out, const G& g, const node_names& names,
                              const profile_options& options, const profile_result_for<G>& result,
                              bool wants_bound = false) {
  write_profile_run(out, g, names, options, result, wants_bound, -1);
  write_profile_sets(out, result, names);
  write_null_sets(out, result);
}

}  // namespace cheeger
