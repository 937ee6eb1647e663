// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

import {IUniswapV2Factory, IUniswapV2Pair, IUniswapV2Router} from "../interfaces/IUniswapV2.sol";
import {MockUSDC} from "./MockUSDC.sol";

/// @title A play-money market
/// @notice One constant-product pool with a 0.3% fee, which answers as Uniswap V2's router, factory and pair at once.
/// Liquidity can never be taken out.
/// @dev Two transactions set it up: send $CHESS to the address that it will have, then deploy it. It mints its own
/// MockUSDC. Tokens sent later join the pool at the next `sync` or swap.
contract MockMarket is IUniswapV2Router, IUniswapV2Factory, IUniswapV2Pair {
    using SafeERC20 for IERC20;

    address public immutable token0;
    address public immutable token1;

    uint256 public price0CumulativeLast;
    uint256 public price1CumulativeLast;
    uint112 private _reserve0;
    uint112 private _reserve1;
    uint32 private _updatedAt;

    error InvalidPath();
    error Expired(uint256 deadline);
    error TooLittleOut(uint256 amountOut, uint256 amountOutMin);

    constructor(MockUSDC usdc, address chess, uint256 usdcLiquidity) {
        (token0, token1) = address(usdc) < chess ? (address(usdc), chess) : (chess, address(usdc));
        usdc.mint(address(this), usdcLiquidity);
        sync();
    }

    function swapExactTokensForTokens(
        uint256 amountIn,
        uint256 amountOutMin,
        address[] calldata path,
        address to,
        uint256 deadline
    ) external returns (uint256[] memory amounts) {
        if (block.timestamp > deadline) revert Expired(deadline);
        amounts = getAmountsOut(amountIn, path);
        if (amounts[1] < amountOutMin) revert TooLittleOut(amounts[1], amountOutMin);
        IERC20(path[0]).safeTransferFrom(msg.sender, address(this), amountIn);
        IERC20(path[1]).safeTransfer(to, amounts[1]);
        sync();
    }

    /// @notice Brings the price sums up to now, and takes the balances as the reserves.
    function sync() public {
        if (_reserve0 != 0 && _reserve1 != 0) {
            // The clock and the sums wrap, as Uniswap's do.
            unchecked {
                uint32 elapsed = uint32(block.timestamp) - _updatedAt;
                uint256 price0 = (uint256(_reserve1) << 112) / _reserve0;
                uint256 price1 = (uint256(_reserve0) << 112) / _reserve1;
                price0CumulativeLast += price0 * elapsed;
                price1CumulativeLast += price1 * elapsed;
            }
        }
        _reserve0 = SafeCast.toUint112(IERC20(token0).balanceOf(address(this)));
        _reserve1 = SafeCast.toUint112(IERC20(token1).balanceOf(address(this)));
        _updatedAt = uint32(block.timestamp);
    }

    function getAmountsOut(uint256 amountIn, address[] calldata path) public view returns (uint256[] memory amounts) {
        if (path.length != 2 || getPair(path[0], path[1]) == address(0)) revert InvalidPath();
        (uint256 reserveIn, uint256 reserveOut) = path[0] == token0 ? (_reserve0, _reserve1) : (_reserve1, _reserve0);
        amounts = new uint256[](2);
        amounts[0] = amountIn;
        amounts[1] = amountIn * 997 * reserveOut / (reserveIn * 1000 + amountIn * 997);
    }

    function getReserves() external view returns (uint112 reserve0, uint112 reserve1, uint32 blockTimestampLast) {
        return (_reserve0, _reserve1, _updatedAt);
    }

    function getPair(address tokenA, address tokenB) public view returns (address) {
        bool ours = (tokenA == token0 && tokenB == token1) || (tokenA == token1 && tokenB == token0);
        return ours ? address(this) : address(0);
    }

    function factory() external view returns (address) {
        return address(this);
    }
}
