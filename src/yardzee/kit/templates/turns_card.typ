// Farkle's card and the pad: each turn beside its running total, over a reminder of how to play.

#import "theme.typ": *
#import "card_heading.typ": *

#let turns-a-page = 20
// A game of few rounds leaves the foot of the page blank.
#let tallest-row = 28mm
// The line before the first turn.
#let head-start = -1
#let number-width(large) = if large { 20mm } else { 15mm }
#let goals-height = 9mm

#let goals-row(data, width, look) = {
  let goals = narrowed(pills(data.goals, goals-height, if data.large { 16pt } else { 12.5pt }, look), width - 45mm)
  grid(columns: (1fr, auto), rows: goals-height, align: horizon, family-name(data, look, width - measure(goals).width, goals-height), goals)
}

// Columns of equal length, read downwards.
#let scoring-table(data, look) = {
  let (size, across) = if data.large { (16pt, 3) } else { (10.5pt, 4) }
  let entries = (
    text(weight: 620, fill: colors(look).deep, data.words.scoring),
    ..data.scoring.map(row => row.label + h(1fr) + text(weight: 620, row.pays)),
  )
  set text(size: if elegant(look) { size * 0.9 } else { size })
  block(width: 100%, ..panel(look, radius: 2.5mm), inset: (x: 1mm, y: 3mm), grid(
    columns: (1fr,) * across,
    inset: (x: if data.large { 2mm } else { 3mm }),
    stroke: (x, _) => if x > 0 { (left: 0.6pt + rule-grey) },
    ..entries.chunks(calc.ceil(entries.len() / across)).map(chunk => stack(spacing: 0.65em, ..chunk)),
  ))
}

#let how-to-play(data, look) = block(width: 100%, ..panel(look, radius: 2.5mm), inset: 3.5mm, {
  set text(size: if data.large { 14pt } else { 10.5pt })
  set par(leading: 0.5em)
  data.how
})

// The two halves of a player's cell: side by side, or one over the other in a narrow column.
#let halves(turn, total, stacked, look) = {
  let dotted = (paint: rule-grey, thickness: 0.6pt, dash: "densely-dotted")
  grid(
    columns: if stacked { 1fr } else { (9fr, 11fr) },
    rows: if stacked { (50%, 50%) } else { 100% },
    align: center + horizon,
    // A solid tint would hide the card's lines.
    fill: (x, y) => if x + y == 1 and look.style != "low-ink" { colors(look).bright.transparentize(86%) },
    stroke: (x, y) => (left: if x == 1 { dotted }, top: if y == 1 { dotted }),
    turn, total,
  )
}

#let turn-cell(data, column, turn, stacked, look) = {
  let start = column.figures.at("head_start", default: none)
  let (points, total) = if turn == head-start { (none, start) } else { column.figures.at("turns", default: ()).at(turn, default: (none, none)) }
  let written(number, weight) = if number != none {
    let digits = grouped(number, data.thousands_mark)
    let figure = text(size: 11pt, weight: weight, digits)
    if digits.clusters().len() > 5 { layout(cell => narrowed(figure, cell.width - 1mm)) } else { figure }
  }
  let nothing = text(size: 9pt, fill: soft-ink, data.nothing)
  halves(if points == 0 and data.nothing != none { nothing } else { written(points, 420) }, written(total, 600), stacked, look)
}

#let framed(widths, heights, look, fill: none, cells) = framed-grid(
  look,
  columns: widths,
  rows: heights,
  align: center + horizon,
  fill: fill,
  stroke: (x, y) => (left: if x > 0 { line-weight(look, 0.9pt) + colors(look).deep }, top: if y > 0 { line-weight(look, 0.6pt) + rule-grey }),
  ..cells,
)

#let turns-grid(data, card, turns, widths, height, stacked, look) = {
  let large = data.large
  let caption-height = (if large { 7mm } else { 5mm }) * if stacked { 2 } else { 1 }
  let caption(words) = text(size: if large { 13pt } else { 8pt }, weight: 500, fill: soft-ink, words)
  framed(widths, (caption-height, ..(calc.min((height - caption-height) / turns.len(), tallest-row),) * turns.len()), look, {
    ([], ..card.columns.map(_ => halves(caption(data.words.turn), caption(data.words.total), stacked, look)))
    for turn in turns {
      let (words, size) = if turn == head-start { (data.words.head_start, 8pt) } else { (str(turn + 1), if large { 20pt } else { 11.5pt }) }
      (pad(x: 1mm, par(leading: 0.2em, text(size: size, weight: 570, fill: colors(look).deep, words))),)
      card.columns.map(column => turn-cell(data, column, turn, stacked, look))
    }
  })
}

#let result(data, card, widths, look) = {
  let row(label, key, written) = (label, ..card.columns.map(column => if key in column.figures { written(column.figures.at(key)) }))
  let cells = row(
    titled(look, size: if data.large { 18pt } else { 13pt }, weight: 620, fill: colors(look).on-band, data.words.total),
    "total",
    total => narrowed(text(size: 17pt, weight: 600, grouped(total, data.thousands_mark)), widths.last() - 2mm),
  )
  let heights = (if data.large { 15mm } else { 11mm },)
  if data.place_label != none {
    heights.push(9mm)
    let label = pad(x: 1mm, par(leading: 0.25em, text(size: 9.5pt, weight: 570, fill: colors(look).deep, data.place_label)))
    cells += row(label, "place", place => text(size: 12pt, weight: 600, place))
  }
  framed(widths, heights, look, fill: (x, y) => if y > 0 { colors(look).tint } else if x == 0 { colors(look).band }, cells)
}

#let one-page(data, card, turns, stacked, is-last, look) = layout(page => {
  let (count, first) = (card.columns.len(), number-width(data.large))
  let widths = (first, ..((page.width - first) / count,) * count)
  let above = (
    heading-band(data, card, look),
    goals-row(data, page.width, look),
    names-row([], card, widths, names-height(card, widths.last(), data.large), data.large, look),
  )
  let below = (..if is-last { (result(data, card, widths, look),) }, if data.scoring == () { how-to-play(data, look) } else { scoring-table(data, look) })
  let taken = (above + below).map(band => measure(band, width: page.width).height + gap).sum()
  let middle = turns-grid(data, card, turns, widths, page.height - taken - 0.1pt, stacked, look)
  stack(spacing: gap, ..above, middle, ..below)
})

#let pages(data, card, look) = {
  let stacked = card.columns.len() > if data.large { 6 } else { 7 }
  // Large print and stacked cells each need twice the height.
  let per-page = calc.quo(turns-a-page, (if data.large { 2 } else { 1 }) * (if stacked { 2 } else { 1 }))
  let played = calc.max(..card.columns.map(column => column.figures.at("turns", default: ()).len()))
  // A game that runs a little over is squeezed, to spare a page that is nearly empty.
  let lines = range(if data.head_starts { head-start } else { 0 }, calc.max(data.turns, played))
  let sides = calc.ceil(lines.len() / (per-page * if played > 0 { 1.4 } else { 1 }))
  let chunks = lines.chunks(calc.ceil(lines.len() / sides))
  chunks.map(turns => one-page(data, card, turns, stacked, turns == chunks.last(), look))
}
