package classroom

import (
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
)

// Language is that of the class's projector and print-outs, and of each student who has chosen no other.
func (r *Room) Language() text.Language { return text.Match(r.class.Load().Language) }

// ParseLanguage reads a tag such as "sk" or "ja-JP".
func ParseLanguage(typed string) (text.Language, error) {
	l, offered := text.Find(typed)
	if !offered {
		return l, refusal.New(refusal.Invalid, messages.Get("language.unknown", "typed", plain.Quote(typed), "languages", text.List(text.Offered())))
	}
	return l, nil
}

func (c *class) setLanguage(typed string) error {
	l, err := ParseLanguage(typed)
	if err == nil {
		c.Language = string(l)
	}
	return err
}
