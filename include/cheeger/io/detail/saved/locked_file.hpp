// A temporary file that its process holds a lock on. The system drops the lock when a process dies,
// so others can tell a file that is in use from one that a killed run left. Needs POSIX and flock.
#pragma once
#include <cheeger/io/detail/text/input_errors.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <list>
#include <system_error>
#include <utility>

namespace cheeger::detail {

/// Removes the file when it is destroyed, unless that has been renamed.
class locked_file {
 public:
  enum class wanted : std::uint8_t { new_file, old_file, either };

  locked_file() = default;
  locked_file(const locked_file&) = delete;
  locked_file& operator=(const locked_file&) = delete;
  ~locked_file() {
    if (!is_held()) return;
    ::unlink(path_.c_str());
    ::close(descriptor_);
  }

  /// Fails with operation_would_block if another holds it. Where a file system has no locks, a file
  /// that may be made is taken without one, and an old file is left alone.
  [[nodiscard]] std::error_code take(std::filesystem::path path, wanted kind) {
    constexpr mode_t before_umask = 0666;
    const int creation =
        (kind == wanted::old_file ? 0 : O_CREAT) | (kind == wanted::new_file ? O_EXCL : 0);
    const int opened =
        ::open(path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | creation, before_umask);
    if (opened < 0) return last_error();
    const bool is_refused = ::flock(opened, LOCK_EX | LOCK_NB) != 0 &&
                            (errno == EWOULDBLOCK || kind == wanted::old_file);
    // Its last holder may have removed it between the two calls.
    if (is_refused || !is_at(opened, path)) {
      ::close(opened);
      return std::make_error_code(std::errc::operation_would_block);
    }
    descriptor_ = opened;
    path_ = std::move(path);
    return {};
  }

  [[nodiscard]] bool is_held() const { return descriptor_ >= 0; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// A descriptor for the caller to write to and close.
  [[nodiscard]] int duplicate() const { return ::fcntl(descriptor_, F_DUPFD_CLOEXEC, 0); }

  /// Waits until what was written is on the disk.
  [[nodiscard]] std::error_code flush() const {
    return ::fsync(descriptor_) == 0 || errno == EINVAL ? std::error_code() : last_error();
  }

  /// Gives the file up. The new name is flushed too, where folders allow that.
  [[nodiscard]] std::error_code rename_to(const std::filesystem::path& target) {
    const std::filesystem::path folder = target.parent_path() / ".";
    if (::rename(path_.c_str(), target.c_str()) != 0) return last_error();
    ::close(std::exchange(descriptor_, -1));
    if (const int opened = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); opened >= 0) {
      ::fsync(opened);
      ::close(opened);
    }
    return {};
  }

 private:
  static bool is_at(int descriptor, const std::filesystem::path& path) {
    struct stat held {};
    struct stat named {};
    return ::fstat(descriptor, &held) == 0 && ::lstat(path.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
  }

  int descriptor_ = -1;
  std::filesystem::path path_;
};

/// Makes a folder and those above it, and removes the ones that it made if they stay empty.
class new_folders {
 public:
  new_folders() = default;
  new_folders(const new_folders&) = delete;
  new_folders& operator=(const new_folders&) = delete;

  ~new_folders() {
    std::error_code not_empty;
    for (const auto& folder : made_) std::filesystem::remove(folder, not_empty);
  }

  [[nodiscard]] std::error_code make(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path folder;
    for (const auto& part : path) {
      folder /= part;
      if (std::filesystem::is_directory(folder, error)) continue;
      if (std::filesystem::create_directory(folder, error)) made_.push_front(folder);
      if (error) return error;
    }
    return {};
  }

 private:
  std::list<std::filesystem::path> made_;  ///< The innermost first.
};

}  // namespace cheeger::detail
