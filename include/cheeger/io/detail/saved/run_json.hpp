// The run.json of a saved profile: which graph it was, what was asked, and how much was done.
// Needs nlohmann-json.
#pragma once
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

inline constexpr int profile_format_version = 2;  ///< Of all the files of a saved profile.

/// All of a saved profile but its sets.
struct saved_run {
  struct listed_curve {
    curve kind = curve::best;
    std::size_t null = 0;
    std::size_t sets = 0;
  };

  std::filesystem::path path;  ///< Of the run.json or the checkpoint.
  /// From version 2, a run.json has the sets of its copies in null_sets.jsonl.
  bool has_null_sets_apart = false;
  std::string fingerprint;
  std::uint64_t order = 0;  ///< Of the names.
  std::size_t nodes = 0;    ///< Of the whole graph.
  std::size_t edges = 0;
  bool weighted = false;
  profile_options options;
  bool wants_bound = false;
  bool stopped = false;
  double seconds = 0;
  search_history history;
  std::vector<listed_curve> curves;
};

/// The fingerprint ignores the order of the nodes, but a seed's rewiring depends on it.
[[nodiscard]] inline std::uint64_t order_hash(const node_names& names) {
  std::uint64_t hash = 0;
  for (std::size_t u = 0; u < names.size(); ++u) hash = stir(hash, names[u]);
  return hash >> 16U;
}

inline void spell_json(std::string& text, std::string_view name) {
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::any_of(name.begin(), name.end(), needs_escape)) {
    text += nlohmann::ordered_json(name).dump();
  } else {
    ((text += '"') += name) += '"';
  }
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

[[nodiscard]] inline nlohmann::ordered_json describe_searches(const search_history& all) {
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
    graph["mark"] = on.hash;
    auto& rounds = graph["rounds"] = nlohmann::ordered_json::array();
    for (const shard_rounds& done : on.rounds.entries()) {
      rounds.push_back({{"seed", done.seed}, {"shard", done.shard.name()}, {"below", done.end}});
    }
  }
  return described;
}

template <undirected_graph G>
[[nodiscard]] nlohmann::ordered_json describe_run(const G& g, const node_names& names,
                                                  const profile_options& options,
                                                  const profile_result_for<G>& result,
                                                  bool wants_bound) {
  nlohmann::ordered_json run;
  run["format"] = "cheeger-profile";
  run["format_version"] = profile_format_version;
  auto& graph = run["graph"];
  graph["fingerprint"] = fingerprint(g, names);
  graph["order"] = order_hash(names);
  graph["nodes"] = cheeger::num_vertices(g);
  graph["edges"] = cheeger::num_edges(g);
  graph["weighted"] = weighted_graph<G>;
  describe_options(run, options, wants_bound || !result.bound.points.empty());
  run["profiled"] = {{"nodes", result.vertices}, {"edges", result.edges}};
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
  run["searched"] = describe_searches(result.history);
  return run;
}

/// Throws io_error if the text is damaged or of a newer version.
class run_reader {
 public:
  explicit run_reader(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] saved_run read(const std::string& text) const {
    const json all = json::parse(text, nullptr, false);
    if (all.is_discarded()) refuse("this is not whole JSON, so it is damaged or cut short");
    if (!all.contains("format") || all["format"] != "cheeger-profile") {
      refuse("this is not from a saved profile");
    }
    const std::uint64_t version = number(all, "format_version", 1);
    if (version > profile_format_version) {
      refuse("its format is version ", version, ", and this cheeger reads up to ",
             profile_format_version, "; use a newer one");
    }
    saved_run run;
    run.path = path_;
    const json& graph = field(all, "graph", json::value_t::object);
    run.fingerprint = word(graph, "fingerprint");
    run.order = number(graph, "order");
    run.nodes = number(graph, "nodes");
    run.edges = number(graph, "edges");
    run.weighted = flag(graph, "weighted");
    read_options(all, run);
    run.stopped = flag(all, "stopped");
    if (run.options.seconds) run.seconds = quantity(all, "seconds", 0);
    for (const json& on : field(all, "searched", json::value_t::array)) {
      run.history.push_back(searched(on, run));
    }
    run.has_null_sets_apart =
        version >= 2 && path_.extension() == ".json" && run.history.size() > 1;
    const json& sets = field(all, "sets", json::value_t::object);
    for (const auto& entry : sets.items()) {
      run.curves.push_back(curve_named(entry.key(), run.history.size()));
      run.curves.back().sets = number(sets, entry.key());
    }
    return run;
  }

 private:
  using json = nlohmann::ordered_json;

  [[noreturn]] void refuse(const auto&... cause) const {
    fail<io_error>(path_.string(), ": ", cause...);
  }

  void expect(bool condition, std::string_view key) const {
    if (!condition) refuse(cite(key), " is missing or wrong, so the file is damaged");
  }

  [[nodiscard]] const json& field(const json& in, const std::string& key,
                                  json::value_t type) const {
    expect(in.contains(key) && in[key].type() == type, key);
    return in[key];
  }

  [[nodiscard]] std::uint64_t number(
      const json& in, const std::string& key, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const {
    const auto value = field(in, key, json::value_t::number_unsigned).get<std::uint64_t>();
    expect(value >= least && value <= most, key);
    return value;
  }

  [[nodiscard]] bool flag(const json& in, const std::string& key) const {
    return field(in, key, json::value_t::boolean).get<bool>();
  }

  [[nodiscard]] const std::string& word(const json& in, const std::string& key) const {
    return field(in, key, json::value_t::string).get_ref<const std::string&>();
  }

  [[nodiscard]] double quantity(const json& in, const std::string& key, double least) const {
    expect(in.contains(key) && in[key].is_number() && in[key].get<double>() >= least, key);
    return in[key].get<double>();
  }

  [[nodiscard]] shard shard_in(const json& in) const {
    const shard part = shard::named(word(in, "shard"));
    expect(part.is_valid(), "shard");
    return part;
  }

  [[nodiscard]] curve kind_named(std::string_view name) const {
    const auto* const found = std::ranges::find(curve_names, name);
    if (found == curve_names.end()) refuse("there is no curve ", cite(name));
    return static_cast<curve>(found - curve_names.begin());
  }

  /// Such as best/null2.
  [[nodiscard]] saved_run::listed_curve curve_named(const std::string& name,
                                                    std::size_t graphs) const {
    const std::size_t slash = name.find("/null");
    saved_run::listed_curve listed{kind_named(std::string_view(name).substr(0, slash))};
    if (slash == std::string::npos) return listed;
    const std::string_view digits = std::string_view(name).substr(slash + 5);
    std::from_chars(digits.data(), digits.data() + digits.size(), listed.null);
    expect(listed.null > 0 && listed.null < graphs && concat(listed.null) == digits, name);
    return listed;
  }

  void read_options(const json& all, saved_run& run) const {
    const json& asked = field(all, "options", json::value_t::object);
    profile_options& options = run.options;
    options.curves.clear();
    for (const json& name : field(asked, "curves", json::value_t::array)) {
      expect(name.is_string(), "curves");
      if (name == "bound") {
        run.wants_bound = true;
        continue;
      }
      const curve kind = kind_named(name.get_ref<const std::string&>());
      expect(kind != curve::groups && std::ranges::count(options.curves, kind) == 0, "curves");
      options.curves.push_back(kind);
    }
    expect(run.wants_bound || !options.curves.empty(), "curves");
    if (asked.contains("seconds")) {
      options.seconds = quantity(asked, "seconds", std::numeric_limits<double>::min());
    } else {
      options.rounds = number(asked, "rounds", 1, round_limit);
    }
    options.nulls = number(asked, "nulls", 0, round_limit);
    options.core = flag(asked, "core");
    options.seed = number(all, "seed");
    options.shard = shard_in(all);
  }

  [[nodiscard]] searched_graph searched(const json& in, const saved_run& run) const {
    searched_graph on{.hash = number(in, "mark")};
    if (!run.history.empty()) {
      on.seed = number(in, "seed");
      on.copy = number(in, "copy", 1);
      on.unchanged = flag(in, "unchanged");
      // The first release wrote neither of these.
      if (in.contains("moved")) on.moved = quantity(in, "moved", 0);
      on.keeps_strengths =
          in.contains("keeps_strengths") ? flag(in, "keeps_strengths") : !run.weighted;
    }
    for (const json& done : field(in, "rounds", json::value_t::array)) {
      on.rounds.add({number(done, "seed"), shard_in(done), number(done, "below", 1, round_limit)});
    }
    return on;
  }

  std::filesystem::path path_;
};

}  // namespace cheeger::detail
