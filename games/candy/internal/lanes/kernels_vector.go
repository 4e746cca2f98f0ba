//go:build (amd64 || arm64) && !purego

package lanes

import "golang.org/x/sys/cpu"

func fastest() *kernels {
	if cpu.X86.HasAVX2 || cpu.ARM64.HasASIMD {
		return &vector
	}
	return &portable
}
