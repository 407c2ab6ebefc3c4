// A file that appears whole or not at all. Needs zlib.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/support/error.hpp>

#include <zlib.h>

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <ostream>
#include <streambuf>
#include <string>
#include <system_error>
#include <utility>

namespace cheeger {

/// A stream into a hidden draft beside the path, which commit() renames. Without a commit the draft
/// is removed and an earlier file stays as it was. A path that ends in .gz is gzipped. A device or
/// a pipe is written to directly. Every failure throws io_error.
class output_file : private std::streambuf {
 public:
  explicit output_file(const std::filesystem::path& path) : name_(path.string()), target_(path) {
    namespace fs = std::filesystem;
    const std::string mode = path.extension() == ".gz" ? "wb" : "wbT";
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
      file_ = gzopen(name_.c_str(), mode.c_str());
    } else {
      if (fs::exists(status)) target_ = fs::canonical(path);  // A link goes on being one.
      open_draft(mode + "x");
    }
    if (file_ == nullptr) fail(errno);
    if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), error);
    stream_.exceptions(std::ios::badbit);
  }

  output_file(const output_file&) = delete;
  output_file& operator=(const output_file&) = delete;
  output_file(output_file&&) = delete;
  output_file& operator=(output_file&&) = delete;

  ~output_file() override {
    if (file_ != nullptr) gzclose(file_);
    std::error_code ignored;
    if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
  }

  [[nodiscard]] std::ostream& stream() { return stream_; }

  /// Ends the writing. Close all files of a set before you commit the first, so that a full disk
  /// replaces none.
  void close() {
    if (file_ != nullptr && gzclose(std::exchange(file_, nullptr)) != Z_OK) fail(errno);
  }

  void commit() {
    close();
    std::error_code error;
    if (!draft_.empty()) std::filesystem::rename(draft_, target_, error);
    if (error) fail(error.value());
    draft_.clear();
  }

 private:
  /// Takes the first name that no other writer holds.
  void open_draft(const std::string& exclusive_mode) {
    for (std::size_t attempt = 0; file_ == nullptr; ++attempt) {
      draft_ = target_.parent_path() / detail::concat(".cheeger-draft-", attempt);
      file_ = gzopen(draft_.string().c_str(), exclusive_mode.c_str());
      if (file_ == nullptr && errno != EEXIST) fail(errno);
    }
  }

  std::streamsize xsputn(const char* text, std::streamsize count) override {
    const auto size = static_cast<std::size_t>(count);
    if (gzfwrite(text, 1, size, file_) != size) fail(errno);
    return count;
  }

  int_type overflow(int_type c) override {
    const char byte = traits_type::to_char_type(c);
    if (c != traits_type::eof()) xsputn(&byte, 1);
    return traits_type::not_eof(c);
  }

  [[noreturn]] void fail(int code) const {
    detail::fail<io_error>(name_, ": cannot write: ", std::generic_category().message(code));
  }

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  gzFile file_ = nullptr;
  std::ostream stream_{this};
};

}  // namespace cheeger
