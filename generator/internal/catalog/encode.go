package catalog

import "encoding/json"

// Encode returns a record as it is published: indented JSON with a final newline.
func Encode(record any) []byte {
	data, err := json.MarshalIndent(record, "", " ")
	if err != nil {
		panic(err) // Records hold only strings and finite numbers.
	}
	return append(data, '\n')
}
