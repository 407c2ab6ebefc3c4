// The text of a report: what a result says, how the report came about, and how it writes numbers.
#pragma once
#include <cheeger/support/detail/require.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger {

/// What a finding says on one topic.
struct finding_remark {
  std::string topic;  ///< A word or two, such as "Shape".
  std::string text;   ///< One or more whole sentences.
};

/// What a result says, as plain text. It holds no names or labels from the user's data.
struct finding {
  std::string headline;                   ///< The main result, in one sentence.
  std::vector<finding_remark> remarks{};  ///< The rest, by topic, in the order for reading.

  /// Gives the text on a topic, which is empty if the result has nothing to say on it.
  [[nodiscard]] std::string on(std::string_view topic) const {
    for (const finding_remark& remark : remarks) {
      if (remark.topic == topic) return remark.text;
    }
    return "";
  }

  /// Adds a remark, unless its text is empty.
  void add(std::string_view topic, const std::string& text) {
    if (!text.empty()) remarks.push_back({std::string(topic), text});
  }

  /// Adds the remark "Caution", with a sentence for each clause, which must start in lower case.
  void add_cautions(const std::vector<std::string>& clauses) {
    std::string text;
    for (std::string clause : clauses) {
      clause.front() = static_cast<char>(clause.front() - 'a' + 'A');
      text += (text.empty() ? "" : " ") + clause + '.';
    }
    add("Caution", text);
  }
};

/// How a report came about. All text is UTF-8 and is shown as it is. An empty text is left out.
struct page_origin {
  std::string command{};  ///< The command that would make the page again.
  std::string version{};  ///< The program and its version, such as "cheeger 0.1.0".
};

namespace detail {

/// As printf's %g, in any locale.
[[nodiscard]] inline std::string to_digits(double value, int digits) {
  std::array<char, 32> text{};
  char* const first = text.data();
  return {first,
          std::to_chars(first, first + text.size(), value, std::chars_format::general, digits).ptr};
}

}  // namespace detail

/// Writes a count with commas between its thousands, as in "4,158".
[[nodiscard]] inline std::string with_commas(std::size_t count) {
  std::string text = detail::concat(count);
  for (std::size_t end = text.size(); end > 3;) text.insert(end -= 3, 1, ',');
  return text;
}

/// Writes a count with its noun, as in "1 node" and "4,158 nodes".
[[nodiscard]] inline std::string counted(std::size_t count, std::string_view noun) {
  return detail::concat(with_commas(count), ' ', noun, count == 1 ? "" : "s");
}

/// Writes a number to this many significant digits, and whole numbers in full.
[[nodiscard]] inline std::string significant(double value, int digits = 3) {
  if (std::abs(value) < 1e15 && (value >= std::pow(10, digits - 1) || value == std::floor(value))) {
    return detail::concat(std::llround(value));
  }
  return detail::to_digits(value, digits);
}

/// Gives a caution, as a clause, if rewiring moved too few edges. `moved` is the share of the
/// graph's edges that the copy lacks, and a half is enough.
[[nodiscard]] inline std::vector<std::string> rewiring_cautions(double moved) {
  constexpr double enough = 0.5;  // Real weighted graphs reach 0.6 to 0.9.
  if (moved >= enough) return {};
  if (moved <= 0) return {"rewiring moved no edge, so the copy has the graph's own edges"};
  const auto percent = static_cast<int>(std::floor(100 * moved));
  return {detail::concat("rewiring moved ",
                         percent > 0 ? detail::concat("only ", percent) : "under 1",
                         "% of the edges, so the copy is much like the graph")};
}

}  // namespace cheeger
