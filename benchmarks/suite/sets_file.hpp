// Sets that another program found: a file of groups, or the sets.jsonl of `cheeger ncp`.
#pragma once
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/io/read_text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "claim.hpp"

namespace suite {

/// Nothing for a set of a rewired copy.
[[nodiscard]] inline std::optional<claim> claim_from_json(const nlohmann::json& set,
                                                          const cheeger::node_lookup& lookup) {
  if (set.value("curve", "").find("/null") != std::string::npos) return std::nullopt;
  const auto number = [&](const char* key) {
    return set.contains(key) ? std::optional(set[key].get<double>()) : std::nullopt;
  };
  claim read{{}, number("conductance"), number("cut"), number("volume")};
  for (const auto& name : set.at("members").get_ref<const nlohmann::json::array_t&>()) {
    read.members.push_back(lookup.at(name.is_string() ? name.get<std::string>() : name.dump()));
  }
  return read;
}

[[nodiscard]] inline std::vector<claim> read_json_lines(const cheeger::input_text& input,
                                                        const cheeger::node_names& names) {
  const cheeger::node_lookup lookup(names);
  constexpr std::string_view space = " \t\r\n";
  const std::string_view text = input.text;
  std::vector<claim> claims;
  for (std::size_t start = text.find_first_not_of(space); start != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    try {
      const auto read =
          claim_from_json(nlohmann::json::parse(text.substr(start, end - start)), lookup);
      if (read) claims.push_back(*read);
    } catch (const nlohmann::json::exception&) {
      input.fail_at(start,
                    R"(each line must be one object, such as {"members":["a","b"],"cut":3})");
    } catch (const std::logic_error& unknown_name) {
      input.fail_at(start, unknown_name.what());
    }
    start = text.find_first_not_of(space, end);
  }
  return claims;
}

/// The graph's vertices are the first `vertices` of the names. Other members are dropped, and so is
/// a set that then has no cut, unless it claims a conductance. Throws io_error, with the line.
[[nodiscard]] inline std::vector<claim> read_sets(
    const cheeger::input_text& input, const cheeger::node_names& names, std::size_t vertices,
    const cheeger::read_groups_options& options = {}) {
  std::vector<claim> claims;
  if (input.text.find('{') != std::string::npos &&
      input.text.find("\"members\"") != std::string::npos) {
    claims = read_json_lines(input, names);
  } else {
    const auto groups = cheeger::read_groups(input, names, options).members;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      claims.push_back({{groups[i].begin(), groups[i].end()}});
    }
  }
  for (claim& set : claims) std::erase_if(set.members, [&](vertex u) { return u >= vertices; });
  std::erase_if(claims, [&](const claim& set) {
    return !set.conductance && (set.members.empty() || set.members.size() == vertices);
  });
  if (claims.empty()) input.fail("no set divides the graph's largest component");
  return claims;
}

}  // namespace suite
