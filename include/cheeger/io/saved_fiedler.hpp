// The Fiedler vector as a table.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/text/csv_cell.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <ostream>
#include <string>

namespace cheeger {

/// Writes a fiedler_result as CSV with the columns node, value and in_cut. The values fall, so the
/// members of the cut come first. `names` must be those of the graph that it was found in.
/// @cost O(n) time.
void write_fiedler_vector(std::ostream& out, const auto& found, const node_names& names) {
  out << "node,value,in_cut\n";
  std::string row;
  for (std::size_t i = 0; i < found.vertices.size(); ++i) {
    row.clear();
    detail::spell_cell(row, names[detail::at(found.vertices[i])]);
    out << row << detail::concat(',', found.values[i], i < found.cut.size() ? ",1\n" : ",0\n");
  }
}

}  // namespace cheeger
