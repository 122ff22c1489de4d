package survey

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"mkcatalog/generator/internal/durable"
)

const direntBuffer = 16 << 10

// walker uses the system calls directly: package os would make six more for each folder,
// and this walk is most of the cost of a build with nothing to do.
type walker struct {
	group  errgroup.Group
	mu     sync.Mutex
	survey *Survey
}

// walk lists the folder whose entries' paths start with prefix.
func (w *walker) walk(prefix string, buf []byte) error {
	dir := w.survey.Root + "/" + prefix
	names, files, err := list(dir, buf)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return &fs.PathError{Op: "list", Path: filepath.Clean(dir), Err: err}
	}
	var below []string
	w.mu.Lock()
	for i, name := range names {
		if f := &files[i]; f.Mode.IsDir() {
			w.survey.Folders[prefix+name] = f.Mode.Perm()
			below = append(below, prefix+name+"/")
		} else {
			w.survey.Files[prefix+name] = f
		}
	}
	w.mu.Unlock()
	for _, sub := range below {
		// Only the top levels are worth a goroutine each.
		if depth(sub) <= 2 && w.group.TryGo(func() error { return w.walk(sub, make([]byte, direntBuffer)) }) {
			continue
		}
		if err := w.walk(sub, buf); err != nil {
			return err
		}
	}
	return nil
}

func depth(prefix string) int { return strings.Count(prefix, "/") }

// list returns the names in a folder, and what lstat says of each.
func list(dir string, buf []byte) ([]string, []File, error) {
	fd, err := retry(func() (int, error) { return unix.Open(dir, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0) })
	if err != nil {
		return nil, nil, err
	}
	defer unix.Close(fd)
	names := make([]string, 0, 16)
	for {
		n, err := retry(func() (int, error) { return unix.ReadDirent(fd, buf) })
		if err != nil {
			return nil, nil, err
		} else if n == 0 {
			break
		}
		_, _, names = unix.ParseDirent(buf[:n], -1, names)
	}
	files, found := make([]File, len(names)), names[:0]
	for _, name := range names {
		var st unix.Stat_t
		_, err := retry(func() (int, error) { return 0, unix.Fstatat(fd, name, &st, unix.AT_SYMLINK_NOFOLLOW) })
		if errors.Is(err, unix.ENOENT) {
			continue // Deleted meanwhile, as rsync's temporary files are.
		} else if err != nil {
			return nil, nil, os.NewSyscallError("stat "+name, err)
		}
		f := &files[len(found)]
		f.Stamp = durable.Stamp{Size: st.Size, ModNS: st.Mtim.Nano(), ChangeNS: st.Ctim.Nano(), Inode: st.Ino}
		f.Mode = modeOf(&st)
		found = append(found, name)
	}
	return found, files, nil
}

func modeOf(st *unix.Stat_t) fs.FileMode {
	perm := fs.FileMode(st.Mode) & fs.ModePerm
	switch st.Mode & unix.S_IFMT {
	case unix.S_IFREG:
		return perm
	case unix.S_IFDIR:
		return perm | fs.ModeDir
	case unix.S_IFLNK:
		return perm | fs.ModeSymlink
	default:
		return perm | fs.ModeIrregular
	}
}

// retry repeats a system call that a signal interrupted, which happens on network mounts.
func retry(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, unix.EINTR) {
			return n, err
		}
	}
}
