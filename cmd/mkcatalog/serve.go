package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func serveCommand() *cobra.Command {
	var opts generator.Options
	var port uint16
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Preview the built site on this machine",
		Example: `  mkcatalog serve --workspace /tmp/demo --port 8080`,
		Args:    cobra.NoArgs,
	}
	workspaceFlags(cmd, &opts)
	cmd.Flags().StringVar(&opts.Out, "out", "", "the site's `DIR` (default experiments/public in the workspace)")
	cmd.Flags().Uint16Var(&port, "port", 8040, "the port `N` on 127.0.0.1; 0 takes any free one")
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		site, err := generator.SiteFolder(opts)
		if err != nil {
			return err
		}
		return serve(cmd.Context(), results(cmd), site, port)
	})
	return cmd
}

func serve(ctx context.Context, out terminal, site string, port uint16) error {
	if _, err := os.Stat(filepath.Join(site, "index.html")); err != nil {
		return fmt.Errorf("there is no site in %s; run `mkcatalog build` first", site)
	}
	root, err := os.OpenRoot(site)
	if err != nil {
		return err
	}
	defer root.Close()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port", err)
	}
	server := &http.Server{Handler: preview(http.FileServerFS(root.FS())), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	out.printf("Serving %s\nOpen http://%s/ and stop with Ctrl-C.\n", site, listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// preview keeps the browser from caching, and answers only under a local name:
// a web page could otherwise point a name of its own at 127.0.0.1 and read the unpublished site.
func preview(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if host != "localhost" && !net.ParseIP(host).IsLoopback() {
			http.Error(w, "open this preview as 127.0.0.1 or localhost", http.StatusMisdirectedRequest)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
