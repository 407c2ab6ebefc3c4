// Vector kernels, written once and compiled for each instruction set; the best is chosen at run
// time.
#pragma once
#include <cstddef>
#include <cstdint>

namespace cheeger::detail {

/// Bytes in a vector register.
enum class vector_width : std::uint8_t { baseline = 16, avx2 = 32, avx512 = 64 };

[[nodiscard]] inline vector_width widest_vectors() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
    return vector_width::avx512;
  if (__builtin_cpu_supports("avx2")) return vector_width::avx2;
#endif
  return vector_width::baseline;
}

/// One register. It may overlay an array of Items that is aligned to its size.
template <class Item, std::size_t Bytes>
struct vector_of {
  // NOLINTNEXTLINE(modernize-use-using): g++ drops the attribute from a dependent alias.
  typedef Item type __attribute__((vector_size(Bytes)));
};

#ifdef __x86_64__
template <class Kernel>
[[gnu::target("avx2")]] void run_with_avx2(Kernel& kernel) {
  kernel.template run<32>();
}

template <class Kernel>
[[gnu::target("avx512bw,avx512dq")]] void run_with_avx512(Kernel& kernel) {
  kernel.template run<64>();
}
#endif

/// Calls kernel.run<Bytes>(). That, and all that it calls with vectors, must be always_inline,
/// since only what is inlined here is compiled for the instruction set.
template <class Kernel>
void run_vectorized([[maybe_unused]] vector_width width, Kernel& kernel) {
#ifdef __x86_64__
  if (width == vector_width::avx512) return run_with_avx512(kernel);
  if (width == vector_width::avx2) return run_with_avx2(kernel);
#endif
  kernel.template run<16>();
}

}  // namespace cheeger::detail
