// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IUniswapV2Factory, IUniswapV2Router} from "../../src/interfaces/IUniswapV2.sol";
import {deployCode, vm} from "./Vm.sol";

interface Factory is IUniswapV2Factory {
    function createPair(address tokenA, address tokenB) external returns (address);
}

interface Router is IUniswapV2Router {
    function addLiquidity(
        address tokenA,
        address tokenB,
        uint256 amountA,
        uint256 amountB,
        uint256 minA,
        uint256 minB,
        address to,
        uint256 deadline
    ) external;
}

/// @dev Deploys Uniswap V2's factory and router from the bytecode in their npm packages.
function deployUniswap() returns (Router) {
    address factory = deployArtifact("v2-core/build/UniswapV2Factory.json", abi.encode(address(0)));
    return Router(deployArtifact("v2-periphery/build/UniswapV2Router02.json", abi.encode(factory, address(0))));
}

function deployArtifact(string memory path, bytes memory args) returns (address) {
    string memory json = vm.readFile(string.concat("node_modules/@uniswap/", path));
    return deployCode(bytes.concat(vm.parseBytes(vm.parseJsonString(json, ".bytecode")), args));
}

function route(address from, address to) pure returns (address[] memory path) {
    path = new address[](2);
    (path[0], path[1]) = (from, to);
}
