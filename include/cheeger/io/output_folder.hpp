// The folder of one run's files, which replace those of an earlier run and nothing else. Needs
// zlib.
#pragma once
#include <cheeger/io/detail/saved/locked_file.hpp>
#include <cheeger/io/detail/saved/written_files.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/output_file.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <list>
#include <map>
#include <ostream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace cheeger {

/// Another run is writing to the folder.
class folder_in_use : public io_error {
 public:
  using io_error::io_error;
};

/// A folder of results, which is locked against other runs for as long as this lives. Its files
/// appear together at commit(). Without a commit, nothing is left behind.
class output_folder {
 public:
  /// Makes and locks the folder, for a run that will write files of these names.
  /// @throws folder_in_use if another run is writing there.
  /// @throws io_error if one of the files is being read, or is there and was not written by a run,
  /// or if writing would fail.
  output_folder(std::filesystem::path path, std::vector<std::string> names, input_files read = {})
      : path_(std::move(path)), names_(std::move(names)), read_(std::move(read)) {
    detail::require<io_error>(!path_.empty(), "the name of the output folder is empty");
    lock();
    detail::clear_drafts(path_, read_);
    written_ = detail::find_written_files(path_);
    for (const std::string& name : names_) {
      read_.protect_from(path_ / name);
      detail::require<io_error>(is_free(name), (path_ / name).string(),
                                ": cheeger did not write this file, or it has been changed since, "
                                "so it will not be replaced; move it, or choose another folder");
    }
  }

  /// Gives the folder's path.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Tells whether the folder has this file, as an earlier run wrote it.
  [[nodiscard]] bool holds(const std::string& name) const { return written_.contains(name); }

  /// Starts the file of this name, and gives the stream to write it to.
  /// @throws std::logic_error if the constructor was not given this name.
  [[nodiscard]] std::ostream& open(const std::string& name) {
    detail::require<std::logic_error>(std::ranges::count(names_, name) == 1,
                                      "output_folder: ", name,
                                      " is not among the names that were given");
    return drafts_.emplace_back(name, path_ / name, read_).file.stream();
  }

  /// Puts the files in place once all are on the disk, and removes the rest of what earlier runs
  /// wrote, which would pass for part of this one. A user's file that has taken one of the names
  /// since the start gets a new name. Returns those new paths.
  std::vector<std::filesystem::path> commit() {
    written_ = detail::find_written_files(path_);
    std::erase_if(written_, [&](const auto& file) { return read_.contains(path_ / file.first); });
    // The list comes first and has the old files too, so it is true wherever the run is killed.
    output_file list(path_ / detail::file_list_name, read_);
    list.stream() << detail::file_list_format << '\n';
    for (draft& next : drafts_) {
      next.file.close();
      list.stream() << detail::list_entry(next.name, next.file.draft()) << '\n';
    }
    for (const auto& [name, entry] : written_)
      list.stream() << entry << (entry.empty() ? "" : "\n");
    list.commit();

    std::vector<std::filesystem::path> moved;
    for (draft& next : drafts_) {
      if (!is_free(next.name)) moved.push_back(move_aside(next.name));
      next.file.commit();
      written_.erase(next.name);
    }
    for (const auto& [name, entry] : written_) std::filesystem::remove(path_ / name);
    return moved;
  }

 private:
  struct draft {
    draft(std::string own_name, const std::filesystem::path& path, const input_files& read)
        : name(std::move(own_name)), file(path, read) {}

    std::string name;
    output_file file;
  };

  void lock() {
    // A run that fails beside this one removes the empty folders that it made, which both may
    // share.
    constexpr int attempts = 3;
    for (int attempt = 1; !lock_.is_held(); ++attempt) {
      const std::error_code unmade = made_.make(path_);
      const std::error_code error =
          unmade ? unmade
                 : lock_.take(path_ / ".cheeger-lock", detail::locked_file::wanted::either);
      if (!error || (error == std::errc::no_such_file_or_directory && attempt < attempts)) continue;
      detail::require<folder_in_use>(error != std::errc::operation_would_block, path_.string(),
                                     " holds a run that is in progress");
      detail::fail<io_error>(
          path_.string(),
          unmade ? ": cannot make this folder: " : ": cannot write: ", error.message());
    }
  }

  [[nodiscard]] static bool is_there(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::exists(std::filesystem::symlink_status(path, absent));
  }

  [[nodiscard]] bool is_free(const std::string& name) const {
    return holds(name) || !is_there(path_ / name);
  }

  /// To refuse now would throw the run's work away.
  [[nodiscard]] std::filesystem::path move_aside(const std::string& name) const {
    for (std::size_t number = 1;; ++number) {
      std::filesystem::path aside = path_ / detail::concat("kept-", number, '-', name);
      if (is_there(aside)) continue;
      std::filesystem::rename(path_ / name, aside);
      return aside;
    }
  }

  std::filesystem::path path_;
  std::vector<std::string> names_;
  input_files read_;
  std::map<std::string, std::string> written_;
  detail::new_folders made_;  ///< These three are undone in reverse order.
  detail::locked_file lock_;
  std::list<draft> drafts_;
};

}  // namespace cheeger
