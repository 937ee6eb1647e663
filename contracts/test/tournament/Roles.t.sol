// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

import {ChessBotsTournament} from "../../src/ChessBotsTournament.sol";
import {IChessStaking} from "../../src/interfaces/IChessStaking.sol";
import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {IRoles} from "../../src/interfaces/IRoles.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

contract RolesTest is Fixture {
    function test_refusesAZeroAddressAtDeployment() public {
        for (uint256 zero = 0; zero < 5; ++zero) {
            address[5] memory a = [address(usdc), address(staking), address(buyback), OPERATOR, TREASURY];
            a[zero] = address(0);
            expectError(IEscrow.ZeroAddress.selector, "");
            this.deploy(a);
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
        tournament.transferOwnership(ALICE);
        vm.assertEq(tournament.owner(), OWNER);
        vm.prank(ALICE);
        tournament.acceptOwnership();
        vm.assertEq(tournament.owner(), ALICE);
    }

    function test_aNewOperatorTakesOverRunningTournaments() public {
        uint256 id = filled(4);
        vm.prank(OWNER);
        tournament.setOperator(ALICE);
        expectError(IRoles.NotOperator.selector, abi.encode(OPERATOR));
        pair(id, 1, hex"00010203");
        vm.prank(ALICE);
        tournament.pairRound(id, 1, hex"00010203", 0);
        vm.assertEq(tournament.getTournament(id).authority, OPERATOR);
    }

    function test_evenTheOwnerCannotMakeTheOperatorsCalls() public {
        vm.startPrank(OWNER);
        expectError(IRoles.NotOperator.selector, abi.encode(OWNER));
        tournament.createTournament(5, 0, 8, 8, time(0), time(60), 300, 3);
        expectError(IRoles.NotOperator.selector, abi.encode(OWNER));
        tournament.pairRound(1, 1, "", 0);
        expectError(IRoles.NotOperator.selector, abi.encode(OWNER));
        tournament.submitResults(1, 1, "", new bytes32[](0));
        expectError(IRoles.NotOperator.selector, abi.encode(OWNER));
        tournament.setResultsBaseUri("");
    }

    function deploy(address[5] calldata a) external {
        new ChessBotsTournament(IERC20(a[0]), IChessStaking(a[1]), a[2], OWNER, a[3], a[4]);
    }
}
