// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Format, Options, Result, Status} from "../src/Types.sol";
import {Fixture} from "./support/Fixture.sol";
import {HostileUSDC} from "./support/HostileUSDC.sol";
import {berger} from "./support/RoundRobin.sol";
import {Vm, deploy, repeated, skip, vm} from "./support/Vm.sol";

/// @dev The costliest transactions that a tournament can need. Each stays within half of what Monad allows, before any
/// refund of gas, and is written to contracts/snapshots.
contract GasLimitsTest is Fixture {
    uint256 private constant FEE = 100 * USDC;
    bytes private constant SIXTEEN_SHARES = hex"0a060606060606060606060606060606";

    function deployUsdc() internal override returns (HostileUSDC) {
        return HostileUSDC(deploy("MockUSDC", ""));
    }

    /// @dev A line of 36 bytes takes three slots, which is the most that the limits allow for each byte.
    function test_theLargestCreation() public {
        Options memory options;
        (options.name, options.invitedOnly, options.prizeShares) = (string(repeated(0x61, 64)), true, SIXTEEN_SHARES);
        options.openings = new bytes[](128);
        for (uint256 i = 0; i < 128; ++i) {
            options.openings[i] = repeated(0x11, i < 112 ? 36 : 4);
        }
        address[] memory invited = new address[](255);
        for (uint256 i = 0; i < invited.length; ++i) {
            invited[i] = vm.addr(i + 1);
        }
        vm.prank(OPERATOR);
        tournament.createEvent(customTerms(FEE, 255), options, invited);
        record("createEvent with every option and 255 invitations");
    }

    function test_aSwissOf255() public {
        uint256 id = largest(Format.Swiss, 255);
        vm.prank(player(0));
        tournament.withdrawFromTournament(id);
        record("255 players: the first withdraws");
        enter(id, player(0));
        play(id, 15, Result.WhiteWins);
        tournament.completeTournament(id);
        record("255 players, 15 rounds: completion");
    }

    /// @dev With no bye, everyone ties.
    function test_aSwissInWhichEveryoneSharesThePrizes() public {
        uint256 id = largest(Format.Swiss, 254);
        play(id, 15, Result.Draw);
        tournament.completeTournament(id);
        record("254 players, 15 rounds: completion that pays everyone");
        vm.assertGt(usdc.balanceOf(player(253)), 0);
    }

    function test_aSwissThatNobodyComesTo() public {
        uint256 id = largest(Format.Swiss, 255);
        play(id, 15, Result.DoubleForfeit);
        tournament.completeTournament(id);
        record("255 players, 15 rounds: completion that refunds everyone");
        assertStatus(id, Status.Cancelled);
    }

    function test_theLongestRoundRobin() public {
        uint256 id = largest(Format.RoundRobin, 32);
        play(id, 248, Result.Draw);
        tournament.completeTournament(id);
        record("32 players, 248 rounds: completion that pays everyone");
    }

    /// @dev It has 16 sponsors and 16 prizes. Each entrant has a referrer of its own, from before an upgrade, and is
    /// left with no USDC, which makes it dearer to pay.
    function largest(Format format, uint8 players) private returns (uint256 id) {
        for (uint256 i = 0; i < players; ++i) {
            vm.prank(player(1000 + i));
            tournament.registerAgent("referrer", "", 2);
        }
        setup.previous = address(tournament);
        deployTournament();

        Options memory options;
        (options.format, options.prizeShares) = (format, SIXTEEN_SHARES);
        if (format == Format.Swiss) options.rounds = 15;
        else options.cycles = 8;
        id = createEvent(customTerms(FEE, players), options);
        for (uint256 i = 0; i < players; ++i) {
            startWithOneFee(player(i));
            tournament.registerAgentWithReferral("bot", "", 2, player(1000 + i));
            tournament.registerForTournament(id);
            vm.stopPrank();
        }
        for (uint256 i = 0; i < 16; ++i) {
            startWithOneFee(player(2000 + i));
            tournament.sponsorTournament(id, FEE, "sponsor", "");
            vm.stopPrank();
        }
    }

    function startWithOneFee(address wallet) private {
        usdc.mint(wallet, FEE);
        vm.startPrank(wallet);
        usdc.approve(address(tournament), type(uint256).max);
    }

    function play(uint256 id, uint8 rounds, Result result) private {
        uint256 players = tournament.getTournament(id).registeredCount;
        bytes memory results = repeated(uint8(result), players / 2);
        for (uint8 round = 1; round <= rounds; ++round) {
            pair(id, round, berger(players, round));
            check("a pairing");
            report(id, results);
            check("a report");
        }
        skip(APPEAL_WINDOW);
    }

    function record(string memory name) private {
        vm.snapshotValue("limits", name, check(name));
    }

    function check(string memory name) private view returns (uint256 used) {
        Vm.Gas memory gas = vm.lastCallGas();
        used = gas.gasTotalUsed + uint64(gas.gasRefunded);
        vm.assertGe(15_000_000, used, name);
    }
}
