// A priority queue of small integers whose keys can change.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace cheeger::detail {

/// A four-way heap. Unlike the standard one, it breaks ties alike on every platform.
template <class Key>
class max_heap {
 public:
  using item = std::uint32_t;

  /// Empties the heap, in the time of its size, and makes room for items below `items`.
  void reset(std::size_t items) {
    for (const entry& e : heap_) place_[e.id] = absent;
    heap_.clear();
    if (place_.size() < items) place_.resize(items, absent);
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] bool contains(item id) const { return place_[id] != absent; }
  [[nodiscard]] item top() const { return heap_.front().id; }
  [[nodiscard]] Key top_key() const { return heap_.front().key; }

  /// Inserts the item, or changes its key.
  void set(item id, Key key) {
    if (!contains(id)) {
      heap_.emplace_back();
      rise(heap_.size() - 1, {key, id});
    } else if (heap_[place_[id]].key < key) {
      rise(place_[id], {key, id});
    } else {
      sink(place_[id], {key, id});
    }
  }

  item pop() {
    const item first = top();
    place_[first] = absent;
    const entry last = heap_.back();
    heap_.pop_back();
    if (!heap_.empty()) sink(0, last);
    return first;
  }

 private:
  struct entry {
    Key key;
    item id;
  };

  static constexpr item absent = std::numeric_limits<item>::max();
  static constexpr std::size_t ways = 4;

  void put(std::size_t place, entry e) {
    heap_[place] = e;
    place_[e.id] = static_cast<item>(place);
  }

  /// Passes equal keys, so that the latest of them comes out first and a search stays in one place.
  void rise(std::size_t place, entry e) {
    while (place > 0 && !(e.key < heap_[(place - 1) / ways].key)) {
      put(place, heap_[(place - 1) / ways]);
      place = (place - 1) / ways;
    }
    put(place, e);
  }

  void sink(std::size_t place, entry e) {
    for (std::size_t first = ways * place + 1; first < heap_.size(); first = ways * place + 1) {
      std::size_t best = first;
      const std::size_t end = std::min(first + ways, heap_.size());
      for (std::size_t child = first + 1; child < end; ++child) {
        best = heap_[best].key < heap_[child].key ? child : best;
      }
      if (!(e.key < heap_[best].key)) break;
      put(place, heap_[best]);
      place = best;
    }
    put(place, e);
  }

  std::vector<entry> heap_;
  std::vector<item> place_;
};

}  // namespace cheeger::detail
