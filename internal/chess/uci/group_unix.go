//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// startOwnGroup lets killGroup reach an engine behind a wrapper script, and keeps the terminal's Ctrl-C from looking
// like a crash.
func startOwnGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	_ = leader.Kill() // It may have left its group.
}

// lowerPriority fails only for a process that has ended, which its silence shows.
func lowerPriority(leader *os.Process) { _ = syscall.Setpriority(syscall.PRIO_PGRP, leader.Pid, 19) }
