// Reads who wrote to whom: a row for each message, or a row for each recipient.
#pragma once
#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/message_layout.hpp>
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Splits a field that lists people. Commas and spaces may also be part of a name, and the senders,
/// who stand alone in their fields, show whether they are.
class recipient_splitter {
 public:
  void learn_sender(std::string_view name) {
    ++senders_;
    spaces_in_names_ = spaces_in_names_ || name.find(' ') != std::string_view::npos;
    if (name.find_first_of(",;") == std::string_view::npos) return;
    ++senders_with_delimiters_;
    names_with_delimiters_.emplace(name);
  }

  void split(std::string_view list, std::vector<std::string_view>& people) const {
    constexpr std::string_view padding = " \t\r\n";
    if (names_with_delimiters_.contains(list)) return people.push_back(list);
    const char delimiter = delimiter_of(list);
    for (std::size_t start = 0; start < list.size();) {
      const std::size_t end = std::min(list.find(delimiter, start), list.size());
      const std::string_view part = list.substr(start, end - start);
      if (const std::size_t first = part.find_first_not_of(padding); first < part.size()) {
        people.push_back(part.substr(first, part.find_last_not_of(padding) + 1 - first));
      }
      start = end + 1;
    }
  }

 private:
  /// A list has one kind of delimiter between its names.
  [[nodiscard]] char delimiter_of(std::string_view list) const {
    const auto holds = [&](char delimiter) {
      return list.find(delimiter) != std::string_view::npos;
    };
    if (holds(';')) return ';';
    if (holds(',')) return 2 * senders_with_delimiters_ <= senders_ ? ',' : ';';
    return spaces_in_names_ ? ';' : ' ';
  }

  std::size_t senders_ = 0;
  std::size_t senders_with_delimiters_ = 0;
  bool spaces_in_names_ = false;
  std::set<std::string, std::less<>> names_with_delimiters_;
};

class message_reader {
 public:
  message_reader(const input_text& input, const read_options& options, message_layout layout)
      : input_(&input), comments_(options.comments), layout_(std::move(layout)) {}

  /// Fills in a named_messages.
  void read_into(auto& read) && {
    for_each_row([&](const text_row& row) { check_row(row); });
    for_each_row([&](const text_row& row) { take_row(row); });
    if (pairs_.size() == 0) {
      input_->fail(input_->text.empty() ? "the file is empty" : "there are no messages");
    }
    pairs_.number_nodes();
    check_last_column();

    // Where rows list several people, each is a whole message, whatever its time.
    const bool joins = !layout_.message.empty() && (!layout_.by_time || pairs_.size() == rows());
    if (!joins) std::iota(row_messages_.begin(), row_messages_.end(), 0U);
    read.log = gather(joins ? keys_.size() : rows());
    if (layout_.by_time && read.log.senders.size() < rows()) {
      read.joined_by = layout_.columns[layout_.message[0]];
    }
    read.names = pairs_.names();
    read.summary.title_lines = layout_.title_lines;
    read.summary.header = layout_.header;
    read.summary.commented_edges = commented_rows_;
    read.summary.lookalikes = pairs_.lookalikes();
  }

 private:
  [[nodiscard]] std::size_t rows() const { return row_messages_.size(); }

  void for_each_row(auto visit) {
    row_splitter splitter(input_->text, layout_.separator, comments_);
    commented_rows_ = 0;
    for (std::size_t offset = layout_.first_message; offset < input_->text.size();) {
      const text_row& row = splitter.split(offset);
      if (row.fields.empty() || row.text == layout_.header) continue;  // Joined files repeat it.
      if (!comments_ || !row.is_comment()) {
        visit(row);
      } else if (row.fields.size() > 1 && row[0].find_first_not_of("#% \t", 1) == 1) {
        ++commented_rows_;
      }
    }
  }

  void check_row(const text_row& row) {
    const auto refuse = [&](const auto&... cause) {
      input_->fail_at(row.offset, cause..., " in ", cite(row.text));
    };
    const std::size_t width = row.fields.size();
    if (row.bad_quote) refuse("a quote is not closed at the end of its field");
    if (row[layout_.sender].empty()) refuse("there is no sender");
    if (width < 2 && row.text == row[0]) {
      input_->fail_at(row.offset, "there is no recipient in ", cite(row.text),
                      "; start a title with #, or pass ", option::separator);
    }
    if (!layout_.columns.empty() && width > layout_.columns.size() && !ends_with_people()) {
      refuse("there are ", width, " fields under a header of ", layout_.columns.size());
    }
    if (layout_.message_was_asked && layout_.columns.empty() && width <= layout_.message[0]) {
      refuse("there is no column ", layout_.message[0] + 1);
    }
    narrowest_ = std::min(narrowest_, width);
    widest_ = std::max(widest_, width);
    lists_.learn_sender(row[layout_.sender]);
  }

  /// Whether fields past the last named column are more recipients.
  [[nodiscard]] bool ends_with_people() const {
    return layout_.recipients.empty() || layout_.recipients.back() + 1 == layout_.columns.size();
  }

  void take_row(const text_row& row) {
    people_.clear();
    for (const std::size_t column : layout_.recipients) lists_.split(row[column], people_);
    if (ends_with_people()) {
      const std::size_t next = layout_.recipients.empty() ? 1 : layout_.columns.size();
      for (std::size_t i = next; i < row.fields.size(); ++i) lists_.split(row[i], people_);
    }
    if (people_.empty()) return;
    for (const std::string_view person : people_) pairs_.add(row[layout_.sender], person);
    row_starts_.push_back(pairs_.size());
    row_messages_.push_back(layout_.message.empty() ? 0 : message_of(row));
  }

  /// A row with nothing in the message's columns is a message by itself.
  std::uint32_t message_of(const text_row& row) {
    key_.clear();
    for (const std::size_t column : layout_.message) (key_ += row[column]) += '\0';
    if (key_.size() == layout_.message.size()) append(key_ += '\0', row.offset);
    key_ += row[layout_.sender];
    return keys_.number_of(key_);
  }

  /// Rows of one width may end in a time or a count. They do not if a sender's name stands there.
  void check_last_column() const {
    if (!layout_.recipients.empty() || layout_.row_per_message) return;
    if (narrowest_ < widest_ || widest_ < 3) return;
    const auto ends = pairs_.ends();
    std::vector<bool> sends(pairs_.names().size());
    for (std::size_t i = 0; i < ends.size(); i += 2) sends[ends[i]] = true;
    for (std::size_t row = 1; row <= rows(); ++row) {
      const std::uint32_t last = ends[2 * row_starts_[row] - 1];
      if (sends[last] && !is_number(pairs_.names()[last])) return;
    }
    input_->fail("every row has ", widest_, " fields, and no header names them; give ",
                 option::message_column,
                 " the number of the one that is a message or a time, or pass ",
                 option::row_per_message, " if all are people");
  }

  /// A counting sort of the rows by message.
  [[nodiscard]] message_log gather(std::size_t messages) const {
    const auto ends = pairs_.ends();
    message_log log{.people = pairs_.names().size()};
    log.senders.resize(messages);
    counting_sort by_message(messages);
    for (std::size_t row = 0; row < rows(); ++row) {
      by_message.count(row_messages_[row], row_starts_[row + 1] - row_starts_[row]);
    }
    log.recipients.vertices.resize(by_message.prefix_sum());
    for (std::size_t row = rows(); row-- > 0;) {
      for (std::size_t pair = row_starts_[row + 1]; pair-- > row_starts_[row];) {
        log.senders[row_messages_[row]] = ends[2 * pair];
        log.recipients.vertices[by_message.place(row_messages_[row])] = ends[2 * pair + 1];
      }
    }
    log.recipients.offsets = std::move(by_message).offsets();
    return log;
  }

  const input_text* input_;
  bool comments_;
  message_layout layout_;
  recipient_splitter lists_;
  std::size_t narrowest_ = SIZE_MAX;
  std::size_t widest_ = 0;
  std::size_t commented_rows_ = 0;
  named_edges pairs_;                       ///< A sender and one recipient.
  std::vector<std::size_t> row_starts_{0};  ///< Among the pairs.
  std::vector<std::uint32_t> row_messages_;
  name_table keys_;  ///< One for each message.
  std::string key_;
  std::vector<std::string_view> people_;
};

}  // namespace cheeger::detail
