package main

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// proxy is nginx with the manual's configuration, in front of one node that runs and one that is down.
type proxy struct {
	url, plainURL string // with the site's path, over TLS and without
	dir           string // has the logs
	tls           *tls.Config
}

func startProxy(t *testing.T) proxy {
	t.Helper()
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		nginx, err = exec.LookPath("/usr/sbin/nginx") // Debian puts that on the path of root alone
	}
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("nginx is not installed")
	}
	must(t, err)
	free := freeAddresses(t, 3)
	secure, plain, node := free[0], free[1], free[2]
	p := proxy{url: "https://" + secure + "/games", plainURL: "http://" + plain + "/games", dir: t.TempDir()}
	p.tls = certify(t, filepath.Join(p.dir, "tls"))

	// Only addresses and the places of files differ from the manual's.
	temporary := "http {"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		temporary += fmt.Sprintf(" %s_temp_path %[1]s;", kind)
	}
	file, err := os.ReadFile("../../../docs/nginx.conf")
	must(t, err)
	conf := string(file)
	for theirs, ours := range map[string]string{
		"listen 443": "listen " + secure, "listen 80": "listen " + plain, "/var/log/nginx/": "", "http {": temporary,
		"node1:8080": "unix:" + filepath.Join(p.dir, "down"), "node2:8080": node,
	} {
		if strings.Count(conf, theirs) != 1 {
			t.Fatalf("nginx.conf must have %q once", theirs)
		}
		conf = strings.Replace(conf, theirs, ours, 1)
	}
	must(t, os.WriteFile(filepath.Join(p.dir, "nginx.conf"), []byte(conf), 0o600))

	p.start(t, node, os.Args[0], "--addr", node, "--db", "db", "--public-url", p.url, "--trusted-proxy", "127.0.0.1", "--log-level", "debug")
	p.start(t, secure, nginx, "-p", p.dir+"/", "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off; master_process off; pid pid;")
	return p
}

// start runs a server until the test ends, and waits for it to listen.
func (p proxy) start(t *testing.T, address, program string, args ...string) {
	t.Helper()
	program, err := filepath.Abs(program)
	must(t, err)
	log, err := os.OpenFile(filepath.Join(p.dir, "servers.log"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	must(t, err)
	process := exec.CommandContext(t.Context(), program, args...)
	process.Dir, process.Env, process.Stderr = p.dir, append(os.Environ(), asProgram+"=1"), log
	must(t, errors.Join(process.Start(), log.Close()))
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has killed it
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			must(t, conn.Close())
			return
		}
	}
	t.Fatalf("%s does not listen:\n%s", program, p.log(t, "servers.log"))
}

func (p proxy) log(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(p.dir, name))
	must(t, err)
	return string(text)
}

func freeAddresses(t *testing.T, n int) (addresses []string) {
	t.Helper()
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer func() { must(t, listener.Close()) }()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

// certify writes a certificate for 127.0.0.1 and its key, and returns what a client needs to trust it.
func certify(t *testing.T, dir string) *tls.Config {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{{127, 0, 0, 1}}}
	template.Subject.CommonName = "Tiltyard's test"
	signed, signErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	must(t, cmp.Or(signErr, err, os.Mkdir(dir, 0o700),
		os.WriteFile(filepath.Join(dir, "fullchain.pem"), chain, 0o600),
		os.WriteFile(filepath.Join(dir, "privkey.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600)))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(chain)
	return &tls.Config{RootCAs: roots}
}
