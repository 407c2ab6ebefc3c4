// What passes between the program and the person at the terminal: notes, progress and Ctrl-C.
#pragma once
#include <cheeger/support/progress.hpp>

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text.hpp"

namespace cli {

/// One line on standard error.
void note(std::string_view text);
void note_all(const std::vector<std::string>& lines);

/// To this many significant digits, and whole numbers in full.
[[nodiscard]] std::string rounded(double value, int digits = 4);

/// Quoted for a POSIX shell, if it needs that.
[[nodiscard]] std::string shell_word(std::string_view word);

/// Keeps the program's arguments, without its name, for typed_command.
void keep_arguments(std::span<const char* const> arguments);
/// The command that is running, quoted for a POSIX shell.
[[nodiscard]] const std::string& typed_command();

/// From now on the first Ctrl-C stops the work that a progress_bar watches. A second one kills.
void catch_interrupt();
[[nodiscard]] bool was_interrupted();

/// Drawn on standard error if that is a terminal, once the work has lasted a moment.
class progress_bar {
 public:
  explicit progress_bar(std::string_view label);
  progress_bar(const progress_bar&) = delete;
  progress_bar& operator=(const progress_bar&) = delete;
  progress_bar(progress_bar&&) = delete;
  progress_bar& operator=(progress_bar&&) = delete;
  ~progress_bar();

  /// Valid while the bar lives.
  [[nodiscard]] cheeger::progress_callback callback();

 private:
  using clock = std::chrono::steady_clock;
  void draw(double done);

  std::string label_;
  bool on_terminal_;
  bool drawn_ = false;
  clock::time_point start_ = clock::now();
  clock::time_point last_drawn_ = start_;
};

/// Calls work(options) under a progress bar.
[[nodiscard]] auto watch(std::string_view label, auto options, const auto& work) {
  progress_bar bar(label);
  options.progress = bar.callback();
  return work(options);
}

}  // namespace cli
