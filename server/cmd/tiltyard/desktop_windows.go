package main

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// ownsWindow reports whether the console was opened for this program, with no shell to stay behind.
func ownsWindow() bool {
	var processes [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes))) // it is 0 on failure
	return count == 1
}
