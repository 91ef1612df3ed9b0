"""The web page’s style sheet. `--game` is set to the game’s colour."""

STYLE = """
:root { color-scheme: light dark; --page: #fffdf7; --ink: #22261f; --dim: #5c6156; --line: #ddd5c2;
  --wash: #f5f0e4; --mixed: #8f5608; --mixed-wash: #fbeed2; --bad: #a3242f; --bad-wash: #f9e6e1;
  --good: #1d5c48; --good-wash: #e6efe4; --accent: var(--ink); --least: 0; --most: 0.45;
  --serif: "PT Serif", Charter, "Iowan Old Style", Georgia, "Noto Serif", serif;
  --sans: "Fira Sans", system-ui, sans-serif; }
@media screen and (prefers-color-scheme: dark) { :root { --page: #1b201e; --ink: #e9e5d8; --dim: #a9b0a4;
  --line: #39413c; --wash: #242b28; --mixed: #f0b95c; --mixed-wash: #3b311b; --bad: #f3969a;
  --bad-wash: #3d2527; --good: #74c7a3; --good-wash: #21362e; --least: 0.8; --most: 1; } }
@supports (color: oklch(from red l c h)) {
  :root { --accent: oklch(from var(--game) clamp(var(--least), l, var(--most)) c h); } }
body { max-width: 37rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--page);
  color: var(--ink); font: 1.19rem/1.6 var(--serif); overflow-wrap: anywhere; }
p { margin: 0 0 0.9em; white-space: pre-wrap; }
header { margin: 0 0 3.5rem; text-align: center; }
.cover { max-width: 100%; max-height: 80vh; border-radius: 10px; }
.banner { display: block; width: 100%; aspect-ratio: 2; object-fit: cover; border-radius: 10px; }
h1 { margin: 2.5rem 0 0.6rem; font-size: clamp(2rem, 9vw, 3rem); line-height: 1.1;
  text-wrap: balance; }
header p { margin: 0; color: var(--dim); font-size: 1.3rem; font-style: italic; }
header .author { margin-top: 1rem; color: var(--ink); font-style: normal; }
header .blurb { margin-top: 1.2rem; font-size: 1.05rem; }
header::after { content: ""; display: block; width: 4rem; margin: 2rem auto 0;
  border-top: 4px double var(--accent); }
nav { margin-bottom: 4rem; font-size: 1.05rem; }
nav h2, .group, .label, .step { color: var(--accent); font: 600 0.75rem/1.5 var(--sans);
  letter-spacing: 0.12em; text-transform: uppercase; }
nav ol { margin: 0; padding: 0; list-style: none; }
nav h2, .group { padding-bottom: 0.2rem; border-bottom: 1px solid var(--line); }
nav a { display: block; padding-block: 0.1rem; color: inherit; text-decoration: none; }
nav a:hover, nav a:focus-visible { color: var(--accent); text-decoration: underline; }
nav .chapter { margin-top: 0.6rem; font-weight: 700; }
nav .depth-1 a { padding-inline-start: 1.25rem; }
nav .depth-2 a { padding-inline-start: 2.5rem; }
.story, .session, .scene { line-height: 1.2; break-after: avoid; scroll-margin-top: 1.5rem; }
.story { margin: 5rem 0 2rem; font-size: 2.1rem; text-align: center; }
.session { margin: 3.5rem 0 1rem; font-size: 1.55rem; text-align: center; }
.story + .session { margin-top: 0; }
.scene { margin: 2.5rem 0 0.8rem; color: var(--accent); font-size: 1.3rem; }
.label { display: block; margin-bottom: 0.3rem; }
.scene .label, .step { color: var(--dim); }
.note, footer { color: var(--dim); font: 0.875rem/1.5 var(--sans); text-align: center; }
.opening::first-letter { initial-letter: 2; margin-inline-end: 0.3em; color: var(--accent);
  font-weight: 700; }
.step { margin: 1.1rem 0 0.1rem; font-size: 0.68rem; break-after: avoid; }
blockquote { margin: 1.4rem 1.5rem; padding: 0.9rem 0.5rem 0; border-block: 1px solid var(--line);
  font-size: 0.95em; }
main ul, main ol { margin: 0 0 0.9em; padding-inline: 1.8em; }
main li { margin-bottom: 0.2em; white-space: pre-wrap; }
main li::marker { color: var(--accent); }
figure { margin: 1.6rem 0; text-align: center; break-inside: avoid; }
.picture { max-width: 100%; max-height: 85vh; border-radius: 6px; }
figcaption { margin-top: 0.3rem; color: var(--dim); font-size: 0.95rem; font-style: italic; }
.heading, .subheading { margin: 1.1em 0 0.2em; font-size: 1.05em; break-after: avoid; }
.subheading { color: var(--accent); font-size: 1em; font-style: italic; }
.aside { margin-inline: 1.5rem; color: var(--dim); font: italic 0.95rem/1.5 var(--sans); }
.break { margin: 2rem 0; border: 0; color: var(--accent); text-align: center; overflow: visible; }
.break::after { content: "*  *  *"; white-space: pre; }
aside { --tone: var(--accent); display: flex; gap: 1rem; align-items: center; justify-content: space-between;
  margin: 0.5rem 0; padding: 0.45rem 0.8rem; border-left: 3px solid var(--tone); border-radius: 0 8px 8px 0;
  background: var(--wash); font: 0.92rem/1.4 var(--sans); break-inside: avoid; }
aside + p { margin-top: 1rem; }
aside.good { --tone: var(--good); background: var(--good-wash); }
aside.mixed { --tone: var(--mixed); background: var(--mixed-wash); }
aside.bad { --tone: var(--bad); background: var(--bad-wash); }
aside.quiet { border-color: var(--line); background: none; }
aside p { margin: 0; white-space: normal; }
aside .lead, aside strong, aside span { white-space: pre-wrap; }
.lead { color: var(--dim); font-size: 0.82rem; }
.plot-card strong, .table-card strong, .twist-card strong { font: italic 1.1rem/1.4 var(--serif); }
.oracle-card strong, .spark-card strong { font: bold 1.1rem/1.4 var(--serif); }
.dice { flex: none; max-width: 9rem; text-align: right; }
.dice span { display: inline-block; min-width: 1.6rem; margin: 2px; border: 1.5px solid var(--tone);
  border-radius: 5px; background: var(--page); font-weight: 600; line-height: 1.6rem; text-align: center; }
.dice .dropped { border: 1.5px dashed var(--dim); background: none; color: var(--dim); font-weight: 400; }
.dice .guide { background: var(--tone); color: var(--page); }
.group { margin: 2.2rem 0 0.8rem; }
.member { display: flow-root; margin-bottom: 1.3rem; font-size: 1.05rem; }
.portrait { float: right; width: 4.5rem; margin-left: 1rem; border-radius: 8px; }
.member p { margin: 0 0 0.4em; line-height: 1.45; }
.member .name { margin: 0; font-size: 1.25rem; break-after: avoid; }
.member .concept { font-style: italic; }
.member .details { color: var(--dim); font: 0.9rem/1.5 var(--sans); }
footer { margin-top: 4rem; padding-top: 1.2rem; border-top: 1px solid var(--line); }
@media print { :root { --page: #fff; } body { font-size: 11.5pt; } nav { display: none; } }
"""
