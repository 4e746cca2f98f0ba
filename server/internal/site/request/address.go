package request

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
)

// Proxy is a range of addresses whose X-Forwarded-For is believed.
type Proxy struct{ prefix netip.Prefix }

// UnmarshalText reads a range in CIDR form, or one address.
func (p *Proxy) UnmarshalText(text []byte) (err error) {
	if one, notOne := netip.ParseAddr(string(text)); notOne == nil {
		p.prefix = netip.PrefixFrom(one.Unmap(), one.Unmap().BitLen())
	} else if p.prefix, err = netip.ParsePrefix(string(text)); err != nil || p.prefix.Addr().Is4In6() {
		return fmt.Errorf("%q is not an address such as 127.0.0.1 or a range such as 10.0.0.0/8", text)
	}
	return nil
}

// FindClient notes who sent each request: the last hop that is not one of the proxies. Whatever stands before that in
// X-Forwarded-For is the client's own claim.
func FindClient(proxies []Proxy) func(http.Handler) http.Handler {
	if len(proxies) == 0 {
		return middleware.ClientIPFromRemoteAddr
	}
	var ranges []string
	for _, proxy := range proxies {
		ranges = append(ranges, proxy.prefix.String())
	}
	// A proxy that names no client is the client.
	return func(next http.Handler) http.Handler {
		return middleware.ClientIPFromRemoteAddr(middleware.ClientIPFromXFF(ranges...)(next))
	}
}

// Address is where a request came from. In IPv6 that is a network, since a computer picks its own address within one.
func Address(r *http.Request) string {
	client := middleware.GetClientIPAddr(r.Context())
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

// IsLocal reports whether a request's host is a name by which a computer reaches only itself.
func IsLocal(hostAndPort string) bool {
	name := strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostAndPort}).Hostname()), ".")
	ip := net.ParseIP(name)
	return ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+name, ".localhost")
}

// Peer is the other end of a request's connection, which may be a proxy.
func Peer(r *http.Request) netip.AddrPort { return endpoint(r.RemoteAddr) }

// Local is this end of a request's connection.
func Local(r *http.Request) netip.AddrPort {
	return endpoint(fmt.Sprint(r.Context().Value(http.LocalAddrContextKey)))
}

func endpoint(address string) netip.AddrPort {
	at, _ := netip.ParseAddrPort(address) // a request that came by no network has none
	return at
}
