// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Options, Prediction} from "../../src/Types.sol";
import {IChessBettingPool as B} from "../../src/interfaces/IChessBettingPool.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {Fixture} from "../support/Fixture.sol";
import {deploy, expectError, repeated, skip, vm} from "../support/Vm.sol";

contract OpenPoolsTest is Fixture {
    function test_opensOneGameThenTheRestAtTheFirstVig() public {
        uint256 id = filled(7);
        pairNext(id);
        vm.expectEmit();
        emit B.PoolsOpened(id, 1, 0x2, 300, time(BETTING_WINDOW));
        vm.prank(OPERATOR);
        vm.assertEq(betting.createBetPool(id, 1, 1), 0x010101);
        vm.assertFalse(betting.getPool(0x010100).opened);

        vm.prank(OWNER);
        betting.setVig(1000);
        vm.expectEmit();
        emit B.PoolsOpened(id, 1, 0x5, 300, time(BETTING_WINDOW));
        open(id, 1);
        vm.assertEq(betting.getPool(0x010102).closesAt, time(BETTING_WINDOW));
        vm.assertFalse(betting.getPool(0x010103).opened);

        report(id, hex"010101");
        pairNext(id);
        open(id, 2);
        vm.assertEq(uint256(betting.getPool(0x010200).vigBps), 1000);
    }

    function test_opensAllThirtyTwoGames() public {
        uint256 id = filled(64);
        pairNext(id);
        vm.expectEmit();
        emit B.PoolsOpened(id, 1, type(uint32).max, 300, time(BETTING_WINDOW));
        open(id, 1);
    }

    function test_gamesBeyondTheThirtySecondHavePoolsToo() public {
        Options memory none;
        uint256 id = createEvent(customTerms(0, 255), none);
        enterPlayers(id, 255);
        pairNext(id);
        vm.expectEmit();
        emit B.MorePoolsOpened(id, 1, 1 << 32, 300, time(BETTING_WINDOW));
        vm.prank(OPERATOR);
        betting.createBetPool(id, 1, 32);
        vm.expectEmit();
        emit B.PoolsOpened(id, 1, type(uint32).max, 300, time(BETTING_WINDOW));
        vm.expectEmit();
        emit B.MorePoolsOpened(id, 1, 2 ** 127 - 2 ** 33, 300, time(BETTING_WINDOW));
        open(id, 1);

        uint256 last = betting.getPoolId(id, 1, 126);
        vm.assertFalse(betting.getPool(last + 1).opened);
        expectError(B.BettorExcluded.selector, abi.encode(last, player(128)));
        bet(player(128), last, Prediction.Draw, USDC);
        bet(ALICE, last, Prediction.BlackWins, 100 * USDC);
        bet(BOB, last, Prediction.WhiteWins, 100 * USDC);
        reportFinal(id, bytes.concat(repeated(1, 126), hex"02"));
        betting.claimWinningsFor(last, ALICE);
        assertHolds(ALICE, FUNDS + 97 * USDC);
    }

    function test_opensOnlyTheComingRoundAndOnlyOnce() public {
        expectError(T.UnknownTournament.selector, abi.encode(1));
        open(1, 1);
        uint256 id = filled(4);
        expectError(B.BettingClosed.selector, abi.encode(id, 0));
        open(id, 0);
        pairNext(id);
        expectError(B.BettingClosed.selector, abi.encode(id, 2));
        open(id, 2);
        expectError(B.UnknownGame.selector, abi.encode(id, 1, 2));
        vm.prank(OPERATOR);
        betting.createBetPool(id, 1, 2);
        open(id, 1);
        expectError(B.PoolsAlreadyOpen.selector, abi.encode(id, 1));
        open(id, 1);
        skip(BETTING_WINDOW);
        expectError(B.BettingClosed.selector, abi.encode(id, 1));
        open(id, 1);
    }

    function test_onlyTheOperatorOpens() public {
        uint256 id = filled(4);
        pairNext(id);
        expectError(B.NotOperator.selector, abi.encode(this));
        betting.createRoundPools(id, 1);
        expectError(B.NotOperator.selector, abi.encode(this));
        betting.createBetPool(id, 1, 0);
    }

    function test_onlyTheOwnerSetsTheVigAndToTenPercentAtMost() public {
        expectError(B.NotOwner.selector, abi.encode(OPERATOR));
        vm.prank(OPERATOR);
        betting.setVig(0);
        expectError(B.VigTooHigh.selector, abi.encode(1001));
        vm.prank(OWNER);
        betting.setVig(1001);
    }

    function test_needsATournamentContract() public {
        expectError(IEscrow.ZeroAddress.selector, "");
        this.deployAlone();
    }

    function deployAlone() external {
        deploy("ChessBettingPool", abi.encode(usdc, address(0)));
    }

    function open(uint256 id, uint8 round) private {
        vm.prank(OPERATOR);
        betting.createRoundPools(id, round);
    }
}
