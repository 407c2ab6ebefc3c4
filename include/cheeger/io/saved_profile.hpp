// Writes the files of a saved profile, as docs/formats.md describes them. Needs nlohmann-json.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/text/name_writer.hpp>
#include <cheeger/io/fingerprint.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/profile/resume_plan.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

namespace cheeger {

/// Of all three files. It stands in run.json.
inline constexpr int profile_format_version = 1;

namespace detail {

inline void spell_json(std::string& text, std::string_view name) {
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::any_of(name.begin(), name.end(), needs_escape)) {
    text += nlohmann::ordered_json(name).dump();
  } else {
    ((text += '"') += name) += '"';
  }
}

/// The fingerprint ignores the order of the nodes, but a seed's rewiring depends on it.
[[nodiscard]] inline std::uint64_t order_mark(const node_names& names) {
  std::uint64_t mark = 0;
  for (std::size_t u = 0; u < names.size(); ++u) {
    for (const char c : names[u]) mark = stir(mark, static_cast<unsigned char>(c));
    mark = stir(mark, names[u].size());
  }
  return mark >> 16U;
}

inline void describe_options(nlohmann::ordered_json& run, const profile_options& options,
                             bool wants_bound) {
  auto& asked = run["options"];
  auto& curves = asked["curves"] = nlohmann::ordered_json::array();
  for (const curve kind : options.curves) curves.push_back(name_of(kind));
  if (wants_bound) curves.push_back("bound");
  if (options.seconds) {
    asked["seconds"] = *options.seconds;
  } else {
    asked["rounds"] = options.rounds;
  }
  asked["nulls"] = options.nulls;
  asked["core"] = options.core;
  run["seed"] = options.seed;
  run["shard"] = options.shard.name();
}

[[nodiscard]] inline nlohmann::ordered_json describe_searches(std::span<const searched_graph> all) {
  auto described = nlohmann::ordered_json::array();
  for (const searched_graph& on : all) {
    auto& graph = described.emplace_back();
    if (on.copy > 0) {
      graph["seed"] = on.seed;
      graph["copy"] = on.copy;
      graph["unchanged"] = on.unchanged;
      graph["moved"] = on.moved;
      graph["keeps_strengths"] = on.keeps_strengths;
    }
    graph["mark"] = on.mark;
    auto& rounds = graph["rounds"] = nlohmann::ordered_json::array();
    for (const dealt_rounds& done : on.rounds.entries()) {
      auto& entry = rounds.emplace_back();
      entry["seed"] = done.seed;
      entry["shard"] = done.shard.name();
      entry["below"] = done.end;
    }
  }
  return described;
}

}  // namespace detail

/// profile.csv: a row for each point of each curve, and of the bound.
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

/// sets.jsonl: the same points with their members. Throws std::out_of_range if one has no name.
template <class Vertex, class Volume>
void write_profile_sets(std::ostream& out, const profile_result<Vertex, Volume>& result,
                        const node_names& names) {
  detail::name_writer writer(out, names, detail::spell_json);
  for (const auto& found : result.curves) {
    for (const auto& set : found.points) {
      const std::size_t last = detail::at(set.members.back());
      detail::require<std::out_of_range>(last < names.size(), "write_profile_sets: vertex ", last,
                                         " is not among the ", names.size(), " names");
      writer.text(detail::concat(
          R"({"curve":")", found.name(), R"(","size":)", set.size(), R"(,"cut":)", set.cut,
          R"(,"volume":)", set.volume, R"(,"conductance":)", set.conductance, R"(,"pieces":)",
          set.pieces, set.complement ? R"(,"complement":true)" : "",
          found.null == 0 && result.bound.proves_optimal(set) ? R"(,"optimal":true)" : "",
          R"(,"members":[)"));
      for (std::size_t i = 0; i + 1 < set.size(); ++i) writer.name(detail::at(set.members[i]), ',');
      writer.name(last, ']');
      writer.text("}\n");
    }
  }
  writer.flush();
}

/// run.json: which graph it was, what was asked, and how much was done. An indent of -1 gives one
/// line.
template <undirected_graph G>
void write_profile_run(std::ostream& out, const G& g, const node_names& names,
                       const profile_options& options, const profile_result_for<G>& result,
                       bool wants_bound = false, int indent = 2) {
  nlohmann::ordered_json run;
  run["format"] = "cheeger-profile";
  run["format_version"] = profile_format_version;
  auto& graph = run["graph"];
  graph["fingerprint"] = cheeger::fingerprint(g, names);
  graph["order"] = detail::order_mark(names);
  graph["nodes"] = cheeger::num_vertices(g);
  graph["edges"] = cheeger::num_edges(g);
  graph["weighted"] = weighted_graph<G>;
  detail::describe_options(run, options, wants_bound || !result.bound.points.empty());
  run["profiled"]["nodes"] = result.vertices;
  run["profiled"]["edges"] = result.edges;
  if (result.bound.eigenvalue) run["profiled"]["eigenvalue_at_least"] = *result.bound.eigenvalue;
  run["rounds"] = result.rounds;
  if (options.seconds) run["seconds"] = result.seconds;
  run["nulls"] = result.nulls;
  run["unchanged_nulls"] = result.unchanged_nulls;
  run["stopped"] = result.stopped;
  run["finished"] = is_finished(options, result);
  auto& missing = run["missing_shards"] = nlohmann::ordered_json::array();
  if (options.shard.is_whole()) {
    for (const shard& part : result.missing_shards()) missing.push_back(part.name());
  }
  auto& sets = run["sets"] = nlohmann::ordered_json::object();
  for (const auto& found : result.curves) sets[found.name()] = found.points.size();
  run["searched"] = detail::describe_searches(result.searched);
  out << run.dump(indent) << '\n';
}

/// A checkpoint: run.json on one line and then sets.jsonl, so that one rename replaces both.
template <undirected_graph G>
void write_profile_checkpoint(std::ostream& out, const G& g, const node_names& names,
                              const profile_options& options, const profile_result_for<G>& result,
                              bool wants_bound = false) {
  write_profile_run(out, g, names, options, result, wants_bound, -1);
  write_profile_sets(out, result, names);
}

}  // namespace cheeger
