// Writes millions of node names: each is spelt once, and after that only copied.
#pragma once
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstring>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger::detail {

inline void check_names(const node_names& names, std::size_t vertices) {
  require(names.size() == vertices, "there are ", names.size(), " names for ", vertices,
          " vertices");
}

class name_writer {
 public:
  /// spell(text, name) appends a name as the format wants it.
  name_writer(std::ostream& out, const node_names& names, auto spell)
      : out_(&out), starts_(names.size() + 1), buffer_(buffer_size + block, '\0') {
    for (std::size_t u = 0; u < names.size(); ++u) {
      spell(spelt_, names[u]);
      starts_[u + 1] = spelt_.size();
    }
    spelt_.append(block, '\0');
  }

  /// The name of vertex u, and one character after it.
  void name(std::size_t u, char after) {
    const char* const start = spelt_.data() + starts_[u];
    const std::size_t length = starts_[u + 1] - starts_[u];
    if (length >= block) {
      text({start, length});
      return text({&after, 1});
    }
    if (filled_ >= buffer_size) flush();
    char* const to = buffer_.data() + filled_;
    filled_ += length + 1;
    std::memcpy(to, start, block);  // A fixed length is one instruction.
    to[length] = after;
  }

  void text(std::string_view part) {
    if (filled_ + part.size() > buffer_size) flush();
    if (part.size() > buffer_size) {
      *out_ << part;
    } else {
      filled_ += part.copy(buffer_.data() + filled_, part.size());
    }
  }

  /// Call it after the last name.
  void flush() {
    *out_ << std::string_view(buffer_.data(), filled_);
    filled_ = 0;
  }

 private:
  static constexpr std::size_t block = 16;
  static constexpr std::size_t buffer_size = std::size_t{1} << 17U;

  std::ostream* out_;
  std::string spelt_;
  std::vector<std::size_t> starts_;
  std::string buffer_;
  std::size_t filled_ = 0;
};

}  // namespace cheeger::detail
