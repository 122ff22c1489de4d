package finding

// SamplesLeftOut is about the KV path page.
var SamplesLeftOut = define("samples_left_out", wording{notice: true,
	en:     "The KV path page leaves out the samples measured on {routes}, because its topology has other hosts.",
	zh:     "KV 路径页未显示在 {routes} 之间测得的样例，因为其拓扑画的是别的主机。",
	remedy: "To show them, name their hosts in a topology (`mkcatalog defaults topology` prints one), and set kv_path.topology."})
