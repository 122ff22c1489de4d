// Package kvpath makes the KV path page: one offline HTML file, in Chinese and English,
// that shows where the cache travels between two hosts.
//
// [ParseTopology] gives the network (nil is the built-in one), [Topology.Choose] picks up to three
// cases to illustrate it, and [Render] writes the page. The package reads nothing but its embedded files.
//
// The page must claim no more than its evidence, whatever the topology. So a topology cannot say where
// KV is drawn: the one KV arrow follows the path, from NPU to NPU, in the GET stage of a sample with a hit.
// What a topology can say, the validate files check.
package kvpath
