//go:build !amd64 || purego

package lanes

func fastest() *kernels { return &portable }
