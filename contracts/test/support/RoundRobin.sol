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

/// @dev A round of a Berger table, by FIDE's recipe: each round adds half the field to the numbers of the one before,
/// and the last player stays on the first board and changes colour. Every second cycle has the colours swapped.
function berger(uint256 entrants, uint256 round) pure returns (bytes memory pairings) {
    uint256 last = entrants - 1 + entrants % 2;
    uint256 step = (round - 1) % last;
    bool swapped = (round - 1) / last % 2 == 1;
    uint256 shift = step * (last + 1) / 2;
    for (uint256 board = entrants % 2; 2 * board < last; ++board) {
        uint8 a = uint8((board + shift) % last);
        uint8 b = uint8(board == 0 ? last : (last - board + shift) % last);
        if (swapped != (board == 0 && step % 2 == 1)) (a, b) = (b, a);
        pairings = abi.encodePacked(pairings, a, b);
    }
    if (entrants % 2 == 1) pairings = abi.encodePacked(pairings, uint8(shift % last));
}
