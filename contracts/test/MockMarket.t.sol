// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IUniswapV2Factory, IUniswapV2Pair} from "../src/interfaces/IUniswapV2.sol";
import {MockMarket} from "../src/mocks/MockMarket.sol";
import {Fixture} from "./support/Fixture.sol";
import {Router, deployUniswap, route} from "./support/Uniswap.sol";
import {draw, expectError, skip, vm, within} from "./support/Vm.sol";

contract MockMarketTest is Fixture {
    Router private router;

    function setUp() public override {
        super.setUp();
        router = deployUniswap();
        usdc.mint(address(this), FUNDS);
        address[2] memory markets = [address(router), address(market)];
        for (uint256 i = 0; i < markets.length; ++i) {
            usdc.approve(markets[i], type(uint256).max);
            chess.approve(markets[i], type(uint256).max);
        }
        router.addLiquidity(address(usdc), address(chess), 1_000_000 * USDC, 100_000_000e18, 0, 0, ALICE, NOW);
    }

    function testFuzz_tradesAndKeepsPricesAsUniswapDoes(uint256 seed) public {
        for (uint256 i = 0; i < 4; ++i) {
            skip(draw(seed, i) % 100);
            uint256 amount = within(draw(seed, 10 + i), USDC, 100_000 * USDC) * (i % 2 == 0 ? 1 : 1e14);
            address[] memory path =
                i % 2 == 0 ? route(address(usdc), address(chess)) : route(address(chess), address(usdc));
            vm.assertEq(
                market.swapExactTokensForTokens(amount, 0, path, BOB, block.timestamp)[1],
                router.swapExactTokensForTokens(amount, 0, path, BOB, block.timestamp)[1]
            );
        }
        address pair = IUniswapV2Factory(router.factory()).getPair(address(usdc), address(chess));
        vm.assertEq(stateOf(market), stateOf(IUniswapV2Pair(pair)));
    }

    function test_refusesABadSwap() public {
        address[] memory path = route(address(usdc), address(chess));
        uint256 out = market.getAmountsOut(USDC, path)[1];
        expectError(MockMarket.TooLittleOut.selector, abi.encode(out, out + 1));
        market.swapExactTokensForTokens(USDC, out + 1, path, BOB, NOW);
        expectError(MockMarket.Expired.selector, abi.encode(NOW - 1));
        market.swapExactTokensForTokens(USDC, 0, path, BOB, NOW - 1);
        expectError(MockMarket.InvalidPath.selector, "");
        market.getAmountsOut(USDC, route(address(usdc), address(usdc)));
    }

    function test_servesTheBuybackOfATournamentsFees() public {
        buyback.recordPrice();
        finish(filled(4));
        skip(PRICE_WINDOW);
        uint256 out = market.getAmountsOut(180 * USDC, route(address(usdc), address(chess)))[1];
        buyback.executeBuyback();
        vm.assertEq(chess.totalSupply(), 1_000_000_000e18 - out);
    }

    function stateOf(IUniswapV2Pair pool) private view returns (bytes memory) {
        (uint112 reserve0, uint112 reserve1, uint32 updatedAt) = pool.getReserves();
        return abi.encode(reserve0, reserve1, updatedAt, pool.price0CumulativeLast(), pool.price1CumulativeLast());
    }
}
