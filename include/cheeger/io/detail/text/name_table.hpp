// Numbers names in the order of their first mention.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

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

/// Programs write ids as one prefix and a number, such as n0, n1, .... Those index an array, which
/// misses the cache once where a hash table of names misses it three times.
class id_table {
 public:
  /// Ids with a number from `bound` up are hashed, which bounds the array.
  explicit id_table(std::size_t bound) : bound_(bound) {}

  /// The first id's text must last as long as the table. The caller limits the number of ids.
  [[nodiscard]] std::uint32_t place_of(std::string_view id) {
    if (count_ == 0) prefix_ = id.substr(0, id.find_last_not_of("0123456789") + 1);
    const std::size_t number = number_in(id);
    std::uint32_t& place = number < bound_ ? numbered(number) : hashed(id);
    if (place == unseen) place = count_++;
    return place;
  }

 private:
  static constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();

  /// At least the bound if the id has another form.
  [[nodiscard]] std::size_t number_in(std::string_view id) const {
    if (!id.starts_with(prefix_)) return bound_;
    id.remove_prefix(prefix_.size());
    if (id.empty() || (id[0] == '0' && id.size() > 1)) return bound_;
    std::size_t number = 0;
    for (const char c : id) {
      if (!is_digit(c) || number >= bound_) return bound_;
      number = 10 * number + static_cast<std::size_t>(c - '0');
    }
    return number;
  }

  std::uint32_t& numbered(std::size_t number) {
    if (number >= by_number_.size()) by_number_.resize(std::min(2 * number + 1, bound_), unseen);
    return by_number_[number];
  }

  std::uint32_t& hashed(std::string_view id) {
    const std::uint32_t number = names_.number_of(id);
    return number < by_name_.size() ? by_name_[number] : by_name_.emplace_back(unseen);
  }

  std::size_t bound_;
  std::string_view prefix_;
  std::uint32_t count_ = 0;
  std::vector<std::uint32_t> by_number_;
  std::vector<std::uint32_t> by_name_;
  name_table names_;
};

}  // namespace cheeger::detail
