// A card of boxes. Its rows share out the height of the page, whatever their number.

#import "theme.typ": *
#import "card_heading.typ": *

// How much height a row gets, against a box's.
#let share(row) = (box: 1, ticks: 1, tally: 1.5, sum: 0.9, grand: 1.15).at(row.kind)
// A card of few boxes leaves the foot of the page blank.
#let tallest-row = 26mm
// In large print, a longer section goes on over the page.
#let most-large-rows = 17

#let tick-boxes(ticks, width, height) = {
  let count = if width < 16mm { 2 } else { 3 }
  if ticks > count { return text(size: 14pt, weight: 550)[×#ticks] }
  let side = calc.min(7mm, height - 1.5mm, (width - 2mm) / count - 0.8mm)
  let tick = curve(
    stroke: (paint: ink, thickness: side * 0.14, cap: "round", join: "round"),
    curve.move((side * 0.22, side * 0.52)),
    curve.line((side * 0.43, side * 0.74)),
    curve.line((side * 0.8, side * 0.26)),
  )
  stack(dir: ltr, spacing: 0.8mm, ..range(count).map(n => box(
    width: side,
    height: side,
    radius: side * 0.2,
    stroke: 0.7pt + soft-ink,
    if n < ticks { place(top + left, tick) },
  )))
}

#let score-cell(row, column, width, height, look) = {
  let figure = column.figures.at(row.key, default: none)
  if row.kind == "ticks" {
    tick-boxes(if figure == none { 0 } else { figure }, width, height)
  } else if figure != none {
    let size = if row.kind == "grand" { 19pt } else if type(figure) == str { 12pt } else { 14pt }
    let digits = text(size: size, weight: if row.kind in ("box", "tally") { 420 } else { 600 }, str(figure))
    let mark = text(size: size, weight: 600, fill: colors(look).deep, "*")
    if row.key in column.figures.written { hide(mark) + digits + mark } else { digits }
  }
}

// A family's box can have much to say. It takes more lines, and then smaller type.
#let box-words(row, large, look, size, small, width) = {
  let label = text(size: size, weight: 570, typed(row.label))
  let pays = if row.pays != "" { text(size: small, weight: 500, fill: if large { ink } else { colors(look).deep }, row.pays) }
  // Large print has room for one hint, so the bonus, which is nothing without its condition, gets two lines.
  let needs = if row.needs != "" and (not large or row.key == "bonus") {
    text(size: if large { small } else { small * 8 / 9 }, fill: if large { ink } else { soft-ink }, row.needs)
  }
  let more = if row.more != none { text(size: small * 8 / 9, weight: 500, fill: if large { ink } else { colors(look).deep }, row.more) }
  let share-a-line(first, second) = not large and measure([#first#h(1mm)#second]).width <= width
  let words = if share-a-line(label, pays) { (label + h(1fr) + pays,) } else { (narrowed(label, width), pays) }
  words += if more != none and share-a-line(needs, more) { (needs + h(1fr) + more,) } else if large { (more,) } else { (needs, more) }
  if large { words.insert(1, needs) }
  set par(leading: size * 0.25)
  block(width: width, stack(spacing: size * 0.3, ..words.filter(line => line != none)))
}

#let row-label(row, large, look, width, height) = context {
  let (size, small) = if large { (20pt, 16pt) } else { (11.5pt, 9pt) }
  // The serif is wider.
  if elegant(look) { (size, small) = (size * 0.93, small * 0.93) }
  if row.kind == "grand" { return titled(look, size: size + 4pt, weight: 620, fill: colors(look).on-band, row.label) }
  if row.kind == "sum" { return narrowed(text(size: size, weight: 570, fill: colors(look).deep, row.label), width) }

  let die-size = calc.min(size * 1.7, height - 1.6mm)
  let room = if row.face == none { width } else { width - die-size - size * 0.6 }
  let lines
  for share in (1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.55, 0.45, 0.35) {
    lines = box-words(row, large, look, size * share, small * share, room)
    if measure(lines).height <= height - 2mm { break }
  }
  if row.face == none { lines } else {
    grid(columns: (auto, 1fr), column-gutter: size * 0.6, die(row.face, size: die-size), lines)
  }
}

#let section(rows, card, widths, unit, large, look) = {
  let (deep, tint, band) = colors(look)
  framed-grid(
    look,
    columns: widths,
    rows: rows.map(row => share(row) * unit),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, _) => (x: if x == 0 { 2.5mm } else { 0mm }),
    fill: (x, y) => if rows.at(y).kind == "sum" { tint } else if rows.at(y).kind == "grand" and x == 0 { band },
    stroke: (x, y) => (
      left: if x > 0 { line-weight(look, 0.7pt) + deep },
      top: if y == 0 { none } else if rows.at(y).kind == "sum" { line-weight(look, 1pt) + deep } else { line-weight(look, 0.6pt) + rule-grey },
    ),
    ..for row in rows {
      let height = share(row) * unit
      (row-label(row, large, look, widths.first() - 5mm, height), ..card.columns.map(column => score-cell(row, column, widths.last(), height, look)))
    },
  )
}

#let one-page(data, sections, card, look) = layout(page => {
  let count = card.columns.len()
  let label-width = if data.large { 68mm } else if count > 6 { 58mm } else { 63mm }
  let widths = (label-width, ..((page.width - label-width) / count,) * count)
  let names-height = names-height(card, widths.last(), data.large)
  let (goals-height, goals-size) = if data.large { (9mm, 15pt) } else { (6.5mm, 11pt) }
  let goals = if data.goals != () { (box(height: goals-height, align(horizon, narrowed(pills(data.goals, goals-height, goals-size, look), page.width))),) } else { () }
  let free = page.height - heading-height - names-height - gap * (sections.len() + 1) - goals.len() * (goals-height + gap)
  let unit = calc.min(free / sections.flatten().map(share).sum(), tallest-row)
  stack(
    spacing: gap,
    heading-band(data, card, look),
    ..goals,
    names-row(family-name(data, look, label-width, names-height), card, widths, names-height, data.large, look),
    ..sections.map(rows => section(rows, card, widths, unit - 0.01pt, data.large, look)),
  )
})

#let pages(data, card, look) = {
  // Large print takes two pages, to go back to back in one pouch.
  let sides = if data.large and data.sections.len() > 2 { (data.sections.slice(0, 1), data.sections.slice(1)) } else { (data.sections,) }
  let (longest, ..after) = sides.last()
  if data.large and longest.len() > most-large-rows {
    let (first, second) = longest.chunks(calc.ceil(longest.len() / 2))
    sides = (..sides.slice(0, -1), (first,), (second, ..after))
  }
  sides.map(side => one-page(data, side, card, look))
}
