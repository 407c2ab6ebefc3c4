#include "destination.hpp"

#include <cheeger/io/output_folder.hpp>

#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

constexpr const char* standard_output = "/dev/stdout";

cheeger::input_files kept_inputs;

}  // namespace

void protect_input(const std::string& path) {
  kept_inputs.add(path);
  require(!kept_inputs.contains(standard_output), "standard output goes to ",
          path == "-" ? "the file on standard input" : path, ", which is being read");
}

const cheeger::input_files& protected_inputs() { return kept_inputs; }

// To rename a draft over the file that standard output goes to would lose what `>>` has put there.
file_destination::file_destination(std::string path, in_place over_input)
    : path_(std::move(path)),
      is_printed_(path_ == "-" || cheeger::is_same_file(path_, standard_output)),
      read_(over_input == in_place::allowed && kept_inputs.contains(path_) ? cheeger::input_files()
                                                                           : kept_inputs) {
  require(!path_.empty(), "the name of the output file is empty");
  std::error_code error;
  // To open a pipe and close it again would end its reader.
  if (is_printed_ || std::filesystem::is_fifo(path_, error)) return;
  const cheeger::output_file trial(path_, read_);
}

bool file_destination::is_same_as(const file_destination& other) const {
  namespace fs = std::filesystem;
  if (is_printed_ || other.is_printed_) return is_printed_ && other.is_printed_;
  std::error_code unresolved;
  return fs::weakly_canonical(fs::absolute(path_), unresolved) ==
             fs::weakly_canonical(fs::absolute(other.path_), unresolved) &&
         !unresolved;
}

void file_destination::write(const std::function<void(std::ostream&)>& fill) const {
  if (is_printed_) return fill(std::cout);
  cheeger::output_file file(path_, read_);
  fill(file.stream());
  file.commit();
}

std::optional<file_destination> file_if_given(const std::optional<std::string>& path) {
  if (!path) return std::nullopt;
  return file_destination(*path);
}

void check_not_both_printed(const std::optional<file_destination>& out, bool json) {
  require(!json || !out || !out->is_printed(),
          "--json and --out - cannot both print; give --out a file");
}

std::unique_ptr<cheeger::output_folder> claim_folder(const std::string& path,
                                                     std::vector<std::string> names) {
  require(!path.empty(), "--out needs the name of a folder");
  try {
    return std::make_unique<cheeger::output_folder>(path, std::move(names), kept_inputs);
  } catch (const cheeger::folder_in_use& error) {
    fail(error.what(),
         "; give --out another folder, or wait for its end to --resume or --overwrite it");
  }
}

void commit(cheeger::output_folder& folder) {
  for (const std::filesystem::path& path : folder.commit()) {
    note("a file that changed during the run was in the way, and is now " + path.string());
  }
}

}  // namespace cli
