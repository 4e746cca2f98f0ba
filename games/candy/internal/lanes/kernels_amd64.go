//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

func fastest() *kernels {
	if cpu.X86.HasAVX2 {
		return &avx2
	}
	return &portable
}
