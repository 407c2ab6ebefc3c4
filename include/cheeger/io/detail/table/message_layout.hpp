// How a message log is laid out, as its first rows show: separator, header and columns.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace cheeger::detail {

using column_list = std::vector<std::size_t>;

struct message_layout {
  char separator = blanks;
  std::size_t first_message = 0;  ///< An offset in the text.
  std::size_t title_lines = 0;
  std::string_view header{};
  std::vector<std::string> columns{};  ///< Their names; none without a header.
  std::size_t sender = 0;
  column_list recipients{};        ///< If there are none, all fields after the sender are.
  column_list message{};           ///< These together tell one sender's messages apart.
  bool message_was_asked = false;  ///< The user chose that column.
  bool by_time = false;            ///< Those columns are times, which two messages may share.
  bool row_per_message = false;
};

/// The columns that are called by one of the stems, as To, to_address and Recipient 2 are.
[[nodiscard]] inline column_list columns_called(const std::vector<std::string>& names,
                                                std::initializer_list<std::string_view> stems) {
  column_list found;
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::string key = column_key(names[i]);
    key.erase(key.find_last_not_of("0123456789") + 1);
    const auto matches = [&](std::string_view stem) {
      constexpr auto endings =
          std::to_array<std::string_view>({"", "s", "id", "ids", "nodeid", "name", "email",
                                           "address", "addresses", "list", "user"});
      return key.starts_with(stem) && std::ranges::count(endings, key.substr(stem.size())) > 0;
    };
    if (names[i].find('@') == std::string::npos && std::ranges::any_of(stems, matches)) {
      found.push_back(i);
    }
  }
  return found;
}

[[nodiscard]] inline column_list sender_columns(const sampled_row& row) {
  return columns_called(row.fields, {"sender", "from", "source", "src", "author", "caller"});
}

[[nodiscard]] inline column_list recipient_columns(const sampled_row& row) {
  return columns_called(row.fields, {"recipient", "to", "cc", "bcc", "receiver", "target", "dst",
                                     "dest", "destination", "callee"});
}

[[nodiscard]] inline bool is_log_header(const sampled_row& row) {
  return !sender_columns(row).empty() && !recipient_columns(row).empty();
}

/// Whether the separator ends the sender, and is not one within a list of recipients: a,b;c.
[[nodiscard]] inline bool ends_sender(const sampled_row& row, char separator) {
  if (row.fields.size() < 2 || row.text.find(separator) == std::string_view::npos) return false;
  const std::string& sender = row.fields[0];
  if (row.text.starts_with('"')) return !sender.starts_with('"');
  const std::size_t comma = sender.find(',');
  return sender.find_first_of("\t;\"") == std::string::npos &&
         (comma == std::string::npos || sender[comma + 1] == ' ');
}

/// The separator that splits a header, or else ends the most senders, if that is over half.
[[nodiscard]] inline char find_log_separator(const input_text& input, bool comments) {
  char best = blanks;
  std::size_t record = 0;
  for (const char separator : {'\t', ';', ',', '|'}) {
    auto rows = sample_rows(input, 0, separator, comments);
    const std::size_t sampled = rows.size();
    std::erase_if(rows, [&](const sampled_row& row) {
      return row.text.find(separator) == std::string_view::npos;
    });
    if (std::ranges::any_of(rows, is_log_header)) return separator;
    std::erase_if(rows, [&](const sampled_row& row) { return !ends_sender(row, separator); });
    if (rows.size() > std::max(record, sampled / 2)) {
      best = separator;
      record = rows.size();
    }
  }
  return best;
}

/// Two senders' columns are refused: of From Name and From Address, only one matches the
/// recipients.
inline void take_named_columns(const input_text& input, const sampled_row& header,
                               message_layout& layout) {
  const column_list senders = sender_columns(header);
  if (senders.size() > 1) {
    input.fail_at(header.offset, "both ", cite(header.fields[senders[0]]), " and ",
                  cite(header.fields[senders[1]]), " could be the sender; rename one");
  }
  layout.sender = senders[0];
  layout.recipients = recipient_columns(header);
  layout.message = columns_called(header.fields, {"message", "msg", "mid", "mailid", "emailid"});
  if (!layout.message.empty()) return;
  layout.message = columns_called(
      header.fields, {"time", "timestamp", "ts", "unixtime", "date", "datetime", "sent", "sentat"});
  layout.by_time = !layout.message.empty();
  if (!layout.by_time) layout.message = columns_called(header.fields, {"id"});
}

inline void take_message_column(const input_text& input, const std::string& asked,
                                message_layout& layout) {
  const auto column = find_column(layout.columns, asked);
  const bool named = !layout.recipients.empty();
  if (!column ||
      (named && (column == layout.sender || std::ranges::count(layout.recipients, *column) > 0))) {
    input.fail(option::message_column, " ", cite(asked),
               " names no column, or one that holds people");
  }
  layout.message = {*column};
  layout.message_was_asked = true;
  layout.by_time = false;
  if (named) return;
  layout.sender = column == 0U ? 1 : 0;
  layout.recipients = {column <= 1U ? 2U : 1U};
}

[[nodiscard]] inline message_layout find_message_layout(const input_text& input,
                                                        const read_options& reading) {
  message_layout layout;
  std::tie(layout.separator, layout.first_message) =
      choose_separator(input, reading, find_log_separator);
  const auto rows = sample_rows(input, layout.first_message, layout.separator, reading.comments);
  auto header = reading.header == false ? rows.end() : std::ranges::find_if(rows, is_log_header);
  if (header != rows.end()) {
    take_named_columns(input, *header, layout);
  } else if (reading.header == true) {
    header = rows.begin();
  }
  if (header != rows.end()) {
    layout.title_lines = at(header - rows.begin());
    layout.header = header->text;
    layout.columns = header->fields;
    layout.first_message = header->next;
  }
  return layout;
}

}  // namespace cheeger::detail
