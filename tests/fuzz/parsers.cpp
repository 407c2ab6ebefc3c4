// One libFuzzer target for all parsers. An input's first line names the parser and perhaps options,
// as in `gml unweighted`, and the rest is the file. A parser must throw io_error or give a sound
// result. With the argument --must-read or --must-refuse, only one of the two will do.
#include <cheeger/io/detail/saved/profile_loader.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/profile/profile_record.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace fuzz {
namespace {

bool may_read = true;
bool may_refuse = true;

/// Nothing catches this, so libFuzzer keeps the input.
void expect(bool condition, std::string_view what) {
  cheeger::detail::require<std::logic_error>(condition, "expected ", what);
}

void check_names(const cheeger::node_names& names) {
  const cheeger::node_lookup lookup(names);
  for (std::size_t u = 0; u < names.size(); ++u) {
    expect(!names[u].empty() && lookup.find(names[u]) == u, "distinct names that are not empty");
  }
}

void check_graph(const auto& g, std::size_t nodes) {
  expect(cheeger::num_vertices(g) == nodes, "a name for each vertex");
  for (std::size_t u = 0; u < nodes; ++u) {
    cheeger::for_each_neighbor(g, u, [&](std::size_t v, auto weight) {
      expect(v < nodes && v != u, "edges between two vertices");
      expect(weight > 0 && std::isfinite(static_cast<double>(weight)), "positive, finite weights");
    });
  }
}

void check_network(const cheeger::network& read) {
  check_names(read.names);
  std::visit([&](const auto& g) { check_graph(g, read.names.size()); }, read.graph);
  expect(read.group_labels.empty() || read.group_labels.size() == read.names.size(),
         "a group label for each vertex");
}

void check_groups(const cheeger::input_text& input) {
  cheeger::node_names names;
  for (const char* name : {"1", "2", "a", "b c"}) names.push_back(name);
  const cheeger::known_groups read = cheeger::read_groups(input, names);
  for (const std::uint32_t u : read.members.vertices) expect(u < names.size(), "known members");
}

void check_node_weights(const cheeger::node_weights& read) {
  check_names(read.names);
  expect(read.weights.size() == read.names.size(), "a weight for each name");
  for (const double weight : read.weights)
    expect(weight >= 0 && std::isfinite(weight), "finite weights of 0 or more");
}

/// A checkpoint of two triangles with a bridge. Whatever it states, the merged sets must be true.
void check_saved_profile(const std::string& bytes) {
  using graph = cheeger::network::plain_graph;
  const graph g({0, 2, 4, 7, 10, 12, 14}, {1, 2, 0, 2, 0, 1, 3, 2, 4, 5, 3, 5, 3, 4});
  cheeger::node_names names;
  for (const char* name : {"a", "b", "c", "x", "y", "z"}) names.push_back(name);
  std::istringstream in(bytes);
  std::string first_line;
  std::getline(in, first_line);
  auto saved = cheeger::detail::read_sets<std::uint32_t, cheeger::volume_t<graph>>(
      in, cheeger::detail::run_reader("checkpoint.jsonl").read(first_line),
      cheeger::node_lookup(names));
  saved.options.core = false;
  cheeger::profile_merger merger(g);
  try {
    merger.add(std::move(saved));
  } catch (const std::invalid_argument& error) {
    throw cheeger::io_error(error.what());
  }
  const auto merged = std::move(merger).take();
  for (const auto& found : merged.result.curves) {
    for (const auto& set : found.points) {
      expect(found.null > 0 || set.cut == cheeger::cut(g, set.members), "true cuts");
    }
  }
}

/// The limits are low, so that a run is quick and short inputs can pass them.
cheeger::read_options options_in(std::string_view line) {
  const auto has = [&](std::string_view word) { return line.find(word) != std::string_view::npos; };
  cheeger::read_options options;
  options.limits = {.nodes = 1000, .edges = 10'000, .bytes = 1U << 16U, .depth = 10};
  if (has("weighted")) options.weighted = !has("unweighted");
  if (has("header")) options.header = !has("no_header");
  if (has("column")) options.weight = "3";
  if (has("comma")) options.decimal_comma = true;
  if (has("grouped")) options.group_attribute = "club";
  options.comments = !has("no_comments");
  return options;
}

/// False if the line names no parser.
bool parse(std::string_view line, const std::string& bytes) {
  using enum cheeger::file_format;
  constexpr auto formats = std::to_array<std::pair<std::string_view, cheeger::file_format>>(
      {{"detect", detect},
       {"edge_list", edge_list},
       {"konect", konect},
       {"matrix_market", matrix_market},
       {"metis", metis},
       {"pajek", pajek},
       {"gml", gml},
       {"graphml", graphml},
       {"gexf", gexf}});
  const std::string_view parser = line.substr(0, line.find(' '));
  if (parser == "saved_profile") {
    check_saved_profile(bytes);
    return true;
  }
  cheeger::read_options options = options_in(line);
  std::istringstream in(bytes);
  const cheeger::input_text input = cheeger::read_text(in, "input", "UTF-8", options.limits);
  for (const auto& [name, format] : formats) {
    if (name != parser) continue;
    options.format = format;
    check_network(cheeger::read_graph(input, options));
    return true;
  }
  if (parser == "bipartite") {
    const auto read = cheeger::read_bipartite(input, options);
    check_graph(read.graph, read.left.size() + read.right.size());
  } else if (parser == "groups") {
    check_groups(input);
  } else if (parser == "messages") {
    check_names(cheeger::read_messages(input, {.reading = options}).names);
  } else if (parser == "node_weights") {
    check_node_weights(cheeger::read_node_weights(input, options));
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  for (const std::string_view argument : std::span(*arguments, static_cast<std::size_t>(*count))) {
    if (argument == "--must-read") fuzz::may_refuse = false;
    if (argument == "--must-refuse") fuzz::may_read = false;
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const std::size_t line_end = text.find('\n');
  if (line_end == std::string::npos) return -1;
  try {
    const bool parsed = fuzz::parse(text.substr(0, line_end), text.substr(line_end + 1));
    fuzz::expect(fuzz::may_read, "a refusal");
    fuzz::expect(parsed || fuzz::may_refuse, "a parser's name");
    return parsed ? 0 : -1;
  } catch (const cheeger::io_error& error) {
    const std::string_view message = error.what();
    fuzz::expect(fuzz::may_refuse, "no refusal, but got " + std::string(message));
    fuzz::expect(message.find_first_of("\r\n") == std::string_view::npos, "a message of one line");
    return 0;
  }
}
