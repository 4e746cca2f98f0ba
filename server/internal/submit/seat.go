package submit

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tiltyard/server/internal/refusal"
)

// A seat's token is kept in a file, as a browser keeps it in a cookie. That is what lets its author, and nobody else,
// run again under the same name.

// tokenFile is named for the site too, so that no other server is ever sent the token.
func (s *submission) tokenFile() string {
	return filepath.Join(s.Seats, digest(s.Link.site+"\n"+s.Link.code+"\n"+folded(s.Name)))
}

func folded(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

func digest(text string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(text))) }

// takeSeat returns to the seat that this name had, or else joins the class.
func (s *submission) takeSeat(ctx context.Context) (class, error) {
	kept, err := os.ReadFile(s.tokenFile())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return class{}, fmt.Errorf("reading the key to your seat: %w", err)
	}
	token, used, _ := strings.Cut(strings.TrimSpace(string(kept)), " ")
	pass := cmp.Or(s.Card, s.Link.pass)
	if token != "" {
		s.token = token
		switch c, err := s.class(ctx); {
		case refusal.Is(err, refusal.Forbidden):
			s.say("The seat that you had is gone: %v.", err)
		// A pass may be used up, or would let in one more device, so it is sent only if it may be for another seat.
		case err != nil, pass == "", digest(pass) == used, folded(c.Me.Name) == folded(s.Name):
			return c, err
		}
	}
	s.token = "" // sent with a pass, it would give up its own seat
	if err := s.join(ctx, pass); err != nil {
		return class{}, err
	}
	return s.class(ctx)
}

// join makes sure that it can keep the token before it asks for one, or the name would be taken and lost.
func (s *submission) join(ctx context.Context, pass string) error {
	var file *os.File
	err := os.MkdirAll(s.Seats, 0o700)
	if err == nil {
		file, err = os.CreateTemp(s.Seats, "new")
	}
	if err != nil {
		return fmt.Errorf("the key to your seat could not be kept: %w", err)
	}
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }() // both fail once it is in its place
	var seat struct{ Token string }
	switch err := s.call(ctx, "/students", map[string]string{"name": s.Name, "pass": pass}, &seat); {
	case refusal.Is(err, refusal.Taken):
		return fmt.Errorf("the name %q is taken in this class. If that is you, copy the command from your page in the class, "+
			"or add --card with a pass from your teacher. Otherwise choose another --name", s.Name)
	case refusal.Is(err, refusal.Forbidden) && pass == "":
		return fmt.Errorf("%w. The code of a card or a pass goes after --card", err)
	case err != nil:
		return err
	}
	s.token = seat.Token
	_, err = file.WriteString(s.token + " " + digest(pass) + "\n")
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), s.tokenFile())
	}
	if err != nil {
		s.say("The key to your seat could not be kept, so another run will need a pass from your teacher: %v.", err)
	}
	return nil
}
