//go:build !linux

package laptop

import "net/netip"

// sameUser cannot tell here, so only [Config.Key] lets anybody in.
func sameUser(_, _ netip.AddrPort) (bool, error) { return false, nil }
