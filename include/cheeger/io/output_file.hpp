// A file that appears whole or not at all, and never replaces one that is being read. Needs zlib.
#pragma once
#include <cheeger/io/detail/saved/locked_file.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <new>
#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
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
      locked_file draft;
      const std::error_code in_use = draft.take(entry.path(), locked_file::wanted::old_file);
      if (!in_use) draft.remove();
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

}  // namespace cheeger
