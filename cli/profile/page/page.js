// The page of a heap profile. Text from the program only ever enters the document as text nodes.
"use strict";

const { report, baseline } = JSON.parse(document.getElementById("data").textContent);
const MB = 1024 * 1024;
const PALETTE = ["#3b7dd8", "#e8833a", "#3aa76d", "#d64f5a", "#9467bd", "#22a7b8", "#c9a227", "#d671b0", "#8c6d52",
                 "#7a9e2f", "#5c6bc0", "#f0a8a0"];
const GREY = "#98a2ab";
const MARGIN = { left: 68, right: 28, top: 10, bottom: 38 };

// `zoom` is a range of bytes allocated, or null for the whole run.
const view = { by: report.by, zoom: null, sortKey: "atPeak", isDescending: true };

// Helpers

const byId = id => document.getElementById(id);
const sum = numbers => numbers.reduce((total, number) => total + number, 0);
const largest = numbers => numbers.reduce((most, number) => Math.max(most, number), 0);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) node.append(child);
  return node;
}
const element = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function sayBytes(bytes, digits = 1) {
  const units = ["B", "KB", "MB", "GB", "TB"];
  let unit = 0;
  for (; Math.abs(bytes) >= 1000 && unit + 1 < units.length; unit++) bytes /= 1024;
  return `${Number(bytes.toFixed(unit && (Math.abs(bytes) < 100 || digits > 1) ? digits : 0))} ${units[unit]}`;
}
const sayChange = bytes => (Math.abs(bytes) < 0.5 ? "0" : (bytes > 0 ? "+" : "") + sayBytes(bytes));

// A fix moves lines, so sites of two runs are matched by their definitions.
const matchKey = label => (baseline ? label.replace(/\S*:\d+:\d+/g, "").trim() : label);

function colourOf(label) {
  const labels = [report, baseline].flatMap(run => (run ? run.breakdowns[view.by].slice(0, PALETTE.length) : []));
  const index = labels.findIndex(band => band.label === label);
  return index < 0 || label === "(others)" ? GREY : PALETTE[index % PALETTE.length];
}
const swatch = label => element("span", { class: "swatch", style: `background: ${colourOf(label)}` });

const totalsOf = run => run.clocks.map((_, i) => sum(run.breakdowns[view.by].map(band => band.bytes[i])));

function rangeInView() {
  const end = largest([report, baseline].map(run => (run ? run.clocks[run.clocks.length - 1] : 0)));
  return view.zoom ?? [0, Math.max(end, 1)];
}

// With the one just outside on either side, so that the curve reaches the edges.
function samplesInView(run) {
  const [from, to] = rangeInView();
  const isInView = i => (run.clocks[i + 1] ?? run.clocks[i]) >= from && (run.clocks[i - 1] ?? 0) <= to;
  return run.clocks.map((_, i) => i).filter(isInView);
}

function sourceLink(file, line, text) {
  const index = report.sources.findIndex(source => source.file === file);
  if (index < 0) return text;
  const choose = () => {
    document.querySelector(".chosen")?.classList.remove("chosen");
    byId(`line-${index}-${line}`)?.classList.add("chosen");
  };
  return element("a", { href: `#line-${index}-${line}`, onclick: choose }, text);
}

// The chart

function ticks(from, to, count) {
  const rough = Math.max((to - from) / count, 1), unit = 1024 ** Math.floor(Math.log(rough) / Math.log(1024));
  const step = unit * [1, 2, 5, 10, 20, 50, 100, 256, 512, 1024].find(factor => factor * unit >= rough);
  const values = [];
  for (let value = Math.ceil(from / step) * step; value <= to; value += step) values.push(value);
  return values;
}

function makeScales(width, height, top) {
  const [from, to] = rangeInView(), across = width - MARGIN.left - MARGIN.right, floor = height - MARGIN.bottom;
  return {
    width, height, top, floor,
    x: clock => MARGIN.left + ((clock - from) / (to - from)) * across,
    y: bytes => floor - (bytes / top) * (floor - MARGIN.top),
    clockAt: x => from + Math.min(Math.max((x - MARGIN.left) / across, 0), 1) * (to - from),
  };
}

function drawAxes({ x, y, width, height, top, floor }) {
  return [
    ...ticks(0, top, 6).flatMap(bytes => [
      shape("line", { class: "grid", x1: MARGIN.left, x2: width - MARGIN.right, y1: y(bytes), y2: y(bytes) }),
      shape("text", { x: MARGIN.left - 8, y: y(bytes) + 4, "text-anchor": "end" }, sayBytes(bytes, 2)),
    ]),
    ...ticks(...rangeInView(), width / 110).map(clock =>
      shape("text", { x: x(clock), y: floor + 17, "text-anchor": "middle" }, sayBytes(clock, 2))),
    shape("text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, "allocated so far"),
  ];
}

// The inner svg clips the samples that lie outside the view.
function drawBands(run, { x, y, width, height }) {
  const samples = samplesInView(run), stacked = run.clocks.map(() => 0), across = width - MARGIN.left - MARGIN.right;
  const edge = () => samples.map(i => `${x(run.clocks[i]).toFixed(1)},${y(stacked[i]).toFixed(1)}`);
  const polygons = run.breakdowns[view.by].map(band => {
    const lower = edge();
    for (const i of samples) stacked[i] += band.bytes[i];
    const points = [...lower, ...edge().reverse()].join(" ");
    return shape("polygon", { points, fill: colourOf(band.label), "data-label": band.label });
  });
  return shape("svg", { x: MARGIN.left, width: across, height, viewBox: `${MARGIN.left} 0 ${across} ${height}` }, polygons);
}

function showTooltip(run, sample, event) {
  const bands = run.breakdowns[view.by], hovered = event.target.getAttribute("data-label");
  const shown = bands.filter(band => band.bytes[sample]).sort((a, b) => b.bytes[sample] - a.bytes[sample])
    .filter((band, rank) => rank < 5 || band.label === hovered);
  const total = sum(bands.map(band => band.bytes[sample])), tooltip = byId("tooltip");
  tooltip.replaceChildren(
    element("div", {}, `${sayBytes(total)} live after ${sayBytes(run.clocks[sample])} allocated`),
    ...shown.map(band => element("div", {}, swatch(band.label),
      element(band.label === hovered ? "strong" : "span", {}, `${sayBytes(band.bytes[sample])}  ${band.label}`))));
  tooltip.hidden = false;
  tooltip.style.left = "0";
  tooltip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - tooltip.offsetWidth - 20))}px`;
  tooltip.style.top = `${event.clientY + 14}px`;
}

function addPointer(svg, run, scales) {
  const cursor = shape("line", { class: "cursor", y1: MARGIN.top, y2: scales.floor, visibility: "hidden" });
  const selection = shape("rect", { class: "selection", y: MARGIN.top, height: scales.floor - MARGIN.top, width: 0 });
  const position = event => event.clientX - svg.getBoundingClientRect().left;
  let anchor = null;
  const move = event => {
    const here = position(event), distance = i => Math.abs(run.clocks[i] - scales.clockAt(here));
    const sample = run.clocks.reduce((best, _, i) => (distance(i) < distance(best) ? i : best), 0);
    const x = scales.x(run.clocks[sample]);
    fill(cursor, { x1: x, x2: x, visibility: "visible" }, []);
    if (anchor !== null) fill(selection, { x: Math.min(anchor, here), width: Math.abs(here - anchor) }, []);
    showTooltip(run, sample, event);
  };
  const release = event => {
    const ends = [anchor ?? position(event), position(event)].sort((a, b) => a - b), range = ends.map(scales.clockAt);
    anchor = null;
    selection.setAttribute("width", 0);
    if (ends[1] - ends[0] > 5 && range[1] - range[0] > 1) update({ zoom: range });
  };
  fill(svg, {
    onpointerdown: event => { anchor = position(event); svg.setPointerCapture(event.pointerId); },
    onpointermove: move,
    onpointerup: release,
    onpointerleave: () => { byId("tooltip").hidden = true; cursor.setAttribute("visibility", "hidden"); },
  }, [cursor, selection]);
}

// Two runs share their scales, so that the difference shows.
function renderCharts() {
  const runs = baseline ? [["Before: ", baseline], ["After: ", report]] : [["", report]];
  const top = 1.05 * largest(runs.map(([, run]) => { const totals = totalsOf(run); return largest(samplesInView(run).map(i => totals[i])); }));
  const scales = makeScales(Math.max(byId("charts").clientWidth, 200), baseline ? 230 : 360, Math.max(top, 1));
  byId("charts").replaceChildren(...runs.flatMap(([title, run]) => {
    const svg = shape("svg", { height: scales.height, role: "img", "aria-label": `${title}live bytes by ${view.by}` },
                      drawAxes(scales), drawBands(run, scales));
    addPointer(svg, run, scales);
    return title ? [element("h3", {}, `${title}${run.command}, at most ${sayBytes(run.max_live_bytes)} live`), svg] : [svg];
  }));
}

function highlight(label) {
  for (const polygon of document.querySelectorAll("polygon"))
    polygon.classList.toggle("dimmed", label !== null && matchKey(polygon.getAttribute("data-label")) !== matchKey(label));
}

// The table

// By least squares, with each sample weighted by the allocation that it stands for.
function slope(run, bytes, samples) {
  const weight = i => run.clocks[i] - (run.clocks[i - 1] ?? 0) + 1, total = sum(samples.map(weight));
  const mean = values => sum(samples.map(i => weight(i) * values[i])) / total;
  const x = mean(run.clocks), y = mean(bytes), spread = sum(samples.map(i => weight(i) * (run.clocks[i] - x) ** 2));
  return spread ? sum(samples.map(i => weight(i) * (run.clocks[i] - x) * (bytes[i] - y))) / spread : 0;
}

function rowsOf(run) {
  const samples = samplesInView(run), totals = totalsOf(run), merged = new Map();
  const peak = samples.reduce((best, i) => (totals[i] > totals[best] ? i : best), samples[0] ?? 0);
  const lastHigh = samples.findLast(i => totals[i] >= 0.8 * totals[peak]);
  for (const band of run.breakdowns[view.by]) {
    const label = matchKey(band.label), known = merged.get(label);
    merged.set(label, known ? { ...known, bytes: known.bytes.map((bytes, i) => bytes + band.bytes[i]) } : band);
  }
  return new Map([...merged].map(([label, band]) => [label, {
    band, label, mostly: band.mostly ?? "", atPeak: band.bytes[peak], share: band.bytes[peak] / (totals[peak] || 1),
    most: largest(samples.map(i => band.bytes[i])), growth: MB * slope(run, band.bytes, samples.filter(i => i && i <= lastHigh)),
  }]));
}

function tableRows() {
  const rows = rowsOf(report), before = baseline ? rowsOf(baseline) : new Map();
  for (const [label, old] of before)
    if (!rows.has(label)) rows.set(label, { ...old, band: { label: old.band.label }, atPeak: 0, share: 0, most: 0, growth: 0 });
  return [...rows.values()].map(row => {
    const most = before.get(row.label)?.most ?? 0;
    return { ...row, before: most, change: row.most - most };
  });
}

function tableColumns() {
  const name = row => element("span", { class: "label" }, swatch(row.band.label), sourceLink(row.band.file, row.band.line, row.label));
  return [
    { key: "label", title: view.by[0].toUpperCase() + view.by.slice(1), show: name, isText: true },
    view.by === "site" && { key: "mostly", title: "Mostly", show: row => row.mostly, isText: true },
    { key: "atPeak", title: "At the peak", show: row => sayBytes(row.atPeak) },
    { key: "share", title: "Share", show: row => `${(100 * row.share).toFixed(1)}%` },
    { key: "growth", title: "Growth per MB", show: row => sayChange(row.growth) },
    { key: "most", title: "Most", show: row => sayBytes(row.most) },
    baseline && { key: "before", title: "Most before", show: row => sayBytes(row.before) },
    baseline && { key: "change", title: "Change", show: row => sayChange(row.change) },
  ].filter(Boolean);
}

function renderTable() {
  const columns = tableColumns(), { sortKey, isDescending } = view;
  const alignment = column => ({ class: column.isText ? "" : "number" });
  const heading = column => element("th",
    { ...alignment(column), "aria-sort": column.key !== sortKey ? "none" : isDescending ? "descending" : "ascending" },
    element("button", {
      id: `sort-${column.key}`,
      onclick: () => update({ sortKey: column.key, isDescending: column.key === sortKey ? !isDescending : !column.isText }),
    }, column.title));
  const order = (a, b) => ((a[sortKey] > b[sortKey]) - (a[sortKey] < b[sortKey])) * (isDescending ? -1 : 1);
  byId("bands").tHead.replaceChildren(element("tr", {}, columns.map(heading)));
  byId("bands").tBodies[0].replaceChildren(...tableRows().sort(order).map(row =>
    element("tr", { onpointerenter: () => highlight(row.band.label), onpointerleave: () => highlight(null) },
            columns.map(column => element("td", alignment(column), column.show(row))))));
}

// The parts that never change

function renderFigures() {
  document.title = `Heap profile of ${report.command}`;
  byId("command").textContent = report.command;
  const figure = (title, key, say) => element("div", {}, element("dt", {}, title),
    element("dd", {}, say(report[key]), baseline ? element("small", {}, ` was ${say(baseline[key])}`) : []));
  byId("figures").append(figure("Most live", "max_live_bytes", sayBytes), figure("Allocated", "allocated_bytes", sayBytes),
    figure("Process memory", "max_process_bytes", bytes => (bytes ? sayBytes(bytes) : "unknown")),
    figure("Censuses", "censuses", String), figure("Exit status", "status", String));
}

function renderPaths() {
  const step = ({ thing, place, file, line, is_elided }, depth) =>
    element("li", { style: `padding-left: ${Math.min(depth, 8)}em` }, is_elided ? "\u2026 " : "",
            element("code", {}, thing), " ", sourceLink(file, line, place));
  for (const path of [...report.paths].sort((a, b) => b.bytes - a.bytes))
    byId("paths").append(element("h3", {}, sayBytes(path.bytes)), element("ol", { class: "path" }, path.steps.map(step)));
  if (!report.paths.length) byId("paths").append("The program allocated too little for a census.");
}

function renderSources() {
  const amount = bytes => {
    const percent = Math.max(2, (100 * bytes) / report.max_live_bytes);
    const style = bytes ? `background: linear-gradient(to left, color-mix(in srgb, var(--heat) 60%, transparent) ${percent}%, transparent 0)` : "";
    return element("td", { class: "number", style }, bytes ? sayBytes(bytes) : "");
  };
  report.sources.forEach((source, index) => {
    const lines = source.text.replace(/\n$/, "").split("\n").map((text, i) =>
      element("tr", { id: `line-${index}-${i + 1}` }, (source.margin[i + 1] ?? [0, 0]).map(amount),
              element("td", { class: "number line-number" }, String(i + 1)), element("td", { class: "text" }, text)));
    const headings = element("tr", {}, ["at the peak", "    most", "", ""].map(title => element("th", { class: "number" }, title)));
    byId("sources").append(element("h3", {}, source.file),
                           element("div", { class: "listing" }, element("table", { class: "source" }, headings, lines)));
  });
}

function update(changes) {
  Object.assign(view, changes);
  const focused = document.activeElement.id;
  byId("breakdowns").replaceChildren(...Object.keys(report.breakdowns).map(by =>
    element("button", { id: `by-${by}`, "aria-pressed": by === view.by, onclick: () => update({ by }) }, by)));
  byId("whole-run").disabled = !view.zoom;
  byId("tooltip").hidden = true;
  renderCharts();
  renderTable();
  if (focused) byId(focused)?.focus();
}

renderFigures();
renderPaths();
renderSources();
byId("whole-run").addEventListener("click", () => update({ zoom: null }));
addEventListener("resize", renderCharts);
update(baseline ? { sortKey: "change", isDescending: false } : {});
