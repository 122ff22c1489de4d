package allowlist

import "testing"

func TestTextOfAnUnlistedFileOrColumnIsNumbered(t *testing.T) {
	list, err := Parse("allowlist.yaml", []byte("files: {case: [a.csv, b.csv]}\ndeny: [c.csv]\ncolumns: [host]\n"))
	if err != nil {
		t.Fatal(err)
	}
	labels := list.Labels()
	for _, test := range []struct{ file, column, text, want string }{
		{"a.csv", "host", "gpu7", "gpu7"},
		{"c.csv", "host", "gpu7", "#1"},
		{"d.csv", "host", "gpu8", "#2"},
		{"a.csv", "worker", "pod-x", "#1"},
		{"a.csv", "worker", "7", "#2"},
		{"b.csv", "worker", "pod-x", "#1"},
		{"b.csv", "worker", "", ""},
	} {
		if got := labels.Of(test.file, test.column, test.text); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
