// What each command is told. command_line.cpp fills these in, and each run() has a file of its own.
#pragma once
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/rewire.hpp>
#include <cheeger/hierarchy/tree_options.hpp>
#include <cheeger/io/groups.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/local/local_community.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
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

struct info_command {
  input_arguments input;
  std::uint64_t seed = 1;
  std::size_t threads = 0;
  bool json = false;
};

struct ncp_command {
  input_arguments input;
  std::string out;
  cheeger::profile_options options{.nulls = 1};
  std::size_t threads = 0;
  bool no_sets = false;
  bool no_report = false;
  bool json = false;
};

struct local_command {
  input_arguments input;
  node_arguments from;
  cheeger::local_options options;
  bool improve = false;
  bool json = false;
};

struct improve_command {
  input_arguments input;
  node_arguments set;
  bool json = false;
};

struct whiskers_command {
  input_arguments input;
  std::string core_out;
  std::size_t nulls = 1;
  std::uint64_t seed = 1;
  std::size_t threads = 0;
  bool json = false;
};

struct tree_command {
  input_arguments input;
  std::string out;
  cheeger::tree_options options;
  std::string groups;  ///< A file of them.
  cheeger::groups_layout groups_layout = cheeger::groups_layout::detect;
  std::size_t threads = 0;
  bool no_report = false;
  bool json = false;
};

struct rewire_command {
  input_arguments input;
  std::string out = "-";
  cheeger::rewire_options options;
};

struct forest_fire_command {
  std::string out = "-";
  cheeger::forest_fire_options options;
};

void run(const info_command& command);
void run(const ncp_command& command);
void run(const local_command& command);
void run(const improve_command& command);
void run(const whiskers_command& command);
void run(const tree_command& command);
void run(const rewire_command& command);
void run(const forest_fire_command& command);

/// Parses the command line and runs its command. Throws on any failure.
void run(int argc, const char* const* argv);

}  // namespace cli
