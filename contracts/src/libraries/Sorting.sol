// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice A merge sort. OpenZeppelin's quicksort overflows the stack on a large field that is already in order.
library Sorting {
    /// @return The keys, largest first. The argument is overwritten.
    function descending(uint256[] memory keys) internal pure returns (uint256[] memory) {
        uint256[] memory merged = new uint256[](keys.length);
        for (uint256 run = 1; run < keys.length; run *= 2) {
            for (uint256 start = 0; start < keys.length; start += 2 * run) {
                _merge(keys, merged, start, run);
            }
            (keys, merged) = (merged, keys);
        }
        return keys;
    }

    /// @dev Merges the two sorted runs from `start` on, either of which the array's end may cut short. Checking each
    /// index would treble its cost.
    function _merge(uint256[] memory from, uint256[] memory into, uint256 start, uint256 run) private pure {
        assembly ("memory-safe") {
            let left := add(from, shl(5, add(start, 1)))
            let middle := add(left, shl(5, run))
            let end := add(from, shl(5, add(mload(from), 1)))
            if gt(middle, end) { middle := end }
            if gt(end, add(middle, shl(5, run))) { end := add(middle, shl(5, run)) }
            let right := middle
            for { let out := add(into, sub(left, from)) } or(lt(left, middle), lt(right, end)) { out := add(out, 32) } {
                switch or(eq(right, end), and(lt(left, middle), gt(mload(left), mload(right))))
                case 1 {
                    mstore(out, mload(left))
                    left := add(left, 32)
                }
                default {
                    mstore(out, mload(right))
                    right := add(right, 32)
                }
            }
        }
    }
}
