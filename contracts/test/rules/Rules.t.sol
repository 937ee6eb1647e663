// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ChessRules} from "../../src/ChessRules.sol";
import {BISHOP, BLACK_BIT, KING, KNIGHT, Pieces, ROOK} from "../../src/chess/Pieces.sol";
import {Ending, Position} from "../../src/interfaces/IChessRules.sol";
import {uci} from "../support/Moves.sol";
import {vm} from "../support/Vm.sol";

/// @dev One case of each rule. The Go tests of internal/tournament hold the contract to the node's rules in depth.
contract RulesTest {
    using Pieces for uint256;

    string private constant KNIGHTS_OUT_AND_BACK = "g1f3 g8f6 f3g1 f6g8";
    string private constant READY_TO_CASTLE = "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5";
    string private constant READY_TO_PROMOTE = "a2a4 h7h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2";

    ChessRules private rules = new ChessRules();

    function test_mateEndsTheGame() public view {
        ends("", Ending.None);
        ends("f2f3 e7e5 g2g4 d8h4", Ending.Checkmate);
        ends("e2e4 f7f6 d1h5", Ending.None);
        refuses("f2f3 e7e5 g2g4 d8h4", "a2a3");
    }

    function test_aCheckIsAnsweredByABlockOrACaptureButNotByAPinnedPiece() public view {
        ends("e2e4 e7e5 d1h5 a7a6 f1c4 a6a5 h5f7", Ending.Checkmate);
        ends("e2e4 e7e5 d1h5 g8h6 f1c4 a7a6 h5f7", Ending.None);
        ends("e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 b8d7 d1e2 g8f6 e4d6", Ending.Checkmate);
        ends("e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 b8d7 d1e2 g8f6 e4f6", Ending.None);
    }

    function test_aDoubleCheckLeavesOnlyTheKing() public view {
        uint256 board = uint256(0).put(0, KING).put(63, KING | BLACK_BIT).put(7, ROOK).put(6, ROOK).put(53, KNIGHT);
        vm.assertTrue(endingOf(board.put(48, ROOK | BLACK_BIT), 1, 0) == Ending.Checkmate);
    }

    function test_stalemate() public view {
        ends(
            "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6",
            Ending.Stalemate
        );
    }

    function test_theThirdOccurrenceDraws() public view {
        string memory twice = string.concat(KNIGHTS_OUT_AND_BACK, " ", KNIGHTS_OUT_AND_BACK);
        ends(KNIGHTS_OUT_AND_BACK, Ending.None);
        ends(twice, Ending.ThreefoldRepetition);
        refuses(twice, "e2e4");

        (Position memory position,,) = rules.play(initial(), "", uci(KNIGHTS_OUT_AND_BACK));
        (, Ending ending,) = rules.play(position, uci(KNIGHTS_OUT_AND_BACK), uci(KNIGHTS_OUT_AND_BACK));
        vm.assertTrue(ending == Ending.ThreefoldRepetition);
    }

    function test_materialThatCannotMateDraws() public view {
        uint256 kings = uint256(0).put(0, KING).put(63, KING | BLACK_BIT);
        vm.assertTrue(endingOf(kings, 0, 0) == Ending.InsufficientMaterial);
        vm.assertTrue(endingOf(kings.put(1, KNIGHT), 0, 0) == Ending.InsufficientMaterial);
        vm.assertTrue(endingOf(kings.put(1, BISHOP).put(3, BISHOP), 0, 0) == Ending.InsufficientMaterial);
        vm.assertTrue(endingOf(kings.put(1, BISHOP).put(2, BISHOP), 0, 0) == Ending.None);
        vm.assertTrue(endingOf(kings.put(1, KNIGHT).put(2, KNIGHT), 0, 0) == Ending.None);
    }

    function test_fiftyMovesAndTheLimitDraw() public view {
        uint256 board = uint256(0).put(0, KING).put(63, KING | BLACK_BIT).put(1, ROOK);
        vm.assertTrue(endingOf(board, 599, 99) == Ending.None);
        vm.assertTrue(endingOf(board, 600, 100) == Ending.FiftyMoves);
        vm.assertTrue(endingOf(board, 600, 99) == Ending.MoveLimit);
    }

    function test_castling() public view {
        ends(string.concat(READY_TO_CASTLE, " e1g1 e8g8 f1e1 f8e8"), Ending.None);
        refuses(READY_TO_CASTLE, "e1c1");
        refuses(READY_TO_CASTLE, "e1h1");
        refuses(string.concat(READY_TO_CASTLE, " h1g1 a7a6 g1h1 a6a5"), "e1g1");
        refuses(string.concat(READY_TO_CASTLE, " d2d3 c5b4"), "e1g1");
        refuses("e2e4 b7b6 g2g3 c8a6 f1g2 h7h6 g1f3 h6h5", "e1g1");
    }

    function test_enPassant() public view {
        ends("e2e4 a7a6 e4e5 d7d5 e5d6", Ending.None);
        refuses("e2e4 a7a6 e4e5 d7d5", "d2d6");
        refuses("e2e4 a7a6 e4e5 d7d5 h2h3 h7h6", "e5d6");
        refuses("e2e4 e7e5 d2d4 e5d4 e4e5 d8e7 a2a3 d7d5", "e5d6");
    }

    function test_promotion() public view {
        ends(string.concat(READY_TO_PROMOTE, " b7a8n g2h1q a8b6 h1e4"), Ending.None);
        refuses(READY_TO_PROMOTE, "b7a8");
        refuses(READY_TO_PROMOTE, "e2e4q");
    }

    function test_refusesTheWrongSideAndAMoveIntoCheck() public view {
        refuses("", "e7e5");
        refuses("e2e4 f7f6 d1h5", "a7a6");
        refuses("e2e4 d7d5 e1e2 d5d4", "e2e3");
    }

    function test_refusesHalfAMoveAndTooShortAPast() public view {
        (,, bool legal) = rules.play(initial(), "", hex"031c0d");
        vm.assertFalse(legal);
        (Position memory position,,) = rules.play(initial(), "", uci("g1f3 g8f6"));
        (,, legal) = rules.play(position, uci("g8f6"), uci("e2e4"));
        vm.assertFalse(legal);
    }

    function testFuzz_junkIsRefusedWithoutReverting(bytes calldata earlier, bytes calldata junk) public view {
        (,, bool legal) = rules.play(initial(), earlier, bytes.concat(junk, hex"ffff"));
        vm.assertFalse(legal);
    }

    function ends(string memory moves, Ending want) private view {
        (, Ending ending, bool legal) = rules.play(initial(), "", uci(moves));
        vm.assertTrue(legal);
        vm.assertEq(uint256(ending), uint256(want), moves);
    }

    function refuses(string memory earlier, string memory move) private view {
        (Position memory position,, bool legal) = rules.play(initial(), "", uci(earlier));
        vm.assertTrue(legal);
        (,, legal) = rules.play(position, uci(earlier), uci(move));
        vm.assertFalse(legal);
    }

    function endingOf(uint256 board, uint64 ply, uint8 quietPlies) private view returns (Ending ending) {
        (, ending,) = rules.play(Position({board: board, state: ply, quietPlies: quietPlies}), "", "");
    }

    function initial() private pure returns (Position memory position) {}
}
