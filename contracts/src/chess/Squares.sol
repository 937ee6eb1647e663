// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice The geometry of the board. A set of squares has one bit for each, from a1 = bit 0 and b1 = bit 1 to h8.
library Squares {
    uint256 internal constant ALL = 0xffffffffffffffff;
    uint256 internal constant LIGHT = 0x55aa55aa55aa55aa;
    uint256 internal constant RANK_1 = 0x00000000000000ff;
    uint256 internal constant RANK_8 = 0xff00000000000000;

    // These patterns are the squares that a piece attacks from c3. `leaps` moves them to any other square.
    uint256 internal constant KNIGHT_LEAPS = 0x0a1100110a;
    uint256 internal constant KING_LEAPS = 0x000e0a0e00;
    uint256 internal constant WHITE_PAWN_LEAPS = 0x000a000000;
    uint256 internal constant BLACK_PAWN_LEAPS = 0x0000000a00;
    uint256 internal constant C3 = 18;

    uint256 private constant FILE_A = 0x0101010101010101;
    uint256 private constant FILES_A_TO_F = 0x3f3f3f3f3f3f3f3f;
    uint256 private constant FILES_C_TO_H = 0xfcfcfcfcfcfcfcfc;
    uint256 private constant A1_TO_H8 = 0x8040201008040201;
    uint256 private constant H1_TO_A8 = 0x0102040810204080;

    // Each shift of this de Bruijn sequence starts with other five bits, and the table gives the shift for those bits.
    uint256 private constant DE_BRUIJN = 0x077cb531;
    bytes32 private constant DE_BRUIJN_SHIFTS = 0x00011c021d0e18031e16140f191104081f1b0d17151310071a0c12060b050a09;

    /// @notice The set of one square.
    function only(uint256 square) internal pure returns (uint256) {
        // forge-lint: disable-next-line(incorrect-shift)
        return 1 << square;
    }

    /// @notice The lowest square of a set that is not empty.
    function first(uint256 set) internal pure returns (uint256 square) {
        if (set & 0xffffffff == 0) square = 32;
        unchecked {
            uint256 lowest = (set & (0 - set)) >> square;
            square |= uint8(DE_BRUIJN_SHIFTS[uint32(lowest * DE_BRUIJN) >> 27]);
        }
    }

    /// @notice The squares that a knight, a king or a pawn attacks.
    function leaps(uint256 pattern, uint256 from) internal pure returns (uint256) {
        return ((pattern << from) >> C3) & filesNear(from);
    }

    /// @notice A mask that drops the leaps which leave by one side of the board and come back by the other.
    function filesNear(uint256 from) internal pure returns (uint256) {
        return from & 4 == 0 ? FILES_A_TO_F : FILES_C_TO_H;
    }

    /// @notice Those of the `wanted` squares that a rook attacks.
    function straight(uint256 from, uint256 occupied, uint256 wanted) internal pure returns (uint256 reached) {
        uint256 rank = RANK_1 << (from & 56);
        uint256 file = FILE_A << (from & 7);
        if (rank & wanted != 0) reached = rank & wanted & _unblocked(from, rank & occupied);
        if (file & wanted != 0) reached |= file & wanted & _unblocked(from, file & occupied);
    }

    /// @notice Those of the `wanted` squares that a bishop attacks.
    function diagonal(uint256 from, uint256 occupied, uint256 wanted) internal pure returns (uint256 reached) {
        unchecked {
            // Each is a long diagonal, moved up or down by whole ranks. `wanted` drops what is pushed past the eighth.
            uint256 rising = (A1_TO_H8 << (from & 56)) >> (8 * (from & 7));
            uint256 falling = (H1_TO_A8 << ((from & 56) + 8 * (from & 7))) >> 56;
            if (rising & wanted != 0) reached = rising & wanted & _unblocked(from, rising & occupied);
            if (falling & wanted != 0) reached |= falling & wanted & _unblocked(from, falling & occupied);
        }
    }

    /// @dev Every bit from the nearest blocker below `from` to the nearest above it, both included, except `from`.
    function _unblocked(uint256 from, uint256 blockers) private pure returns (uint256) {
        unchecked {
            uint256 origin = only(from);
            uint256 above = blockers & ~(2 * origin - 1);
            // Subtracting one flips the lowest blocker and all the bits under it, or every bit if there is no blocker.
            uint256 upToBlocker = above ^ (above - 1);

            // The highest blocker below is copied into all the bits under it.
            uint256 hidden = (blockers & (origin - 1)) >> 1;
            hidden |= hidden >> 1;
            hidden |= hidden >> 2;
            hidden |= hidden >> 4;
            hidden |= hidden >> 8;
            hidden |= hidden >> 16;
            hidden |= hidden >> 32;
            return upToBlocker & ~hidden & ~origin;
        }
    }
}
