// Package site renders the catalog's pages in Chinese and English. It does no file I/O.
//
// [Site.Case], [Site.Run], [Site.Overview] and [Site.NotePages] each turn records into a view model, which holds no
// words, and run it through templates/ once for each language. [Site.Assets] returns what the pages share.
//
// # Changing a page
//
//	templates/*.html          html/template files, which are minified once when they are loaded
//	templates/locales/*.yaml  key: {en: …, zh: …}, used as {{t "key"}} in a template and t("key") in a script
//	assets/css                style sheets; palette.css has every colour
//	assets/js                 modules with JSDoc types, which package bundle joins into one plain script
//	assets/vendor             the parts of ECharts that scripts/vendor-echarts.sh lists; make echarts rebuilds it
//
// Chart data in charts.js names its words by key and its colours by role, as in {chart.failed} and {color.get},
// and the page fills them in. charts.json has English and the light palette instead.
//
// Put each table in a <div class="card table" tabindex="0">, and give cells of running text the class "wide".
// Add a new kind of page to everyKindOfPage, whose tests check it on a phone, on paper, by keyboard and in Firefox.
//
// Every page has a Content-Security-Policy that allows scripts, style sheets and images from the site alone, and no
// inline script. Style attributes are allowed, because ECharts' tooltips need them.
package site
