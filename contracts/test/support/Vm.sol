// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev The Forge cheatcodes that these tests use.
interface Vm {
    struct Gas {
        uint64 gasLimit;
        uint64 gasTotalUsed;
        uint64 gasMemoryUsed;
        int64 gasRefunded;
        uint64 gasRemaining;
    }

    function addr(uint256 privateKey) external pure returns (address);
    function assertEq(uint256 left, uint256 right) external pure;
    function assertEq(uint256 left, uint256 right, string calldata what) external pure;
    function assertEq(int256 left, int256 right) external pure;
    function assertEq(address left, address right) external pure;
    function assertEq(string calldata left, string calldata right) external pure;
    function assertEq(bytes calldata left, bytes calldata right) external pure;
    function assertFalse(bool condition) external pure;
    function assertFalse(bool condition, string calldata what) external pure;
    function assertGe(uint256 left, uint256 right, string calldata what) external pure;
    function assertGt(uint256 left, uint256 right) external pure;
    function assertTrue(bool condition) external pure;
    function expectEmit() external;
    function expectRevert(bytes calldata revertData) external;
    function getCode(string calldata artifact) external view returns (bytes memory);
    function lastCallGas() external view returns (Gas memory);
    function mockCall(address callee, bytes calldata data, bytes calldata returnData) external;
    function parseBytes(string calldata text) external pure returns (bytes memory);
    function parseJsonString(string calldata json, string calldata key) external pure returns (string memory);
    function prank(address sender) external;
    function readFile(string calldata path) external view returns (string memory);
    function revertToState(uint256 snapshot) external returns (bool);
    function sign(uint256 privateKey, bytes32 digest) external pure returns (uint8 v, bytes32 r, bytes32 s);
    function snapshotGasLastCall(string calldata group, string calldata name) external returns (uint256);
    function snapshotState() external returns (uint256);
    function snapshotValue(string calldata group, string calldata name, uint256 value) external;
    function startPrank(address sender) external;
    function stopPrank() external;
    function warp(uint256 timestamp) external;
    function writeLine(string calldata path, string calldata line) external;
}

Vm constant vm = Vm(address(uint160(uint256(keccak256("hevm cheat code")))));

function expectError(bytes4 selector, bytes memory args) {
    vm.expectRevert(bytes.concat(selector, args));
}

/// @dev Deploys a contract from its artifact, so that no test has to be compiled with that contract's code inside it.
function deploy(string memory name, bytes memory args) returns (address) {
    return deployCode(bytes.concat(vm.getCode(string.concat(name, ".sol:", name)), args));
}

/// @dev If the constructor reverts, so does this, with the same error.
function deployCode(bytes memory code) returns (address deployed) {
    assembly ("memory-safe") {
        deployed := create(0, add(code, 32), mload(code))
        if iszero(deployed) {
            returndatacopy(0, 0, returndatasize())
            revert(0, returndatasize())
        }
    }
}

function skip(uint256 secondsAhead) {
    vm.warp(block.timestamp + secondsAhead);
}

/// @dev Maps any number into low..high, both included.
function within(uint256 seed, uint256 low, uint256 high) pure returns (uint256) {
    return low + seed % (high - low + 1);
}

/// @dev The nth of the random numbers that a seed gives.
function draw(uint256 seed, uint256 n) pure returns (uint256) {
    return uint256(keccak256(abi.encode(seed, n)));
}

function repeated(uint8 value, uint256 length) pure returns (bytes memory all) {
    all = new bytes(length);
    for (uint256 i = 0; i < length; ++i) {
        all[i] = bytes1(value);
    }
}
