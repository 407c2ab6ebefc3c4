// On a small graph, faulting in fresh pages would cost more than reading the file, so freed memory
// is kept for the next stage. On a large one that would add a third to the peak, so big blocks go
// back at once. Either way the memory is in huge pages.
#include "heap.hpp"

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <memory>
#include <new>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CHEEGER_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CHEEGER_SANITIZED
#endif
#endif

#if defined(__GLIBC__) && !defined(CHEEGER_SANITIZED)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

// NOLINTBEGIN(concurrency-mt-unsafe): glibc takes its lock in these calls.
namespace {

constexpr int megabyte = 1 << 20;
constexpr int sign_of_a_large_graph = 32 * megabyte;

/// Applies to the whole huge pages within the block. It is a hint, which the kernel may ignore.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t page = std::size_t{2} * megabyte;
  if (std::align(page, page, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % page, MADV_HUGEPAGE);
  }
#endif
}

/// Returns whether a block of this size has pages of its own.
bool adapt_heap_to(std::size_t bytes) {
  static std::atomic<bool> is_large = false;
  if (bytes >= sign_of_a_large_graph && !is_large.exchange(true)) {
    mallopt(M_MMAP_THRESHOLD, megabyte / 4);
    mallopt(M_TRIM_THRESHOLD, 4 * megabyte);
    malloc_trim(0);
  }
  return is_large && bytes >= megabyte;
}

}  // namespace

void cli::tune_heap() {
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, sign_of_a_large_graph);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
  char* const start = static_cast<char*>(sbrk(0));
  mallopt(M_TOP_PAD, 512 * megabyte);  // Address space only, until it is used.
  void* volatile grown = std::malloc(megabyte);
  std::free(grown);
  mallopt(M_TOP_PAD, megabyte);
  // A small graph touches only the start, and should not pay for a whole huge page.
  constexpr std::ptrdiff_t small_pages = std::ptrdiff_t{2} * megabyte;
  const std::ptrdiff_t rest = static_cast<char*>(sbrk(0)) - start - small_pages;
  if (rest > 0) ask_for_huge_pages(start + small_pages, static_cast<std::size_t>(rest));
}
// NOLINTEND(concurrency-mt-unsafe)

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  const bool has_own_pages = adapt_heap_to(bytes);
  void* const block = std::malloc(bytes);
  if (block == nullptr) throw std::bad_alloc();
  if (has_own_pages) ask_for_huge_pages(block, bytes);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  std::free(block);
}

#else
void cli::tune_heap() {}
#endif
