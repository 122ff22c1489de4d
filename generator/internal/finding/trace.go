package finding

// CachedBeforeWarmup says that a case did not begin with a cold cache.
var CachedBeforeWarmup = define("cached_before_warmup", wording{
	en:     "Some of the case's keys were in the cache before its warm-up, so its hits may come from an earlier case.",
	zh:     "本组的部分键在预热前已在缓存中，命中的内容可能来自先前的实验组。",
	remedy: "Give each case a prefix and a namespace of its own, and repeat this one."})
