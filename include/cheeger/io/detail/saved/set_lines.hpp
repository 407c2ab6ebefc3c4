// Reads the sets of a saved profile a line at a time, since they can be gigabytes long.
// Needs nlohmann-json and zlib.
#pragma once
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/detail/saved/vertex_gaps.hpp>
#include <cheeger/io/detail/text/decoding.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <istream>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The members of a line become vertices as the parser meets them, and never part of a JSON tree.
struct set_line {
  using json = nlohmann::ordered_json;

  /// Calls expect(condition, cause...) on whatever a damaged line could have wrong.
  set_line(const std::string& text, const node_lookup& lookup, std::size_t nodes,
           const auto& expect) {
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
    if (const json& gaps = fields["gaps"]; gaps.is_string()) {
      auto numbered =
          parse_gaps(gaps.get_ref<const std::string&>(), static_cast<std::uint32_t>(nodes));
      expect(numbered.has_value(), "its gaps are not those of nodes, so the file is damaged");
      members = std::move(numbered).value_or(std::vector<std::uint32_t>());
    }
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

[[nodiscard]] inline std::filesystem::path null_sets_path(std::filesystem::path run) {
  return run.replace_filename("null_sets.jsonl");
}

/// Adds each set in a file to its curve. The file's first `line_number` lines have been read.
template <class Vertex, class Volume>
void read_set_lines(std::istream& in, const std::string& name, std::size_t line_number,
                    const node_lookup& lookup, std::size_t nodes,
                    profile_result<Vertex, Volume>& result) {
  std::map<std::string, profile_curve<Vertex, Volume>*> curves;
  for (auto& found : result.curves) curves[found.name()] = &found;
  const auto expect = [&](bool condition, const auto&... cause) {
    require<io_error>(condition, name, ", line ", line_number, ": ", cause...);
  };
  for (std::string text; std::getline(in, text);) {
    ++line_number;
    if (text.find_first_not_of(" \t\r") == std::string::npos) continue;
    set_line line(text, lookup, nodes, expect);
    const auto& listed = line.fields["curve"];
    const std::string curve_name = listed.is_string() ? listed.get<std::string>() : "";
    expect(curves.contains(curve_name), "the run has no curve ", cite(curve_name));
    auto& found = *curves[curve_name];
    const cut_ratio<Volume> score{line.number<Volume>("cut"), line.number<Volume>("volume")};
    expect(result.keeps_strengths(found.null) || score.volume > 0,
           "its volume is missing, so the file is damaged");
    found.points.offer({{{line.members.begin(), line.members.end()},
                         score.cut,
                         score.volume,
                         score.volume > 0 ? score.value() : 0},
                        line.number<std::size_t>("pieces"),
                        line.fields["complement"] == true});
  }
  require<io_error>(!in.bad(), name, ": cannot read it");
}

/// The saved record, with cuts and volumes as stated. `in` is at the first of the run's sets.
template <class Vertex, class Volume>
[[nodiscard]] profile_record<Vertex, Volume> read_sets(std::istream& in, const saved_run& run,
                                                       const node_lookup& lookup) {
  profile_record<Vertex, Volume> saved{
      run.options,
      {.curves = {}, .stopped = run.stopped, .seconds = run.seconds, .history = run.history},
      run.wants_bound};
  auto& curves = saved.result.curves;
  for (const auto& listed : run.curves) curves.push_back({listed.kind, listed.null, {}});

  const std::filesystem::path of_graph = sets_path(run.path);
  const auto of_copies = run.has_null_sets_apart ? null_sets_path(run.path) : of_graph;
  read_set_lines(in, of_graph.string(), of_graph == run.path ? 1 : 0, lookup, run.nodes,
                 saved.result);
  if (run.has_null_sets_apart) {
    std::ifstream apart = open_file(of_copies);
    read_set_lines(apart, of_copies.string(), 0, lookup, run.nodes, saved.result);
  }
  for (std::size_t i = 0; i < curves.size(); ++i) {
    require<io_error>(curves[i].points.size() == run.curves[i].sets,
                      (curves[i].null > 0 ? of_copies : of_graph).string(), ": it has ",
                      curves[i].points.size(), " of the ", run.curves[i].sets, " sets of ",
                      curves[i].name(), ", so it is cut short or from another run");
  }
  return saved;
}

}  // namespace cheeger::detail
