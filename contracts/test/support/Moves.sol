// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev Encodes moves that are written in UCI with one space between them, such as "e2e4 e7e5" or "b7a8q".
function uci(string memory text) pure returns (bytes memory moves) {
    bytes memory letters = bytes(text);
    for (uint256 i = 0; i < letters.length; i += 5) {
        uint256 move = (squareAt(letters, i) << 6) | squareAt(letters, i + 2);
        if (i + 4 < letters.length && letters[i + 4] != " ") {
            bytes1 piece = letters[i + 4];
            move |= uint256(piece == "n" ? 1 : piece == "b" ? 2 : piece == "r" ? 3 : 4) << 12;
            ++i;
        }
        moves = bytes.concat(moves, bytes2(uint16(move)));
    }
}

function squareAt(bytes memory letters, uint256 i) pure returns (uint256) {
    return uint256(uint8(letters[i]) - uint8(bytes1("a"))) + 8 * uint256(uint8(letters[i + 1]) - uint8(bytes1("1")));
}
