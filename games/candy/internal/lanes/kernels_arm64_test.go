//go:build !purego

package lanes

import "testing"

// Otherwise the tests that compare the engines would compare one with itself.
func TestEveryArmProcessorGetsTheVectorKernels(t *testing.T) {
	if New().Portable() {
		t.Error("the engine is the portable one")
	}
}
