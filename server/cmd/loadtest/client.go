package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// credentials present a token both to the API and to the pages.
func credentials(token string) http.Header {
	if token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + token}, "Cookie": {"tiltyard=" + token}}
}

// call is a GET, or with a body a POST. It reads the answer into a value, if it is given one.
func (s *server) call(ctx context.Context, path, token, body string, into any) error {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://"+s.addr+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = credentials(token)
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }() // reading has said what went wrong
	answer, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode >= http.StatusBadRequest:
		return fmt.Errorf("%s %s: %s: %.200s", method, path, response.Status, answer)
	case into == nil:
		return nil
	}
	return json.Unmarshal(answer, into)
}

type match struct {
	ID                  string
	Tokens, Invitations []string
}

func (s *server) create(ctx context.Context, setup string) (m match, err error) {
	err = s.call(ctx, "/api/v1/matches", "", setup, &m)
	return m, err
}

func (m match) api() string  { return "/api/v1/matches/" + m.ID }
func (m match) page() string { return "/m/" + m.ID }

func moveJSON(ply int, move string) string { return fmt.Sprintf(`{"ply":%d,"move":%q}`, ply, move) }

// post makes a move through the API. Seats take turns in all the games that are played here.
func (s *server) post(ctx context.Context, m match, ply int, move string) error {
	return s.call(ctx, m.api()+"/moves", m.Tokens[ply%len(m.Tokens)], moveJSON(ply, move), nil)
}

type socket struct{ *websocket.Conn }

var (
	dialer  = websocket.Dialer{ReadBufferSize: 16 << 10, WriteBufferPool: new(sync.Pool)}
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

func (s *server) dial(ctx context.Context, path, token string) (socket, error) {
	conn, response, err := dialer.DialContext(ctx, "ws://"+s.addr+path+"/ws", credentials(token))
	if response != nil {
		_ = response.Body.Close() // it is in memory
		if err != nil {
			err = fmt.Errorf("the socket of %s: %s", path, response.Status)
		}
	}
	if err == nil {
		context.AfterFunc(ctx, func() { _ = conn.Close() }) // the scenario is over
	}
	return socket{conn}, err
}

func (s socket) say(message string) error {
	return s.WriteMessage(websocket.TextMessage, []byte(message))
}

// hear passes messages on until one is enough. They are searched and not parsed, since the generator takes its CPU time
// from the cores that the server needs.
func (s socket) hear(enough func(message []byte) bool) error {
	for done := false; !done; {
		_, reader, err := s.NextReader()
		if err != nil {
			return err
		}
		buffer := buffers.Get().(*bytes.Buffer)
		buffer.Reset()
		if _, err := buffer.ReadFrom(reader); err != nil {
			return err
		}
		switch message := buffer.Bytes(); {
		case !bytes.HasPrefix(message, []byte(`{"answer"`)):
			done = enough(message)
		case bytes.Contains(message, []byte(`"refusal"`)):
			return fmt.Errorf("the server answered %s", message)
		}
		buffers.Put(buffer)
	}
	return nil
}

// await waits for the push of a ply, or of a later one.
func (s socket) await(ply int) error {
	return s.hear(func(message []byte) bool { return plyIn(message) >= ply })
}

func plyIn(message []byte) int { return numberAfter(message, `"ply":`) }

// numberAfter reads the digits that follow a text's first occurrence, or gives -1.
func numberAfter(message []byte, text string) int {
	_, rest, _ := bytes.Cut(message, []byte(text))
	n, err := strconv.Atoi(string(rest[:len(rest)-len(bytes.TrimLeft(rest, "0123456789"))]))
	if err != nil {
		return -1
	}
	return n
}

// each does something n times, so many at once, and stops at the first error.
func each(ctx context.Context, n, atOnce int, do func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		group.Go(func() error { return do(i) })
	}
	return group.Wait()
}

func sleepUntil(ctx context.Context, t time.Time) error {
	select {
	case <-time.After(time.Until(t)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
