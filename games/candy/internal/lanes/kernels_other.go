//go:build !(amd64 || arm64) || purego

package lanes

func fastest() *kernels { return &portable }
