package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// sources is a lesson's texts in one language. A text's id is its path in the file, such as "steps.twins.title".
type sources map[string]string

// textFile is the name of a language's texts among a game's files.
func textFile(language string) string { return "lesson/" + language + ".yaml" }

// read adds the texts of a language's file, if there is one.
func (s sources) read(files fs.FS, language string) error {
	if files == nil {
		return nil
	}
	var root textTree
	raw, err := fs.ReadFile(files, textFile(language))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = yaml.Unmarshal(raw, &root)
	}
	if err == nil {
		err = s.add("", root)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", textFile(language), err)
	}
	return nil
}

func (s sources) add(path string, tree textTree) error {
	for key, below := range tree.below {
		if below.text != "" {
			if s[path+key] != "" {
				return fmt.Errorf("%s is written twice", path+key)
			}
			s[path+key] = below.text
		}
		if err := s.add(path+key+".", below); err != nil {
			return err
		}
	}
	return nil
}

// textTree is a text, or a group of them by their keys.
type textTree struct {
	text  string
	below map[string]textTree
}

// UnmarshalYAML takes a function and not a node, since only then does the decoder notice an anchor that holds itself.
func (t *textTree) UnmarshalYAML(decode func(any) error) error {
	if decode(&t.text) == nil {
		return nil
	}
	return decode(&t.below)
}

// structureFile decodes lesson.yaml. A lesson in English alone may have its texts there too, each in its place.
type structureFile struct {
	lesson  *Lesson
	inPlace sources
}

// readStructure fills in a lesson but for its texts, and returns those that were written in place.
func readStructure(l *Lesson, structure string) (sources, error) {
	file := structureFile{l, sources{}}
	decoder := yaml.NewDecoder(strings.NewReader(structure))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil && !errors.Is(err, io.EOF) { // an empty file is told what it lacks
		return nil, err
	}
	return file.inPlace, nil
}

// UnmarshalYAML takes a function and not a node, since only then does the decoder go on refusing unknown keys.
func (f *structureFile) UnmarshalYAML(decode func(any) error) error {
	if err := decode(&f.inPlace); err != nil {
		return err
	}
	return decode(f.lesson)
}

// UnmarshalYAML takes the texts out of a structure, and leaves a null in the place of each.
func (s *sources) UnmarshalYAML(node *yaml.Node) error { return s.take("", node) }

var (
	groupKeys = []string{"steps", "board", "choices", "answers", "goal", "plan"}
	textKeys  = []string{
		"idea", "about", "opponent", "title", "text", "prompt", "player", "why", "otherwise", "missed", "explain",
		"say", "look", "misconception",
	}
)

func (s sources) take(path string, node *yaml.Node) (err error) {
	for i, child := range node.Content {
		switch {
		case node.Kind == yaml.SequenceNode:
			var item struct{ ID string }
			_ = child.Decode(&item) // a fault in it is reported when the structure is decoded
			err = s.take(path+cmp.Or(item.ID, strconv.Itoa(i+1))+".", child)
		case i%2 == 0: // a key
		case slices.Contains(groupKeys, node.Content[i-1].Value):
			err = s.take(path+node.Content[i-1].Value+".", child)
		case slices.Contains(textKeys, node.Content[i-1].Value):
			var written string
			if err = child.Decode(&written); written != "" {
				s[path+node.Content[i-1].Value] = written
			}
			node.Content[i] = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
