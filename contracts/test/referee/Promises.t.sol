// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BLACK, Format, Prediction, Result, WHITE} from "../../src/Types.sol";
import {IChessBettingPool} from "../../src/interfaces/IChessBettingPool.sol";
import {Evidence, Ground} from "../../src/interfaces/IChessReferee.sol";
import {ITournamentEvents} from "../../src/interfaces/ITournamentEvents.sol";
import {draw, expectError, skip, vm, within} from "../support/Vm.sol";
import {RefereeFixture} from "./RefereeFixture.sol";

/// @dev Promises 6 to 8 of docs/trust.md.
contract AppealPromisesTest is RefereeFixture {
    string private constant BEFORE_MATE = "f2f3 e7e5 g2g4";

    /// @dev The operator and White report a loss for Black, and show any receipt that they like.
    function testFuzz_promise6_aSignerLosesOnlyOnTheBoardOrOnItsClock(uint256 seed) public {
        signs[WHITE] = draw(seed, 0) % 2 == 0;
        start();
        skip(1000);
        Evidence memory kept = live(BEFORE_MATE, 100, 100);
        reportGame(Result.WhiteWins);
        skip(within(draw(seed, 1), 0, 98));
        if (signs[WHITE] && draw(seed, 2) % 2 == 0) {
            appealBy(WHITE, nothing());
            skip(within(draw(seed, 3), 0, ANSWER_SECONDS - 1));
            answer(kept);
        } else {
            appealBy(BLACK, kept);
        }
        string memory moves = ["", "f2f3 e7e5", BEFORE_MATE][draw(seed, 4) % 3];
        answerByNode(receipted(moves, 300, uint32(draw(seed, 5) % 2), Result(draw(seed, 6) % 7)));
        if (state().ground == Ground.None) play(FOOLS_MATE);
        else answer(signedMoves(FOOLS_MATE));

        concludes(Ground.Board, Result.BlackWins);
        skip(APPEAL_WINDOW);
        tournament.completeTournament(id);
        vm.assertEq(tournament.getTournament(id).winners[0], BOB);
    }

    function test_promise6_aGameThatTheOperatorNeverStartsIsPlayedOnChain() public {
        start();
        reportGame(Result.BlackForfeit);
        appealBy(BLACK, nothing());
        play("f2f3");
        play("f2f3 e7e5");
        play(BEFORE_MATE);
        play(FOOLS_MATE);
        concludes(Ground.Board, Result.BlackWins);
    }

    function test_promise6_theOperatorCannotForgeRoundsFasterThanASignerCanAppeal() public {
        (options.format, options.cycles) = (Format.RoundRobin, 255);
        startAgainstNonSigner();
        uint256 nextRoundAt = block.timestamp + 20;
        reportGame(Result.WhiteForfeit);
        vm.warp(nextRoundAt - 1);
        vm.startPrank(node);
        expectError(ITournamentEvents.TooEarly.selector, abi.encode(id, nextRoundAt));
        tournament.pairRound(id, 2, hex"0100", 0);
        vm.warp(nextRoundAt);
        tournament.pairRound(id, 2, hex"0100", 0);
    }

    function test_roundsNeedNoGapOnceTheOnlySignerHasWithdrawn() public {
        (options.format, options.cycles) = (Format.RoundRobin, 2);
        id = createEvent(customTerms(FEE, 2), options);
        enterWithKey(id, CAROL, CAROL);
        vm.prank(CAROL);
        tournament.withdrawFromTournament(id);
        enter(id, ALICE);
        enter(id, BOB);
        pair(id, 1, hex"0001");
        report(id, abi.encodePacked(Result.Draw));
        pair(id, 2, hex"0100");
        vm.assertEq(roundOf(id), 2);
    }

    function testFuzz_promise7_anAppealTakesNoMoveBack(bool againstSigner, bool playsAnother) public {
        signs[BLACK] = againstSigner;
        start();
        Evidence memory old = live("f2f3 e7e5", 300, 300);
        Evidence memory last = receipted(FOOLS_MATE, 300, 300, Result.BlackWins);
        reportGame(Result.BlackWins);
        appealBy(WHITE, old);
        if (playsAnother) play("f2f3 e7e5 e2e4");
        answerByNode(last);
        concludes(playsAnother ? Ground.DoubleMove : Ground.Board, Result.BlackWins);
    }

    function testFuzz_promise7_anAppealGivesNoTimeAfterTheFlag(bool againstSigner, uint8 secondsLate) public {
        signs[WHITE] = againstSigner;
        start();
        skip(1000);
        Evidence memory late = signedMoves(FOOLS_MATE);
        late.receipt = live(BEFORE_MATE, 100, 20).receipt;
        skip(20);
        Evidence memory last = receipted(BEFORE_MATE, 100, 0, Result.WhiteWins);
        reportGame(Result.WhiteWins);
        skip(secondsLate);
        appealBy(BLACK, late);
        answerByNode(last);
        concludes(Ground.Time, Result.WhiteWins);
    }

    /// @dev Alice forfeits, and so has 30 seconds to come to her next game. She then has the first ruled a played loss.
    function test_promise7_aRulingOnAnEarlierGameGivesAnAbsenteeNoTime() public {
        (options.format, options.cycles) = (Format.RoundRobin, 2);
        start();
        Evidence memory resigned = signedMoves("e2e4");
        resigned.resignation = resignedBy(WHITE).resignation;
        reportGame(Result.WhiteForfeit);
        skip(20);
        vm.prank(node);
        tournament.pairRound(id, 2, hex"0100", 0);
        appealBy(WHITE, resigned);
        concludes(Ground.Resignation, Result.BlackWins);

        game += 1 << 8;
        vm.prank(ALICE);
        referee.appeal(game, nothing());
        concludes(Ground.Time, Result.BlackForfeit);
    }

    function test_promise7_holdingAReceiptBackBuysNoTime() public {
        start();
        skip(1000);
        Evidence memory heldBack = signedMoves(FOOLS_MATE);
        heldBack.receipt = live(BEFORE_MATE, 100, 2).receipt;
        appealBy(BLACK, nothing());
        skip(2);
        answerByNode(receipted(BEFORE_MATE, 100, 0, Result.WhiteWins));
        skip(50);
        uint256 beforeAnswer = vm.snapshotState();
        answer(heldBack);
        concludes(Ground.Time, Result.WhiteWins);

        vm.revertToState(beforeAnswer);
        heldBack.moves = "";
        answer(heldBack);
        expectGameOver(Ground.Time);
        play(FOOLS_MATE);
    }

    function test_promise8_nothingIsPaidWhileItsGameCanBeAppealed() public {
        startWithBets();
        reportGame(Result.WhiteWins);
        uint256 closesAt = block.timestamp + APPEAL_WINDOW;
        vm.warp(closesAt - 1);
        expectError(ITournamentEvents.TooEarly.selector, abi.encode(id, closesAt));
        tournament.completeTournament(id);
        assertBetsWait();

        appealBy(BLACK, receipted(FOOLS_MATE, 100, 100, Result.BlackWins));
        skip(1 hours);
        expectError(ITournamentEvents.AppealsOpen.selector, abi.encode(id, 1));
        tournament.completeTournament(id);
        assertBetsWait();

        concludes(Ground.Board, Result.BlackWins);
        tournament.completeTournament(id);
        vm.assertEq(tournament.getTournament(id).winners[0], BOB);
        betting.settleBets(game);
        vm.assertEq(betting.claimable(game, SPONSOR), 0);
        vm.assertGt(betting.claimable(game, CAROL), 10 * USDC);
    }

    function test_promise8_cancellingRefundsTheBetsOnAGameUnderAppeal() public {
        startWithBets();
        reportGame(Result.WhiteWins);
        appealBy(BLACK, nothing());
        skip(2 days);
        tournament.cancelTournament(id);
        betting.settleBets(game);
        vm.assertEq(betting.claimable(game, SPONSOR), 10 * USDC);
        vm.assertEq(betting.claimable(game, CAROL), 10 * USDC);
    }

    function startWithBets() private {
        pairGame();
        vm.prank(node);
        betting.createRoundPools(id, 1);
        bet(SPONSOR, game, Prediction.WhiteWins, 10 * USDC);
        bet(CAROL, game, Prediction.BlackWins, 10 * USDC);
        skip(BETTING_WINDOW);
    }

    function assertBetsWait() private {
        expectGameError(IChessBettingPool.ResultPending.selector);
        betting.settleBets(game);
        vm.assertEq(betting.claimable(game, SPONSOR), 0);
    }
}
