package telestrations

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// Each file is a category. In it, a line ":: word" is followed by the house bots' picture of that word. A seed picks
// words by position, so a change to the words needs a new Version.
//
//go:embed gallery
var galleryFiles embed.FS

type picture struct {
	category, word string
	rows           []string
}

var gallery = readGallery()

func readGallery() (pictures []picture) {
	names, _ := fs.Glob(galleryFiles, "gallery/*.txt") // Neither can fail on embedded files.
	for _, name := range names {
		text, _ := galleryFiles.ReadFile(name)
		category := strings.ReplaceAll(strings.TrimSuffix(path.Base(name), ".txt"), "-", " ")
		for line := range strings.Lines(string(text)) {
			line = strings.TrimRight(line, "\r\n")
			if word, ok := strings.CutPrefix(line, ":: "); ok {
				pictures = append(pictures, picture{category: category, word: word})
			} else {
				last := &pictures[len(pictures)-1]
				last.rows = append(last.rows, line)
			}
		}
	}
	return pictures
}
