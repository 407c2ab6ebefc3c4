// Reads who wrote to whom: a row for each message, or a row for each recipient. The rules are in
// docs/formats.md.
#pragma once
#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/io/detail/formats/detection.hpp>
#include <cheeger/io/detail/table/message_layout.hpp>
#include <cheeger/io/detail/table/message_reader.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_text.hpp>

#include <filesystem>
#include <string>
#include <utility>

namespace cheeger {

/// How to read a log of messages.
struct message_log_options {
  read_options reading{};  ///< As for an edge list. What it says of weights is not used.
  /// A sender's rows that agree in this column are one message. It is a name or a number from 1. If
  /// it is empty, a column that the header calls a message or a time is used.
  std::string message_column{};
  /// Each row is a message by itself, and without a header all of its fields are people.
  bool row_per_message = false;
};

/// A log of messages with the names of its people.
struct named_messages {
  message_log log;        ///< Ready for mutual_contacts.
  node_names names;       ///< The name of each person.
  read_summary summary;   ///< What was skipped.
  std::string joined_by;  ///< The name of the time column, if it made one message of several rows.
};

/// Reads the sender and the recipients of each message.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline named_messages read_messages(const input_text& input,
                                                  const message_log_options& options = {}) {
  detail::refuse_other_formats(input, options.reading);
  detail::message_layout layout = detail::find_message_layout(input, options.reading);
  layout.row_per_message = options.row_per_message;
  if (options.row_per_message) layout.message.clear();
  if (!options.message_column.empty())
    detail::take_message_column(input, options.message_column, layout);
  named_messages read;
  detail::message_reader(input, options.reading, std::move(layout)).read_into(read);
  return read;
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline named_messages read_messages(const std::filesystem::path& path,
                                                  const message_log_options& options = {}) {
  return read_messages(read_text(path, options.reading.encoding, options.reading.limits), options);
}

}  // namespace cheeger
