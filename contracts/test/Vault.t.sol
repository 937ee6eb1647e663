// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ChessStandings, Outcome} from "../src/ChessStandings.sol";
import {ChessVault} from "../src/ChessVault.sol";
import {Fixture} from "./support/Fixture.sol";
import {expectError, vm} from "./support/Vm.sol";

contract VaultTest is Fixture {
    bytes4 private constant PANIC = bytes4(keccak256("Panic(uint256)"));
    uint256 private constant UNDERFLOW = 0x11;

    function test_paysForATournamentNoMoreThanWasPutInForIt() public {
        uint256 id = filled(4);
        filled(8);
        vm.startPrank(address(tournament));
        expectError(PANIC, abi.encode(UNDERFLOW));
        vault.pay(id, ALICE, 2000 * USDC + 1);
        expectError(PANIC, abi.encode(UNDERFLOW));
        vault.setAsideReferrals(id, 2000 * USDC + 1);
        vault.pay(id, ALICE, 2000 * USDC);
        assertHolds(address(vault), 4000 * USDC);
    }

    function test_faultyStandingsCannotReachAnotherTournamentsMoney() public {
        uint256 id = filled(4);
        filled(8);
        playAllRounds(id);
        Outcome memory outcome;
        (outcome.ranking, outcome.qualified, outcome.prizes) = (hex"00010203", 4, new uint256[](1));
        (outcome.ratings, outcome.records) = (new uint16[](4), new bytes(12));
        outcome.prizes[0] = 1800 * USDC + 1;
        vm.mockCall(address(setup.standings), bytes.concat(ChessStandings.outcomeOf.selector), abi.encode(outcome));
        expectError(PANIC, abi.encode(UNDERFLOW));
        tournament.completeTournament(id);
    }

    function test_obeysOnlyTheTournamentContract() public {
        uint256 id = filled(4);
        vm.startPrank(OWNER);
        expectError(ChessVault.NotTournament.selector, abi.encode(OWNER));
        vault.pay(id, OWNER, 1);
        expectError(ChessVault.NotTournament.selector, abi.encode(OWNER));
        vault.deposit(id, 1);
        expectError(ChessVault.NotTournament.selector, abi.encode(OWNER));
        vault.setAsideReferrals(id, 1);
        expectError(ChessVault.NotTournament.selector, abi.encode(OWNER));
        vault.payCredit(OWNER);
    }
}
