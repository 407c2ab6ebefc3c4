// Files, and folders of files, that appear whole or not at all. They replace what an earlier run
// wrote, and never a file that is being read. Needs zlib.
#pragma once
#include <cheeger/io/detail/saved/locked_file.hpp>
#include <cheeger/io/detail/saved/written_files.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/support/detail/require.hpp>

#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <list>
#include <map>
#include <new>
#include <ostream>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger {

/// Tells whether two paths lead to one regular file, by any links. A terminal or a pipe is not one.
[[nodiscard]] inline bool is_same_file(const std::filesystem::path& a,
                                       const std::filesystem::path& b) {
  std::error_code absent;
  return std::filesystem::is_regular_file(a, absent) && std::filesystem::equivalent(a, b, absent);
}

/// The files that a run reads, which none of its outputs may replace or remove.
class input_files {
 public:
  /// Adds a path, which need not exist. The path `-` is whatever standard input comes from.
  void add(const std::filesystem::path& path) {
    paths_.push_back(path == "-" ? "/dev/stdin" : path);
  }

  /// Tells whether the path leads to one of the files.
  [[nodiscard]] bool contains(const std::filesystem::path& path) const {
    return std::ranges::any_of(paths_, [&](const auto& read) { return is_same_file(path, read); });
  }

  /// Checks a path that is about to be written.
  /// @throws io_error if it leads to one of the files.
  void protect_from(const std::filesystem::path& output) const {
    detail::require<io_error>(!contains(output), output.string(),
                              ": the output would replace a file that is being read");
  }

 private:
  std::vector<std::filesystem::path> paths_;
};

namespace detail {

inline constexpr std::string_view draft_prefix = ".cheeger-draft-";

/// Removes the drafts that killed runs left in a folder. A live run holds a lock on its own.
inline void clear_drafts(const std::filesystem::path& folder, const input_files& read) {
  std::error_code unlisted;
  for (const auto& entry : std::filesystem::directory_iterator(folder / ".", unlisted)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(draft_prefix) && is_numeral(name.substr(draft_prefix.size())) &&
        !read.contains(entry.path())) {
      // Taking a draft and letting it go removes it. One that is in use cannot be taken.
      std::ignore = locked_file().take(entry.path(), locked_file::wanted::old_file);
    }
  }
}

}  // namespace detail

/// A stream into a hidden draft beside the path, which commit() flushes to the disk and renames.
/// Without a commit the draft is removed and an earlier file stays as it was. A path that ends in
/// .gz is gzipped. A device or a pipe is written to directly. Every failure throws io_error.
class output_file : private std::streambuf {
 public:
  /// Opens the draft.
  /// @throws io_error if the path leads to one of the files in `read`, or cannot be written.
  explicit output_file(const std::filesystem::path& path, const input_files& read = {})
      : name_(path.string()), target_(path) {
    namespace fs = std::filesystem;
    read.protect_from(path);
    const char* const mode = path.extension() == ".gz" ? "wb" : "wbT";
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
      file_ = gzopen(name_.c_str(), mode);
    } else {
      if (fs::exists(status)) target_ = fs::canonical(path);  // A link goes on being one.
      detail::clear_drafts(target_.parent_path(), read);
      take_draft();
      if (fs::exists(status)) fs::permissions(draft_.path(), status.permissions(), error);
      file_ = gzdopen(draft_.duplicate(), mode);
    }
    if (file_ == nullptr) fail(detail::last_error());
    stream_.exceptions(std::ios::badbit);
  }

  /// @cond
  output_file(const output_file&) = delete;
  output_file& operator=(const output_file&) = delete;

  ~output_file() override {
    if (file_ != nullptr) gzclose(file_);
  }
  /// @endcond

  /// Gives the stream to write to.
  [[nodiscard]] std::ostream& stream() { return stream_; }
  /// Gives the path where the bytes are until commit(). It is empty for a device or a pipe.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_.path(); }

  /// Ends the writing. Close all files of a set before you commit the first, so that a full disk
  /// replaces none.
  void close() {
    if (file_ == nullptr) return;
    if (gzclose(std::exchange(file_, nullptr)) != Z_OK) fail(detail::last_error());
    if (draft_.is_held()) check(draft_.flush());
  }

  /// Ends the writing, and puts the file in place.
  void commit() {
    close();
    if (draft_.is_held()) check(draft_.rename_to(target_));
  }

 private:
  /// Takes the first name that no other writer holds.
  void take_draft() {
    for (std::size_t attempt = 0; !draft_.is_held(); ++attempt) {
      const std::error_code error =
          draft_.take(target_.parent_path() / detail::concat(detail::draft_prefix, attempt),
                      detail::locked_file::wanted::new_file);
      if (error != std::errc::file_exists && error != std::errc::operation_would_block)
        check(error);
    }
  }

  std::streamsize xsputn(const char* text, std::streamsize count) override {
    const auto size = static_cast<std::size_t>(count);
    if (gzfwrite(text, 1, size, file_) != size) fail(detail::last_error());
    return count;
  }

  int_type overflow(int_type c) override {
    const char byte = traits_type::to_char_type(c);
    if (c != traits_type::eof()) xsputn(&byte, 1);
    return traits_type::not_eof(c);
  }

  [[noreturn]] void fail(std::error_code error) const {
    if (error == std::errc::not_enough_memory) throw std::bad_alloc();
    detail::fail<io_error>(name_, ": cannot write: ", error.message());
  }

  void check(std::error_code error) const {
    if (error) fail(error);
  }

  std::string name_;
  std::filesystem::path target_;
  detail::locked_file draft_;
  gzFile file_ = nullptr;
  std::ostream stream_{this};
};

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
