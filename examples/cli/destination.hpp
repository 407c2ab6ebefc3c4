// Where commands write. Every output is one of these two, so that none can replace an input.
#pragma once
#include <cheeger/io/output_folder.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "terminal.hpp"
#include "text.hpp"

namespace cli {

/// The parser calls it for each option that names a file to read. Throws if standard output has
/// been sent to that file.
void protect_input(const std::string& path);
[[nodiscard]] const cheeger::input_files& protected_inputs();

enum class in_place : std::uint8_t { refused, allowed };

/// One file, or standard output for `-`.
class file_destination {
 public:
  /// Fails now if writing would fail later, and leaves nothing behind.
  explicit file_destination(std::string path, in_place over_input = in_place::refused);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool is_printed() const { return is_printed_; }
  [[nodiscard]] bool is_same_as(const file_destination& other) const;

  /// The file appears when `fill` has returned, and not at all if that throws.
  void write(const std::function<void(std::ostream&)>& fill) const;

 private:
  std::string path_;
  bool is_printed_;
  cheeger::input_files read_;
};

/// None if the option was not given.
[[nodiscard]] std::optional<file_destination> file_if_given(const std::optional<std::string>& path);

/// Throws if both would go to standard output.
void check_not_both_printed(const std::optional<file_destination>& out, bool json);

/// The folder of --out, for a run that will write these files.
[[nodiscard]] std::unique_ptr<cheeger::output_folder> claim_folder(const std::string& path,
                                                                   std::vector<std::string> names);

/// Throws, with the ways to go on, if there is a result to lose.
void refuse_to_lose(const cheeger::output_folder& folder, const auto& earlier) {
  if (!earlier) return;
  const std::string path = folder.path().string();
  const std::string resume =
      concat("add to it with ncp --resume ", shell_word(path), " on its graph, ");
  fail(path, " holds ", earlier->description, "; pass --overwrite to replace it, ",
       earlier->is_profile ? resume : "", "or give --out another folder");
}

void commit(cheeger::output_folder& folder);

}  // namespace cli
