#!/bin/sh
# Rebuilds assets/vendor/ from the ECharts and esbuild that package.json pins. Run `npm ci` first.
# The bundle holds only the parts listed below: add a part here before a chart uses it.
set -eu
cd "$(dirname "$0")/.."
out=assets/vendor
version=$(node -p "require('echarts/package.json').version")

node_modules/.bin/esbuild --bundle --minify --format=iife --global-name=echarts --target=es2020 \
	--legal-comments=none --log-level=warning --define:process.env.NODE_ENV='"production"' \
	--banner:js="/*! Apache ECharts $version, Apache-2.0. See the LICENSE and NOTICE files in licenses/. */" \
	--outfile="$out/echarts.min.js" <<'JS'
import { use } from "echarts/core";
import { BarChart, CustomChart, LineChart, ScatterChart } from "echarts/charts";
import {
	AriaComponent, AxisPointerComponent, DatasetComponent, DataZoomInsideComponent, DataZoomSliderComponent,
	GraphicComponent, GridComponent, LegendComponent, MarkAreaComponent, MarkLineComponent, TitleComponent,
	TooltipComponent,
} from "echarts/components";
import { LabelLayout } from "echarts/features";
import { CanvasRenderer, SVGRenderer } from "echarts/renderers";

use([
	BarChart, CustomChart, LineChart, ScatterChart,
	AriaComponent, AxisPointerComponent, DatasetComponent, DataZoomInsideComponent, DataZoomSliderComponent,
	GraphicComponent, GridComponent, LegendComponent, MarkAreaComponent, MarkLineComponent, TitleComponent,
	TooltipComponent, LabelLayout, CanvasRenderer, SVGRenderer,
]);

export {
	connect, disconnect, getInstanceByDom, graphic, init, registerCustomSeries, version,
} from "echarts/core";
JS

mkdir -p "$out/licenses"
cp node_modules/echarts/LICENSE "$out/licenses/echarts-LICENSE.txt"
cp node_modules/echarts/NOTICE "$out/licenses/echarts-NOTICE.txt"
cp node_modules/echarts/licenses/LICENSE-d3 "$out/licenses/d3-LICENSE.txt"
cp node_modules/zrender/LICENSE "$out/licenses/zrender-LICENSE.txt"
cp node_modules/tslib/LICENSE.txt "$out/licenses/tslib-LICENSE.txt"
