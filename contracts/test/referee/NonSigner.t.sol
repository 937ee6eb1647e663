// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BLACK, Result, WHITE} from "../../src/Types.sol";
import {Evidence, Ground, IChessReferee} from "../../src/interfaces/IChessReferee.sol";
import {uci} from "../support/Moves.sol";
import {expectError, skip, vm} from "../support/Vm.sol";
import {RefereeFixture} from "./RefereeFixture.sol";

/// @dev White signs. Black does not, so the operator speaks for it.
contract NonSignerTest is RefereeFixture {
    function setUp() public override {
        super.setUp();
        startAgainstNonSigner();
    }

    function test_itsMoveNeedsAReceiptOfThatMoveOrTheNext() public {
        Evidence memory evidence = signedMoves("e2e4 e7e5 g1f3");
        refusesBlacksMove(evidence);
        evidence.receipt = live("e2e4", 300, 300).receipt;
        refusesBlacksMove(evidence);
        evidence.receipt = live("e2e4 e7e6", 300, 300).receipt;
        refusesBlacksMove(evidence);
        evidence.receipt = live("e2e4 e7e5 g1f3 b8c6", 300, 300).receipt;
        refusesBlacksMove(evidence);
        evidence.receipt = live("e2e4 e7e5", 300, 300).receipt;
        evidence.blackSignature = hex"bad0";
        vm.expectEmit();
        emit IChessReferee.MovesAdded(game, 3, evidence.moves, evidence.whiteSignature, "");
        appealBy(WHITE, evidence);
        answer(live("e2e4 e7e5 g1f3 b8c6 f1b5", 300, 300));
        vm.assertEq(state().moves.length, 10);
    }

    function test_nobodyResignsForItWithAMalformedSignature() public {
        Evidence memory evidence;
        evidence.resignation = new bytes(65);
        expectGameError(IChessReferee.BadResignation.selector);
        appealBy(WHITE, evidence);
    }

    function test_onlyTheOperatorMovesForIt() public {
        appealBy(WHITE, signedMoves("f2f3"));
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 2));
        playSigned(uci("f2f3 e7e5"), new bytes(65));
        play("f2f3 e7e5");
        play("f2f3 e7e5 g2g4");
        play(FOOLS_MATE);
        vm.assertEq(state().answersUntil, state().openedAt + ANSWER_SECONDS);
        concludes(Ground.Board, Result.BlackWins);
    }

    function test_theOperatorCannotResignForItBySignature() public {
        Evidence memory evidence = resignedWith(OPERATOR_KEY, BLACK);
        expectGameError(IChessReferee.BadResignation.selector);
        appealBy(WHITE, evidence);
    }

    function test_aLaterOperatorMovesForItAfterAnAnswerButNeverForASigner() public {
        appealBy(WHITE, signedMoves("f2f3"));
        setOperator(vm.addr(OTHER_KEY));
        refusesBlacksReplyBy(OTHER_KEY);
        answer(signedMoves("f2f3"));
        refusesBlacksReplyBy(OPERATOR_KEY);
        playSigned(uci("f2f3 e7e5"), signMove(OTHER_KEY, uci("f2f3 e7e5")));
        bytes memory signature = signMove(OTHER_KEY, uci("f2f3 e7e5 g2g4"));
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 3));
        playSigned(uci("f2f3 e7e5 g2g4"), signature);
        play("f2f3 e7e5 g2g4");
        // The receipts of the earlier operator still count.
        answer(live(FOOLS_MATE, 300, 300));
        concludes(Ground.Board, Result.BlackWins);
    }

    function test_itsClockStaysAtZeroHoweverLateItsMove() public {
        appealBy(WHITE, signedMoves("f2f3"));
        skip(20 * 365 days);
        play("f2f3 e7e5");
        answer(live("f2f3 e7e5", 300, 300));
        assertClocks(302_000, 0);
    }

    function test_onlyTheOperatorFlagsIt() public {
        appealBy(WHITE, signedMoves("e2e4"));
        skip(20 hours);
        expectGameError(IChessReferee.GameGoesOn.selector);
        referee.conclude(game);
        answer(receipted("e2e4", 300, 0, Result.BlackForfeit));
        concludes(Ground.Time, Result.BlackForfeit);
    }

    function test_anOutageDoesNotLetItsOpponentTakeAMoveBack() public {
        Evidence memory stale = live("e2e4 f7f6 d2d4 g7g5", 300, 300);
        appealBy(WHITE, stale);
        play("e2e4 f7f6 d2d4 g7g5 d1h5");
        skip(12 hours - 1);
        expectError(IChessReferee.AnswersStillOpen.selector, abi.encode(game, block.timestamp + 1));
        referee.conclude(game);
        answerByNode(live("e2e4 f7f6 d2d4 g7g5 a2a3", 300, 300));
        concludes(Ground.DoubleMove, Result.BlackWins);
    }

    function test_aFinalReceiptOfTheWholeGameNeedsNoOperator() public {
        appealBy(WHITE, receipted("e2e4 f7f6 d2d4 g7g5 d1h5", 300, 300, Result.WhiteWins));
        vm.assertEq(state().answersUntil, block.timestamp + ANSWER_SECONDS);
        concludes(Ground.Board, Result.WhiteWins);
    }

    function test_aMoveAfterAFinalReceiptWaitsForTheOperatorAgain() public {
        // White has resigned, and shows only the receipt.
        appealBy(WHITE, receipted("e2e4 f7f6 d2d4 g7g5", 300, 300, Result.BlackWins));
        play("e2e4 f7f6 d2d4 g7g5 d1h5");
        vm.assertEq(state().answersUntil, block.timestamp + 12 hours);
        answerByNode(resignedBy(WHITE));
        concludes(Ground.Resignation, Result.BlackWins);
    }

    function refusesBlacksReplyBy(uint256 key) private {
        bytes memory signature = signMove(key, uci("f2f3 e7e5"));
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 2));
        playSigned(uci("f2f3 e7e5"), signature);
    }

    function refusesBlacksMove(Evidence memory evidence) private {
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 2));
        appealBy(WHITE, evidence);
    }
}
