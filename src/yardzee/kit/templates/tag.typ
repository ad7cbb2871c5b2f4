// Four gift tags on a sheet.

#import "theme.typ": *
#import "badge.typ": *
#import "column_name.typ": column-name

#let entry(look, label, name) = box(width: 54mm, height: 13mm, stroke: (bottom: 0.4pt + soft-ink), {
  place(top + left, text(size: 8pt, fill: soft-ink, style: if elegant(look) { "italic" } else { "normal" }, label))
  if name != none { place(bottom, dy: -1mm, text(weight: if elegant(look) { 400 } else { 560 }, fitted(name, 54mm, 9mm, size: 17pt))) }
})

#let tag(data, look) = badge(look, 78mm, 120mm, 7mm, inset: 3.4mm, stack(
  circle(radius: 2.75mm, fill: white, stroke: 0.5pt + soft-ink),
  7mm,
  tumble(look, data.faces, if elegant(look) { 11mm } else { 8.2mm }, 2mm),
  6mm,
  wordmark(look, data.title, 62mm, 17mm),
  ..if elegant(look) { (2mm, garland(look, 52mm), 2mm) } else { (5mm,) },
  box(fill: white, radius: 3mm, inset: (x: 4mm, top: 3mm, bottom: 4mm), stroke: if classic(look) { 0.4mm + ink }, stack(
    spacing: 3mm,
    entry(look, data.to, look.family),
    entry(look, data.from, none),
  )),
  if elegant(look) { 1mm } else { 4mm },
  box(width: 60mm, height: 15mm, align(center + horizon, if look.message == none { motto(look, data.motto, 60mm, 11pt) } else {
    // A tag is narrow, so a long message needs more lines than a label gives it.
    set text(fill: if elegant(look) { soft-ink } else { letters(look) }, weight: 500, style: if elegant(look) { "italic" } else { "normal" })
    column-name(look.message, 60mm, 14mm, 12pt)
  })),
))

#let render(data, look) = sheet(look, data.bookmark, margin: 11mm, note: data.note, align(center + horizon, grid(
  columns: 2,
  gutter: 8mm,
  ..(tag(data, look),) * 4,
)))
