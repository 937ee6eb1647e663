// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice A binary insertion sort. OpenZeppelin's quicksort overflows the stack on a large field that is in order.
library Sorting {
    /// @notice Puts the keys in order, largest first.
    function descending(uint256[] memory keys) internal pure {
        assembly ("memory-safe") {
            let first := add(keys, 32)
            let end := add(first, shl(5, mload(keys)))
            for { let next := add(first, 32) } lt(next, end) { next := add(next, 32) } {
                let key := mload(next)
                if gt(mload(sub(next, 32)), key) { continue }
                // The key belongs from `place` to `span` bytes beyond it, among those that are already in order.
                let place := first
                for { let span := sub(next, first) } span {} {
                    let half := shl(5, shr(6, span))
                    place := add(place, mul(gt(mload(add(place, half)), key), sub(span, half)))
                    span := half
                }
                mcopy(add(place, 32), place, sub(next, place))
                mstore(place, key)
            }
        }
    }
}
