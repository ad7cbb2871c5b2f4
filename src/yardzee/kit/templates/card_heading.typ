// The top of every scorecard: its title, and the names over its columns.

#import "theme.typ": *
#import "column_name.typ": column-name

#let gap = 2mm
#let heading-height = 19mm

#let heading-band(data, card, look) = layout(space => band(look, inset: (left: 6mm, right: 3mm), grid(
  columns: (auto, 1fr, auto),
  column-gutter: 5mm,
  band-title(look, data.title, 32pt, space.width - 92mm),
  // The dice give way to a long title.
  layout(spare => tossed(look, (5, 3, 6).slice(0, calc.clamp(int((spare.width + 3mm) / 11.7mm), 0, 3)))),
  block(
    width: 72mm,
    height: 13mm,
    radius: corner(look, 2mm),
    fill: white,
    stroke: if not classic(look) { 0.5pt + rule-grey },
    inset: (x: 2.5mm, y: 1.5mm),
    {
      set text(fill: ink)
      place(top + left, text(size: if data.large { 14pt } else { 8pt }, fill: soft-ink, card.caption))
      if card.entry != "" { place(bottom, fitted(card.entry, 67mm, 7.2mm, size: 16pt, alignment: left)) }
    },
  ),
)))

#let family-name(data, look, width, height) = pad(x: 2.5mm, titled(look, fill: colors(look).deep, weight: 570, fitted(
  if look.family == none { data.in_place_of_family } else { look.family },
  width - 5mm,
  height - 2mm,
  size: if data.large { 20pt } else { 16pt },
  alignment: left,
)))

#let pills(goals, height, size, look) = stack(dir: ltr, spacing: gap, ..goals.map(goal => box(
  height: height,
  inset: (x: 4mm),
  ..panel(look, radius: height / 2),
  align(horizon, text(size: size, weight: 600, fill: colors(look).deep, goal)),
)))

#let names-height(card, column-width, large) = {
  let long-names = card.columns.any(column => column.name.clusters().len() > 24)
  if column-width < 16mm { 24mm } else if long-names or large { 17mm } else { 13mm }
}

#let names-row(first, card, widths, height, large, look) = grid(
  columns: widths,
  rows: height,
  align: horizon,
  first,
  ..card.columns.map(column => pad(x: 0.5mm, block(
    width: 100%,
    height: 100%,
    radius: corner(look, 2mm),
    stroke: line-weight(look, 1pt) + colors(look).deep,
    fill: if column.winner { colors(look).deep },
    if column.name != "" {
      set text(weight: 550, fill: if column.winner { white } else { ink })
      align(center + horizon, column-name(column.name, widths.last() - 3mm, height - 2mm, if large { 20pt } else { 14pt }))
    },
  ))),
)
