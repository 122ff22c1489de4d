# What surrounds every page. In all locale files, {0}, {1} and so on stand for arguments.
page.lang: {en: "en", zh: "zh-CN"}
page.title: {en: "Mooncake KV experiments", zh: "Mooncake KV 实验目录"}
page.skip: {en: "Skip to content", zh: "跳到正文"}
page.site: {en: "Site", zh: "站点导航"}
page.sections: {en: "On this page", zh: "本页内容"}
page.dark: {en: "Dark", zh: "深色"}
page.synthetic:
  en: "Synthetic data: these numbers were generated, not measured."
  zh: "合成数据：本站数值由程序生成，并非实测结果。"
page.footer:
  en: "Built by mkcatalog. A dash means missing, never zero. Charts by"
  zh: "由 mkcatalog 生成。“—”表示缺失，不是 0。图表绘制："
page.chart_needs_js:
  en: "This chart needs JavaScript. The tables and downloads hold its numbers."
  zh: "此图需要 JavaScript；数值见表格和下载文件。"
page.stop: {en: ".", zh: "。"}
page.comma: {en: ", ", zh: "、"}
page.scrolls: {en: "Scroll sideways for more →", zh: "左右滑动查看更多 →"}

nav.home: {en: "Catalog", zh: "实验目录"}
nav.compare: {en: "Compare", zh: "对比"}
nav.kvpath: {en: "KV path", zh: "实验 KV 路径"}
nav.method: {en: "Method", zh: "方法与口径"}
nav.notes: {en: "Notes", zh: "笔记"}

# Keys that start with "chart." translate the English inside chart options.
chart.declared: {en: "declared", zh: "声明"}
chart.verified: {en: "verified", zh: "已核验"}
chart.payload: {en: "KV payload", zh: "KV 有效载荷"}
