#include "terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cctype>
#include <cmath>
#include <csignal>
#include <iostream>

#include "text.hpp"

namespace cli {

namespace {

constexpr std::string_view wipe_line = "\r\x1B[K";

std::atomic<bool> interrupt_came = false;
std::string kept_command = "cheeger";

std::string time_left(double seconds) {
  const auto whole = [](double value) { return std::llround(std::ceil(value)); };
  if (seconds < 100) return concat(whole(seconds), " s left");
  if (seconds < 6000) return concat(whole(seconds / 60), " min left");
  return concat(rounded(seconds / 3600, 2), " h left");
}

}  // namespace

void note(std::string_view text) {
  std::string line = concat("cheeger: ", text);
  std::replace_if(
      line.begin(), line.end(), [](unsigned char c) { return c < ' '; }, ' ');
  std::cerr << line + '\n';
}

void note_all(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) note(line);
}

std::string rounded(double value, int digits) { return significant(value, digits); }

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("+,-./:=@_").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + '\'';
}

void keep_arguments(std::span<const char* const> arguments) {
  for (const char* argument : arguments) (kept_command += ' ') += shell_word(argument);
}

const std::string& typed_command() { return kept_command; }

void catch_interrupt() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupt_came = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

bool was_interrupted() { return interrupt_came; }

progress_bar::progress_bar(std::string_view label)
    : label_(label), on_terminal_(isatty(STDERR_FILENO) == 1) {}

progress_bar::~progress_bar() {
  if (drawn_) std::cerr << wipe_line;
}

cheeger::progress_callback progress_bar::callback() {
  return [this](double done) {
    if (on_terminal_) draw(done);
    return !was_interrupted();
  };
}

void progress_bar::draw(double done) {
  constexpr std::size_t width = 30;
  constexpr std::chrono::milliseconds pause{200};
  constexpr double enough_to_forecast = 0.002;
  const auto now = clock::now();
  if (now - last_drawn_ < pause) return;
  last_drawn_ = now;
  drawn_ = true;
  std::string bar(static_cast<std::size_t>(done * width), '#');
  bar.resize(width, '.');
  const double spent = std::chrono::duration<double>(now - start_).count();
  std::cerr << concat(wipe_line, label_, " [", bar, "] ", static_cast<int>(100 * done), "%  ",
                      done < enough_to_forecast ? "" : time_left(spent * (1 - done) / done));
}

}  // namespace cli
