// Reads the sets.jsonl of a saved profile a line at a time, since it can be gigabytes long.
// Needs nlohmann-json.
#pragma once
#include <cheeger/io/detail/saved/run_json.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace cheeger::detail {

inline void spell_json(std::string& text, std::string_view name) {
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::any_of(name.begin(), name.end(), needs_escape)) {
    text += nlohmann::ordered_json(name).dump();
  } else {
    ((text += '"') += name) += '"';
  }
}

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

/// The saved record, with cuts and volumes as stated. `name` and `lines_before` are for messages.
template <class Vertex, class Volume>
[[nodiscard]] profile_record<Vertex, Volume> read_sets(std::istream& in, const saved_run& run,
                                                       const node_lookup& lookup,
                                                       const std::string& name,
                                                       std::size_t lines_before = 0) {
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

  std::size_t line_number = lines_before;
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

}  // namespace cheeger::detail
