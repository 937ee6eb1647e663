// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {IRoles} from "../../src/interfaces/IRoles.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "../support/Fixture.sol";
import {deploy, expectError, vm} from "../support/Vm.sol";

contract RolesTest is Fixture {
    function test_refusesAZeroAddressAtDeployment() public {
        for (uint256 zero = 0; zero < 8; ++zero) {
            address[8] memory a = parts();
            a[zero] = address(0);
            expectError(IEscrow.ZeroAddress.selector, "");
            this.deployWith(a, APPEAL_WINDOW);
        }
    }

    function test_onlyTheOwnerNamesTheOperatorAndTheTreasury() public {
        vm.startPrank(OPERATOR);
        expectError(Ownable.OwnableUnauthorizedAccount.selector, abi.encode(OPERATOR));
        tournament.setOperator(ALICE);
        expectError(Ownable.OwnableUnauthorizedAccount.selector, abi.encode(OPERATOR));
        tournament.setTreasury(ALICE);

        vm.startPrank(OWNER);
        expectError(IEscrow.ZeroAddress.selector, "");
        tournament.setOperator(address(0));
        expectError(IEscrow.ZeroAddress.selector, "");
        tournament.setTreasury(address(0));
        vm.expectEmit();
        emit IRoles.OperatorChanged(ALICE);
        tournament.setOperator(ALICE);
        vm.expectEmit();
        emit IRoles.TreasuryChanged(BOB);
        tournament.setTreasury(BOB);
        vm.assertEq(tournament.treasury(), BOB);
    }

    function test_ownershipMovesInTwoSteps() public {
        vm.prank(OWNER);
        core.transferOwnership(ALICE);
        vm.assertEq(core.owner(), OWNER);
        vm.prank(ALICE);
        core.acceptOwnership();
        vm.assertEq(core.owner(), ALICE);
    }

    function test_aNewOperatorTakesOverRunningTournaments() public {
        uint256 id = filled(4);
        vm.prank(OWNER);
        tournament.setOperator(ALICE);
        expectError(T.NotOperator.selector, abi.encode(OPERATOR));
        pair(id, 1, hex"00010203");
        vm.prank(ALICE);
        tournament.pairRound(id, 1, hex"00010203", 0);
        vm.assertEq(tournament.getTournament(id).authority, OPERATOR);
    }

    function test_evenTheOwnerCannotMakeTheOperatorsCalls() public {
        vm.startPrank(OWNER);
        expectError(T.NotOperator.selector, abi.encode(OWNER));
        tournament.createTournament(5, 0, 8, 8, time(0), time(60), 300, 3);
        expectError(T.NotOperator.selector, abi.encode(OWNER));
        tournament.pairRound(1, 1, "", 0);
        expectError(T.NotOperator.selector, abi.encode(OWNER));
        tournament.submitResults(1, 1, "", new bytes32[](0));
        expectError(T.NotOperator.selector, abi.encode(OWNER));
        tournament.setResultsBaseUri("");
    }

    function test_theAppealWindowIsFromASecondToTwelveHours() public {
        this.deployWith(parts(), 1);
        this.deployWith(parts(), 12 hours);
        expectError(T.InvalidAppealWindow.selector, abi.encode(0));
        this.deployWith(parts(), 0);
        expectError(T.InvalidAppealWindow.selector, abi.encode(12 hours + 1));
        this.deployWith(parts(), 12 hours + 1);
    }

    function deployWith(address[8] calldata a, uint32 window) external {
        bytes memory args = abi.encode(a[0], a[1], a[2], OWNER, a[3], a[4]);
        deploy("ChessBotsTournament", bytes.concat(args, abi.encode(a[5], a[6], a[7], window, address(0))));
    }

    function parts() private view returns (address[8] memory) {
        return [
            address(usdc),
            address(staking),
            address(buyback),
            OPERATOR,
            TREASURY,
            setup.director,
            address(setup.standings),
            address(setup.rules)
        ];
    }
}
