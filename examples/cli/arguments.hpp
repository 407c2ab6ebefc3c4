// The kinds of option that commands share. Only command_line.cpp includes this, since CLI11 is slow
// to compile.
#pragma once
#include <cheeger/io/network.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <variant>
#include <vector>

#include "commands.hpp"
#include "destination.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

std::string with_default(std::string_view help, const auto& usual) {
  return concat(help, " (default ", usual, ")");
}

/// An option whose one value goes to a function.
inline CLI::Option* add_value(CLI::App& app, const std::string& flag, const std::string& kind,
                              const std::string& help,
                              const std::function<void(const std::string&)>& take) {
  return app.add_option_function(flag, take, help)->type_name(kind);
}

/// CLI11 by itself would wrap -1 round to a huge count, and read 010 as 8.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number value{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && stop == text.data() + text.size() ? std::optional(value)
                                                                   : std::nullopt;
}

/// Whole numbers are written in full. An upper limit that only keeps out infinity is not written.
template <class Number>
std::string range_text(Number least, Number most) {
  if constexpr (std::is_integral_v<Number>) {
    return concat("a whole number from ", least, " to ", most);
  } else {
    if (most >= 1e15) return concat("a finite number of at least ", rounded(least));
    return concat("a number from ", rounded(least), " to ", rounded(most));
  }
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const std::string& flag, auto& target, Number least,
                        Number most, const std::string& help) {
  constexpr bool whole = std::is_integral_v<Number>;
  return add_value(app, flag, whole ? "N" : "X", help, [=, &target](const std::string& text) {
    const auto value = number_in<Number>(text);
    require(value && *value >= least && *value <= most, flag, " must be ", range_text(least, most),
            ", not '", text, "'");
    target = value.value_or(least);
  });
}

CLI::Option* add_count(CLI::App& app, const std::string& flag, auto& target, std::size_t least,
                       std::size_t most, const std::string& help) {
  return add_number(app, flag, target, least, most, help);
}

/// The place of the word among the choices, in any letter case.
inline std::size_t choose(std::string_view flag, const std::string& word,
                          const std::vector<std::string_view>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), CLI::detail::to_lower(word));
  require(found != choices.end(), flag, " takes ", CLI::detail::join(choices, ", "), ", not '",
          word, "'");
  return static_cast<std::size_t>(found - choices.begin());
}

inline void add_either(CLI::App& app, std::optional<bool>& target, const std::string& yes,
                       const std::string& yes_help, const std::string& no,
                       const std::string& no_help) {
  const auto set = [&target](bool value) { return [&target, value] { target = value; }; };
  CLI::Option* first = app.add_flag_callback(yes, set(true), yes_help);
  app.add_flag_callback(no, set(false), no_help)->excludes(first);
}

inline void add_format(CLI::App& app, const std::string& flag, cheeger::file_format& target,
                       const std::string& help, bool (*offered)(cheeger::file_format)) {
  std::vector<std::string_view> words;
  std::vector<cheeger::file_format> formats;
  for (const cheeger::format_names& known : cheeger::file_formats) {
    if (!offered(known.format)) continue;
    words.push_back(known.word);
    formats.push_back(known.format);
  }
  add_value(app, flag, CLI::detail::join(words, "|"), help,
            [=, &target](const std::string& word) { target = formats[choose(flag, word, words)]; });
}

inline void add_limits(CLI::App& app, cheeger::read_limits& limits) {
  constexpr std::size_t most = 1'000'000'000'000'000;
  add_count(app, "--max-nodes", limits.nodes, 1, std::numeric_limits<std::uint32_t>::max(),
            with_default("Refuse a file with more nodes than this", limits.nodes));
  add_count(app, "--max-file-edges", limits.edges, 1, most,
            with_default("Refuse a file with more edges than this", limits.edges));
  add_count(app, "--max-bytes", limits.bytes, 1, most,
            "Refuse gzip data that unzips to more bytes than this (default: 256 MiB, or 200 times "
            "the gzip data read so far if that is more)");
  add_count(app, "--max-depth", limits.depth, 1, most,
            with_default("Refuse GML or XML that is nested deeper than this", limits.depth));
}

inline void add_reading(CLI::App& app, cheeger::read_options& reading) {
  app.option_defaults()->group("Reading FILE");
  add_format(app, "--format", reading.format,
             "Read the file in this format, whatever it looks like",
             [](cheeger::file_format /*format*/) { return true; });
  add_either(app, reading.weighted, "--weighted",
             "Take the third column for weights, whatever it looks like", "--unweighted",
             "Ignore any weights");
  app.add_option(
         "--weight", reading.weight,
         "Take the weights from this column or edge attribute: a name, or a column's number from 1")
      ->excludes("--unweighted");
  add_either(app, reading.header, "--header", "Take the first line for a header", "--no-header",
             "Take the first line for an edge, and not a header");
  add_value(app, "--separator", "CHAR",
            "What stands between fields: one character, or the word tab or space",
            [&](const std::string& word) {
              if (word == "tab" || word == "\\t") {
                reading.separator = '\t';
              } else {
                require(word == "space" || (word.size() == 1 && word != "\""),
                        "--separator takes one character, tab or space, not '", word, "'");
                reading.separator = word == "space" ? ' ' : word[0];
              }
            });
  add_either(app, reading.decimal_comma, "--decimal-comma",
             "Read the comma in a weight such as 1,234 as a decimal mark", "--decimal-point",
             "Read the point in a weight such as 1.234 as a decimal mark");
  app.add_flag_callback(
      "--no-comments", [&] { reading.comments = false; },
      "Read lines that start with # or % as data, and not as comments");
  app.add_flag("--keep-apostrophes", reading.keep_apostrophes,
               "Keep the apostrophe in a name such as '@ann, which is otherwise taken for a "
               "spreadsheet's guard");
  app.add_option("--encoding", reading.encoding,
                 "The file's text encoding, such as UTF-16 or CP1252 (default UTF-8)");
  add_limits(app, reading.limits);
  app.option_defaults()->group("Options");
}

inline void add_input(CLI::App& app, input_arguments& input) {
  app.add_option("FILE", input.file, "A graph file, plain or gzipped; - for standard input")
      ->required()
      ->each(protect_input);
  add_reading(app, input.reading);
}

inline void add_seed(CLI::App& app, std::uint64_t& seed) {
  add_number(app, "--seed", seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
             "The random seed: the same seed gives the same result (default 1)");
}

inline void add_threads(CLI::App& app, std::size_t& threads) {
  add_count(app, "--threads", threads, 1, 4096,
            "The number of threads (default: one for each core)");
}

inline void add_nulls(CLI::App& app, std::size_t& nulls) {
  add_count(
      app, "--null", nulls, 0, 10'000,
      with_default("Compare with this many rewired copies: random graphs with the same degrees",
                   nulls));
}

inline void add_json(CLI::App& app, bool& json) {
  app.add_flag("--json", json, "Print the result as JSON");
}

inline void add_nodes(CLI::App& app, const std::string& flag, node_arguments& nodes) {
  app.add_option(
         flag, nodes.lists,
         R"(The nodes to start from, by name, with commas between; put a name that holds a comma "in quotes")")
      ->type_name("NODES")
      ->allow_extra_args(false);
  app.add_option(flag + "-file", nodes.file,
                 "A file of the nodes to start from, with one name on each line")
      ->type_name("FILE")
      ->each(protect_input);
  app.parse_complete_callback([flag, &nodes] {
    require(!nodes.lists.empty() || !nodes.file.empty(), flag, " or ", flag, "-file is required");
  });
}

inline CLI::Option* add_groups(CLI::App& app, group_arguments& groups, std::string_view purpose) {
  CLI::Option* source = app.add_option("--groups", groups.source,
                                       concat("Known groups ", purpose,
                                              ": a file of them, or the name of a node attribute"))
                            ->type_name("FILE|NAME")
                            ->each(protect_input);
  add_value(
      app, "--groups-as", "lines|pairs",
      "What a line of the file of groups holds: the members of a group, or a node and its label",
      [&](const std::string& word) {
        constexpr std::array layouts{cheeger::groups_layout::lines, cheeger::groups_layout::pairs};
        groups.layout = layouts.at(choose("--groups-as", word, {"lines", "pairs"}));
      })
      ->needs(source);
  return source;
}

inline void add_graph_output(CLI::App& app, std::string& out) {
  app.add_option("-o,--out", out,
                 "Write the edge list here: as CSV if the name ends in .csv, and gzipped if in .gz "
                 "(default: print it)")
      ->type_name("FILE");
}

inline void add_folder_output(CLI::App& app, std::string& out, bool& overwrite) {
  app.add_option("-o,--out", out, "Write the results into this folder")
      ->type_name("DIR")
      ->required();
  app.add_flag(
      "--overwrite", overwrite,
      "Replace an earlier result in that folder, even if it holds more than this run will");
}

inline CLI::Option* add_max_edges(CLI::App& app, std::size_t& edges) {
  return add_count(app, "--max-edges", edges, 1, 1'000'000'000'000,
                   with_default("Refuse to make a graph with more edges than this", edges));
}

/// Such as 100x100.
inline std::vector<std::size_t> shape_in(const std::string& flag, const std::string& text) {
  std::vector<std::size_t> shape;
  for (const std::string& side : CLI::detail::split(CLI::detail::to_lower(text) + 'x', 'x')) {
    shape.push_back(number_in<std::size_t>(CLI::detail::trim_copy(side)).value_or(0));
    require(shape.back() > 0, flag, " takes sizes with x between, as in 100x100, not '", text, "'");
  }
  return shape;
}

/// A number's range is for the library to check.
inline CLI::Option* add_parameter(CLI::App& app, const parameter& given) {
  const auto add = [&]<class Value>(Value* value) {
    const auto help = [&](const auto& usual) { return with_default(given.help, usual); };
    if constexpr (std::is_same_v<Value, std::size_t>) {
      return add_count(app, given.flag, *value, 0, 1'000'000'000'000, help(*value));
    } else if constexpr (std::is_same_v<Value, double>) {
      return add_number(app, given.flag, *value, 0.0, 1e12, help(rounded(*value)));
    } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
      return add_number(app, given.flag, *value, 0.0, 1e12, given.help);
    } else if constexpr (std::is_same_v<Value, bool>) {
      return app.add_flag(given.flag, *value, given.help);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      return app.add_option(given.flag, *value, given.help)->type_name("FILE");
    } else {
      return add_value(
          app, given.flag, "AxBx...", help(CLI::detail::join(*value, "x")),
          [value, flag = given.flag](const auto& text) { *value = shape_in(flag, text); });
    }
  };
  return std::visit(add, given.value);
}

}  // namespace cli
