// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";

import {BLACK, Options, Result, WHITE} from "../../src/Types.sol";
import {Appeal, Evidence, Ground, IChessReferee, Receipt} from "../../src/interfaces/IChessReferee.sol";
import {Fixture} from "../support/Fixture.sol";
import {uci} from "../support/Moves.sol";
import {expectError, skip, vm} from "../support/Vm.sol";

/// @dev One game at 300+3 between Alice, who has White, and Bob. The messages are written out here again, so that a
/// change to their format fails.
abstract contract RefereeFixture is Fixture {
    uint256 internal constant FEE = 100 * USDC;
    uint256 internal constant ANSWER_SECONDS = 60;
    /// @dev The move keys are 1 for White and 2 for Black.
    uint256 internal constant OPERATOR_KEY = 3;
    uint256 internal constant OTHER_KEY = 4;
    string internal constant FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4";

    Options internal options;
    bool[2] internal signs = [true, true];
    address internal node = vm.addr(OPERATOR_KEY);
    uint256 internal id;
    uint256 internal game;

    function start() internal {
        pairGame();
        skip(BETTING_WINDOW);
    }

    /// @dev Black does not sign.
    function startAgainstNonSigner() internal {
        signs[BLACK] = false;
        start();
    }

    function pairGame() internal {
        pairWithKeys([signs[WHITE] ? vm.addr(WHITE + 1) : address(0), signs[BLACK] ? vm.addr(BLACK + 1) : address(0)]);
    }

    function pairWithKeys(address[2] memory keys) internal {
        id = createEvent(customTerms(FEE, 2), options);
        game = id << 16 | 1 << 8;
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            if (keys[side] != address(0)) enterWithKey(id, walletOf(side), keys[side]);
            else enter(id, walletOf(side));
        }
        setOperator(node);
        vm.prank(node);
        tournament.pairRound(id, 1, hex"0001", BETTING_WINDOW);
    }

    function setOperator(address operator) internal {
        vm.prank(OWNER);
        core.setOperator(operator);
    }

    function walletOf(uint256 side) internal pure returns (address) {
        return side == WHITE ? ALICE : BOB;
    }

    function reportGame(Result result) internal {
        vm.prank(node);
        tournament.submitResults(id, uint8(game >> 8), abi.encodePacked(result), new bytes32[](1));
    }

    function appealBy(uint256 side, Evidence memory evidence) internal {
        vm.prank(walletOf(side));
        referee.appeal(game, evidence);
    }

    function answer(Evidence memory evidence) internal {
        vm.prank(STRANGER);
        referee.answer(game, evidence);
    }

    function answerByNode(Evidence memory evidence) internal {
        vm.prank(node);
        referee.answer(game, evidence);
    }

    /// @dev Plays the last of the moves on chain, signed by its player, or by the operator for one who does not sign.
    function play(string memory text) internal {
        bytes memory moves = uci(text);
        uint256 side = (moves.length / 2 - 1) % 2;
        playSigned(moves, signMove(signs[side] ? side + 1 : OPERATOR_KEY, moves));
    }

    function playSigned(bytes memory moves, bytes memory signature) internal {
        referee.move(game, uint16(bytes2(Bytes.slice(moves, moves.length - 2))), signature);
    }

    /// @dev Waits for the answers if need be, and checks the ruling and the result that then stands.
    function concludes(Ground ground, Result result) internal {
        if (block.timestamp < state().answersUntil) vm.warp(state().answersUntil);
        referee.conclude(game);
        vm.assertEq(uint256(state().ground), uint256(ground), "ground");
        vm.assertEq(uint256(tournament.getResult(id, uint8(game >> 8), 0)), uint256(result), "result");
    }

    function assertClocks(uint256 whiteMs, uint256 blackMs) internal view {
        vm.assertEq(state().clocksMs[WHITE], whiteMs, "White's clock");
        vm.assertEq(state().clocksMs[BLACK], blackMs, "Black's clock");
    }

    function expectGameError(bytes4 selector) internal {
        expectError(selector, abi.encode(game));
    }

    function expectGameOver(Ground ground) internal {
        expectError(IChessReferee.GameOver.selector, abi.encode(game, ground));
    }

    function state() internal view returns (Appeal memory) {
        return referee.getAppeal(game);
    }

    function nothing() internal pure returns (Evidence memory evidence) {}

    /// @dev The moves, with each signer's signature of its last.
    function signedMoves(string memory text) internal view returns (Evidence memory evidence) {
        evidence.moves = uci(text);
        for (uint256 ply = 1; 2 * ply <= evidence.moves.length; ++ply) {
            bytes memory soFar = Bytes.slice(evidence.moves, 0, 2 * ply);
            if (ply % 2 == 1 && signs[WHITE]) evidence.whiteSignature = signMove(1, soFar);
            if (ply % 2 == 0 && signs[BLACK]) evidence.blackSignature = signMove(2, soFar);
        }
    }

    /// @dev The same, with a receipt of them that is made now.
    function receipted(string memory text, uint32 whiteSeconds, uint32 blackSeconds, Result result)
        internal
        view
        returns (Evidence memory evidence)
    {
        evidence = signedMoves(text);
        Receipt memory r = evidence.receipt;
        (r.ply, r.movesHash) = (uint16(evidence.moves.length / 2), hashOf(evidence.moves));
        (r.whiteMs, r.blackMs) = (whiteSeconds * 1000, blackSeconds * 1000);
        (r.timeMs, r.result) = (uint64(block.timestamp * 1000), uint8(result));
        r.signature = signReceipt(OPERATOR_KEY, r);
    }

    function live(string memory text, uint32 whiteSeconds, uint32 blackSeconds)
        internal
        view
        returns (Evidence memory)
    {
        return receipted(text, whiteSeconds, blackSeconds, Result.Undecided);
    }

    function resignedBy(uint256 side) internal view returns (Evidence memory) {
        return resignedWith(side + 1, side);
    }

    function resignedWith(uint256 key, uint256 side) internal view returns (Evidence memory evidence) {
        evidence.resignation = sign(key, abi.encode(keccak256("Resignation(uint256 gameId,uint8 side)"), game, side));
    }

    function signMove(uint256 key, bytes memory moves) internal view returns (bytes memory) {
        bytes32 typeHash = keccak256("Move(uint256 gameId,uint16 ply,bytes32 movesHash)");
        return sign(key, abi.encode(typeHash, game, moves.length / 2, hashOf(moves)));
    }

    function signReceipt(uint256 key, Receipt memory r) internal view returns (bytes memory) {
        bytes32 typeHash = keccak256(
            "Receipt(uint256 gameId,uint16 ply,bytes32 movesHash,uint32 whiteMs,uint32 blackMs,uint64 timeMs,uint8 result)"
        );
        return sign(key, abi.encode(typeHash, game, r.ply, r.movesHash, r.whiteMs, r.blackMs, r.timeMs, r.result));
    }

    function sign(uint256 key, bytes memory message) private view returns (bytes memory) {
        bytes32 typeHash =
            keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain =
            keccak256(abi.encode(typeHash, keccak256("ChessBots"), keccak256("1"), block.chainid, tournament));
        (uint8 v, bytes32 r, bytes32 s) =
            vm.sign(key, keccak256(abi.encodePacked(hex"1901", domain, keccak256(message))));
        return abi.encodePacked(r, s, v);
    }

    function hashOf(bytes memory moves) private pure returns (bytes32 hash) {
        for (uint256 i = 0; i < moves.length; i += 2) {
            hash = keccak256(abi.encodePacked(hash, moves[i], moves[i + 1]));
        }
    }
}
