// Collects edges between named nodes, and numbers the nodes: the part that all readers share.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The name before a spreadsheet made it 7.0 or 7E+00, or gave it a no-break space.
[[nodiscard]] inline std::string plain_spelling(std::string_view name) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  constexpr double exact_below = 1e15;
  if (is_digit(name.front()) && !std::all_of(name.begin(), name.end(), is_digit)) {
    const double value = parse_number(name).value_or(exact_below);
    if (value < exact_below && value == std::floor(value)) return concat(std::llround(value));
  }
  std::string plain(name);
  for (std::size_t i = 0; (i = plain.find(no_break_space, i)) != std::string::npos;) {
    const bool is_inside = i > 0 && i + no_break_space.size() < plain.size();
    if (is_inside) plain[i++] = ' ';
    plain.erase(i, no_break_space.size() - (is_inside ? 1 : 0));
  }
  return plain;
}

/// While every name is a small whole number, the number stands for the node and nothing is hashed.
class named_edges {
 public:
  /// Names of more digits than this are hashed.
  static constexpr std::size_t most_digits = 9;

  void reserve(std::size_t edges) { ends_.reserve(2 * edges); }
  [[nodiscard]] std::size_t size() const { return ends_.size() / 2; }
  [[nodiscard]] bool takes_numbers() const { return !hashing_; }

  /// The place of this name among those mentioned so far, whether or not it gets an edge.
  std::uint32_t mention(std::string_view name) {
    if (!hashing_) start_hashing();
    return table_.number_of(name);
  }

  /// In place of number_nodes(), if the edges were added as vertices.
  void name_vertices(node_names names) { names_ = std::move(names); }

  /// Two numbers for names while takes_numbers(), or two results of mention().
  void add(std::uint32_t u, std::uint32_t v) {
    ends_.push_back(u);
    ends_.push_back(v);
  }

  void add(std::string_view u, std::string_view v) {
    add_end(u);
    add_end(v);
  }

  /// Gives the last edge a weight. The others have 1.
  void weigh_last(double weight) {
    if (weights_.size() + 1 < size()) weights_.resize(size() - 1, 1);
    weights_.push_back(weight);
  }
  [[nodiscard]] std::span<const double> weights() const { return weights_; }

  /// Replaces each edge's first end u by first[u], and its second end v by second[v].
  void renumber(std::span<const std::uint32_t> first, std::span<const std::uint32_t> second) {
    for (std::size_t i = 0; i < ends_.size(); i += 2) {
      ends_[i] = first[ends_[i]];
      ends_[i + 1] = second[ends_[i + 1]];
    }
  }

  /// Drops each edge whose first end is the lower. Requires a weight for every edge.
  void keep_lower_triangle() {
    std::size_t kept = 0;
    for (std::size_t e = 0; e < size(); ++e) {
      if (ends_[2 * e] < ends_[2 * e + 1]) continue;
      ends_[2 * kept] = ends_[2 * e];
      ends_[2 * kept + 1] = ends_[2 * e + 1];
      weights_[kept++] = weights_[e];
    }
    ends_.resize(2 * kept);
    weights_.resize(kept);
  }

  /// Numbers the nodes as `network` promises. Call it once, after the last edge.
  void number_nodes() {
    constexpr std::size_t sparsest = 256;  // Past this the bitmap would outweigh a hash table.
    std::uint32_t bound = 0;               // Under twice the highest number, and quicker to find.
    for (const std::uint32_t end : ends_) bound |= end;
    if (!hashing_ && bound / sparsest > ends_.size()) start_hashing();
    if (hashing_) {
      find_lookalikes();
      names_ = table_.take_names();
      sort_if_numerals();
    } else {
      rank_numbers(bound);
    }
  }

  /// After number_nodes(). Only if every name that needs a guard has one, so no two become one.
  /// Returns how many there were.
  std::size_t take_off_guards() {
    std::size_t guarded = 0;
    for (std::size_t u = 0; hashing_ && u < names_.size(); ++u) {
      if (lacks_guard(names_[u])) return 0;
      guarded += has_guard(names_[u]) ? 1U : 0U;
    }
    if (guarded == 0) return 0;
    node_names plain;
    for (std::size_t u = 0; u < names_.size(); ++u) plain.push_back(without_guard(names_[u]));
    names_ = std::move(plain);
    return guarded;
  }

  /// After number_nodes(): the vertices of each edge in turn, and their names.
  [[nodiscard]] std::span<const std::uint32_t> ends() const { return ends_; }
  [[nodiscard]] const node_names& names() const { return names_; }
  [[nodiscard]] const auto& lookalikes() const { return lookalikes_; }

  /// After number_nodes(). Weighted if any edge was given a weight.
  [[nodiscard]] network finish(const input_text& input, read_summary summary,
                               const read_options& options) && {
    summary.lookalikes = std::move(lookalikes_);
    network read{{}, std::move(names_), std::move(summary)};
    const auto repeats = options.lengths ? repeated_weights::least : repeated_weights::sum;
    try {
      weights_.empty() ? build<unweighted>(read, repeats) : build<double>(read, repeats);
    } catch (const std::overflow_error&) {
      input.fail("the weights sum to more than a double holds; scale them down");
    }
    return read;
  }

 private:
  void add_end(std::string_view name) {
    if (!hashing_ && name.size() <= most_digits && is_numeral(name)) {
      std::from_chars(name.data(), name.data() + name.size(), ends_.emplace_back());
      return;
    }
    if (!hashing_) start_hashing();
    // Most files list a node's edges together.
    const bool repeats = ends_.size() >= 2 && table_.names()[ends_[ends_.size() - 2]] == name;
    ends_.push_back(repeats ? ends_[ends_.size() - 2] : table_.number_of(name));
  }

  void start_hashing() {
    hashing_ = true;
    for (std::uint32_t& end : ends_) end = table_.number_of(concat(end));
  }

  void find_lookalikes() {
    for (std::size_t u = 0; u < table_.size() && !lookalikes_; ++u) {
      const std::string_view name = table_.names()[u];
      const std::string plain = plain_spelling(name);
      if (plain != name && table_.find(plain)) lookalikes_.emplace(name, plain);
    }
  }

  void sort_if_numerals() {
    for (std::size_t u = 0; u < names_.size(); ++u) {
      if (!is_numeral(names_[u])) return;
    }
    std::vector<std::uint32_t> order(names_.size());
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.begin(), order.end(), [&](std::uint32_t u, std::uint32_t v) {
      return std::pair{names_[u].size(), names_[u]} < std::pair{names_[v].size(), names_[v]};
    });
    std::vector<std::uint32_t> rank(order.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) rank[order[i]] = i;
    for (std::uint32_t& end : ends_) end = rank[end];
    names_ = names_.select(order);
  }

  /// A number's vertex is the count of lesser numbers in use, read off a bitmap.
  void rank_numbers(std::uint32_t bound) {
    constexpr std::uint32_t word = 64;
    const auto bit = [](std::uint32_t number) { return std::uint64_t{1} << (number % word); };
    std::vector<std::uint64_t> used(bound / word + 1);
    for (const std::uint32_t end : ends_) used[end / word] |= bit(end);
    std::vector<std::uint32_t> numbers;
    numbers.reserve(std::min(at(bound) + 1, ends_.size()));
    std::vector<std::uint32_t> used_before(used.size());
    for (std::uint32_t i = 0; i < used.size(); ++i) {
      used_before[i] = static_cast<std::uint32_t>(numbers.size());
      for (std::uint64_t bits = used[i]; bits != 0; bits &= bits - 1) {
        numbers.push_back(i * word + static_cast<std::uint32_t>(std::countr_zero(bits)));
      }
    }
    names_ = node_names::of_numbers(numbers);
    if (numbers.empty() || numbers.back() < numbers.size())
      return;  // 0, 1, ..., n - 1 are their own ranks.
    for (std::uint32_t& end : ends_) {
      end = used_before[end / word] +
            static_cast<std::uint32_t>(std::popcount(used[end / word] & (bit(end) - 1)));
    }
  }

  template <class Weight>
  void build(network& read, repeated_weights repeats) {
    graph_builder<std::uint32_t, Weight> builder(read.names.size(), repeats);
    builder.reserve(size());
    for (std::size_t e = 0; e < size(); ++e) {
      if constexpr (csr_graph<std::uint32_t, Weight>::is_weighted) {
        builder.add_edge(ends_[2 * e], ends_[2 * e + 1], e < weights_.size() ? weights_[e] : 1);
      } else {
        builder.add_edge(ends_[2 * e], ends_[2 * e + 1]);
      }
    }
    ends_ = std::vector<std::uint32_t>();
    weights_ = std::vector<double>();
    read.graph = builder.build();
    static_cast<build_summary&>(read.summary) = builder.summary();
  }

  std::vector<std::uint32_t> ends_;
  std::vector<double> weights_;
  name_table table_;  ///< Until number_nodes().
  node_names names_;
  bool hashing_ = false;
  std::optional<std::pair<std::string, std::string>> lookalikes_;
};

}  // namespace cheeger::detail
