// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Prediction, Result, Tournament} from "../src/Types.sol";
import {IChessBettingPool} from "../src/interfaces/IChessBettingPool.sol";
import {ITournamentEvents as T} from "../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "./support/Fixture.sol";
import {HostileUSDC} from "./support/HostileUSDC.sol";
import {draw, expectError, skip, vm, within} from "./support/Vm.sol";

/// @dev The promises of docs/trust.md. The sixth and the seventh are tested with the referee.
contract PromisesTest is Fixture {
    function testFuzz_promise1_nothingLeavesEscrowAndACancellationReturnsEveryUnit(uint256 seed) public {
        uint8 players = uint8(within(draw(seed, 0), 5, 8));
        uint256 id = create(within(draw(seed, 1), 500 * USDC, 1_000_000 * USDC), players);
        address[] memory payers = new address[](players + 1);
        uint256 paid = within(draw(seed, 2), 10 * USDC, 1_000_000 * USDC);
        payers[players] = SPONSOR;
        sponsor(id, paid);
        for (uint256 i = 0; i < players; ++i) {
            payers[i] = player(i);
            enrol(player(i), i == 0 ? address(0) : player(0));
            stake(player(i), within(draw(seed, 10 + i), 1, 300_000e18));
            enter(id, player(i));
            paid += FUNDS - usdc.balanceOf(player(i));
        }
        for (uint256 rounds = draw(seed, 3) % 3; rounds > 0; --rounds) {
            playRound(id);
        }
        assertHolds(address(vault), paid);
        vm.assertEq(tournament.referralEarnings(player(0)), 0);

        cancel(id);
        tournament.claimRefundsFor(id, payers);
        for (uint256 i = 0; i < payers.length; ++i) {
            assertHolds(payers[i], FUNDS);
        }
    }

    function testFuzz_promise2_theResultsAloneNameTheWinnersAndNoRoleTakesEscrow(uint256 seed) public {
        uint256 id = filled(4);
        bytes memory terms = termsOf(id);
        uint8 champion = uint8(seed % 4);
        for (uint256 round = 0; round < 2; ++round) {
            (, bytes memory seats) = pairNext(id);
            useEveryRole();
            vm.assertEq(termsOf(id), terms);
            assertHolds(address(vault), 2000 * USDC);
            bytes memory results = hex"0303";
            for (uint256 seat = 0; seat < 4; ++seat) {
                if (uint8(seats[seat]) == champion) results[seat / 2] = bytes1(uint8(1 + seat % 2));
            }
            reportFinal(id, results);
        }
        useEveryRole();
        tournament.completeTournament(id);

        Tournament memory done = tournament.getTournament(id);
        vm.assertEq(done.winners[0], player(champion));
        vm.assertEq(termsOf(id), terms);
        assertHolds(player(champion), FUNDS + 760 * USDC);
        uint256 held = 0;
        for (uint256 i = 0; i < 4; ++i) {
            held += usdc.balanceOf(player(i));
        }
        vm.assertEq(held, 4 * FUNDS - 200 * USDC);
        assertHolds(OWNER, 20 * USDC);
        assertHolds(OPERATOR, 0);
    }

    /// @dev Players 3, 2 and 0 all score 2 of 3, and the tie-breaks put them in that order.
    function test_promise2_eachPlaceGetsItsOwnPrize() public {
        uint256 id = filled(6);
        playAs(id, hex"000501040203", hex"010202");
        playAs(id, hex"010502000304", hex"030101");
        playAs(id, hex"020503010400", hex"010202");
        tournament.completeTournament(id);
        assertHolds(player(3), FUNDS + (1890 - 500) * USDC);
        assertHolds(player(2), FUNDS + (540 - 500) * USDC);
        assertHolds(player(0), FUNDS + 270 * USDC - 500 * USDC);
    }

    function test_promise2_onlyTheOperatorReportsAndOthersCannotCancelARunningTournament() public {
        uint256 id = filled(4);
        pairNext(id);
        skip(BETTING_WINDOW);
        address[3] memory others = [STRANGER, player(0), OWNER];
        for (uint256 i = 0; i < others.length; ++i) {
            vm.startPrank(others[i]);
            expectError(T.NotOperator.selector, abi.encode(others[i]));
            tournament.submitResults(id, 1, hex"0101", new bytes32[](2));
            expectError(T.TooEarly.selector, abi.encode(id, block.timestamp + 24 hours));
            tournament.cancelTournament(id);
        }
    }

    function test_promise3_nobodyNeedsTheOperatorToGetMoneyOut() public {
        uint256 played = filled(4);
        playAllRounds(played);
        (uint256 abandoned, uint256 pool) = openPool();
        bet(ALICE, pool, Prediction.Draw, 10 * USDC);
        sponsor(abandoned, 10 * USDC);
        skip(BETTING_WINDOW + 24 hours);

        vm.startPrank(player(0));
        tournament.completeTournament(played);
        tournament.cancelTournament(abandoned);
        tournament.claimRefund(abandoned);
        vm.startPrank(SPONSOR);
        tournament.claimRefund(abandoned);
        vm.startPrank(ALICE);
        betting.claimWinnings(pool);
        assertHolds(player(0), FUNDS + 310 * USDC);
        assertHolds(SPONSOR, FUNDS);
        assertHolds(ALICE, FUNDS);
    }

    function testFuzz_promise4_noOneAccountBlocksTheOthers(uint256 seed) public {
        uint256 completed = filled(4);
        uint256 cancelled = filled(4);
        address[] memory all = new address[](6);
        (all[0], all[1], all[2], all[3]) = (player(0), player(1), player(2), player(3));
        (all[4], all[5]) = (TREASURY, address(buyback));
        uint256[6] memory due = [uint256(1310), 1310, 590, 590, 20, 180];
        address stuck = all[seed % 6];
        uint256 how = draw(seed, 0) % 3;
        if (how == 0) usdc.setBlocked(stuck, true);
        else usdc.setHabit(stuck, how == 1 ? HostileUSDC.Habit.ReturnsFalse : HostileUSDC.Habit.BurnsAllGas);

        finish(completed);
        cancel(cancelled);
        tournament.claimRefundsFor(cancelled, all);
        for (uint256 i = 0; i < all.length; ++i) {
            uint256 credit = all[i] == stuck ? due[i] * USDC : 0;
            vm.assertEq(tournament.creditOf(all[i]), credit);
            assertHolds(all[i], (i < 4 ? FUNDS - 1000 * USDC : 0) + due[i] * USDC - credit);
        }
    }

    function testFuzz_promise5_nobodyBetsOnAGameThatHasBegun(uint256 seed) public {
        (uint256 id, uint256 pool) = openPool();
        uint256 stage = seed % 4;
        if (stage == 0) skip(BETTING_WINDOW + draw(seed, 0) % 3);
        if (stage >= 1) report(id, hex"0101");
        if (stage == 2) pairNext(id);
        if (stage == 3) finish(id);
        expectError(IChessBettingPool.BettingClosed.selector, abi.encode(id, 1));
        bet(ALICE, pool, Prediction.WhiteWins, USDC);
    }

    function testFuzz_promise8_nothingIsPaidWhileItsGameCanBeAppealed(uint256 seed) public {
        uint256 id = filled(4);
        playRound(id);
        pairNext(id);
        vm.prank(OPERATOR);
        betting.createRoundPools(id, 2);
        uint256 pool = betting.getPoolId(id, 2, 0);
        bet(ALICE, pool, Prediction.WhiteWins, 100 * USDC);
        bet(BOB, pool, Prediction.BlackWins, 100 * USDC);
        report(id, hex"0101");
        uint256 closesAt = block.timestamp + APPEAL_WINDOW;

        skip(seed % 2 == 0 ? APPEAL_WINDOW - 1 : seed % APPEAL_WINDOW);
        assertNothingIsPaid(id, pool, T.TooEarly.selector, closesAt);
        vm.prank(address(referee));
        tournament.suspendResult(id, 2, 0);
        skip(APPEAL_WINDOW + draw(seed, 0) % 2 days);
        assertNothingIsPaid(id, pool, T.AppealsOpen.selector, 1);

        vm.prank(address(referee));
        tournament.ruleResult(id, 2, 0, Result.BlackWins);
        betting.claimWinningsFor(pool, BOB);
        assertHolds(BOB, FUNDS + 97 * USDC);
        // By the report, player 1 would have won alone. By the ruling, all four tie.
        tournament.completeTournament(id);
        assertHolds(player(1), FUNDS - 50 * USDC);
    }

    function assertNothingIsPaid(uint256 id, uint256 pool, bytes4 refusal, uint256 value) private {
        expectError(refusal, abi.encode(id, value));
        tournament.completeTournament(id);
        expectError(IChessBettingPool.ResultPending.selector, abi.encode(pool));
        betting.claimWinningsFor(pool, ALICE);
    }

    /// @dev All that the roles can do to a tournament, short of running it or cancelling it.
    function useEveryRole() private {
        vm.startPrank(OWNER);
        tournament.setTreasury(OWNER);
        tournament.setOperator(OWNER);
        tournament.setResultsBaseUri("https://example.com");
        tournament.setOperator(OPERATOR);
        vm.stopPrank();
    }

    function termsOf(uint256 id) private view returns (bytes memory) {
        Tournament memory t = tournament.getTournament(id);
        bytes memory clock = abi.encode(t.startTime, t.registrationDeadline, t.baseTimeSeconds, t.incrementSeconds);
        return abi.encode(t.tier, t.entryFee, t.maxPlayers, t.minPlayers, clock);
    }
}
