package store

import (
	"sync"
	"testing"

	"tiltyard/server/internal/store/storetest"
)

func TestSeveralMayOpenANewFileAtOnce(t *testing.T) {
	path := storetest.New(t)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			s, err := Open(t.Context(), path)
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
}
