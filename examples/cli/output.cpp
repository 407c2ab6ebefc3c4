#include "output.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

namespace cli {

namespace {

std::string plain_text(const facts& value) {
  if (value.is_number()) return rounded(value);
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_null()) return "none";
  // A list of names, in the form that --from and --set take.
  std::string list;
  for (const facts& name : value) {
    if (!list.empty()) list += ',';
    cheeger::detail::spell_field(list, name.get_ref<const std::string&>());
  }
  return list;
}

}  // namespace

void print(const facts& told, bool json) {
  if (json) {
    std::cout << told.dump() << '\n';
    return;
  }
  std::size_t width = 0;
  for (const auto& fact : told.items()) width = std::max(width, fact.key().size());
  for (const auto& fact : told.items()) {
    std::string label = fact.key();
    std::replace(label.begin(), label.end(), '_', ' ');
    label.resize(width + 2, ' ');
    std::cout << label << plain_text(fact.value()) << '\n';
  }
}

void check_writable(const std::string& path) {
  cheeger::detail::require(!path.empty(), "the name of the output file is empty");
  std::error_code error;
  // To open a pipe and close it again would end its reader.
  if (path == "-" || std::filesystem::is_fifo(path, error)) return;
  const cheeger::output_file trial(path);
}

output_folder::output_folder(std::filesystem::path path, std::vector<std::string> names)
    : path_(std::move(path)), unopened_(std::move(names)) {
  namespace fs = std::filesystem;
  cheeger::detail::require(!path_.empty(), "--out needs the name of a folder");
  std::error_code error;
  if (fs::is_directory(path_, error)) {
    for (const std::string& name : unopened_) check_writable((path_ / name).string());
    return;
  }
  fs::path first_new = fs::absolute(path_);
  while (!fs::exists(first_new.parent_path(), error)) first_new = first_new.parent_path();
  fs::create_directory(first_new, error);
  cheeger::detail::require(!error, path_.string(), ": cannot make this folder: ", error.message());
  fs::remove(first_new);
}

std::ostream& output_folder::open(const std::string& name) {
  if (files_.empty()) std::filesystem::create_directories(path_);
  std::erase(unopened_, name);
  return files_.emplace_back(path_ / name).stream();
}

void output_folder::commit() {
  for (auto& file : files_) file.close();
  for (auto& file : files_) file.commit();
  for (const std::string& name : unopened_) std::filesystem::remove(path_ / name);
}

}  // namespace cli
