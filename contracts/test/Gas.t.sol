// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Prediction} from "../src/Types.sol";
import {Fixture} from "./support/Fixture.sol";
import {HostileUSDC} from "./support/HostileUSDC.sol";
import {roundRobin} from "./support/RoundRobin.sol";
import {deploy, skip, vm} from "./support/Vm.sol";

/// @dev Writes contracts/snapshots, against which `make contracts-test` checks, so that any change shows in a diff.
contract GasTest is Fixture {
    /// @dev The plain token. Nothing here calls what HostileUSDC adds.
    function deployUsdc() internal override returns (HostileUSDC) {
        return HostileUSDC(deploy("MockUSDC", ""));
    }

    function test_tournaments() public {
        tournamentOf(8, "8 players");
        tournamentOf(64, "64 players");
    }

    function test_entryAndRefund() public {
        uint256 id = create(500 * USDC, 8);
        record("createTournament");
        enrol(player(0), address(0));
        record("registerAgent");
        enterPlayers(id, 2);
        record("registerForTournament");
        sponsor(id, 10 * USDC);
        record("sponsorTournament");
        cancel(id);
        record("cancelTournament");
        vm.prank(player(0));
        tournament.claimRefund(id);
        record("claimRefund");
    }

    function test_betting() public {
        uint256 id = filled(4);
        pairNext(id);
        vm.prank(OPERATOR);
        betting.createRoundPools(id, 1);
        record("createRoundPools");
        uint256 pool = betting.getPoolId(id, 1, 0);
        bet(ALICE, pool, Prediction.WhiteWins, USDC);
        bet(BOB, pool, Prediction.Draw, USDC);
        record("placeBet");
        reportFinal(id, hex"0101");
        betting.settleBets(pool);
        record("settleBets");
        betting.claimWinningsFor(pool, ALICE);
        record("claimWinningsFor");
    }

    function test_buyback() public {
        usdc.mint(address(buyback), 100 * USDC);
        buyback.recordPrice();
        record("recordPrice");
        skip(PRICE_WINDOW);
        buyback.executeBuyback();
        record("executeBuyback");
    }

    /// @dev Wallets such as viem's use the estimate as the limit, so a call must not cost more for being mined later.
    function test_aStepCostsTheSameWheneverItIsMined() public {
        vm.assertEq(stepCosts(0), stepCosts(1));
    }

    function test_codeSizes() public {
        size("ChessBotsTournament", address(tournament));
        size("ChessDirector", setup.director);
        size("ChessStandings", address(setup.standings));
        size("ChessVault", address(vault));
        size("ChessReferee", address(referee));
        size("ChessRules", address(setup.rules));
        size("ChessBettingPool", address(betting));
        size("ChessBuyback", address(buyback));
        size("ChessStaking", address(staking));
        size("ChessToken", address(chess));
        size("MockMarket", address(market));
        size("MockUSDC", address(usdc));
    }

    function tournamentOf(uint8 players, string memory label) private {
        uint256 id = filled(players);
        while (roundOf(id) + 1 < tournament.getTournament(id).totalRounds) playRound(id);
        pairNext(id);
        record(string.concat(label, ": last pairRound"));
        bytes memory draws = new bytes(players / 2);
        for (uint256 i = 0; i < draws.length; ++i) {
            draws[i] = 0x03;
        }
        reportFinal(id, draws);
        record(string.concat(label, ": submitResults"));
        tournament.completeTournament(id);
        record(string.concat(label, ": completeTournament"));
    }

    function stepCosts(uint256 secondsLate) private returns (bytes memory costs) {
        uint256 id = create(500 * USDC, 4);
        enterPlayers(id, 3);
        uint64 entry = vm.lastCallGas().gasTotalUsed;
        skip(secondsLate);
        enter(id, player(3));
        vm.assertEq(vm.lastCallGas().gasTotalUsed, entry, "the entry that fills the field");

        vm.startPrank(OPERATOR);
        for (uint8 round = 1; round <= 2; ++round) {
            skip(secondsLate);
            tournament.pairRound(id, round, roundRobin(4, round), 0);
            costs = abi.encodePacked(costs, vm.lastCallGas().gasTotalUsed);
            skip(secondsLate);
            tournament.submitResults(id, round, hex"0101", new bytes32[](2));
            costs = abi.encodePacked(costs, vm.lastCallGas().gasTotalUsed);
        }
        vm.stopPrank();
    }

    function record(string memory name) private {
        vm.snapshotGasLastCall("gas", name);
    }

    function size(string memory name, address deployed) private {
        vm.assertGe(24_576, deployed.code.length, name);
        vm.snapshotValue("sizes", name, deployed.code.length);
    }
}
