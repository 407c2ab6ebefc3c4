// The names that a file gave its nodes, byte for byte, and the way back from a name to its vertex.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger {

namespace detail {
class name_table;
}  // namespace detail

/// Gives a name, or other text from a file, as the library's messages show it: in single quotes, on
/// one line, and cut short after about 60 bytes.
[[nodiscard]] inline std::string cite(std::string_view text) {
  constexpr std::size_t longest = 60;
  const auto inside_character = [](char c) { return (static_cast<unsigned>(c) & 0xC0U) == 0x80U; };
  std::size_t length = std::min(text.size(), longest);
  while (length < text.size() && inside_character(text[length])) ++length;
  std::string shown(text.substr(0, length));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return detail::concat('\'', shown, length < text.size() ? "...'" : "'");
}

/// The name of each vertex, in UTF-8. Names are distinct and not empty.
class node_names {
 public:
  /// Gives these numbers as names, in their order.
  [[nodiscard]] static node_names of_numbers(std::span<const std::uint32_t> numbers) {
    std::uint32_t highest = 0;
    for (const std::uint32_t number : numbers) highest = std::max(highest, number);
    const std::size_t longest = detail::concat(highest).size();
    node_names names;
    names.text_.resize(longest * numbers.size());
    names.ends_.resize(numbers.size() + 1);
    char* const text = names.text_.data();
    char* end = text;
    for (std::size_t u = 0; u < numbers.size(); ++u) {
      end = std::to_chars(end, end + longest, numbers[u]).ptr;
      names.ends_[u + 1] = static_cast<std::size_t>(end - text);
    }
    names.text_.resize(names.ends_.back());
    return names;
  }

  /// Gives `count` names: `first`, `first + 1`, and so on.
  [[nodiscard]] static node_names numbered(std::size_t count, std::uint32_t first = 0) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return of_numbers(numbers);
  }

  /// Names the next vertex.
  void push_back(std::string_view name) {
    text_ += name;
    ends_.push_back(text_.size());
  }

  /// Gives the number of names.
  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  /// Gives the name of vertex u, which is valid until the next push_back.
  [[nodiscard]] std::string_view operator[](std::size_t u) const {
    return {text_.data() + ends_[u], ends_[u + 1] - ends_[u]};
  }

  /// Gives the names of these vertices, in their order, as an induced subgraph needs them.
  [[nodiscard]] node_names select(const auto& vertices) const {
    node_names names;
    for (const auto u : vertices) names.push_back((*this)[static_cast<std::size_t>(u)]);
    return names;
  }

  /// Tells whether both have the same names in the same order.
  bool operator==(const node_names&) const = default;

 private:
  std::string text_;
  std::vector<std::size_t> ends_{0};
};

/// Finds vertices by name, each in expected constant time.
class node_lookup {
 public:
  /// Indexes the names, which must outlive it, in O(n) time.
  explicit node_lookup(const node_names& names)
      : names_(&names), slots_(std::bit_ceil(2 * names.size() + 2)) {
    while (count_ < names.size()) add_next();
  }

  /// Gives the vertex of this name, if there is one.
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const {
    const std::uint32_t hash = hash_of(name);
    for (std::size_t i = hash;; ++i) {
      const slot& probed = slots_[i & (slots_.size() - 1)];
      if (probed.vertex == vacant) return std::nullopt;
      if (probed.hash == hash && (*names_)[probed.vertex] == name) return probed.vertex;
    }
  }

  /// Gives the vertex of this name.
  /// @throws std::out_of_range if no node has it.
  [[nodiscard]] std::uint32_t at(std::string_view name) const {
    if (const auto found = find(name)) return *found;
    detail::fail<std::out_of_range>("no node is named ", cite(name));
  }

 private:
  friend class detail::name_table;

  // Indexes the first name that is not indexed yet, and returns its vertex.
  std::uint32_t add_next() {
    detail::require<std::length_error>(count_ < vacant, "more than ", vacant, " nodes");
    if (2 * std::size_t{count_} >= slots_.size()) {
      std::vector<slot> old(2 * slots_.size());
      old.swap(slots_);
      for (const slot& moved : old) {
        if (moved.vertex != vacant) place(moved);
      }
    }
    place({hash_of((*names_)[count_]), count_});
    return count_++;
  }

  static constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();
  struct slot {
    std::uint32_t hash = 0;
    std::uint32_t vertex = vacant;
  };

  static std::uint32_t hash_of(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
  }

  void place(slot added) {
    std::size_t i = added.hash;
    while (slots_[i & (slots_.size() - 1)].vertex != vacant) ++i;
    slots_[i & (slots_.size() - 1)] = added;
  }

  const node_names* names_;
  std::vector<slot> slots_;
  std::uint32_t count_ = 0;
};

namespace detail {

/// Numbers names in the order of their first mention.
class name_table {
 public:
  name_table() = default;
  name_table(const name_table&) = delete;
  name_table& operator=(const name_table&) = delete;

  /// The name's number. A new name gets the next one.
  std::uint32_t number_of(std::string_view name) {
    if (const auto known = lookup_.find(name)) return *known;
    names_.push_back(name);
    return lookup_.add_next();
  }

  /// False if the name was there already.
  [[nodiscard]] bool add(std::string_view name) {
    const std::size_t next = size();
    return number_of(name) == next;
  }

  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const {
    return lookup_.find(name);
  }
  [[nodiscard]] std::size_t size() const { return names_.size(); }
  [[nodiscard]] const node_names& names() const { return names_; }
  /// Nothing may be added or found after this.
  [[nodiscard]] node_names take_names() { return std::move(names_); }

 private:
  node_names names_;
  node_lookup lookup_{names_};
};

}  // namespace detail
}  // namespace cheeger
