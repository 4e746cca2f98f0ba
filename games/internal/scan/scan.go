// Package scan reads the contests' plain-text formats: words set apart by any white space. Its errors name the line.
// Characters and numbers are read as package plain reads them.
package scan

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
)

// maxWord bounds the memory that input without white space can take.
const maxWord = 4096

// Reader reads one word at a time. It never waits for more than the character after a word, so it can follow a judge.
type Reader struct {
	in       *bufio.Reader
	word     []byte
	space    byte // the last white space that was read
	line     int  // where the reader is
	wordLine int  // where the last word was
}

// New reads UTF-8, or whatever a byte-order mark says.
func New(in io.Reader) *Reader {
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	return &Reader{in: bufio.NewReaderSize(decoded, 1<<16), line: 1, wordLine: 1}
}

// next reads a word into r.word, which is empty at the end of the input.
func (r *Reader) next() error {
	r.word = r.word[:0]
	for {
		c, err := r.in.ReadByte()
		if c >= utf8.RuneSelf {
			c = r.fold(c)
		}
		switch {
		case c > ' ' || err == nil && c != ' ' && (c < '\t' || c > '\r'):
			if len(r.word) == maxWord {
				return messages.Err("long-word", "line", r.Line(), "count", games.Digits(maxWord))
			}
			r.word, r.wordLine = append(r.word, c), r.line
			continue
		case err == nil:
		case errors.Is(err, io.EOF):
			return nil
		default:
			return err
		}
		// A line ends in LF, in CR, or in both.
		if c == '\r' || c == '\n' && (r.space != '\r' || len(r.word) > 0) {
			r.line++
		}
		if r.space = c; len(r.word) > 0 {
			return nil
		}
	}
}

// fold takes the first byte of a character that is not ASCII. If the character stands for an ASCII one, fold reads the
// rest of it and returns that. Otherwise it returns the byte.
func (r *Reader) fold(first byte) byte {
	_ = r.in.UnreadByte() // it follows ReadByte, so it cannot fail, and ReadRune has a byte to read
	wide, _, _ := r.in.ReadRune()
	if c := plain.Rune(wide); c < utf8.RuneSelf {
		return byte(c)
	}
	_ = r.in.UnreadRune()
	_, _ = r.in.Discard(1)
	return first
}

func (r *Reader) need(what text.Message) error {
	if err := r.next(); err != nil || len(r.word) > 0 {
		return err
	}
	return messages.Err("ends-early", "line", r.Line(), "what", what)
}

// Next reads the next word, which is "" at the end of the input.
func (r *Reader) Next() (string, error) {
	err := r.next()
	return string(r.word), err
}

// Word reads the next word. What is its name in errors, such as "the winner".
func (r *Reader) Word(what text.Message) (string, error) {
	err := r.need(what)
	return string(r.word), err
}

// Int reads the next word as an integer from low to high.
func (r *Reader) Int(what text.Message, low, high int64) (int64, error) {
	if err := r.need(what); err != nil {
		return 0, err
	}
	// Integer would make the word escape to the heap, so it is asked only about words that are not plainly right.
	if n, err := strconv.ParseInt(string(r.word), 10, 64); err == nil && low <= n && n <= high {
		return n, nil
	}
	n, err := Integer(string(r.word), what, low, high)
	if err != nil {
		return 0, r.Wrap(err)
	}
	return n, nil
}

// End fails if anything but white space is left. Last names what should have come last.
func (r *Reader) End(last text.Message) error {
	if err := r.next(); err != nil || len(r.word) == 0 {
		return err
	}
	return r.Extra(last)
}

// Extra is the error for the last word read, if it should not be there. Last names what should have come last.
func (r *Reader) Extra(last text.Message) error {
	return messages.Err("extra", "line", r.Line(), "typed", plain.Quote(string(r.word)), "last", last)
}

// Line is the line of the last word read, counted from 1.
func (r *Reader) Line() games.Digits { return games.Digits(r.wordLine) }

// Wrap says that a problem is with the last word read.
func (r *Reader) Wrap(problem error) error {
	return messages.Err("at-line", "line", r.Line(), "problem", problem)
}

// Errorf is [Reader.Wrap] in plain English, for input that only the command line reads.
func (r *Reader) Errorf(format string, args ...any) error { return r.Wrap(fmt.Errorf(format, args...)) }

// Pair splits a text of exactly two words. However long the text is, it takes no memory.
func Pair(typed string) (words [2]string, ok bool) {
	count := 0
	for word := range strings.FieldsSeq(typed) {
		if count == len(words) {
			return words, false
		}
		words[count] = word
		count++
	}
	return words, count == len(words)
}

// Integer reads an integer from low to high. What is its name, with which an error begins.
func Integer(typed string, what text.Message, low, high int64) (int64, error) {
	n, err := strconv.ParseInt(plain.Number(typed), 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, messages.Err("not-whole", "what", what, "typed", plain.Quote(typed))
	}
	if err != nil || n < low || n > high {
		return 0, messages.Err("outside", "what", what, "min", games.Digits(low), "max", games.Digits(high), "typed", plain.Short(typed))
	}
	return n, nil
}
