// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BLACK, Format, Result, WHITE} from "../../src/Types.sol";
import {Evidence, Ground, IChessReferee} from "../../src/interfaces/IChessReferee.sol";
import {uci} from "../support/Moves.sol";
import {expectError, skip, vm} from "../support/Vm.sol";
import {RefereeFixture} from "./RefereeFixture.sol";

/// @dev Play on chain. The second in which an appeal opens counts whole, so each clock starts a second short.
contract ClocksTest is RefereeFixture {
    function test_eachSideGetsItsBestClockLessThatReceiptsAge() public {
        start();
        skip(1000);
        Evidence memory older = live("e2e4", 100, 50);
        skip(10);
        Evidence memory newer = live("e2e4", 20, 70);
        skip(9);
        appealBy(WHITE, newer);
        answer(older);
        assertClocks(80_000, 60_000);
    }

    function test_noReceiptGivesMoreThanTheBaseAndTheIncrements() public {
        start();
        appealBy(WHITE, live("e2e4", 9999, 9999));
        assertClocks(303_000, 300_000);
    }

    function test_aMoveHasFiveSecondsFreeAndEarnsItsIncrement() public {
        start();
        appealBy(WHITE, nothing());
        skip(15);
        bytes memory signature = signMove(1, uci("e2e4"));
        vm.expectEmit();
        emit IChessReferee.MovePlayed(
            game,
            uint16(bytes2(uci("e2e4"))),
            signature,
            block.timestamp + 45,
            block.timestamp + 45,
            [uint256(292_000), 299_000],
            Ground.None
        );
        play("e2e4");
        // The opponent's turn starts when the answers close.
        skip(45 + 7);
        play("e2e4 e7e5");
        skip(5);
        play("e2e4 e7e5 g1f3");
        assertClocks(295_000, 300_000);
    }

    function test_aFlagFallsWhenTheClockAndTheAllowanceAreSpent() public {
        start();
        appealBy(WHITE, signedMoves("e2e4 e7e5"));
        skip(302 + 5 - 1);
        vm.assertTrue(state().ground == Ground.None);
        skip(1);
        expectGameOver(Ground.Time);
        play("e2e4 e7e5 g1f3");
        expectGameOver(Ground.Time);
        answer(live("e2e4 e7e5 g1f3", 300, 300));
        concludes(Ground.Time, Result.BlackWins);
    }

    function test_aMoveInAnAnswerIsChargedToo() public {
        start();
        skip(1000);
        appealBy(BLACK, live("f2f3 e7e5 g2g4", 100, 11));
        skip(15);
        answer(signedMoves(FOOLS_MATE));
        concludes(Ground.Time, Result.WhiteWins);
    }

    function test_aMoverThatStoodToWinIsNotChargedForTheWait() public {
        start();
        skip(1000);
        appealBy(WHITE, live("e2e4 e7e5", 11, 0));
        expectGameOver(Ground.Time);
        play("e2e4 e7e5 g1f3");
        skip(50);
        answer(live("e2e4 e7e5", 0, 100));
        skip(5);
        play("e2e4 e7e5 g1f3");
        assertClocks(13_000, 100_000);
    }

    function testFuzz_aReceiptWithAnUnknownResultStillGivesItsClocks(uint8 seed) public {
        start();
        skip(1000);
        Evidence memory evidence = live("e2e4 e7e5", 100, 200);
        evidence.receipt.result = uint8(Result.DoubleForfeit) + 1 + seed % 249;
        evidence.receipt.signature = signReceipt(OPERATOR_KEY, evidence.receipt);
        appealBy(WHITE, evidence);
        assertClocks(99_000, 199_000);
    }

    function test_aMoveMustBeLegalAndSignedByItsPlayer() public {
        start();
        appealBy(WHITE, nothing());
        expectGameError(IChessReferee.IllegalMove.selector);
        play("e2e5");
        for (uint256 key = 2; key <= OPERATOR_KEY; ++key) {
            bytes memory signature = signMove(key, uci("e2e4"));
            expectError(IChessReferee.BadSignature.selector, abi.encode(game, 1));
            playSigned(uci("e2e4"), signature);
        }
    }

    function test_thePairingGivesAnAbsenteeThirtySeconds() public {
        startReturnGameAfter(Result.WhiteForfeit);
        skip(28);
        uint256 inTime = vm.snapshotState();
        vm.prank(ALICE);
        referee.appeal(game, nothing());
        assertClocks(271_000, 271_000);
        vm.revertToState(inTime);
        skip(1);
        vm.prank(ALICE);
        referee.appeal(game, nothing());
        concludes(Ground.Time, Result.BlackForfeit);
    }

    function test_thePairingGivesBlackAMinuteAgainstAnAbsentee() public {
        startReturnGameAfter(Result.BlackForfeit);
        skip(58);
        uint256 inTime = vm.snapshotState();
        vm.prank(ALICE);
        referee.appeal(game, nothing());
        concludes(Ground.Time, Result.WhiteForfeit);
        vm.revertToState(inTime);

        skip(1);
        reportGame(Result.DoubleForfeit);
        vm.prank(ALICE);
        referee.appeal(game, nothing());
        concludes(Ground.Dismissed, Result.DoubleForfeit);
    }

    /// @dev In the second game, Bob has White.
    function startReturnGameAfter(Result first) private {
        (options.format, options.cycles) = (Format.RoundRobin, 2);
        start();
        skip(400);
        reportGame(first);
        vm.prank(node);
        tournament.pairRound(id, 2, hex"0100", 0);
        game += 1 << 8;
    }
}
