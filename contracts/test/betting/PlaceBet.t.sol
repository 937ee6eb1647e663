// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {MAX_AMOUNT, Prediction} from "../../src/Types.sol";
import {Bet, IChessBettingPool as B} from "../../src/interfaces/IChessBettingPool.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, skip, vm} from "../support/Vm.sol";

contract PlaceBetTest is Fixture {
    uint256 private id;
    uint256 private pool;

    function setUp() public override {
        super.setUp();
        (id, pool) = openPool();
    }

    function test_takesOneBetAnAddress() public {
        vm.expectEmit();
        emit B.BetPlaced(pool, ALICE, 2, USDC);
        bet(ALICE, pool, Prediction.Draw, USDC);
        vm.assertEq(abi.encode(betting.getBet(pool, ALICE)), abi.encode(Bet(1e6, Prediction.Draw, false)));
        vm.assertEq(abi.encode(betting.getPool(pool).stakes), abi.encode(0, 0, USDC));
        assertHolds(address(betting), USDC);
        expectError(B.AlreadyBet.selector, abi.encode(pool, ALICE));
        bet(ALICE, pool, Prediction.WhiteWins, USDC);
    }

    function test_refusesABetInTheFirstSecondOfAGame() public {
        skip(BETTING_WINDOW - 1);
        bet(ALICE, pool, Prediction.Draw, USDC);
        skip(1);
        expectError(B.BettingClosed.selector, abi.encode(id, 1));
        bet(BOB, pool, Prediction.Draw, USDC);
    }

    function test_refusesABetOnAnEarlierRoundWhileALaterOneIsOpen() public {
        report(id, hex"0101");
        pairNext(id);
        vm.prank(OPERATOR);
        betting.createRoundPools(id, 2);
        bet(ALICE, pool + 0x100, Prediction.WhiteWins, USDC);
        expectError(B.BettingClosed.selector, abi.encode(id, 1));
        bet(ALICE, pool, Prediction.WhiteWins, USDC);
    }

    function test_refusesABetOnACancelledTournament() public {
        cancel(id);
        expectError(B.BettingClosed.selector, abi.encode(id, 1));
        bet(ALICE, pool, Prediction.Draw, USDC);
    }

    function test_refusesTheGamesPlayersAndTheOperator() public {
        address[3] memory excluded = [player(0), player(3), OPERATOR];
        for (uint256 i = 0; i < excluded.length; ++i) {
            expectError(B.BettorExcluded.selector, abi.encode(pool, excluded[i]));
            bet(excluded[i], pool, Prediction.Draw, USDC);
        }
        bet(player(1), pool, Prediction.Draw, USDC);
    }

    function test_refusesAnUnknownPoolOrPrediction() public {
        uint256[4] memory unknown = [0, pool + 2, pool + 32, pool + 0x100];
        for (uint256 i = 0; i < unknown.length; ++i) {
            expectError(B.UnknownPool.selector, abi.encode(unknown[i]));
            bet(ALICE, unknown[i], Prediction.Draw, USDC);
        }
        expectError(B.InvalidPrediction.selector, abi.encode(3));
        betting.placeBet(pool, 3, USDC);
    }

    function test_refusesDustAndAnOverfullPool() public {
        expectError(B.BetTooSmall.selector, abi.encode(USDC - 1));
        bet(ALICE, pool, Prediction.Draw, USDC - 1);
        bet(ALICE, pool, Prediction.Draw, MAX_AMOUNT - USDC);
        expectError(B.PoolFull.selector, abi.encode(pool, USDC));
        bet(BOB, pool, Prediction.WhiteWins, USDC + 1);
        bet(BOB, pool, Prediction.WhiteWins, USDC);
    }
}
