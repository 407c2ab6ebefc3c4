// From a file's bytes to its text in UTF-8. Needs zlib and iconv.
#pragma once
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <iconv.h>
#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger::detail {

[[nodiscard]] inline std::string read_bytes(std::istream& in, std::size_t expected) {
  constexpr std::size_t least_room = 4096;
  constexpr std::size_t most_room = std::size_t{1} << 20U;  // What is not filled is not touched.
  std::string bytes;
  for (std::size_t room = std::max(expected + 1, least_room); in;
       room = std::min(bytes.size(), most_room)) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + room);
    in.read(bytes.data() + filled, static_cast<std::streamsize>(room));
    bytes.resize(filled + static_cast<std::size_t>(in.gcount()));
  }
  return bytes;
}

/// Inflates every member of a gzip file, one after another.
inline void gunzip(input_text& input, const read_limits& limits) {
  constexpr int gzip_window = MAX_WBITS + 16;
  constexpr std::size_t step = std::size_t{1} << 18U;
  constexpr std::size_t usual_ratio = 4;
  z_stream stream{};
  if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);

  std::string packed = std::exchange(input.text, {});
  // Graphs pack 3 to 50 times, and a run of one byte 1,000 times.
  constexpr std::uint64_t highest_ratio = 200;
  constexpr std::uint64_t always_allowed = std::uint64_t{1} << 28U;
  input.text.reserve(usual_ratio * packed.size() + step);
  for (std::size_t used = 0;;) {
    const std::size_t offered = std::min(step, packed.size() - used);
    const std::size_t filled = input.text.size();
    input.text.resize(filled + step);
    stream.next_in = reinterpret_cast<Bytef*>(packed.data() + used);
    stream.next_out = reinterpret_cast<Bytef*>(input.text.data() + filled);
    stream.avail_in = static_cast<uInt>(offered);
    stream.avail_out = step;
    const int status = inflate(&stream, Z_NO_FLUSH);
    used += offered - stream.avail_in;
    input.text.resize(filled + step - stream.avail_out);
    // Judged by the bytes read so far, so that a larger bomb is stopped no later.
    const std::uint64_t most =
        limits.bytes.value_or(std::max(always_allowed, highest_ratio * used));
    if (input.text.size() > most) {
      input.fail("the gzip data holds more than ", most, " bytes; ", option::max_bytes,
                 " raises the limit");
    }
    if (status == Z_STREAM_END) {
      if (packed.find_first_not_of('\0', used) == std::string::npos) return;  // Tape padding.
      inflateReset(&stream);
    } else if (status == Z_BUF_ERROR) {
      input.fail("the gzip data is truncated after ", used, " bytes");
    } else if (status == Z_MEM_ERROR) {
      throw std::bad_alloc();
    } else if (status != Z_OK) {
      input.fail("the gzip data is damaged near byte ", used, " (",
                 stream.msg != nullptr ? stream.msg : zError(status), ")");
    }
  }
}

[[noreturn]] void refuse_encoding(const input_text& input, std::size_t offset,
                                  const auto&... cause) {
  input.fail_at(offset, cause..., "; unless it is a binary file, set ", option::encoding,
                " to its encoding, such as UTF-16 or CP1252");
}

inline void decode(input_text& input, const std::string& encoding) {
  constexpr std::size_t most_growth = 3;
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    input.fail("the encoding ", cite(encoding), " is unknown");
  }
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
  const std::size_t growth = encoding == "UTF-8" ? 1 : most_growth;
  std::string bytes = std::exchange(input.text, std::string(growth * input.text.size(), '\0'));
  char* from = bytes.data();
  char* to = input.text.data();
  std::size_t unread = bytes.size();
  std::size_t room = input.text.size();
  iconv(converter, &from, &unread, &to, &room);
  input.text.resize(input.text.size() - room);
  if (unread > 0) refuse_encoding(input, input.text.size(), "this is not ", encoding, " text");
}

[[nodiscard]] inline bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80;
}

}  // namespace cheeger::detail
