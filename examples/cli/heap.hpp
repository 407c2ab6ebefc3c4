// How the program gets its memory. It changes speed and the peak, and no result.
#pragma once

namespace cli {

/// Call it first, while there is one thread.
void tune_heap();

}  // namespace cli
