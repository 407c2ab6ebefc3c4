// 128-bit integers, for exact products of two 64-bit numbers.
#pragma once

namespace cheeger::detail {

__extension__ using int128 = __int128;
__extension__ using uint128 = unsigned __int128;

}  // namespace cheeger::detail
