// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev Pairings by the circle method, which never repeats a game or a bye. In round 1 of an even field, entrant i is
/// White against entrant n - 1 - i.
function roundRobin(uint256 entrants, uint256 round) pure returns (bytes memory pairings) {
    uint256 circle = entrants % 2 == 1 ? entrants : entrants - 1;
    uint256 pivot = round - 1;
    if (entrants % 2 == 0) pairings = abi.encodePacked(uint8(pivot), uint8(circle));
    for (uint256 step = 1; step <= circle / 2; ++step) {
        pairings = abi.encodePacked(pairings, uint8((pivot + step) % circle), uint8((pivot + circle - step) % circle));
    }
    if (entrants % 2 == 1) pairings = abi.encodePacked(pairings, uint8(pivot));
}
