// Finds the saved profiles in folders, checks that they belong together, and merges them. The sets
// are read a line at a time, since they can be gigabytes long. Needs nlohmann-json and zlib.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/detail/saved/written_files.hpp>
#include <cheeger/io/detail/text/decoding.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <istream>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The members of a line become vertices as the parser meets them, and never part of a JSON tree.
struct set_line {
  using json = nlohmann::ordered_json;

  /// Calls expect(condition, cause...) on whatever a damaged line could have wrong.
  set_line(const std::string& text, const node_lookup& lookup, const auto& expect) {
    bool in_members = false;
    const auto keeps = [&](int depth, json::parse_event_t event, json& value) {
      if (event == json::parse_event_t::key && depth == 1) in_members = value == "members";
      if (event != json::parse_event_t::value || !in_members) return depth < 2;
      expect(value.is_string(), "a member is not a name in quotes");
      const auto& name = value.get_ref<const std::string&>();
      const auto found = lookup.find(name);
      if (!found) expect(false, "the graph has no node ", cite(name));
      members.push_back(found.value_or(0));
      return false;
    };
    fields = json::parse(text, keeps, false);
    expect(fields.is_object(), "this is not whole JSON, so the file is damaged or cut short");
    expect(!members.empty() && number<std::size_t>("size") == members.size(),
           "its members are not as many as its size, so the file is damaged");
    if (!std::ranges::is_sorted(members)) std::ranges::sort(members);
    expect(std::ranges::adjacent_find(members) == members.end(), "a member comes twice");
  }

  /// 0 if it is absent or out of range. It only has to fit, since the recount puts it right.
  template <class Number>
  [[nodiscard]] Number number(const char* key) {
    const double value = fields[key].is_number() ? fields[key].get<double>() : 0;
    return value < 0 || (std::is_integral_v<Number> && value > 0x1p53) ? 0
                                                                       : static_cast<Number>(value);
  }

  json fields;
  std::vector<std::uint32_t> members;
};

/// A checkpoint has its run on the first line and its sets below. A run.json has them beside it.
[[nodiscard]] inline std::filesystem::path sets_path(std::filesystem::path run) {
  return run.extension() == ".jsonl" ? run : run.replace_filename("sets.jsonl");
}

/// The saved record, with cuts and volumes as stated.
template <class Vertex, class Volume>
[[nodiscard]] profile_record<Vertex, Volume> read_sets(std::istream& in, const saved_run& run,
                                                       const node_lookup& lookup) {
  profile_record<Vertex, Volume> saved{
      run.options,
      {.curves = {}, .stopped = run.stopped, .seconds = run.seconds, .history = run.history},
      run.wants_bound};
  auto& curves = saved.result.curves;
  std::map<std::string, std::size_t> place_of;
  for (const auto& listed : run.curves) {
    curves.push_back({listed.kind, listed.null, {}});
    place_of[curves.back().name()] = curves.size() - 1;
  }

  const std::string name = sets_path(run.path).string();
  std::size_t line_number = sets_path(run.path) == run.path ? 1 : 0;
  const auto expect = [&](bool condition, const auto&... cause) {
    require<io_error>(condition, name, ", line ", line_number, ": ", cause...);
  };
  for (std::string text; std::getline(in, text);) {
    ++line_number;
    if (text.find_first_not_of(" \t\r") == std::string::npos) continue;
    set_line line(text, lookup, expect);
    const auto& listed = line.fields["curve"];
    const std::string curve_name = listed.is_string() ? listed.get<std::string>() : "";
    expect(place_of.contains(curve_name), "the run has no curve ", cite(curve_name));
    auto& found = curves[place_of[curve_name]];
    const cut_ratio<Volume> score{line.number<Volume>("cut"), line.number<Volume>("volume")};
    expect(saved.result.keeps_strengths(found.null) || score.volume > 0,
           "its volume is missing, so the file is damaged");
    found.points.offer({{{line.members.begin(), line.members.end()},
                         score.cut,
                         score.volume,
                         score.volume > 0 ? score.value() : 0},
                        line.number<std::size_t>("pieces"),
                        line.fields["complement"] == true});
  }
  require<io_error>(!in.bad(), name, ": cannot read it");
  for (std::size_t i = 0; i < curves.size(); ++i) {
    require<io_error>(curves[i].points.size() == run.curves[i].sets, name, ": it has ",
                      curves[i].points.size(), " of the ", run.curves[i].sets, " sets of ",
                      curves[i].name(), ", so it is cut short or from another run");
  }
  return saved;
}

/// Reads a checkpoint or a run.json, and leaves `in` at the first of its sets.
[[nodiscard]] inline saved_run open_run(const std::filesystem::path& path, std::ifstream& in) {
  in = open_file(path);
  if (sets_path(path) == path) {
    std::string line;
    std::getline(in, line);
    return run_reader(path).read(line);
  }
  saved_run run = run_reader(path).read(read_bytes(in, 0));
  require<io_error>(std::filesystem::exists(sets_path(path)), path.parent_path().string(),
                    ": it has no sets.jsonl; a profile that was saved without its sets cannot be "
                    "merged or resumed");
  in = open_file(sets_path(path));
  return run;
}

/// The result or, if there are checkpoints, the newest, followed by whatever is of the same search.
[[nodiscard]] inline std::vector<saved_run> runs_in(const std::filesystem::path& folder) {
  require<io_error>(std::filesystem::is_directory(folder), folder.string(), ": no such folder");
  const std::filesystem::path result = folder / "run.json";
  std::ifstream in;
  std::vector<saved_run> runs;
  std::vector<std::filesystem::file_time_type> times;  // Read once: the ranks may be writing.
  for (const auto& path : find_checkpoints(folder)) {
    times.push_back(std::filesystem::last_write_time(path));
    runs.push_back(open_run(path, in));
  }
  if (runs.empty()) {
    require<io_error>(std::filesystem::exists(result), folder.string(),
                      ": it holds no saved profile, since it has no run.json and no checkpoint");
    return {open_run(result, in)};
  }
  std::iter_swap(runs.begin(), runs.begin() + (std::ranges::max_element(times) - times.begin()));
  const auto search = [](const saved_run& run) {
    return std::tuple(run.fingerprint, run.options.seed, run.options.core, run.options.shard);
  };
  const auto newest = search(runs.front());
  std::erase_if(runs, [&](const saved_run& run) { return search(run) != newest; });
  try {
    if (const saved_run run = open_run(result, in); search(run) == newest) runs.push_back(run);
  } catch (const io_error&) {
    return runs;  // The checkpoints do without it.
  }
  return runs;
}

/// Refuses runs that differ in `core` or in their number of shards.
inline void check_mergeable(std::span<const saved_run> runs) {
  std::string of_core;  // These three are folders.
  std::string of_whole;
  std::string sharded;
  std::size_t earlier_shards = 1;
  for (const saved_run& run : runs) {
    const std::string folder = run.path.parent_path().string();
    (run.options.core ? of_core : of_whole) = folder;
    require<io_error>(of_core.empty() || of_whole.empty(), of_core,
                      " is a profile of the core, and ", of_whole,
                      " is not, so they cannot be merged");
    std::size_t shards = run.options.shard.count;
    if (shards == 1) {
      for (const shard& part : rounds_of_graph(run.history).missing_shards()) shards = part.count;
    }
    if (shards == 1) continue;
    require<io_error>(earlier_shards == 1 || earlier_shards == shards || sharded == folder, sharded,
                      " is from a run in ", earlier_shards, " shards, and ", folder,
                      " from one in ", shards, "; merge the shards of each run first");
    earlier_shards = shards;
    sharded = folder;
  }
}

template <undirected_graph G>
[[nodiscard]] profile_record_for<G> load_runs(const G& g, const node_names& names,
                                              std::span<const saved_run> runs,
                                              const executor& workers) {
  const auto describe = [](std::size_t nodes, std::size_t edges, bool weighted) {
    return concat(nodes, " nodes and ", edges, weighted ? " weighted edges" : " edges");
  };
  const auto check_graph = [&, own = fingerprint(g, names)](const saved_run& run) {
    if (run.fingerprint == own) return;
    const std::string saved = describe(run.nodes, run.edges, run.weighted);
    const std::string given = describe(names.size(), cheeger::num_edges(g), weighted_graph<G>);
    fail<io_error>(
        run.path.parent_path().string(), ": it is of a different graph: ",
        saved == given ? "the names, edges or weights differ" : concat(saved, ", not ", given));
  };
  // Refuse what cannot be merged before gigabytes of sets are read.
  for (const saved_run& run : runs) check_graph(run);
  check_mergeable(runs);

  const node_lookup lookup(names);
  const std::uint64_t order = order_hash(names);
  profile_merger<G> merger(g, workers);
  for (const saved_run& found : runs) {
    std::ifstream in;
    const saved_run run = open_run(found.path, in);  // A running shard may have replaced it since.
    check_graph(run);
    try {
      merger.add(read_sets<vertex_t<G>, volume_t<G>>(in, run, lookup), run.order != order);
    } catch (const std::invalid_argument& error) {
      fail<io_error>(run.path.parent_path().string(), ": it is damaged: ", error.what());
    }
  }
  return std::move(merger).take();
}

}  // namespace cheeger::detail
