//go:build !linux

package laptop

import "net/netip"

// sameUser cannot tell here, and takes the computer to have one person at it.
func sameUser(_, _ netip.AddrPort) (bool, error) { return true, nil }
