// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

import {IUniswapV2Factory, IUniswapV2Router} from "../../../contracts/src/interfaces/IUniswapV2.sol";

interface IPairCreator is IUniswapV2Factory {
    function createPair(address tokenA, address tokenB) external returns (address);
}

interface IPairMinter {
    function mint(address to) external returns (uint256 liquidity);
}

/// @title Opens the $CHESS market
/// @notice Is minted the whole supply, and hands it all on in one transaction. Until then nobody holds any $CHESS, so
/// nobody can have a share of the pair or trade in it.
/// @dev A router's `addLiquidity` reverts for good once someone has sent the empty pair one unit of USDC and called
/// `sync`. Minting at the pair does not, but is safe only in the same transaction as the transfers.
contract PairSeeder {
    using SafeERC20 for IERC20;

    address private immutable _deployer = msg.sender;

    error NotDeployer(address caller);

    /// @notice Takes the USDC from the caller. `recipient` gets the pair's LP tokens and the rest of the $CHESS.
    function seed(
        IUniswapV2Router router,
        IERC20 usdc,
        IERC20 chess,
        uint256 usdcAmount,
        uint256 chessAmount,
        address recipient
    ) external {
        if (msg.sender != _deployer) revert NotDeployer(msg.sender);
        IPairCreator factory = IPairCreator(router.factory());
        address pair = factory.getPair(address(usdc), address(chess));
        if (pair == address(0)) pair = factory.createPair(address(usdc), address(chess));

        usdc.safeTransferFrom(msg.sender, pair, usdcAmount);
        chess.safeTransfer(pair, chessAmount);
        IPairMinter(pair).mint(recipient);
        chess.safeTransfer(recipient, chess.balanceOf(address(this)));

        // A router that cannot quote this pair is of no use to the buyback, and reverts here.
        address[] memory path = new address[](2);
        (path[0], path[1]) = (address(usdc), address(chess));
        router.getAmountsOut(usdcAmount, path);
    }
}
