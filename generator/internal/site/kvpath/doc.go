// Package kvpath makes the KV path page: one offline HTML file, in Chinese and English,
// that shows where the cache travels between two hosts.
//
// [ParseTopology] gives the network (nil is the built-in one), [Topology.Choose] picks up to three
// cases to illustrate it, and [Render] writes the page. The package reads nothing but its embedded files.
//
// The page must claim no more than its evidence, whatever the topology. So a topology cannot say where
// KV is drawn: the one KV arrow follows the path, from NPU to NPU, in the GET stage of a sample with a hit.
// What a topology can say, the validate files check.
//
// The page keeps its state after the # of its URL: stage (warmup, lookup, get, writeback or cleanup), sample
// (partial, zero or full), lang, and item (device-<id>, flow-<id>, or link-<n> for the nth link). Without JavaScript
// only a lone #lang=en or #lang=zh is read. Its security policy admits its own inline script and style by their hashes.
package kvpath
