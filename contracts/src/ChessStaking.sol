// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {TransientSlot} from "@openzeppelin/contracts/utils/TransientSlot.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {IChessStaking} from "./interfaces/IChessStaking.sol";

/// @title $CHESS staking
/// @notice See IChessStaking for what each call does.
/// @dev The token is ChessToken, which never calls back and takes no fee.
contract ChessStaking is IChessStaking {
    using SafeERC20 for IERC20;
    using TransientSlot for bytes32;
    using TransientSlot for TransientSlot.Uint256Slot;

    IERC20 public immutable chess;
    mapping(address account => uint256) public stakedBalance;

    constructor(IERC20 chess_) {
        chess = chess_;
    }

    /// @inheritdoc IChessStaking
    function stake(uint256 amount) external {
        if (amount == 0) revert ZeroAmount();
        uint256 balance = stakedBalance[msg.sender] + amount;
        stakedBalance[msg.sender] = balance;
        TransientSlot.Uint256Slot fresh = _stakedInThisTransaction(msg.sender);
        fresh.tstore(fresh.tload() + amount);
        emit Staked(msg.sender, amount, balance);
        chess.safeTransferFrom(msg.sender, address(this), amount);
    }

    /// @inheritdoc IChessStaking
    function unstake(uint256 amount) external {
        uint256 balance = stakedBalance[msg.sender];
        if (amount == 0) revert ZeroAmount();
        if (amount > balance) revert InsufficientStake(amount, balance);
        stakedBalance[msg.sender] = balance - amount;
        emit Unstaked(msg.sender, amount, balance - amount);
        chess.safeTransfer(msg.sender, amount);
    }

    /// @inheritdoc IChessStaking
    function getDiscount(address account) external view returns (uint16) {
        uint256 staked = Math.saturatingSub(stakedBalance[account], _stakedInThisTransaction(account).tload());
        if (staked < 10_000e18) return 0;
        if (staked < 50_000e18) return 200;
        if (staked < 100_000e18) return 500;
        if (staked < 250_000e18) return 800;
        if (staked < 500_000e18) return 1200;
        if (staked < 1_000_000e18) return 1500;
        if (staked < 5_000_000e18) return 1800;
        if (staked < 10_000_000e18) return 2200;
        return 2500;
    }

    /// @dev The address itself is the slot, since nothing else here uses transient storage.
    function _stakedInThisTransaction(address account) private pure returns (TransientSlot.Uint256Slot) {
        return bytes32(uint256(uint160(account))).asUint256();
    }
}
