// Reads the sets.jsonl of a saved profile a line at a time, since it can be gigabytes long.
// Needs nlohmann-json.
#pragma once
#include <cheeger/io/detail/saved/profile_run_reader.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheeger {

namespace detail {

/// One line, as the parser goes through it. Members become vertices at once, and never a JSON tree.
class set_line final : public nlohmann::json_sax<nlohmann::ordered_json> {
 public:
  set_line(const std::string& text, const node_lookup& lookup) : lookup_(&lookup) {
    if (!nlohmann::ordered_json::sax_parse(text, this)) return;
    if (members.empty() || number("size") != static_cast<double>(members.size())) {
      problem = "its members are not as many as its size, so the file is damaged";
    }
  }

  /// 0 if it is absent or negative.
  [[nodiscard]] double number(const std::string& key) const {
    const auto found = numbers_.find(key);
    return found != numbers_.end() && found->second > 0 ? found->second : 0;
  }

  bool null() override { return is_no_member(); }
  bool boolean(bool value) override { return take(value ? 1 : 0); }
  bool binary(binary_t& /*value*/) override { return is_no_member(); }
  bool number_integer(std::int64_t value) override { return take(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) override { return take(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) override { return take(value); }
  bool start_object(std::size_t /*size*/) override { return ++depth_ > 0; }
  bool start_array(std::size_t /*size*/) override { return ++depth_ > 0; }
  bool end_object() override { return depth_-- > 0; }
  bool end_array() override { return depth_-- > 0; }

  bool key(std::string& name) override {
    if (depth_ != 1) return true;
    key_ = name;
    in_members_ = name == "members";
    return true;
  }

  bool string(std::string& value) override {
    if (!in_members_) {
      if (depth_ == 1 && key_ == "curve") curve_name = value;
      return true;
    }
    const auto found = lookup_->find(value);
    if (found) members.push_back(*found);
    if (!found) problem = "the graph has no node " + cite(value);
    return found.has_value();
  }

  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const nlohmann::ordered_json::exception& /*error*/) override {
    problem = "this is not whole JSON, so the file is damaged or cut short";
    return false;
  }

  std::string curve_name;
  std::vector<std::uint32_t> members;
  std::string problem;  ///< Empty if the line is sound.

 private:
  bool take(double value) {
    if (depth_ == 1) numbers_[key_] = value;
    return is_no_member();
  }

  bool is_no_member() {
    if (in_members_) problem = "a member is not a name in quotes";
    return !in_members_;
  }

  const node_lookup* lookup_;
  std::size_t depth_ = 0;
  std::string key_;
  bool in_members_ = false;
  std::map<std::string, double> numbers_;
};

/// A stated number, which only has to fit: the recount puts it right.
template <class Number>
[[nodiscard]] Number stated(double value) {
  return std::is_integral_v<Number> && value > 0x1p53 ? 0 : static_cast<Number>(value);
}

}  // namespace detail

/// The saved result, with cuts and volumes as stated: give it to profile_merger, which counts them.
/// `name` and `lines_before` are for messages. Throws io_error if a line is damaged or names an
/// unknown node, or if the sets are not those that the run lists.
template <class Vertex, class Volume>
[[nodiscard]] profile_record<Vertex, Volume> read_profile_sets(std::istream& in,
                                                               const saved_run& run,
                                                               const node_lookup& lookup,
                                                               const std::string& name,
                                                               std::size_t lines_before = 0) {
  profile_record<Vertex, Volume> saved{run.options, {}, run.wants_bound};
  auto& curves = saved.result.curves;
  saved.result.stopped = run.stopped;
  saved.result.searched = run.searched;
  saved.result.seconds = run.seconds;
  std::map<std::string, std::size_t> place_of;
  for (const auto& listed : run.curves) {
    curves.push_back({listed.kind, listed.null, {}});
    place_of[curves.back().name()] = curves.size() - 1;
  }

  std::size_t line_number = lines_before;
  const auto expect = [&](bool condition, const auto&... cause) {
    detail::require<io_error>(condition, name, ", line ", line_number, ": ", cause...);
  };
  for (std::string text; std::getline(in, text);) {
    ++line_number;
    if (text.find_first_not_of(" \t\r") == std::string::npos) continue;
    detail::set_line line(text, lookup);
    expect(line.problem.empty(), line.problem);
    const auto place = place_of.find(line.curve_name);
    expect(place != place_of.end(), "the run has no curve ", detail::cite(line.curve_name));
    if (!std::ranges::is_sorted(line.members)) std::ranges::sort(line.members);
    expect(std::ranges::adjacent_find(line.members) == line.members.end(), "a member comes twice");
    const cut_ratio<Volume> score{detail::stated<Volume>(line.number("cut")),
                                  detail::stated<Volume>(line.number("volume"))};
    auto& found = curves[place->second];
    expect(saved.result.keeps_strengths(found.null) || score.volume > 0,
           "its volume is missing, so the file is damaged");
    found.points.offer({{{line.members.begin(), line.members.end()},
                         score.cut,
                         score.volume,
                         score.volume > 0 ? score.value() : 0},
                        detail::stated<std::size_t>(line.number("pieces")),
                        line.number("complement") > 0});
  }
  detail::require<io_error>(!in.bad(), name, ": cannot read it");
  for (std::size_t i = 0; i < curves.size(); ++i) {
    detail::require<io_error>(curves[i].points.size() == run.curves[i].sets, name, ": it has ",
                              curves[i].points.size(), " of the ", run.curves[i].sets, " sets of ",
                              curves[i].name(), ", so it is cut short or from another run");
  }
  return saved;
}

}  // namespace cheeger
