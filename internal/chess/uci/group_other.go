//go:build !unix

package uci

import (
	"os"
	"os/exec"
)

func startOwnGroup(*exec.Cmd) {}

func killGroup(leader *os.Process) { _ = leader.Kill() }

func lowerPriority(*os.Process) {}
