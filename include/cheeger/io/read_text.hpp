// The whole text of a file or stream, unzipped and in UTF-8. Needs zlib and iconv.
#pragma once
#include <cheeger/io/detail/text/decoding.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <istream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cheeger {

/// Reads a stream to its end, and unzips it if it is gzipped. Messages call it `name`. If its size
/// is known, `expected_bytes` saves copying.
/// @throws io_error if reading fails, the gzip data is damaged or past `limits.bytes`, or the bytes
/// are not text in this encoding.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline input_text read_text(std::istream& in, std::string name,
                                          const std::string& encoding = "UTF-8",
                                          const read_limits& limits = {},
                                          std::size_t expected_bytes = 0) {
  constexpr std::string_view gzip_mark = "\x1F\x8B";
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  input_text input{std::move(name), detail::read_bytes(in, expected_bytes)};
  if (!in.eof()) input.fail("reading failed after ", input.text.size(), " bytes");
  if (input.text.starts_with(gzip_mark)) detail::gunzip(input, limits);
  if (encoding != "UTF-8" || !detail::is_ascii(input.text)) detail::decode(input, encoding);
  if (input.text.starts_with(byte_order_mark)) input.text.erase(0, byte_order_mark.size());
  if (const std::size_t nul = input.text.find('\0'); nul != std::string::npos) {
    detail::refuse_encoding(input, nul, "there is a NUL byte");
  }
  return input;
}

/// The same for a file. The path `-` is standard input.
[[nodiscard]] inline input_text read_text(const std::filesystem::path& path,
                                          const std::string& encoding = "UTF-8",
                                          const read_limits& limits = {}) {
  if (path == "-") return read_text(std::cin, "standard input", encoding, limits);
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  detail::require<io_error>(no_size != std::errc::is_a_directory, path.string(),
                            ": this is a folder, not a file");
  std::ifstream in = detail::open_file(path);
  return read_text(in, path.string(), encoding, limits, no_size ? 0 : size);
}

}  // namespace cheeger
