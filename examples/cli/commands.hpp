// What each command is told. command_line.cpp fills these in, and each run() has a file of its own.
#pragma once
#include <cheeger/generators/chung_lu.hpp>
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/read_table.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace cli {

struct input_arguments {
  std::string file;
  cheeger::read_options reading;
};

struct node_arguments {
  std::vector<std::string> lists;  ///< Each is a row of CSV.
  std::string file;                ///< One name a line.
};

struct group_arguments {
  std::string source;  ///< A file of them, or else a node attribute. Empty for none.
  cheeger::groups_layout layout = cheeger::groups_layout::detect;
};

struct info_command {
  input_arguments input;
  std::uint64_t seed = 1;
  std::size_t threads = 0;
  bool json = false;
};

struct whiskers_command {
  input_arguments input;
  std::optional<std::string> core_out;
  std::size_t nulls = 1;
  std::uint64_t seed = 1;
  std::size_t threads = 0;
  bool json = false;
};

struct fiedler_command {
  /// Takes the library's defaults. It is in fiedler.cpp, so that the parser needs no Eigen.
  fiedler_command();

  input_arguments input;
  std::optional<std::string> out;
  double tolerance;
  std::size_t passes;
  std::uint64_t seed = 1;
  std::size_t threads = 0;
  bool json = false;
};

struct rewire_command {
  input_arguments input;
  std::string out = "-";
  cheeger::rewire_options options;
};

struct convert_command {
  input_arguments input;
  std::string out;
  cheeger::file_format to = cheeger::file_format::detect;
  bool largest_component = false;
  std::optional<cheeger::bipartite_side> project;
  cheeger::projection_options projection;
  bool counts = false;
  bool mutual = false;
  cheeger::mutual_options contacts;
  cheeger::message_log_options log;  ///< How to read is taken from `input`.
};

struct chung_lu_command {
  std::string out = "-";
  std::string like;     ///< A file with a graph.
  std::string weights;  ///< A file of them.
  cheeger::read_options reading;
  cheeger::power_law_options law;
  cheeger::chung_lu_options options;
};

/// A flag of a model, and the place that holds its default and takes its value.
struct parameter {
  std::string flag;
  std::variant<std::size_t*, double*, std::optional<double>*, bool*, std::string*,
               std::vector<std::size_t>*>
      value;
  std::string help;
};

/// A subcommand of generate. The pointers lead into options that `write` keeps alive.
struct model {
  std::string name;
  std::string summary;
  std::vector<parameter> parameters;
  std::size_t* max_edges = nullptr;
  std::uint64_t* seed = nullptr;  ///< None if nothing is random.
  std::function<void(const std::string& out)> write;
};

/// All but chung-lu, which reads files and is a command of its own.
[[nodiscard]] std::vector<model> models();

void run(const info_command& command);
void run(const whiskers_command& command);
void run(const fiedler_command& command);
void run(const rewire_command& command);
void run(const convert_command& typed);
void run(const chung_lu_command& command);

/// Parses the command line and runs its command. Throws on any failure.
void run(int argc, const char* const* argv);

}  // namespace cli
