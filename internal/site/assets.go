package site

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/http"
	"path"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

//go:embed static
var static embed.FS

// contentTypes is fixed here because the system's table may call a script plain text, which no browser would run.
var contentTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml",
	".txt": "text/plain; charset=utf-8", ".json": "application/json",
}

// assets share one version, so that a script's relative imports are as cacheable as the script.
type assets struct {
	version string
	files   map[string][]byte
}

func loadAssets() assets {
	files, sum := map[string][]byte{}, sha256.New()
	// An embedded folder cannot fail to be read.
	_ = fs.WalkDir(static, "static", func(name string, _ fs.DirEntry, _ error) error {
		if content, err := static.ReadFile(name); err == nil {
			files[name[len("static/"):]] = content
			fmt.Fprintf(sum, "%s %d %s", name, len(content), content)
		}
		return nil
	})
	return assets{hex.EncodeToString(sum.Sum(nil)[:6]), files}
}

func (a assets) url(name string) (string, error) {
	if _, ok := a.files[name]; !ok {
		return "", fmt.Errorf("there is no asset %q", name)
	}
	return "/static/" + a.version + "/" + name, nil
}

// serve answers for another release's version too, as its pages may still be open, but lets nobody keep that.
func (a assets) serve(r *web.Request) (any, error) {
	name := r.PathValue("name")
	content, ok := a.files[name]
	if !ok {
		return nil, Refuse(http.StatusNotFound, "There is no file %.100q.", name)
	}
	if r.PathValue("version") == a.version {
		r.Writer.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return web.Document{ContentType: contentTypes[path.Ext(name)], Body: content}, nil
}
