// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BLACK, Result, WHITE} from "../../src/Types.sol";
import {Evidence, Ground, IChessReferee} from "../../src/interfaces/IChessReferee.sol";
import {uci} from "../support/Moves.sol";
import {skip, vm} from "../support/Vm.sol";
import {RefereeFixture} from "./RefereeFixture.sol";

/// @dev Each ground of a ruling, and their order.
contract GroundsTest is RefereeFixture {
    function test_twoMovesForOnePlyLoseWhateverElseIsShown() public {
        start();
        appealBy(BLACK, signedMoves(FOOLS_MATE));
        answer(resignedBy(WHITE));
        answer(signedMoves("f2f3 e7e6"));
        answer(signedMoves("e2e4"));
        answer(resignedBy(WHITE));
        concludes(Ground.DoubleMove, Result.WhiteWins);
    }

    function test_aDoubleMoveDoesNotTurnAPlayedLossIntoAForfeit() public {
        start();
        skip(1000);
        appealBy(WHITE, signedMoves("e2e4"));
        answer(signedMoves("d2d4"));
        Evidence memory receiptAlone;
        receiptAlone.receipt = receipted("f2f3", 0, 100, Result.BlackWins).receipt;
        Evidence[2] memory proofs = [receiptAlone, signedMoves("f2f3 e7e5")];
        for (uint256 i = 0; i < proofs.length; ++i) {
            uint256 unproven = vm.snapshotState();
            answer(proofs[i]);
            concludes(Ground.DoubleMove, Result.BlackWins);
            vm.revertToState(unproven);
        }
    }

    function test_aDoubleMoveDoesNotTurnAForfeitIntoAPlayedLoss() public {
        startAgainstNonSigner();
        skip(400);
        Evidence memory last = receipted("", 0, 300, Result.WhiteForfeit);
        reportGame(Result.WhiteForfeit);
        appealBy(WHITE, signedMoves("e2e4"));
        answer(signedMoves("d2d4"));
        answerByNode(last);
        concludes(Ground.DoubleMove, Result.WhiteForfeit);
        skip(APPEAL_WINDOW);
        uint256 held = usdc.balanceOf(ALICE);
        tournament.completeTournament(id);
        vm.assertEq(usdc.balanceOf(ALICE), held);
    }

    function test_neitherAnOpeningNorWhitesMoveMakesBlacksDoubleMoveAPlayedLoss() public {
        options.openings.push(uci("e2e4 e7e5"));
        start();
        skip(400);
        appealBy(BLACK, signedMoves("e2e4 e7e5 g1f3 b8c6"));
        answer(signedMoves("e2e4 e7e5 g1f3 g8f6"));
        answerByNode(receipted("e2e4 e7e5 g1f3", 300, 0, Result.BlackForfeit));
        concludes(Ground.DoubleMove, Result.BlackForfeit);
    }

    function test_aDoubleFirstMoveInTimeIsAPlayedLoss() public {
        start();
        appealBy(WHITE, signedMoves("e2e4"));
        answer(signedMoves("d2d4"));
        concludes(Ground.DoubleMove, Result.BlackWins);
    }

    function test_anIllegalMoveIsNoSecondMove() public {
        start();
        appealBy(WHITE, signedMoves("e2e4"));
        expectGameError(IChessReferee.IllegalMove.selector);
        answer(signedMoves("e2e5"));
    }

    function test_aResignationComesBeforeTheBoard() public {
        start();
        appealBy(WHITE, signedMoves(FOOLS_MATE));
        answer(resignedBy(BLACK));
        concludes(Ground.Resignation, Result.WhiteWins);
    }

    function test_aResignationWithASharedKeyIsOfTheSideThatItNames() public {
        pairWithKeys([vm.addr(1), vm.addr(1)]);
        skip(BETTING_WINDOW);
        appealBy(WHITE, receipted("e2e4", 300, 300, Result.BlackWins));
        answer(resignedWith(1, BLACK));
        concludes(Ground.Resignation, Result.BlackForfeit);
    }

    function test_nobodyCanResignForTheOtherSide() public {
        start();
        Evidence memory evidence = resignedWith(WHITE + 1, BLACK);
        expectGameError(IChessReferee.BadResignation.selector);
        appealBy(WHITE, evidence);
    }

    function test_resigningWithoutAMoveIsAForfeit() public {
        start();
        appealBy(BLACK, resignedBy(WHITE));
        expectGameOver(Ground.Resignation);
        play("e2e4");
        concludes(Ground.Resignation, Result.WhiteForfeit);
    }

    function test_theBoardComesBeforeTheClocksAndTheReceiptsResult() public {
        start();
        skip(1000);
        appealBy(BLACK, receipted(FOOLS_MATE, 100, 0, Result.WhiteWins));
        vm.warp(state().answersUntil);
        vm.expectEmit();
        emit IChessReferee.AppealConcluded(game, Ground.Board, Result.BlackWins, 4);
        concludes(Ground.Board, Result.BlackWins);
    }

    function test_aDrawOnTheBoard() public {
        start();
        appealBy(BLACK, signedMoves("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1"));
        play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
        concludes(Ground.Board, Result.Draw);
    }

    function test_aLastMoveWithoutAReceiptOrTimeDoesNotCount() public {
        start();
        skip(1000);
        appealBy(BLACK, signedMoves(FOOLS_MATE));
        answer(receipted("f2f3 e7e5 g2g4", 100, 0, Result.WhiteWins));
        concludes(Ground.Time, Result.WhiteWins);
        vm.assertEq(state().moves, uci("f2f3 e7e5 g2g4"));
    }

    function test_whenNeitherSideHasTimeTheReportStands() public {
        start();
        skip(1000);
        reportGame(Result.DoubleForfeit);
        appealBy(WHITE, nothing());
        concludes(Ground.Dismissed, Result.DoubleForfeit);
    }

    function test_twoFinalReceiptsThatDisagreeLetTheGameGoOn() public {
        start();
        Evidence memory toWhite = receipted("e2e4 e7e5", 40, 0, Result.WhiteWins);
        Evidence memory toBlack = receipted("e2e4 e7e5", 0, 50, Result.BlackWins);
        skip(1000);
        appealBy(WHITE, toWhite);
        answer(toBlack);
        assertClocks(40_000, 50_000);
        play("e2e4 e7e5 g1f3");
    }
}
