// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {vm} from "../support/Vm.sol";
import {Handler} from "./Handler.sol";

/// @dev After every call, each contract holds exactly what it owes. At random calls and at the end of every run,
/// everyone leaves without the operator. Every payment must be that of PayoutModel, and every forbidden call refused.
contract SolvencyTest {
    struct FuzzSelector {
        address addr;
        bytes4[] selectors;
    }

    Handler private handler;

    function setUp() public {
        handler = new Handler();
        handler.setUp();
    }

    /// @dev Each action is a transaction already, and isolating its inner calls too only costs time.
    /// forge-config: default.isolate = false
    function invariant_balancesCoverDebts() public view {
        handler.checkBalancesCoverDebts();
    }

    function afterInvariant() public {
        vm.writeLine(".build/forge/reached.txt", handler.milestones());
        handler.checkEveryoneCanLeave();
    }

    function targetContracts() public view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(handler);
    }

    function targetSelectors() public view returns (FuzzSelector[] memory targets) {
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector(address(handler), new bytes4[](1));
        targets[0].selectors[0] = Handler.act.selector;
    }
}
