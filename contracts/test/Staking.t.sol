// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IChessStaking} from "../src/interfaces/IChessStaking.sol";
import {Fixture} from "./support/Fixture.sol";
import {expectError, vm} from "./support/Vm.sol";

contract StakingTest is Fixture {
    function test_eachDiscountStartsAtItsStake() public {
        uint256[8] memory tokens = [uint256(10e3), 50e3, 100e3, 250e3, 500e3, 1e6, 5e6, 10e6];
        uint256[9] memory discounts = [uint256(0), 200, 500, 800, 1200, 1500, 1800, 2200, 2500];
        for (uint256 i = 0; i < tokens.length; ++i) {
            stake(ALICE, tokens[i] * 1e18 - 1 - staking.stakedBalance(ALICE));
            vm.assertEq(staking.getDiscount(ALICE), discounts[i]);
            stake(ALICE, 1);
            vm.assertEq(staking.getDiscount(ALICE), discounts[i + 1]);
        }
    }

    function test_stakeComesBackAtOnce() public {
        chess.approve(address(staking), 5);
        staking.stake(2);
        vm.expectEmit();
        emit IChessStaking.Staked(address(this), 3, 5);
        staking.stake(3);
        vm.expectEmit();
        emit IChessStaking.Unstaked(address(this), 4, 1);
        staking.unstake(4);
        vm.assertEq(chess.balanceOf(address(staking)), 1);
    }

    function test_refusesNothingAndTooMuch() public {
        stake(ALICE, 5);
        vm.startPrank(ALICE);
        expectError(IChessStaking.ZeroAmount.selector, "");
        staking.stake(0);
        expectError(IChessStaking.ZeroAmount.selector, "");
        staking.unstake(0);
        expectError(IChessStaking.InsufficientStake.selector, abi.encode(6, 5));
        staking.unstake(6);
    }

    function test_aFlashLoanedStakeEarnsNoDiscount() public {
        enrol(address(this), address(0));
        vm.assertEq(this.enterOnBorrowedStake(create(500 * USDC, 4)), 500 * USDC);
        // An earlier stake keeps its own discount.
        stake(address(this), 50_000e18);
        vm.assertEq(this.enterOnBorrowedStake(create(500 * USDC, 4)), 475 * USDC);
    }

    function test_theSupplyIsABillionAndCanBeBurned() public {
        chess.burn(1);
        vm.assertEq(chess.totalSupply(), 1_000_000_000e18 - 1);
        vm.assertEq(abi.encode(chess.decimals(), usdc.decimals()), abi.encode(18, 6));
    }

    /// @dev One transaction.
    function enterOnBorrowedStake(uint256 id) external returns (uint256 feePaid) {
        chess.approve(address(staking), 10_000_000e18);
        staking.stake(9_999_999e18);
        staking.stake(1e18);
        tournament.registerForTournament(id);
        staking.unstake(10_000_000e18);
        return tournament.getEntrants(id)[0].feePaid;
    }
}
