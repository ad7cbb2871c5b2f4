// The look that every page shares. `look` has the `color`'s name, the `paper` and the `family`.

#let ink = rgb("#17241a")
#let soft-ink = rgb("#4a554c")
#let rule-grey = rgb("#9aa39b")
#let wood = rgb("#f6dfb2")

// `deep` carries white text and `tint` carries ink, in colour and in grey alike.
#let palettes = (
  red: (deep: rgb("#b3261e"), bright: rgb("#f2776b"), tint: rgb("#fdebe8")),
  orange: (deep: rgb("#b84a00"), bright: rgb("#ff9a3c"), tint: rgb("#fff0df")),
  yellow: (deep: rgb("#7d5d00"), bright: rgb("#ffd23f"), tint: rgb("#fff7d4")),
  green: (deep: rgb("#176b38"), bright: rgb("#74cf7e"), tint: rgb("#e7f6e6")),
  blue: (deep: rgb("#14549e"), bright: rgb("#6cb8f7"), tint: rgb("#e6f2fd")),
  purple: (deep: rgb("#63309b"), bright: rgb("#bb92ef"), tint: rgb("#f3ebfc")),
)
#let colors(look) = palettes.at(look.color)

#let display-font = ("Fredoka", "Noto Sans")
#let name-font = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Devanagari", "Fredoka")

#let paper-size(look) = if look.paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }

// A whole number as people write it: 10,000.
#let grouped(number, mark) = str(number).replace(regex("(\\d+?)(\\d{3})?(\\d{3})$"), found => found.captures.filter(part => part != none).join(mark))

// Pips as (column, row) on a 3 × 3 grid.
#let pip-places = (
  (),
  ((1, 1),),
  ((2, 0), (0, 2)),
  ((2, 0), (1, 1), (0, 2)),
  ((0, 0), (2, 0), (0, 2), (2, 2)),
  ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)),
  ((0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)),
)

#let die(face, size: 14pt, fill: white, pips: ink, outline: ink) = box(
  width: size,
  height: size,
  radius: size * 0.2,
  fill: fill,
  stroke: calc.max(0.6pt, size * 0.04) + outline,
  for (column, row) in pip-places.at(face) {
    place(
      top + left,
      dx: size * (0.165 + 0.24 * column),
      dy: size * (0.165 + 0.24 * row),
      circle(radius: size * 0.095, fill: pips, stroke: none),
    )
  },
)

#let dice(faces, size: 14pt, ..style) = box(stack(
  dir: ltr,
  spacing: size * 0.18,
  ..faces.map(face => die(face, size: size, ..style)),
))

// A user's text, all in one font: Fredoka stacks Vietnamese marks badly and has no Cyrillic.
// `whole` is the name that `words` is a line of.
#let typed(words, whole: none) = {
  let whole = if whole == none { words } else { whole }
  let plain = whole.match(regex("[^\u{20}-\u{ff}’–]")) == none
  let right-to-left = whole.match(regex("^[^\p{L}]*[\p{Arabic}\p{Hebrew}]")) != none
  text(font: if plain { display-font } else { name-font }, dir: if right-to-left { rtl } else { ltr }, words)
}

// A user's text as large as fits, up to `size`, on one line or on two if that reads larger.
#let fitted(words, width, height, size: 14pt, lines: 2, alignment: center) = context {
  let parts = words.split(" ")
  let readings = ((words,),)
  if lines > 1 and parts.len() > 1 {
    let gap(at) = calc.abs(parts.slice(0, at).join(" ").clusters().len() * 2 - words.clusters().len())
    let at = range(1, parts.len()).sorted(key: gap).first()
    readings.push((parts.slice(0, at).join(" "), parts.slice(at).join(" ")))
  }
  let set-at(reading, size) = {
    set text(size: size, top-edge: "bounds", bottom-edge: "bounds")
    stack(spacing: size * 0.15, ..reading.map(line => align(alignment, box(typed(line, whole: words)))))
  }
  let share(reading) = {
    let natural = measure(set-at(reading, size))
    calc.min(1, 0.99 * width / calc.max(natural.width, 1pt), height / calc.max(natural.height, 1pt))
  }
  let best = readings.sorted(key: reading => -share(reading) + 0.1 * reading.len()).first()
  box(width: width, height: height, align(alignment + horizon, set-at(best, size * share(best))))
}

// The band that opens a page.
#let masthead(look, title, subtitle: none, faces: (5, 3, 6)) = block(
  width: 100%,
  height: 19mm,
  radius: 4mm,
  fill: colors(look).deep,
  inset: (x: 6mm),
  below: 4mm,
  align(horizon, grid(
    columns: (auto, 1fr, auto),
    column-gutter: 5mm,
    text(fill: white, size: 27pt, weight: 650, title),
    text(fill: white, size: 11pt, weight: 500, subtitle),
    stack(
      dir: ltr,
      spacing: 2.2mm,
      ..faces.enumerate().map(((n, face)) => rotate(if calc.even(n) { -9deg } else { 10deg }, die(face, size: 9.5mm))),
    ),
  )),
)

#let section-title(look, title) = block(sticky: true, below: 0.55em, text(
  fill: colors(look).deep,
  size: 1.2em,
  weight: 620,
  title,
))

// One or more pages. `name` is the bookmark, and `note` the small print at the foot.
#let sheet(look, name, note: none, margin: 12mm, flipped: false, body) = page(
  paper: if look.paper == "a4" { "a4" } else { "us-letter" },
  flipped: flipped,
  margin: if note == none { margin } else { (rest: margin, bottom: margin + 4mm) },
  footer-descent: 2mm,
  footer: if note != none { align(center, text(size: 7.5pt, fill: soft-ink, note)) },
  {
    set text(font: display-font, size: 10.5pt, fill: ink, weight: 420)
    show heading: none
    place(heading(name))
    body
  },
)
